package town

import (
	"strconv"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	terraceDepth  = 11.5
	terraceWidth  = 10.0
	leastYard     = 6.0
	storey        = 3
	passageWidth  = 3.0
	leastFrontage = 4.0
)

// buildTerraces lines a block with houses that share their walls, round a
// courtyard that an alley or a passage opens.
func (t *town) buildTerraces(land plot) {
	for rows := 0; t.room() > 0; rows++ {
		side := land.longest(onRoad)
		if side < 0 {
			return
		}
		f, _ := land.side(side)
		_, deep := land.span(f.origin, f.inward())
		if deep < terraceDepth+leastYard && rows > 0 || deep < leastYard {
			return
		}
		var lots []lot
		lots, land = land.row(side, terraceDepth, terraceWidth, &t.dice)
		way := -1
		if len(lots) > 2 && (rows == 0 || t.dice.chance(0.3)) {
			way = len(lots) / 2
		}
		for i, l := range lots {
			t.buildTerraceHouse(l, i == way)
		}
	}
}

func (t *town) buildTerraceHouse(l lot, wayIn bool) {
	if t.room() == 0 || l.width < leastFrontage || wayIn && t.dice.chance(0.35) {
		return
	}
	footprint := l.plot
	// Houses near a corner keep their full depth, or they would wall in a scrap of yard.
	if l.fromEnd > terraceDepth+leastYard {
		footprint, _ = l.cut(l.front.at(0, t.dice.between(8, terraceDepth)), l.front.inward(), nil)
	}
	outline := footprint.points()
	for i, p := range outline {
		outline[i] = t.bend(p)
	}
	use, trade := pick(&t.dice, "terrace", "terrace", "apartments", "residential"), ""
	if busy := l.road.class == "primary" || l.front.origin.Len() < t.coreRadius/2; t.dice.chance(0.08) || busy && t.dice.chance(0.55) {
		b := pick(&t.dice, townTrades[:]...)
		use, trade = b.use, b.kind
	}
	t.addBuilding(outline, use, pick(&t.dice, 2, 3, 3, 4), trade)
	if wayIn {
		line := t.bendLine(l.front.at(0, -pavement-float64(l.road.width/2)), l.front.at(0, terraceDepth+1))
		t.Streets = append(t.Streets, plan.Street{Class: "footway", Line: line, Width: passageWidth, Crossing: plan.Passage})
	}
}

// trade is what goes on in a building: its building tag, and its place's kind if it has one.
type trade struct{ use, kind string }

var townTrades = [...]trade{
	{"retail", "shop=bakery"}, {"retail", "shop=butcher"}, {"retail", "shop=clothes"}, {"retail", "shop=convenience"},
	{"retail", "amenity=pharmacy"}, {"commercial", "amenity=cafe"}, {"commercial", "amenity=restaurant"},
	{"commercial", "amenity=pub"}, {"commercial", "amenity=fast_food"}, {"office", "amenity=bank"},
	{"office", "office=company"}, {"office", "amenity=doctors"},
}

// addBuilding takes an outline that is already bent. A kind gives it an unnamed place.
func (t *town) addBuilding(outline []geo.Vec, use string, levels int, kind string) {
	t.Buildings = append(t.Buildings, plan.Building{
		ID: "town/" + strconv.Itoa(len(t.Buildings)+1), Parts: []plan.Polygon{{Outer: outline}},
		Use: use, Height: float64(levels*storey + 1), Levels: levels,
	})
	if kind != "" {
		t.addPlace("", kind, geo.BoxOf(outline...).Centre(), outline...)
	}
}
