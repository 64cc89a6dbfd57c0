package osm

import (
	"math"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestMeasures(t *testing.T) {
	for text, want := range map[string]float64{
		"12": 12, "12 m": 12, "12M": 12, "12,5": 12.5, ".5": 0.5, "~8": 8, "150 cm": 1.5, "10 ft": 3.048, "10'": 3.048, `7'4"`: 2.2352,
		"3;4": 3, "3-4": 3, "-3": 0, "tall": 0, "NaN": 0, "1e9": 0, "5000": 0, "3 storks": 0, "1.2.3": 0,
	} {
		if got := (tags{{"height", text}}).measure("height", 1000); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("%q is %v m, want %v", text, got, want)
		}
	}
}

func TestBuildingSizes(t *testing.T) {
	for text, want := range map[string][3]float64{ // height, levels, clearance
		"building=yes":                                        {6, 2, 0},
		"building=garage":                                     {3, 1, 0},
		"building=church|height=40":                           {40, 1, 0},
		"building=yes|height=31 m":                            {31, 10, 0},
		"building=yes|building:levels=2.5":                    {7.5, 3, 0},
		"building=yes|height=20|building:levels=4":            {20, 4, 0},
		"building=apartments|height=high":                     {12, 4, 0},
		"building=roof":                                       {3.5, 1, 3},
		"building=carport|height=2.5":                         {2.5, 1, 2},
		"building=yes|min_height=5":                           {11, 2, 5},
		"building=yes|min_height=0.5":                         {6, 2, 0},
		"building=yes|building:min_level=1|building:levels=3": {9, 3, 3},
	} {
		b := buildingOf(tagList(text))
		expect(t, text, [3]float64{b.Height, float64(b.Levels), b.Clearance}, want)
	}
}

func TestWhatIsABuilding(t *testing.T) {
	for text, want := range map[string]int{
		"building=yes": 1, "building=yes|layer=-1": 1, "building=yes|level=-1;0": 1, "building=no": 0, "building:part=yes": 0,
		"building=yes|location=underground": 0, "building=parking|parking=underground": 0, "building=yes|level=-2;-1": 0,
	} {
		s := newScene(100)
		s.node("shop=bakery", 50, 50)
		s.box(text, 0, 0, 10, 10)
		expect(t, text, len(s.plan(t).Buildings), want)
	}
}

func TestStreets(t *testing.T) {
	type result struct {
		width    float64
		crossing plan.Crossing
	}
	for text, want := range map[string]result{
		"highway=residential":                     {5.5, plan.AtGrade},
		"highway=primary|lanes=4|bridge=no":       {12, plan.AtGrade},
		"highway=service|tunnel=building_passage": {3.5, plan.Passage},
		"highway=footway|covered=arcade|width=3":  {3, plan.Passage},
		"highway=footway|covered=yes|area=yes":    {2, plan.AtGrade},
		"highway=path|bridge=boardwalk":           {2, plan.Bridge},
		"highway=track|ford=yes":                  {3.5, plan.Bridge},
		"man_made=pier":                           {2, plan.Bridge},
		"highway=trunk|tunnel=yes":                {10, plan.Tunnel},
		"highway=proposed":                        {},
		"highway=corridor":                        {},
		"highway=footway|indoor=yes":              {},
	} {
		street, _ := streetOf(tagList(text))
		expect(t, text, result{street.Width, street.Crossing}, want)
	}
}

func TestBarriers(t *testing.T) {
	for text, want := range map[string]*plan.Barrier{
		"barrier=wall|height=3":           {Material: plan.Wall, Height: 3, Width: 0.3},
		"historic=citywalls":              {Material: plan.Wall, Height: 6, Width: 1.5},
		"barrier=fence":                   {Material: plan.Fence, Height: 1.5, Width: 0.1},
		"barrier=hedge":                   {Material: plan.Hedge, Height: 1.8, Width: 1},
		"waterway=river|width=30":         {Material: plan.River, Width: 30},
		"waterway=river|intermittent=yes": {Material: plan.Stream, Width: 10},
		"waterway=ditch":                  {Material: plan.Stream, Width: 1.5},
		"waterway=canal|tunnel=culvert":   nil,
		"barrier=kerb":                    nil,
	} {
		var got *plan.Barrier
		if barrier, ok := barrierOf(tagList(text)); ok {
			got = &barrier
		}
		expect(t, text, got, want)
	}
}

