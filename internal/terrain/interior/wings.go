package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	// mostGuides is how many of the footprint's longest walls are tried as cuts between wings, and mostWingCuts how deep cutting goes.
	mostGuides, mostWingCuts = 24, 5
	// A wing has at least this area in square metres and this mean width in metres.
	leastWing, narrowestWing = 25, 3
)

// block is some cells and the rectangle round them. In box, X is along the axis and Y to its left.
type block struct {
	cells []cell
	axis  geo.Vec
	box   geo.Box
	area  float64
}

func newBlock(cells []cell, axis geo.Vec) block {
	b := block{cells: cells, axis: axis, box: geo.BoxOf()}
	for _, c := range cells {
		b.area += c.area()
		for _, s := range c.sides {
			b.box = b.box.Extend(geo.Vec{X: axis.Dot(s.from), Y: axis.Cross(s.from)})
		}
	}
	return b
}

// waste is the area of the rectangle that is not in the block.
func (b block) waste() float64 { return float64(b.box.Size().X*b.box.Size().Y) - b.area }

// cutX divides a block where X has a value, and cutY where Y has. The lower part is first.
func (s *sheet) cutX(b block, x float64) (low, high block) {
	left, right := s.split(b.cells, line{b.axis.Scale(x), b.axis.Right().Scale(-1)})
	return newBlock(left, b.axis), newBlock(right, b.axis)
}

func (s *sheet) cutY(b block, y float64) (low, high block) {
	left, right := s.split(b.cells, line{b.axis.Right().Scale(-y), b.axis})
	return newBlock(right, b.axis), newBlock(left, b.axis)
}

// guides are the footprint's longest walls, and the directions in which they run.
type guides struct {
	walls rim
	axes  []geo.Vec
	// yards has a point in each courtyard.
	yards []geo.Vec
}

func newGuides(parts []plan.Polygon) guides {
	g := guides{walls: rimOf(parts...)}
	for _, part := range parts {
		for _, hole := range part.Holes {
			g.yards = append(g.yards, plan.Polygon{Outer: hole}.Middle())
		}
	}
	sortBy(g.walls, func(e edge) float64 { return -e.length() })
	g.walls = g.walls[:min(len(g.walls), mostGuides)]
	for _, e := range g.walls {
		if !slices.ContainsFunc(g.axes, func(axis geo.Vec) bool { return math.Abs(axis.Dot(e.along())*axis.Cross(e.along())) < 0.05 }) {
			g.axes = append(g.axes, e.along())
		}
	}
	return g
}

// fit returns the tightest block round the cells, with its longer side along the axis.
func (g guides) fit(cells []cell) block {
	axis := best(g.axes, func(axis geo.Vec) float64 { return -newBlock(cells, axis).waste() })
	if b := newBlock(cells, axis); b.box.Size().X >= b.box.Size().Y {
		return b
	}
	return newBlock(cells, axis.Right())
}

// surroundsYard reports whether the block lies on all four sides of the middle of a courtyard.
func (b block) surroundsYard(g guides) bool {
	return slices.ContainsFunc(g.yards, func(p geo.Vec) bool {
		return b.box.Pad(-narrowestWing).Contains(geo.Vec{X: b.axis.Dot(p), Y: b.axis.Cross(p)})
	})
}

// wings cuts a block along the lines of its walls into parts that are nearly rectangles.
func (s *sheet) wings(b block, g guides, cuts int) []block {
	if cuts == 0 || b.waste() < leastWing || b.waste() < 0.15*b.area && !b.surroundsYard(g) {
		return []block{b}
	}
	var parts []block
	least := b.waste() + 1
	if b.surroundsYard(g) {
		least += float64(0.1 * b.area) // the first cut into a courtyard saves nothing
	}
	for _, e := range g.walls {
		left, right := s.split(b.cells, line{e.a, e.along()})
		if len(left) == 0 || len(right) == 0 {
			continue
		}
		halves := []block{g.fit(left), g.fit(right)}
		slight := func(half block) bool { return half.area < max(leastWing, narrowestWing*half.box.Size().X) }
		if waste := halves[0].waste() + halves[1].waste(); waste < least && !slices.ContainsFunc(halves, slight) {
			parts, least = halves, waste
		}
	}
	if parts == nil {
		return []block{b}
	}
	return append(s.wings(parts[0], g, cuts-1), s.wings(parts[1], g, cuts-1)...)
}
