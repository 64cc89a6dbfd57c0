package picture

import (
	"fmt"
	"image/color"
	"math"

	"picket/geo"
	"picket/trace"
)

// attitudeShades go from against to for, in two hues that people with a colour-vision deficiency can tell apart.
var attitudeShades = []color.NRGBA{rgb(0xb35806), rgb(0xf1a340), rgb(0xfee0b6), rgb(0xf7f7f7), rgb(0xc7eae5), rgb(0x5ab4ac), rgb(0x01665e)}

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

// shadeStep returns the difference in attitude between two shades, which is the same for all sides.
func (t *populace) shadeStep() float64 {
	most := 0.0
	for _, d := range t.latest.Districts {
		for _, a := range d.Attitudes {
			if d.Residents > 0 {
				most = max(most, math.Abs(a))
			}
		}
	}
	for _, step := range []float64{0.02, 0.05, 0.1, 0.2} {
		if most < 3.5*step {
			return step
		}
	}
	return 0.3
}

// drawAttitudes shades each district by its residents' mean attitude to a side at the end.
func (v *view) drawAttitudes(t *populace, side int) {
	const opacity, middle = 0.7, 3
	step := t.shadeStep()
	for i, d := range t.latest.Districts {
		ring := v.path(cell(t.Districts, i, t.extent))
		if d.Residents > 0 {
			v.fill(faded(attitudeShades[middle+int(geo.Clamp(math.Round(d.Attitudes[side]/step), -middle, middle))], opacity), ring)
		}
		v.stroke(pen{colour: faintInk, width: 1}, closed(ring))
	}
	labels := make([]string, len(attitudeShades))
	for i := range labels {
		labels[i] = signed(float64(i-middle) * step)
	}
	v.drawShades("from against (−1) to for (+1)", attitudeShades, opacity, labels)
}

// labelAttitudes writes every district's figures, and then the names for which there is room.
func (v *view) labelAttitudes(t *populace, side int) {
	for i, d := range t.latest.Districts {
		if d.Residents == 0 {
			continue
		}
		at, change := v.at(t.Districts[i].Centre), signed(d.Attitudes[side]-t.counts.kept[0].Districts[i].Attitudes[side])
		value := signed(d.Attitudes[side])
		v.writeOverMap(value, at.Sub(xy(v.widthOf(value, personText)/2, 0)), personText, ink)
		box := geo.BoxOf(at.Sub(xy(18, 6)), at.Add(xy(18, 6)))
		if change != signed(0) {
			change, box.Max.Y = "("+change+")", at.Y+19
			v.writeOverMap(change, at.Sub(xy(v.widthOf(change, smallText)/2, -13)), smallText, ink)
		}
		v.reserve(box)
	}
	for _, d := range t.Districts {
		name := v.shorten(legible("", d.Name), tinyText, 110)
		half, at := xy(v.widthOf(name, tinyText)/2, 5), v.at(d.Centre).Sub(xy(0, 14))
		if box := geo.BoxOf(at.Sub(half), at.Add(half)); v.free(box) {
			v.writeOverMap(name, xy(box.Min.X, at.Y), tinyText, ink)
			v.reserve(box)
		}
	}
}

func signed(x float64) string {
	switch {
	case math.Abs(x) < 0.005:
		return "0.00"
	case x < 0:
		return fmt.Sprintf("−%.2f", -x)
	}
	return fmt.Sprintf("+%.2f", x)
}
