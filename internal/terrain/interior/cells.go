package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	// hair is the distance in metres under which two points are one.
	hair = 1e-6
	// shaving is the thinnest slice, in metres, that an inner wall takes off a cell.
	shaving = 0.02
)

// cell is a convex piece of a storey. Its sides run anticlockwise.
type cell struct {
	sides []side
	box   geo.Box
	// label is shared by the cells of one room. It is nil outside the building.
	label *label
}

// side starts at a point and lies on one of the sheet's lines, with the cell to the line's left or right.
type side struct {
	from  geo.Vec
	line  int32
	right bool
}

func newCell(sides []side, l *label) cell {
	c := cell{sides, geo.BoxOf(), l}
	for _, s := range sides {
		c.box = c.box.Extend(s.from)
	}
	return c
}

func (c cell) edge(i int) edge { return edge{c.sides[i].from, c.sides[(i+1)%len(c.sides)].from} }

func (c cell) area() (area float64) {
	for i := range c.sides {
		area += float64(c.edge(i).leftOf(c.sides[0].from) / 2)
	}
	return area
}

func (c cell) middle() (sum geo.Vec) {
	for _, s := range c.sides {
		sum = sum.Add(s.from)
	}
	return sum.Scale(1 / float64(len(c.sides)))
}

// line is a straight cut through a point. Its direction is a unit vector.
type line struct{ at, direction geo.Vec }

func (l line) leftOf(p geo.Vec) float64 { return l.direction.Cross(p.Sub(l.at)) }
func (l line) along(p geo.Vec) float64  { return l.direction.Dot(p.Sub(l.at)) }

// sheet remembers every cut, so that the cells on its two sides can find each other.
type sheet struct{ lines []line }

func (s *sheet) add(l line) int32 {
	s.lines = append(s.lines, l)
	return int32(len(s.lines) - 1)
}

// blank returns one cell that is a little larger than the box.
func (s *sheet) blank(box geo.Box) []cell {
	box = box.Pad(1)
	corners := []geo.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
	var sides []side
	for i, p := range corners {
		sides = append(sides, side{from: p, line: s.add(line{p, p.Toward(corners[(i+1)%4])})})
	}
	return []cell{newCell(sides, nil)}
}

// reach returns how far the cell extends to the left and to the right of a line.
func (c cell) reach(l line) (left, right float64) {
	for _, s := range c.sides {
		d := l.leftOf(s.from)
		left, right = max(left, d), max(right, -d)
	}
	return left, right
}

// half returns the part of a cell on one side of a line that runs through it. Its first side is the cut.
func (s *sheet) half(c cell, id int32, right bool) cell {
	depth := func(p geo.Vec) float64 {
		if right {
			return -s.lines[id].leftOf(p)
		}
		return s.lines[id].leftOf(p)
	}
	sides, cut := make([]side, 0, len(c.sides)+1), 0
	for i, old := range c.sides {
		e := c.edge(i)
		from, to := depth(e.a), depth(e.b)
		if from > 0 {
			sides = append(sides, old)
		}
		if (from > 0) == (to > 0) {
			continue
		}
		if old.from = e.a.Lerp(e.b, from/(from-to)); from > 0 {
			old.line, old.right, cut = id, right, len(sides)
		}
		sides = append(sides, old)
	}
	return newCell(slices.Concat(sides[cut:], sides[:cut]), c.label)
}

// split shares cells between the two sides of a line.
func (s *sheet) split(cells []cell, l line) (left, right []cell) {
	id := s.add(l)
	for _, c := range cells {
		switch toLeft, toRight := c.reach(l); {
		case min(toLeft, toRight) > shaving:
			left, right = append(left, s.half(c, id, false)), append(right, s.half(c, id, true))
		case toLeft > toRight:
			left = append(left, c)
		default:
			right = append(right, c)
		}
	}
	return left, right
}

// score halves each cell that an edge runs through, unless one half would be thinner than least.
func (s *sheet) score(cells []cell, edges rim, least float64) []cell {
	cells = slices.Clone(cells)
	for _, e := range edges {
		l, box := line{e.a, e.along()}, geo.BoxOf(e.a, e.b)
		id := s.add(l)
		for i := range len(cells) {
			if !cells[i].box.Overlaps(box) || math.Min(cells[i].reach(l)) <= least {
				continue
			}
			left := s.half(cells[i], id, false)
			if cut := left.edge(0); l.along(cut.b) > hair && l.along(cut.a) < e.length()-hair {
				cells = append(cells, s.half(cells[i], id, true))
				cells[i] = left
			}
		}
	}
	return cells
}

func anyContains(polygons []plan.Polygon, p geo.Vec) bool {
	return slices.ContainsFunc(polygons, func(polygon plan.Polygon) bool { return polygon.Contains(p) })
}
