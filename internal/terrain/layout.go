package terrain

import (
	"picket/geo"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/plan"
)

// layout says what stops a walker. Each kind of obstacle has its own layer, so
// that a bridge opens no building and a passage no river.
func layout(p *plan.Plan, ps passages, barriers []plan.Barrier) nav.Layout {
	var buildings, fences nav.Layer
	for i := range p.Buildings {
		if b := &p.Buildings[i]; walled(b) {
			buildings.Shapes = appendShapes(buildings.Shapes, b.Parts)
		}
	}
	for _, c := range ps.corridors {
		// A walker's centre keeps clear of the corridor's sides and ends.
		along, room := c.a.Toward(c.b), c.halfWidth-Clearance
		line := []geo.Vec{c.a.Along(along, -room), c.b.Along(along, room)}
		buildings.Openings = append(buildings.Openings, nav.Stroke{Line: line, Width: 2 * room})
	}
	for _, b := range barriers {
		fences.Strokes = append(fences.Strokes, nav.Stroke{Line: b.Line, Width: b.Width})
	}
	return nav.Layout{Bounds: p.Bounds, Clearance: Clearance, Layers: []nav.Layer{buildings, fences, waterLayer(p)}}
}

func appendShapes(shapes []nav.Shape, polygons []plan.Polygon) []nav.Shape {
	for _, polygon := range polygons {
		rings := [][]geo.Vec{polygon.Outer}
		for _, hole := range polygon.Holes {
			rings = append(rings, hole)
		}
		shapes = append(shapes, nav.Shape{Rings: rings})
	}
	return shapes
}

// waterLayer is opened by bridges, and by any other street above ground that reaches the water.
func waterLayer(p *plan.Plan) nav.Layer {
	water := nav.Layer{Shapes: appendShapes(nil, p.Water)}
	var banks []band
	for _, polygon := range p.Water {
		for a, b := range polygon.Edges() {
			banks = append(banks, band{segment: segment{a, b}, margin: Clearance})
		}
	}
	for _, b := range p.Barriers {
		if b.Material != plan.River {
			continue
		}
		water.Strokes = append(water.Strokes, nav.Stroke{Line: b.Line, Width: b.Width})
		for _, s := range segments(b.Line) {
			banks = append(banks, band{segment: s, margin: float64(b.Width/2) + Clearance})
		}
	}
	if len(banks) == 0 {
		return water
	}
	index := indexBands(p.Bounds, banks)
	reachesWater := func(street plan.Street) bool {
		for _, s := range segments(street.Line) {
			for range touching(index, s) {
				return true
			}
		}
		return false
	}
	for _, street := range p.Streets {
		if street.Crossing == plan.Bridge || street.Crossing != plan.Tunnel && reachesWater(street) {
			water.Openings = append(water.Openings, nav.Stroke{Line: overshot(street.Line), Width: max(street.Width, narrowestOpening)})
		}
	}
	return water
}
