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

// shaded leaves out a district of very few people, whose mean is mostly chance and would catch the eye first.
func (t *populace) shaded(d trace.DistrictCensus) bool {
	return int(d.Residents) > min(20, len(t.Residents)/(10*len(t.Districts)))
}

// shadeStep returns the difference in attitude between two shades, which is the same for all sides.
func (t *populace) shadeStep() float64 {
	most := 0.0
	for _, d := range t.latest.Districts {
		for _, a := range d.Attitudes {
			if t.shaded(d) {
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
		if t.shaded(d) {
			shade := attitudeShades[middle+int(geo.Clamp(math.Round(d.Attitudes[side]/step), -middle, middle))]
			v.fill(faded(shade, opacity), v.path(cell(t.Districts, i, t.extent)))
		}
	}
	v.drawBorders(t)
	v.drawIncidents(t)
	labels := make([]string, len(attitudeShades))
	for i := range labels {
		labels[i] = signed(float64(i-middle) * step)
	}
	v.drawShades("from against (−1) to for (+1)", attitudeShades, opacity, labels)
}

// labelAttitudes gives each district's mean, and its change if it has any.
func (v *view) labelAttitudes(t *populace, side int) {
	v.labelDistricts(t, func(i int) (figure, below string) {
		now := t.latest.Districts[i].Attitudes[side]
		if change := signed(now - t.counts.kept[0].Districts[i].Attitudes[side]); change != signed(0) {
			below = "(" + change + ")"
		}
		return signed(now), below
	})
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
