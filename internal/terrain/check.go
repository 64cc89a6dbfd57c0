package terrain

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// farthest is the limit on coordinates in metres. Beyond it walls would be stored coarser than 3 cm.
const farthest = 500_000

// check refuses the plans that the geometry cannot bear.
func check(p *plan.Plan) error {
	if size := p.Bounds.Size(); !(size.X > 0 && size.Y > 0) {
		return errors.New("the map has no area")
	}
	if astray(p.Bounds.Min) || astray(p.Bounds.Max) {
		return fmt.Errorf("the map reaches more than %d km from its centre", farthest/1000)
	}
	fault := func(kind string, i int) error {
		return fmt.Errorf("%s %d has a point or a size that is not a number within %d km", kind, i+1, farthest/1000)
	}
	for i, b := range p.Buildings {
		if slices.ContainsFunc(b.Parts, polygonAstray) || astray(geo.Vec{X: b.Height, Y: b.Clearance}) {
			return fault("building", i)
		}
	}
	for i, s := range p.Streets {
		if slices.ContainsFunc(s.Line, astray) || astray(geo.Vec{X: s.Width}) {
			return fault("street", i)
		}
	}
	for i, b := range p.Barriers {
		if slices.ContainsFunc(b.Line, astray) || slices.ContainsFunc(b.Gates, astray) || astray(geo.Vec{X: b.Width, Y: b.Height}) {
			return fault("barrier", i)
		}
	}
	if i := slices.IndexFunc(p.Water, polygonAstray); i >= 0 {
		return fault("body of water", i)
	}
	if i := slices.IndexFunc(p.Woods, polygonAstray); i >= 0 {
		return fault("wood", i)
	}
	if i := slices.IndexFunc(p.Areas, func(a plan.Area) bool { return polygonAstray(a.Polygon) }); i >= 0 {
		return fault("area", i)
	}
	if g := p.Ground; g != nil && !(g.Cols > 0 && g.Rows > 0 && len(g.Metres) == g.Cols*g.Rows && g.Spacing.X > 0 && g.Spacing.Y > 0) {
		return fmt.Errorf("the elevation has %d samples for a grid of %d by %d, spaced %g by %g m", len(g.Metres), g.Cols, g.Rows, g.Spacing.X, g.Spacing.Y)
	}
	return nil
}

func astray(p geo.Vec) bool { return !(math.Abs(p.X) <= farthest && math.Abs(p.Y) <= farthest) }

func polygonAstray(polygon plan.Polygon) bool {
	for a := range polygon.Edges() {
		if astray(a) {
			return true
		}
	}
	return false
}
