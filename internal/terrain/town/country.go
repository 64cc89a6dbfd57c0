package town

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// plantPark gives a block to grass and a grove, with a path across it.
func (t *town) plantPark(land plot) {
	side, _ := land.frontage()
	if side < 0 {
		return
	}
	f, length := land.side(side)
	lawn, grove := land.cut(f.at(length*t.dice.between(0.3, 0.45), 0), f.along, nil)
	t.plantWood(grove)
	if i := slices.IndexFunc(grove, func(c corner) bool { return c.shared }); i >= 0 {
		a, b := grove[i].at, grove.next(i)
		line := t.bendLine(a.Along(b.Toward(a), 4), b.Along(a.Toward(b), 4))
		t.Streets = append(t.Streets, plan.Street{Class: "footway", Line: line, Width: 2})
	}
	if len(lawn) > 2 {
		t.addPlace(t.newName()+" Park", "leisure=park", t.bend(lawn.centre()), t.bendRing(land.points())...)
	}
}

// plantWood covers a plot with trees, with a ragged edge and round corners.
func (t *town) plantWood(p plot) {
	if len(p) < 3 {
		return
	}
	var edge []geo.Vec
	for i, c := range p {
		f, length := p.side(i)
		steps := int(length/14) + 1
		for step := range steps {
			at := c.at.Along(f.along, length*(float64(step)+0.5)/float64(steps))
			edge = append(edge, t.bend(at.Along(at.Toward(p.centre()), t.dice.between(0, 6))))
		}
	}
	t.Woods = append(t.Woods, plan.Polygon{Outer: rounded(append(edge, edge[0]))})
}

// rounded cuts the corners of a line.
func rounded(line []geo.Vec) []geo.Vec {
	var cut []geo.Vec
	for i := 1; i < len(line); i++ {
		cut = append(cut, line[i-1].Lerp(line[i], 0.25), line[i-1].Lerp(line[i], 0.75))
	}
	return cut
}

// addOutskirts puts woods and field hedges on the unused blocks next to the town.
func (t *town) addOutskirts(blocks []block, edge float64) {
	const leastWoodDistance = 100
	for _, b := range blocks {
		if b.remoteness > float64(1.1*edge)+50 {
			return
		}
		land := b.inset(pavement)
		if t.seed.fork(forWoods).noise(b.centre(), 220) > 0.15 && b.remoteness > leastWoodDistance {
			t.plantWood(b.woodland())
		} else if side, _ := land.frontage(); side >= 0 && len(land[side].road.stops) == 0 && t.dice.chance(0.6) {
			boundary := pick(&t.dice, hedge, lowHedge, lowWall)
			boundary.Line = t.bendLine(land[side].at, land.next(side))
			t.Barriers = append(t.Barriers, boundary)
		}
	}
}

// woodland returns the block grown over the roads that were never paved, so that neighbouring woods join.
func (b block) woodland() plot {
	const overlap = 14
	land, centre := slices.Clone(b.plot), b.centre()
	for i, c := range land {
		land[i].at = c.at.Along(centre.Toward(c.at), overlap)
	}
	for i, c := range b.plot {
		if f, _ := b.side(i); len(c.road.stops) > 0 || c.road.class == "primary" {
			_, land = land.cut(f.at(0, c.road.width), f.inward(), nil)
		}
	}
	return land
}

// addRiver runs a river through its row of the lattice, and returns its middle line from west to east.
func (t *town) addRiver() []geo.Vec {
	if !t.riverIn(riverRow) {
		return nil
	}
	var course []geo.Vec
	for i := -t.columns(); i < t.columns(); i++ {
		a, b := t.junction(node{i, riverRow}), t.junction(node{i + 1, riverRow})
		for third := range 3 {
			course = append(course, a.Lerp(b, float64(third)/3).Along(geo.North, riverMeadow/2+t.dice.between(-14, 14)))
		}
	}
	// It runs a little past the map's edge, so that nobody walks round its end.
	course = cropped(t.bendLine(rounded(rounded(course))...), t.Bounds.Pad(30))
	if len(course) < 3 {
		return nil
	}
	var south, north []geo.Vec
	for i := 1; i < len(course)-1; i++ {
		across := course[i-1].Toward(course[i+1]).Right().Scale(8 + float64(2*t.seed.noise(course[i], 90)))
		south, north = append(south, course[i].Add(across)), append(north, course[i].Sub(across))
	}
	slices.Reverse(north)
	t.Water = append(t.Water, plan.Polygon{Outer: append(south, north...)})
	t.addPlace("River "+t.newName(), "waterway=river", course[len(course)/2], course...)
	return course
}

// addHills gives the map gentle hills, which fall away to the river.
func (t *town) addHills(river []geo.Vec) {
	const spacing, base, valley = 50, 100, 350 // metres
	size := t.Bounds.Size()
	g := &plan.Heights{SouthWest: t.Bounds.Min, Spacing: geo.Vec{X: spacing, Y: spacing}, Cols: int(size.X/spacing) + 2, Rows: int(size.Y/spacing) + 2}
	for row := range g.Rows {
		for col := range g.Cols {
			p := g.SouthWest.Along(geo.Vec{X: float64(col), Y: float64(row)}, spacing)
			height := 9 + float64(8*t.seed.fork(forHills).noise(p, 600)) + t.seed.fork(forKnolls).noise(p, 230)
			if len(river) > 0 {
				i, _ := slices.BinarySearchFunc(river[:len(river)-1], p.X, func(q geo.Vec, x float64) int { return cmp.Compare(q.X, x) })
				height = float64(height * ease(min(1, math.Abs(p.Y-river[i].Y)/valley)))
			}
			g.Metres = append(g.Metres, float32(base+height))
		}
	}
	t.Ground = g
}
