package picture

import (
	"picket/geo"
	"picket/internal/terrain/plan"
)

// view is a canvas that shows a part of the map, with north up.
type view struct {
	*canvas
	// box is the ground that it shows, and scale its pixels to the metre.
	box   geo.Box
	scale float64
	// taken are the areas, in pixels, that a label must keep off.
	taken []geo.Box
}

// newView draws the map around the least that must be seen.
func newView(p *plan.Plan, least geo.Box, width, height int) *view {
	v := &view{canvas: newCanvas(width, height, beyond)}
	size := v.area().Max
	v.scale = scaleToFit(least, size)
	half := size.Scale(0.5 / v.scale)
	v.box = geo.Box{Min: least.Centre().Sub(half), Max: least.Centre().Add(half)}
	v.drawTerrain(p)
	return v
}

// scaleToFit returns the pixels to the metre at which ground just fits in a size.
func scaleToFit(ground geo.Box, size geo.Vec) float64 {
	return min(size.X/ground.Size().X, size.Y/ground.Size().Y)
}

// atLeast returns box grown about its middle to a width and height of metres.
// A box that holds nothing lies at the origin.
func atLeast(box geo.Box, metres float64) geo.Box {
	if !box.Contains(box.Min) {
		return around(geo.Vec{}, metres/2)
	}
	least := around(box.Centre(), metres/2)
	return box.Extend(least.Min).Extend(least.Max)
}

// withMargin returns box with a share of its longer side added all round.
func withMargin(box geo.Box, share float64) geo.Box {
	return box.Pad(share * max(box.Size().X, box.Size().Y))
}

// at returns the pixel of a point on the ground.
func (v *view) at(p geo.Vec) geo.Vec {
	return xy((p.X-v.box.Min.X)*v.scale, (v.box.Max.Y-p.Y)*v.scale)
}

// path returns the pixels of points on the ground, or nil if they are well out of sight.
func (v *view) path(points []geo.Vec) []geo.Vec {
	const widestLine = 30 // metres
	if !geo.BoxOf(points...).Overlaps(v.box.Pad(widestLine)) {
		return nil
	}
	out := make([]geo.Vec, len(points))
	for i, p := range points {
		out[i] = v.at(p)
	}
	return out
}

// rings returns the pixels of a polygon's outline and holes, or nil if it is out of sight.
func (v *view) rings(p plan.Polygon) [][]geo.Vec {
	outer := v.path(p.Outer)
	if outer == nil {
		return nil
	}
	rings := [][]geo.Vec{outer}
	for _, hole := range p.Holes {
		rings = append(rings, v.path(hole))
	}
	return rings
}
