package picture

import (
	"fmt"
	"image"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// Backdrop draws a map with its scale and landmarks, for others to draw on. It shows at least some
// ground, and returns the function that gives a point's pixel.
func Backdrop(p *plan.Plan, least geo.Box, width, height int) (image.Image, func(geo.Vec) geo.Vec) {
	v := newView(p, withMargin(atLeast(least, 16), 0.12), width, height)
	v.drawScale()
	v.drawNorth()
	v.labelLandmarks(p.Places, 12)
	return v.pixels, v.at
}

// SideColours returns the colour that pictures give each side of a roster, as in CSS.
func SideColours(roster []trace.Person) map[string]string {
	colours := map[string]string{}
	for _, side := range newCast(roster).sides {
		colours[roster[side.members[0]].Side] = fmt.Sprintf("#%02x%02x%02x", side.colour.R, side.colour.G, side.colour.B)
	}
	return colours
}
