package landuse

import "strings"

// The uses of sites.
const (
	Home     = "home"
	Shop     = "shop"
	Office   = "office"
	School   = "school"
	Industry = "industry"
	Eatery   = "eatery"
	Hospital = "hospital"
	Hotel    = "hotel"
	Civic    = "civic"
	Market   = "market"
	Square   = "square"
	// unused buildings house and employ nobody, and are not sites.
	unused = "unused"
	// farm is a use of land only. Its small buildings are homes and the rest are workplaces.
	farm = "farm"
)

// trade is what is assumed of a use.
type trade struct {
	// homes, jobs, errands and seats are people for each 100 m² of floor.
	homes, jobs, errands, seats float32
	// unit is the floor in m² of one such business in a building that it shares.
	unit float64
	// lead decides which of a building's uses names it and sets its hours.
	lead  int
	hours Hours
	// shifts is the percentage that work early, the same again late, and half as many at night.
	shifts int
}

var trades = map[string]trade{
	Home:     {homes: 2.2},
	Industry: {jobs: 1.2, unit: 150, lead: 1, hours: Hours{7, 16}, shifts: 14},
	Office:   {jobs: 4, errands: 0.3, unit: 150, lead: 2, hours: Hours{8.5, 17}, shifts: 2},
	Hotel:    {homes: 1, jobs: 0.8, unit: 1500, lead: 3, hours: Hours{8, 17}, shifts: 25},
	Civic:    {jobs: 1, errands: 2, unit: 400, lead: 4, hours: Hours{9, 17}},
	Shop:     {jobs: 2, errands: 8, unit: 120, lead: 5, hours: Hours{9, 19}},
	Eatery:   {jobs: 4, seats: 35, unit: 120, lead: 6, hours: Hours{11, 22.5}},
	Market:   {jobs: 2, errands: 12, seats: 2, unit: 800, lead: 7, hours: Hours{7, 15}},
	School:   {jobs: 1.5, errands: 5, unit: 400, lead: 8, hours: Hours{8, 15.5}},
	Hospital: {jobs: 3, errands: 1, unit: 3000, lead: 9, hours: Hours{8, 17}, shifts: 25},
	Square:   {},
}

// kindHours replace a trade's hours for the kinds that keep others.
var kindHours = map[string]Hours{
	"amenity=cafe": {7, 18}, "amenity=fast_food": {10, 23}, "amenity=pub": {12, 24}, "amenity=bar": {17, 26},
	"shop=bakery": {6.5, 18}, "shop=supermarket": {8, 21}, "shop=convenience": {7, 22},
}

// byWord turns lists of tag values into a table of the use of each.
func byWord(lists map[string]string) map[string]string {
	table := map[string]string{}
	for use, words := range lists {
		for word := range strings.FieldsSeq(words) {
			table[word] = use
		}
	}
	return table
}

var buildingUses = byWord(map[string]string{
	Home: `house detached semidetached_house semi terrace apartments residential bungalow dormitory farm cabin
		static_caravan houseboat villa duplex townhouse barracks ger`,
	Shop:     "retail supermarket kiosk shop mall",
	Office:   "office commercial government",
	School:   "school kindergarten college university",
	Industry: "industrial warehouse factory manufacture hangar workshop",
	Eatery:   "restaurant cafe pub",
	Hospital: "hospital",
	Hotel:    "hotel",
	Civic: `civic public townhall church chapel cathedral mosque synagogue temple religious train_station transportation
		fire_station sports_hall sports_centre museum library`,
	unused: `garage garages carport shed roof canopy hut greenhouse service toilets container ruins bunker construction
		barn farm_auxiliary stable cowshed sty silo storage_tank tower water_tower transformer_tower parking bridge
		grandstand stadium boathouse allotment_house outbuilding shelter`,
})

// kindUses holds the values of any of kindKeys. Every shop, office and craft counts besides.
var (
	kindKeys = []string{"amenity", "tourism", "leisure", "railway", "man_made"}
	kindUses = byWord(map[string]string{
		Eatery:   "restaurant cafe fast_food pub bar food_court biergarten ice_cream canteen",
		Shop:     "pharmacy bank post_office fuel doctors dentist clinic veterinary fitness_centre car_rental",
		School:   "school kindergarten childcare college university",
		Hospital: "hospital nursing_home",
		Hotel:    "hotel hostel motel guest_house",
		Market:   "marketplace",
		Industry: "works",
		Civic: `townhall library police fire_station courthouse community_centre social_facility place_of_worship
			theatre cinema arts_centre casino museum sports_centre station`,
	})
	keyUses = map[string]string{"shop": Shop, "healthcare": Shop, "office": Office, "craft": Industry}
)

// areaUses gives the use of the untagged buildings on a kind of land.
var areaUses = byWord(map[string]string{
	Home:     "residential",
	farm:     "farmyard",
	Shop:     "retail",
	Office:   "commercial institutional",
	Industry: "industrial port railway quarry",
	School:   "education school kindergarten college university",
	Hospital: "hospital",
	unused:   "garages allotments cemetery greenhouse_horticulture",
})
