package town

import (
	"strconv"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// trade is what goes on in a building: its building tag, and its place's kind if it has one.
type trade struct{ use, kind string }

// townTrades are found in the centre. No town with landmarks goes without the first few.
var townTrades = [...]trade{
	{"retail", "shop=convenience"}, {"commercial", "amenity=restaurant"}, {"office", "office=company"},
	{"retail", "shop=bakery"}, {"retail", "shop=butcher"}, {"retail", "shop=clothes"}, {"retail", "amenity=pharmacy"},
	{"commercial", "amenity=cafe"}, {"commercial", "amenity=pub"}, {"commercial", "amenity=fast_food"},
	{"office", "amenity=bank"}, {"office", "amenity=doctors"},
}

const essentialTrades = 3

// needed returns a trade that the town still lacks, or else the one wished for.
func (t *town) needed(wished trade) trade {
	if len(t.lacking) > 0 {
		wished, t.lacking = t.lacking[0], t.lacking[1:]
	}
	return wished
}

// addBuilding takes an outline that is already bent. A trade's kind gives it an unnamed place.
func (t *town) addBuilding(outline []geo.Vec, b trade, levels int) {
	const storey, roof = 3, 1 // metres
	t.Buildings = append(t.Buildings, plan.Building{
		ID: "town/" + strconv.Itoa(len(t.Buildings)+1), Parts: []plan.Polygon{{Outer: outline}},
		Use: b.use, Height: float64(levels*storey + roof), Levels: levels,
	})
	if b.kind != "" {
		t.addPlace("", b.kind, geo.BoxOf(outline...).Centre(), outline...)
	}
}
