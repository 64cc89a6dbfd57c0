package picture

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// drawTerrain paints the fixed map, from the ground up.
func (v *view) drawTerrain(p *plan.Plan) {
	v.fill(ground, v.path(corners(p.Bounds)))
	v.drawAreas(p.Woods, woods)
	v.shadeHills(p.Ground)
	v.drawBarriers(p.Barriers, plan.River, plan.Stream)
	v.drawAreas(p.Water, water)
	v.drawStreets(p.Streets)
	v.drawBuildings(p.Buildings)
	v.drawPassages(p.Streets)
	v.drawBarriers(p.Barriers, plan.Fence, plan.Hedge, plan.Wall)
	v.veilBeyond(p.Bounds)
}

func (v *view) drawAreas(areas []plan.Polygon, colour color.NRGBA) {
	for _, area := range areas {
		if rings := v.rings(area); rings != nil {
			v.fill(colour, rings...)
		}
	}
}

func (v *view) drawBuildings(buildings []plan.Building) {
	const outlinedFrom = 0.7 // pixels to the metre
	for _, b := range buildings {
		colour := building
		if b.Clearance > 0 {
			colour = canopy
		} else if v.scale < outlinedFrom {
			colour = distantBuilding
		}
		v.drawAreas(b.Parts, colour)
		if v.scale < outlinedFrom {
			continue
		}
		for _, part := range b.Parts {
			for _, ring := range v.rings(part) {
				v.stroke(pen{colour: outline, width: min(0.5*v.scale, 1.2)}, closed(ring))
			}
		}
	}
}

// drawStreets draws every kerb before any surface, so that junctions stay open.
func (v *view) drawStreets(streets []plan.Street) {
	const pathWidth = 2.6 // metres; anything narrower is drawn as a plain line
	type surface struct {
		pen
		line []geo.Vec
	}
	var surfaces []surface
	for _, s := range streets {
		if s.Crossing == plan.Tunnel {
			continue
		}
		line, width := v.path(s.Line), s.Width*v.scale
		switch {
		case line == nil:
		case width < 2.5 && s.Width < pathWidth:
			if v.scale > 0.3 {
				v.stroke(pen{colour: footpath, width: 0.8}, line)
			}
		case width < 2:
			// Too thin to have a kerb each side, it is all kerb.
			v.stroke(pen{colour: faded(kerb, 0.8), width: max(0.8*width, 0.7)}, line)
		default:
			v.stroke(pen{colour: kerb, width: width + 1.4}, line)
			surfaces = append(surfaces, surface{pen{colour: surfaceOf(s.Class), width: width}, line})
		}
	}
	// Main roads go on top, or each side street would bite into them.
	slices.SortStableFunc(surfaces, func(a, b surface) int { return cmp.Compare(a.width, b.width) })
	for _, s := range surfaces {
		v.stroke(s.pen, s.line)
	}
}

// drawPassages lets a street show through the buildings that it runs under.
func (v *view) drawPassages(streets []plan.Street) {
	for _, s := range streets {
		if s.Crossing == plan.Passage {
			v.stroke(pen{colour: faded(street, 0.6), width: s.Width * v.scale, blunt: true}, v.path(s.Line))
		}
	}
}

func surfaceOf(class string) color.NRGBA {
	switch strings.TrimSuffix(class, "_link") {
	case "motorway", "trunk", "primary", "secondary":
		return mainRoad
	}
	return street
}

// barrierPens give each material its colour and its least width in pixels.
var barrierPens = map[plan.Material]pen{
	plan.Wall:   {colour: wall, width: 1.4},
	plan.Fence:  {colour: fence, width: 1},
	plan.Hedge:  {colour: hedge, width: 1.6},
	plan.River:  {colour: water, width: 2.5},
	plan.Stream: {colour: water, width: 1.5},
}

func (v *view) drawBarriers(barriers []plan.Barrier, materials ...plan.Material) {
	for _, b := range barriers {
		if slices.Contains(materials, b.Material) {
			p := barrierPens[b.Material]
			p.width = max(p.width*geo.Clamp(v.scale, 0.4, 1), b.Width*v.scale)
			v.stroke(p, v.path(b.Line))
		}
	}
}

// veilBeyond greys whatever overhangs the edge of the world.
func (v *view) veilBeyond(bounds geo.Box) {
	if !bounds.Contains(v.box.Min) || !bounds.Contains(v.box.Max) {
		// Pixels have Y pointing down, so the second ring turns the other way and is a hole.
		v.fill(faded(beyond, 0.75), corners(v.area()), v.path(corners(bounds)))
	}
}
