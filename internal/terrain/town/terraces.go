package town

import "picket/internal/terrain/plan"

// Measures of terraces, in metres.
const (
	terraceDepth   = 11.5
	terraceWidth   = 10.0
	leastYard      = 6.0
	passageWidth   = 3.0
	leastFrontage  = 4.0
	leastFootprint = 30.0 // square metres
)

// buildTerraces lines a block with houses that share their walls, round a
// courtyard that an alley or a passage opens.
func (t *town) buildTerraces(land plot) {
	courtyard := false
	for rows := 0; t.room() > 0; rows++ {
		side, deep := land.frontage()
		if deep < leastYard {
			return
		}
		if rows == 0 {
			courtyard = deep > 2*terraceDepth+leastYard+4
		}
		depth := terraceDepth
		if !courtyard {
			// A narrow block has one row, or two back to back.
			if depth = deep + 1; rows == 0 && deep > terraceDepth+leastYard {
				depth = deep / 2
			}
		}
		var lots []lot
		lots, land = land.row(side, depth, terraceWidth, &t.dice)
		opens := courtyard && len(lots) > 2 && (rows == 0 || t.dice.chance(0.3))
		for i, l := range lots {
			// Houses near a corner keep their full depth, or they would wall in a scrap of yard.
			if courtyard && l.fromEnd > terraceDepth+leastYard {
				l.plot, _ = l.cut(l.front.at(0, t.dice.between(8, terraceDepth)), l.front.inward(), nil)
			}
			t.buildTerraceHouse(l, opens && i == len(lots)/2)
		}
	}
}

func (t *town) buildTerraceHouse(l lot, wayIn bool) {
	if t.room() == 0 || l.width < leastFrontage || l.area() < leastFootprint || wayIn && t.dice.chance(0.35) {
		return
	}
	outline := l.points()
	for i, p := range outline {
		outline[i] = t.bend(p)
	}
	b := trade{use: pick(&t.dice, "terrace", "terrace", "apartments", "residential")}
	if busy := l.road.class == "primary" || l.front.origin.Len() < t.coreRadius/2; t.dice.chance(0.08) || busy && t.dice.chance(0.55) {
		b = pick(&t.dice, townTrades[:]...)
	}
	t.addBuilding(outline, t.needed(b), pick(&t.dice, 2, 3, 3, 4))
	if wayIn {
		line := t.bendLine(l.front.at(0, -pavement-float64(l.road.width/2)), l.front.at(0, terraceDepth-1))
		t.Streets = append(t.Streets, plan.Street{Class: "footway", Line: line, Width: passageWidth, Crossing: plan.Passage})
	}
}
