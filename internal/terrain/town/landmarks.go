package town

import (
	"picket/geo"
	"picket/internal/terrain/plan"
)

// landmark is a building that every town of some size has one of.
type landmark struct {
	name string
	trade
	shape                 []geo.Vec
	width, depth, setback float64
	levels                int
	enclosure             plan.Barrier
	// after is the share of the town that is built before it.
	after float64
}

// landmarks are in the order of building. The first stands on the market square.
func landmarks() []landmark {
	return []landmark{
		{"Town Hall", trade{"civic", "amenity=townhall"}, portico, 28, 15, 3, 3, plan.Barrier{}, 0},
		{"Church", trade{"church", "amenity=place_of_worship"}, cross, 30, 20, 7, 4, lowWall, 0.05},
		{"School", trade{"school", "amenity=school"}, twoWings, 34, 22, 6, 2, fence, 0.3},
		{"Fire Station", trade{"fire_station", "amenity=fire_station"}, leftWing, 24, 13, 12, 2, plan.Barrier{}, 0.5},
		{"Station", trade{"train_station", "railway=station"}, portico, 34, 12, 14, 2, plan.Barrier{}, 0.75},
	}
}

// raise builds the next landmark on a lot, if it fits. Its place is in front of its door.
func (t *town) raise(l lot) bool {
	m := t.pending[0]
	outline, door := t.fit(l, m.shape, m.width, m.depth, m.setback)
	if outline == nil {
		return false
	}
	t.pending = t.pending[1:]
	t.addBuilding(outline, trade{use: m.use}, m.levels)
	t.addPlace(m.name, m.kind, door, outline...)
	return true
}

// buildLandmark gives one end of a block to the next landmark, if it is due, and returns the rest.
func (t *town) buildLandmark(land plot) plot {
	const plotWidth, leastRest = 46, 20
	side, _ := land.frontage()
	if len(t.pending) == 0 || side < 0 || t.room() > 0 && float64(len(t.Buildings)) < t.pending[0].after*float64(t.size) {
		return land
	}
	f, width := land.side(side)
	grounds, rest := land, plot(nil)
	if width > plotWidth+leastRest {
		width = plotWidth
		grounds, rest = land.cut(f.at(width, 0), f.along, nil)
		// A lane's width keeps the neighbours off its wall.
		_, rest = rest.cut(f.at(width+3, 0), f.along, nil)
	}
	enclosure := t.pending[0].enclosure
	if !t.raise(lot{plot: grounds, front: frame{f.at(width/2, 0), f.along}}) {
		return land
	}
	var gates []geo.Vec
	for i, c := range grounds {
		gates = append(gates, c.at.Lerp(grounds.next(i), 0.5))
	}
	t.enclose(grounds, enclosure, gates...)
	return rest
}

// buildSquare leaves the first block open, with low walls in the middle and the town hall at one end.
func (t *town) buildSquare(land plot) {
	side, _ := land.frontage()
	long, _ := land.side(side)
	middle := frame{land.centre(), long.inward()}
	if len(t.pending) > 0 {
		// The hall faces the middle, from as near to one end as it fits.
		toEnd, _ := land.span(middle.origin, long.along)
		for ahead := -toEnd - t.pending[0].depth - float64(2*t.pending[0].setback); ahead > 0; ahead -= 3 {
			if t.raise(lot{plot: land, front: frame{middle.at(0, ahead), middle.along}}) {
				middle.origin = middle.at(0, -8)
				break
			}
		}
	}
	outline := t.bendRing(land.points())
	t.addPlace("Market Square", "amenity=marketplace", t.bend(middle.origin), outline...)
	for _, side := range [...]float64{-1, 1} {
		bench := []geo.Vec{middle.at(side*8, -4), middle.at(side*12, -4), middle.at(side*12, 4), middle.at(side*8, 4)}
		if land.holds(bench, 1) {
			wall := lowWall
			wall.Line = t.bendLine(bench...)
			t.Barriers = append(t.Barriers, wall)
		}
	}
}
