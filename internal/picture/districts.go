package picture

import (
	"picket/geo"
	"picket/trace"
)

// cell returns the part of a box that is nearer to one district's centre than to any other's.
func cell(districts []trace.District, i int, box geo.Box) []geo.Vec {
	ring, own := corners(box), districts[i].Centre
	for _, other := range districts {
		beyond := func(p geo.Vec) float64 { return p.Dist2(own) - p.Dist2(other.Centre) }
		var kept []geo.Vec
		for k, p := range ring {
			next := ring[(k+1)%len(ring)]
			a, b := beyond(p), beyond(next)
			if a <= 0 {
				kept = append(kept, p)
			}
			if a*b < 0 {
				kept = append(kept, p.Lerp(next, a/(a-b)))
			}
		}
		ring = kept
	}
	return ring
}

func (v *view) drawDistricts(t *populace) {
	v.drawBorders(t)
	v.labelDistricts(t, func(i int) (figure, below string) { return commas(int(t.latest.Districts[i].Residents)), "" })
}

func (v *view) drawBorders(t *populace) {
	for i := range t.Districts {
		v.stroke(pen{colour: faintInk, width: 1}, closed(v.path(cell(t.Districts, i, t.extent))))
	}
}

// labelDistricts writes the figures of every district in which anyone lives, and above them the names for which there is room.
func (v *view) labelDistricts(t *populace, figures func(district int) (figure, below string)) {
	spots := make([]geo.Vec, len(t.Districts))
	for i, d := range t.latest.Districts {
		if spots[i] = v.at(t.Districts[i].Centre); d.Residents == 0 {
			continue
		}
		figure, below := figures(i)
		box := v.boxOf(figure, geo.Vec{}, personText)
		if below != "" {
			box.Max.Y += 13
		}
		spots[i] = v.roomIn(v.path(cell(t.Districts, i, t.extent)), spots[i], box.Pad(3))
		v.writeFigure(figure, spots[i], personText)
		if below != "" {
			v.writeFigure(below, spots[i].Add(xy(0, 13)), smallText)
		}
	}
	for i, d := range t.Districts {
		name, at := v.shorten(legible("", d.Name), tinyText, 110), spots[i].Sub(xy(0, 13))
		if v.free(v.boxOf(name, at, tinyText)) {
			v.writeFigure(name, at, tinyText)
		}
	}
}

// roomIn returns a pixel within a convex ring, as near its centre as may be, about which a box is free. Failing that it returns the centre.
func (v *view) roomIn(ring []geo.Vec, centre geo.Vec, box geo.Box) geo.Vec {
	for reach := 0.0; reach < 60; reach += 6 {
		for _, corner := range ring {
			at := centre.Along(centre.Toward(corner), min(reach, 0.8*centre.Dist(corner)))
			if v.free(geo.BoxOf(at.Add(box.Min), at.Add(box.Max))) {
				return at
			}
		}
	}
	return centre
}

func (v *view) boxOf(text string, centre geo.Vec, style textStyle) geo.Box {
	half := xy(v.widthOf(text, style)/2, style.size/2)
	return geo.BoxOf(centre.Sub(half), centre.Add(half))
}

// writeFigure centres text on a pixel, and keeps labels off it.
func (v *view) writeFigure(text string, at geo.Vec, style textStyle) {
	box := v.boxOf(text, at, style)
	v.writeOverMap(text, xy(box.Min.X, at.Y), style, ink)
	v.reserve(box)
}
