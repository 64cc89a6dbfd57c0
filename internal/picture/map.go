package picture

import (
	"fmt"
	"image"
	"iter"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// MapOptions says what to show on a map besides the map.
type MapOptions struct {
	// Route is a walk to draw.
	Route []geo.Vec
	// CutOff yields triangles of ground that nobody can reach, which are tinted.
	CutOff iter.Seq[[3]geo.Vec]
	// View is the part to show. Without it the picture shows the route's surroundings, or else the whole map.
	View *geo.Box
}

// Map draws a map, 1,600 pixels wide and at most as high.
func Map(p *plan.Plan, o MapOptions) image.Image {
	const width, innerWidth = 1600, 1600 - 2*margin
	shown := p.Bounds
	if o.View != nil {
		shown = *o.View
	} else if len(o.Route) > 0 {
		shown = withMargin(atLeast(geo.BoxOf(o.Route...), 100), 0.1)
	}
	shown = atLeast(shown, 10)
	innerHeight := int(geo.Clamp(innerWidth*shown.Size().Y/shown.Size().X, 600, width-headerHeight-footerHeight))
	v := newView(p, shown, innerWidth, innerHeight)

	subtitle := fmt.Sprintf("%s by %s, %s.", distance(p.Bounds.Size().X), distance(p.Bounds.Size().Y), count(len(p.Buildings), "building", "buildings"))
	if o.CutOff != nil && v.tintCutOff(o.CutOff) {
		subtitle += " Orange ground is cut off from the rest."
	}
	v.drawScale()
	v.drawNorth()
	if len(o.Route) > 0 {
		v.drawRoute(o.Route)
		subtitle += fmt.Sprintf(" The blue route is %s long.", distance(lengthOf(o.Route)))
	}
	v.labelLandmarks(p.Places, 60)

	page := newCanvas(width, headerHeight+innerHeight+footerHeight, paper)
	page.paste(v.canvas, xy(margin, headerHeight), mapFrame)
	page.writeMargins(legible("Map", p.Name), subtitle, p.Credit)
	return page.pixels
}

// tintCutOff reports whether any of the triangles were in sight.
func (v *view) tintCutOff(triangles iter.Seq[[3]geo.Vec]) (seen bool) {
	for t := range triangles {
		if ring := v.path(t[:]); ring != nil {
			v.fill(faded(cutOff, 0.3), ring)
			seen = true
		}
	}
	return seen
}

func (v *view) drawRoute(route []geo.Vec) {
	line := v.path(route)
	if line == nil {
		return
	}
	v.stroke(pen{colour: paper, width: 6}, line)
	v.stroke(pen{colour: routeLine, width: 3}, line)
	v.reserveLine(line)
	for _, end := range []label{{text: "start", at: line[0]}, {text: "end", at: line[len(line)-1]}} {
		v.fill(paper, disc(end.at, 8))
		v.fill(routeLine, disc(end.at, 6))
		end.style, end.colour, end.gap, end.reach = nameText, routeLine, 10, 36
		v.place(end)
	}
}

func lengthOf(line []geo.Vec) float64 {
	length := 0.0
	for i := 1; i < len(line); i++ {
		length += line[i].Dist(line[i-1])
	}
	return length
}
