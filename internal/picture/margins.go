package picture

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"picket/geo"
)

// The space around a map, in pixels.
const (
	margin       = 16
	headerHeight = 72
	footerHeight = 30
)

var mapFrame = pen{colour: faintInk, width: 1}

// writeMargins writes the title above a page and the map's credit below it.
func (c *canvas) writeMargins(title, subtitle, credit string) {
	width := float64(c.Width() - 2*margin)
	c.write(c.shorten(title, titleText, width), xy(margin, 26), titleText, ink)
	c.write(c.shorten(subtitle, bodyText, width), xy(margin, 55), bodyText, faintInk)
	c.write(c.shorten(legible("", credit), smallText, width), xy(margin, float64(c.Height()-footerHeight/2)), smallText, faintInk)
}

// drawScale draws the scale bar in the lower left corner.
func (v *view) drawScale() {
	metres, bottom := roundDown(float64(v.Width())/6/v.scale), float64(v.Height()-8)
	box := geo.Box{Min: xy(8, bottom-24), Max: xy(32+metres*v.scale+v.widthOf(distance(metres), bodyText), bottom)}
	v.fill(faded(paper, 0.85), corners(box))
	left := xy(box.Min.X+8, box.Centre().Y+4)
	right, up := left.Add(xy(metres*v.scale, 0)), xy(0, -8)
	v.stroke(pen{colour: ink, width: 2}, []geo.Vec{left.Add(up), left, right, right.Add(up)})
	v.write(distance(metres), xy(right.X+8, box.Centre().Y), bodyText, ink)
	v.reserve(box)
}

// drawNorth draws the north arrow in the upper right corner.
func (v *view) drawNorth() {
	right := float64(v.Width() - 8)
	box := geo.Box{Min: xy(right-30, 8), Max: xy(right, 64)}
	v.fill(faded(paper, 0.85), corners(box))
	tip := xy(box.Centre().X, box.Min.Y+22)
	v.fill(ink, []geo.Vec{tip, tip.Add(xy(8, 28)), tip.Add(xy(0, 21)), tip.Add(xy(-8, 28))})
	v.write("N", xy(tip.X-v.widthOf("N", nameText)/2, box.Min.Y+12), nameText, ink)
	v.reserve(box)
}

// roundDown returns the greatest of 1, 2, 5, 10, 20, 50... that is at most x.
func roundDown(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, digit := range []float64{5, 2} {
		if digit*power <= x {
			return digit * power
		}
	}
	return power
}

func distance(metres float64) string {
	if metres >= 1000 {
		return fmt.Sprintf("%g km", math.Round(metres/100)/10)
	}
	return fmt.Sprintf("%.0f m", metres)
}

// count returns a number with its noun.
func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return commas(n) + " " + many
}

func commas(n int) string { return humanize.Comma(int64(n)) }
