package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"golang.org/x/image/font"

	"picket/geo"
)

// canvas draws in pixels, with Y pointing down.
type canvas struct {
	*gg.Context
	pixels *image.RGBA
	// reach is how far shapes are drawn. The rasteriser's time grows with a
	// shape's size even where it is off the image.
	reach geo.Box
	faces map[textStyle]font.Face
}

func newCanvas(width, height int, background color.Color) *canvas {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	c := &canvas{Context: gg.NewContextForRGBA(pixels), pixels: pixels, faces: map[textStyle]font.Face{}}
	c.reach = c.area().Pad(200)
	return c
}

func xy(x, y float64) geo.Vec { return geo.Vec{X: x, Y: y} }

func (c *canvas) area() geo.Box {
	return geo.Box{Max: xy(float64(c.Width()), float64(c.Height()))}
}

// pen says how a line is drawn.
type pen struct {
	colour color.NRGBA
	width  float64
	dashes []float64
	// blunt ends a wide line squarely.
	blunt bool
}

// stroke draws lines.
func (c *canvas) stroke(p pen, lines ...[]geo.Vec) {
	for _, line := range lines {
		for _, part := range c.clipped(line) {
			c.addPath(part)
		}
	}
	if _, begun := c.GetCurrentPoint(); !begun {
		return
	}
	c.SetColor(p.colour)
	c.SetLineWidth(p.width)
	c.SetDash(p.dashes...)
	// Round ends cost several times as much, and a thin line does not show them.
	if p.width > 2 && p.dashes == nil && !p.blunt {
		c.SetLineCapRound()
		c.SetLineJoinRound()
	} else {
		c.SetLineCapButt()
		c.SetLineJoinBevel()
	}
	c.Stroke()
}

// clipped returns the parts of a line that are within reach.
func (c *canvas) clipped(line []geo.Vec) [][]geo.Vec {
	if c.holds(line) {
		return [][]geo.Vec{line}
	}
	var parts [][]geo.Vec
	for _, part := range clip.LineString(c.bound(), toOrb(line)) {
		parts = append(parts, fromOrb(part))
	}
	return parts
}

// fill paints the inside of rings. A ring that turns against the first is a hole.
func (c *canvas) fill(colour color.NRGBA, rings ...[]geo.Vec) {
	for _, ring := range rings {
		if !c.holds(ring) {
			ring = fromOrb(clip.Ring(c.bound(), toOrb(closed(ring))))
		}
		c.addPath(ring)
	}
	c.SetColor(colour)
	c.Fill()
}

// addPath leaves out steps too short to see, which also upset the stroker.
func (c *canvas) addPath(points []geo.Vec) {
	if len(points) < 2 {
		return
	}
	last := points[0]
	c.MoveTo(last.X, last.Y)
	for _, p := range points[1:] {
		if p.Dist2(last) > 0.1 {
			c.LineTo(p.X, p.Y)
			last = p
		}
	}
}

// paste copies another canvas onto this one and frames it.
func (c *canvas) paste(from *canvas, at geo.Vec, frame pen) {
	draw.Draw(c.pixels, from.pixels.Rect.Add(image.Pt(int(at.X), int(at.Y))), from.pixels, image.Point{}, draw.Src)
	c.stroke(frame, closed(corners(geo.Box{Min: at, Max: at.Add(from.area().Max)}.Pad(0.5))))
}

func (c *canvas) holds(points []geo.Vec) bool {
	for _, p := range points {
		if !c.reach.Contains(p) {
			return false
		}
	}
	return true
}

func (c *canvas) bound() orb.Bound {
	return orb.Bound{Min: orb.Point{c.reach.Min.X, c.reach.Min.Y}, Max: orb.Point{c.reach.Max.X, c.reach.Max.Y}}
}

func toOrb(points []geo.Vec) []orb.Point {
	out := make([]orb.Point, len(points))
	for i, p := range points {
		out[i] = orb.Point{p.X, p.Y}
	}
	return out
}

func fromOrb(points []orb.Point) []geo.Vec {
	out := make([]geo.Vec, len(points))
	for i, p := range points {
		out[i] = xy(p[0], p[1])
	}
	return out
}

// closed returns a ring as a line that ends where it began.
func closed(ring []geo.Vec) []geo.Vec {
	if len(ring) == 0 {
		return nil
	}
	return append(ring[:len(ring):len(ring)], ring[0])
}

func corners(b geo.Box) []geo.Vec {
	return []geo.Vec{b.Min, xy(b.Max.X, b.Min.Y), b.Max, xy(b.Min.X, b.Max.Y)}
}

// regular returns a polygon with equal sides and a corner at the top.
func regular(centre geo.Vec, radius float64, sides int) []geo.Vec {
	ring := make([]geo.Vec, sides)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		ring[i] = centre.Along(xy(sin, -cos), radius)
	}
	return ring
}

// disc returns a circle with as few corners as look round.
func disc(centre geo.Vec, radius float64) []geo.Vec {
	return regular(centre, radius, 4+int(2*radius))
}

func around(centre geo.Vec, radius float64) geo.Box { return geo.BoxOf(centre).Pad(radius) }