func TestGatesAndFords(t *testing.T) {
	s := newScene(100)
	s.node("barrier=stile", 0, 0)
	s.node("ford=yes", 50, 0)
	s.box("barrier=wall", 0, 0, 20, 20)
	s.way("waterway=river", 50, -200, 50, 0, 50, 200)
	s.way("highway=track", 30, 0, 50, 0, 70, 0)
	p := s.plan(t)
	wall, river := p.Barriers[0], p.Barriers[1]
	expect(t, "closed wall", wall.Line[4], wall.Line[0])
	expect(t, "gates", wall.Gates, []geo.Vec{s.at(p, 0, 0)})
	expect(t, "fords", river.Gates, []geo.Vec{s.at(p, 50, 0)})
	expect(t, "crossing", p.Streets[0].Crossing, plan.Bridge)
	expectNear(t, "clipped river", lengthOf(river.Line), 200)
}

func TestNamesAreCleaned(t *testing.T) {
	expect(t, "names", namesOf(tags{{"name", "Mu\u0308hle\n  Ost\x00"}, {"name:de", "Mühle Ost"}}), []string{"Mühle Ost"})
}

func TestPlaces(t *testing.T) {
	s := newScene(100)
	s.node("name=東京|name:en=Tokyo|alt_name=Edo; Tokio|short_name=東京|name:etymology=east|place=city", 1, 2)
	s.node("amenity=bench", 3, 4)
	s.node("natural=tree", 5, 6)
	s.node("name=Beyond", 300, 0)
	street := s.way("highway=path|name=طريق", 0, 50, 90, 50, 90, 60)
	s.way("building=yes|amenity=townhall", 0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30, 0, 0)
	s.way("route=ferry|name=Ferry", 0, 0, 90, 90)
	s.relation("type=route|name=Bus 1", street)
	s.relation("type=boundary|name=Ward", street)
	p := s.plan(t)
	var kinds []string
	for _, place := range p.Places {
		kinds = append(kinds, place.Kind)
	}
	expect(t, "kinds", kinds, []string{"highway=path", "amenity=townhall", "place=city", "amenity=bench"})
	expect(t, "names", p.Places[2].Names, []string{"東京", "Edo", "Tokio", "Tokyo"})
	expectNear(t, "halfway along the street", p.Places[0].At.X, 50)
	expect(t, "inside the U-shaped hall", encloses(ringsOf(p.Buildings[0].Parts), p.Places[1].At), true)
	expectNear(t, "extent", p.Places[1].Extent.Size().X, 30)
}

func TestWaysClosedToWalkers(t *testing.T) {
	for text, want := range map[string]bool{
		"highway=primary": false, "highway=primary|foot=no": true, "highway=service|access=private": false,
		"highway=service|access=no": true, "highway=service|access=no|foot=yes": false, "highway=trunk|motorroad=yes": true,
	} {
		street, _ := streetOf(tagList(text))
		expect(t, text, street.NoWalking, want)
	}
}

func TestWhatATownNeeds(t *testing.T) {
	s := newScene(100)
	s.box("landuse=industrial", -90, -90, -10, -10)
	s.box("landuse=grass", -90, 10, -10, 90)
	s.box("highway=pedestrian|area=yes|name=Piazza", 10, 10, 50, 50)
	s.node("craft=joiner|opening_hours=Mo-Fr 07:00-16:00", 60, 60)
	p := s.plan(t)
	if len(p.Areas) != 1 || len(p.Places) != 2 {
		t.Fatalf("got areas %v and places %v", p.Areas, p.Places)
	}
	expect(t, "land use", p.Areas[0].Use, "industrial")
	expect(t, "square", p.Places[0].Kind, "place=square")
	expect(t, "hours", p.Places[1].Hours, "Mo-Fr 07:00-16:00")
}
