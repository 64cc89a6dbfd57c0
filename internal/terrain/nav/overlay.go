package nav

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

// leastClearance, in metres, gives a bare line a thickness, and seals obstacles
// that only touch.
const leastClearance = 0.004

// overlay holds a layout's inflated loops, and is the cdt.Rule that selects
// walkable ground from them. A loop belongs to a figure, and a figure to a layer.
type overlay struct {
	grid    grid
	clip    geo.Box
	points  [][]cdt.Point
	loops   []loop
	figures []figure
	// layers counts, for each layer, the obstacles and openings that hold the traveller.
	layers   [][2]int32
	blocking int32 // layers that block the traveller
}

// The kinds of figure.
const (
	obstacle = iota
	opening
)

type loop struct {
	figure, winding int32
	hole            bool
}

type figure struct {
	layer, kind int32
	depth       int32 // 1 inside the outline, less 1 for each hole
}

func newOverlay(layout Layout, g grid) *overlay {
	o := &overlay{grid: g, clip: layout.Bounds.Pad(gridMargin / 2)}
	clearance := max(layout.Clearance, leastClearance)
	// The first layer is solid everywhere, with the bounds as its opening.
	o.layers, o.blocking = [][2]int32{{obstacle: 1}}, 1
	low, high := layout.Bounds.Min, layout.Bounds.Max
	o.add(opening, []geo.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}})
	for _, layer := range layout.Layers {
		o.layers = append(o.layers, [2]int32{})
		for _, shape := range layer.Shapes {
			o.addShape(shape, clearance)
		}
		for _, stroke := range layer.Strokes {
			radius := float64(stroke.Width/2) + clearance
			o.add(obstacle, inflateLine(stroke.Line, radius, radius))
		}
		for _, stroke := range layer.Openings {
			o.add(opening, inflateLine(stroke.Line, float64(stroke.Width/2), 0))
		}
	}
	return o
}

// addShape inflates a plain outline outwards. Any other shape has no known
// outside, so it is its own area plus a band along both sides of each ring.
func (o *overlay) addShape(shape Shape, clearance float64) {
	if len(shape.Rings) == 1 {
		if ring, ok := plainRing(shape.Rings[0]); ok {
			o.add(obstacle, inflateRing(ring, clearance))
			return
		}
	}
	o.add(obstacle, shape.Rings...)
	for _, ring := range shape.Rings {
		if len(ring) > 0 {
			o.add(obstacle, inflateLine(slices.Concat(ring, ring[:1]), clearance, clearance))
		}
	}
}

// add puts an outline and its holes in the newest layer.
func (o *overlay) add(kind int32, rings ...[]geo.Vec) {
	for n, ring := range rings {
		ring = clip(ring, o.clip)
		points := make([]cdt.Point, len(ring))
		for i, p := range ring {
			points[i] = o.grid.coarse(p)
		}
		o.points = append(o.points, points)
		o.loops = append(o.loops, loop{figure: int32(len(o.figures)), hole: n > 0})
	}
	o.figures = append(o.figures, figure{layer: int32(len(o.layers) - 1), kind: kind})
}

// Cross implements cdt.Rule.
func (o *overlay) Cross(index int, step int32) {
	l := &o.loops[index]
	entered := oneIf(l.winding == 0) - oneIf(l.winding+step == 0)
	l.winding += step
	if l.hole {
		entered = -entered
	}
	f := &o.figures[l.figure]
	layer := &o.layers[f.layer]
	o.blocking -= oneIf(layer[obstacle] > 0 && layer[opening] == 0)
	layer[f.kind] += oneIf(f.depth+entered > 0) - oneIf(f.depth > 0)
	f.depth += entered
	o.blocking += oneIf(layer[obstacle] > 0 && layer[opening] == 0)
}

// Selected implements cdt.Rule.
func (o *overlay) Selected() bool { return o.blocking == 0 }

func oneIf(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}
