package picture

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// shadeHills lights what has been drawn so far from the north-west.
func (v *view) shadeHills(h *plan.Heights) {
	if h == nil || h.Cols < 2 || h.Rows < 2 {
		return
	}
	light := lightOn(h)
	for y := range v.Height() {
		row, up := between((v.box.Max.Y-float64(y)/v.scale-h.SouthWest.Y)/h.Spacing.Y, h.Rows)
		south, north := light[row*h.Cols:], light[(row+1)*h.Cols:]
		pixels := v.pixels.Pix[y*v.pixels.Stride:]
		for x := range v.Width() {
			col, right := between((v.box.Min.X+float64(x)/v.scale-h.SouthWest.X)/h.Spacing.X, h.Cols)
			brightness := mix(mix(south[col], south[col+1], right), mix(north[col], north[col+1], right), up)
			for i := 4 * x; i < 4*x+3; i++ {
				pixels[i] = uint8(min(255, int(float64(pixels[i])*brightness)))
			}
		}
	}
}

// lightOn returns the brightness at each sample, where level ground has 1.
func lightOn(h *plan.Heights) []float64 {
	height := func(col, row int) float64 {
		return float64(h.Metres[min(max(row, 0), h.Rows-1)*h.Cols+min(max(col, 0), h.Cols-1)])
	}
	light := make([]float64, h.Cols*h.Rows)
	squares := 0.0
	for i := range light {
		col, row := i%h.Cols, i/h.Cols
		// Sobel's weights smooth the steps of elevation given in whole metres.
		var rise geo.Vec
		for side, weight := range [...]float64{1, 2, 1} {
			rise.X += weight * (height(col+1, row+side-1) - height(col-1, row+side-1))
			rise.Y += weight * (height(col+side-1, row+1) - height(col+side-1, row-1))
		}
		light[i] = (rise.X/h.Spacing.X - rise.Y/h.Spacing.Y) / 8
		squares += light[i] * light[i]
	}
	// Slopes are measured against the map's own, so that both downs and mountains have relief.
	steep := max(2*math.Sqrt(squares/float64(len(light))), 0.2)
	for i, slope := range light {
		lit := math.Tanh(slope / steep)
		light[i] = 1 + min(0.06*lit, 0.15*lit)
	}
	return light
}

// between returns the sample before a position on a line of n, and the share of the way to the next.
func between(position float64, n int) (int, float64) {
	position = geo.Clamp(position, 0, float64(n-1))
	before := min(int(position), n-2)
	return before, position - float64(before)
}

func mix(a, b, share float64) float64 { return a + (b-a)*share }
