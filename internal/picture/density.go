package picture

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"picket/geo"
	"picket/trace"
)

// density counts the people in each square of a grid, over all censuses.
type density struct {
	corner   geo.Vec
	metres   float64
	columns  int
	people   []float64
	censuses int
}

func newDensity(box geo.Box) density {
	const squaresAcross = 40 // at least; rounding the side makes up to 2.5 times as many
	metres := max(roundDown(max(box.Size().X, box.Size().Y)/squaresAcross), 20)
	columns, rows := int(box.Size().X/metres)+1, int(box.Size().Y/metres)+1
	return density{corner: box.Min, metres: metres, columns: columns, people: make([]float64, columns*rows)}
}

func (d *density) add(sites []trace.Site, c *trace.Census) {
	d.censuses++
	put := func(at geo.Vec, people int32) {
		cell := at.Sub(d.corner).Scale(1 / d.metres)
		if i := int(cell.Y)*d.columns + int(cell.X); cell.X >= 0 && cell.Y >= 0 && int(cell.X) < d.columns && i < len(d.people) {
			d.people[i] += float64(people)
		}
	}
	for site, people := range c.AtSite {
		put(sites[site].At, people)
	}
	for _, at := range c.Walkers {
		put(at, 1)
	}
}

// densityShades darken steadily, so that they keep their order without colour.
var densityShades = []color.NRGBA{rgb(0xfdeaa0), rgb(0xfdc06a), rgb(0xf58a55), rgb(0xcc4778), rgb(0x7a1f8f), rgb(0x1d0b3a)}

// classes returns the least mean number of people for each shade: 1, 3, 10, 30 and so on, times a power of ten.
func (d *density) classes() []float64 {
	most := max(slices.Max(d.people)/float64(max(d.censuses, 1)), 1)
	top := int(math.Floor(2 * math.Log10(most)))
	least := make([]float64, len(densityShades))
	for i := range least {
		n := top - (len(least) - 1 - i)
		least[i] = math.Pow10(n>>1) * float64(1+2*(n&1))
	}
	return least
}

// drawDensity shades the squares, and marks the incidents on them.
func (v *view) drawDensity(t *populace) {
	d := &t.density
	classes := d.classes()
	squares := make([][][]geo.Vec, len(classes))
	for i, people := range d.people {
		above, exact := slices.BinarySearch(classes, people/float64(max(d.censuses, 1)))
		if exact {
			above++
		}
		if above > 0 {
			corner := d.corner.Add(xy(float64(i%d.columns), float64(i/d.columns)).Scale(d.metres))
			squares[above-1] = append(squares[above-1], v.path(corners(geo.Box{Min: corner, Max: corner.Add(xy(d.metres, d.metres))})))
		}
	}
	labels := make([]string, len(classes))
	for i, shade := range densityShades {
		v.fill(faded(shade, 0.72), squares[i]...)
		labels[i] = strconv.FormatFloat(classes[i], 'g', 6, 64) + "+"
	}
	v.drawIncidents(t)
	v.drawShades("mean people in each "+distance(d.metres)+" square", densityShades, 0.72, labels)
}

// drawShades draws a key to colours in the lower right corner.
func (v *view) drawShades(title string, shades []color.NRGBA, opacity float64, labels []string) {
	const each = 44.0 // pixels
	far := v.area().Max.Sub(xy(8, 8))
	box := geo.Box{Min: far.Sub(xy(each*float64(len(shades))+16, 58)), Max: far}
	v.fill(faded(paper, 0.92), corners(box))
	v.write(title, box.Min.Add(xy(8, 12)), smallText, ink)
	for i, shade := range shades {
		at := box.Min.Add(xy(8+each*float64(i), 24))
		v.fill(faded(shade, opacity), corners(geo.Box{Min: at, Max: at.Add(xy(each, 13))}))
		v.writeCentred(labels[i], at.Add(xy(each/2, 23)), smallText, ink)
	}
	v.reserve(box)
}
