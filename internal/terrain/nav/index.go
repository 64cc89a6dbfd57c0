package nav

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// Each box of the index surrounds 1<<fanBits boxes of the level below.
	fanBits = 3
	// standOff is how far, in metres, Nearest moves a spot in from the edge.
	standOff = 0.02
)

// index is a packed tree of bounding boxes. Level 0 has a box for each cell,
// and the last level has one box, or none if there are no cells.
type index [][]box

type box struct{ min, max cdt.Point }

func (b box) join(o box) box {
	return box{
		cdt.Point{X: min(b.min.X, o.min.X), Y: min(b.min.Y, o.min.Y)},
		cdt.Point{X: max(b.max.X, o.max.X), Y: max(b.max.Y, o.max.Y)},
	}
}

func (b box) holds(p cdt.Point) bool {
	return (p.X-b.min.X)|(b.max.X-p.X)|(p.Y-b.min.Y)|(b.max.Y-p.Y) >= 0
}

func newIndex(cells []cell) index {
	level := make([]box, len(cells))
	for i := range cells {
		at := cells[i].At
		level[i] = box{at[0], at[0]}.join(box{at[1], at[1]}).join(box{at[2], at[2]})
	}
	levels := index{level}
	for len(level) > 1 {
		above := make([]box, (len(level)-1)>>fanBits+1)
		for i := range above {
			above[i] = level[i<<fanBits]
		}
		for i, b := range level {
			above[i>>fanBits] = above[i>>fanBits].join(b)
		}
		level, levels = above, append(levels, above)
	}
	return levels
}

// group returns the boxes of a level that start at first and share a parent.
func (x index) group(level, first int) []box {
	return x[level][first:min(first+1<<fanBits, len(x[level]))]
}

// Locate returns the spot at p, or false if p is blocked.
func (m *Mesh) Locate(p geo.Vec) (geo.Spot, bool) {
	if m.grid.Contains(p) {
		if c, ok := m.find(m.grid.point(p), len(m.index)-1, 0); ok {
			return geo.Spot{Vec: p, Floor: m.floor, Cell: int32(c)}, true
		}
	}
	return geo.Spot{}, false
}

func (m *Mesh) find(p cdt.Point, level, first int) (int, bool) {
	for i, b := range m.index.group(level, first) {
		switch {
		case !b.holds(p):
		case level > 0:
			if c, ok := m.find(p, level-1, (first+i)<<fanBits); ok {
				return c, true
			}
		case m.cells[first+i].holds(p):
			return first + i, true
		}
	}
	return 0, false
}

// Nearest returns p if it is walkable in the region, and otherwise the nearest
// spot that is, a little off the edge. It returns false if there is no such
// region or p is not finite.
func (m *Mesh) Nearest(p geo.Vec, region int32) (geo.Spot, bool) {
	if spot, ok := m.Locate(p); ok && (region == AnyRegion || region == m.Region(spot)) {
		return spot, true
	}
	s := nearestSearch{mesh: m, target: p, end: len(m.cells), distance2: math.Inf(1), cell: -1}
	if region != AnyRegion {
		if region < 0 || int(region) >= len(m.regions) {
			return geo.Spot{}, false
		}
		s.start, s.end = int(m.firstCell[region]), int(m.firstCell[region+1])
	}
	if s.descend(len(m.index)-1, 0); s.cell < 0 {
		return geo.Spot{}, false
	}
	c := &m.cells[s.cell]
	spot := geo.Spot{Vec: m.grid.vec(middle(&c.Triangle)), Floor: m.floor, Cell: int32(s.cell)}
	for step := standOff / 4; step < s.edge.Dist(spot.Vec); step *= 2 {
		if inside := s.edge.Along(s.edge.Toward(spot.Vec), step); c.holds(m.grid.point(inside)) {
			spot.Vec = inside
			break
		}
	}
	spot, _ = m.Cast(spot, spot.Along(p.Toward(s.edge), standOff))
	return spot, true
}

// nearestSearch looks for the point nearest to target in the cells from start to end.
type nearestSearch struct {
	mesh       *Mesh
	target     geo.Vec
	start, end int

	cell      int
	edge      geo.Vec
	distance2 float64
}

// descend searches a group of boxes, the nearest first.
func (s *nearestSearch) descend(level, first int) {
	var gaps [1 << fanBits]float64
	boxes := s.mesh.index.group(level, first)
	for i, b := range boxes {
		gaps[i] = math.Inf(1)
		if shift := level * fanBits; (first+i)<<shift < s.end && (first+i+1)<<shift > s.start {
			low, high := s.mesh.grid.vec(b.min), s.mesh.grid.vec(b.max)
			gaps[i] = s.target.Dist2(geo.Vec{X: geo.Clamp(s.target.X, low.X, high.X), Y: geo.Clamp(s.target.Y, low.Y, high.Y)})
		}
	}
	for {
		next, least := -1, s.distance2
		for i, gap := range gaps[:len(boxes)] {
			if gap < least {
				next, least = i, gap
			}
		}
		if next < 0 {
			return
		}
		gaps[next] = math.Inf(1)
		if level > 0 {
			s.descend(level-1, (first+next)<<fanBits)
		} else {
			s.try(first + next)
		}
	}
}

func (s *nearestSearch) try(index int) {
	c := &s.mesh.cells[index]
	if !c.holds(middle(&c.Triangle)) {
		return
	}
	for side := range int32(3) {
		a, b := s.mesh.grid.vec(c.At[side]), s.mesh.grid.vec(c.At[after(side)])
		edge := a.Lerp(b, s.target.ShareAlong(a, b))
		if distance2 := edge.Dist2(s.target); distance2 < s.distance2 {
			s.cell, s.edge, s.distance2 = index, edge, distance2
		}
	}
}
