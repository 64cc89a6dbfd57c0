package town

import (
	"math"

	"picket/geo"
)

// plot is a convex piece of land. Its corners run anticlockwise.
type plot []corner

// corner also says what lies along the side that starts at it.
type corner struct {
	at   geo.Vec
	road *road // nil inside a block
	// shared sides belong to the neighbour, who puts up any fence.
	shared bool
}

// frame is a point and a direction: along a side of a plot, with the plot on its left.
type frame struct{ origin, along geo.Vec }

func (f frame) inward() geo.Vec { return f.along.Right().Scale(-1) }

func (f frame) at(along, inward float64) geo.Vec {
	return f.origin.Along(f.along, along).Along(f.inward(), inward)
}

func (p plot) next(i int) geo.Vec { return p[(i+1)%len(p)].at }

func (p plot) side(i int) (f frame, length float64) {
	return frame{p[i].at, p[i].at.Toward(p.next(i))}, p[i].at.Dist(p.next(i))
}

func (p plot) points() []geo.Vec {
	points := make([]geo.Vec, len(p))
	for i, c := range p {
		points[i] = c.at
	}
	return points
}

func (p plot) centre() geo.Vec {
	var sum geo.Vec
	for _, c := range p {
		sum = sum.Add(c.at)
	}
	return sum.Scale(1 / float64(len(p)))
}

func (p plot) area() float64 {
	twice := 0.0
	for i, c := range p {
		twice += c.at.Cross(p.next(i))
	}
	return twice / 2
}

// span returns how far the plot reaches backward and forward from origin in a direction.
func (p plot) span(origin, direction geo.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, c := range p {
		distance := c.at.Sub(origin).Dot(direction)
		low, high = min(low, distance), max(high, distance)
	}
	return low, high
}

// frontage returns the longest side on a road and the plot's depth behind it, or -1 and 0.
func (p plot) frontage() (side int, depth float64) {
	side, most := -1, 0.0
	for i, c := range p {
		if length := c.at.Dist2(p.next(i)); c.road != nil && length > most {
			side, most = i, length
		}
	}
	if side >= 0 {
		f, _ := p.side(side)
		_, depth = p.span(f.origin, f.inward())
	}
	return side, depth
}

// cut divides the plot along the line through a point, square to a direction.
// The new side is a road if one is given. The part behind owns it.
func (p plot) cut(through, direction geo.Vec, r *road) (behind, ahead plot) {
	behind, ahead = make(plot, 0, len(p)+1), make(plot, 0, len(p)+1)
	for i, c := range p {
		here, there := c.at.Sub(through).Dot(direction), p.next(i).Sub(through).Dot(direction)
		own, other := &behind, &ahead
		if here > 0 {
			own, other = other, own
		}
		*own = append(*own, c)
		if (here > 0) != (there > 0) {
			c.at = c.at.Lerp(p.next(i), here/(here-there))
			*own, *other = append(*own, corner{c.at, r, r == nil && here > 0}), append(*other, c)
		}
	}
	return behind, ahead
}

// inset returns the plot less its roads and a margin beside them. It may be empty.
func (p plot) inset(margin float64) plot {
	inner := p
	for i, c := range p {
		if f, length := p.side(i); c.road != nil && length > 0 {
			_, inner = inner.cut(f.at(0, float64(c.road.width/2)+margin), f.inward(), c.road)
		}
	}
	return inner
}

// holds reports whether all the points are at least margin inside.
func (p plot) holds(points []geo.Vec, margin float64) bool {
	for i := range p {
		f, length := p.side(i)
		for _, point := range points {
			if length > 0 && point.Sub(f.origin).Dot(f.inward()) < margin {
				return false
			}
		}
	}
	return len(p) > 2
}

// lot is a plot with a frontage.
type lot struct {
	plot
	front frame // from the middle of the frontage
	width float64
	road  *road
	// fromEnd is the distance from the lot to the nearer end of its row.
	fromEnd float64
}

// row takes a strip off one side and slices it into lots of about the given width.
func (p plot) row(side int, depth, width float64, d *dice) (lots []lot, rest plot) {
	f, length := p.side(side)
	strip, rest := p.cut(f.at(0, depth), f.inward(), nil)
	count := max(1, int(length/width+0.5))
	start := 0.0
	for i := 1; i <= count; i++ {
		piece, end := strip, length
		if i < count {
			end = float64(length / float64(count) * (float64(i) + d.between(-0.14, 0.14)))
			piece, strip = strip.cut(f.at(end, 0), f.along, nil)
		}
		lots = append(lots, lot{piece, frame{f.at((start+end)/2, 0), f.along}, end - start, p[side].road, min(start, length-end)})
		start = end
	}
	for i, c := range rest {
		// A stub of the next road is too short to build on.
		if c.at.Dist(rest.next(i)) < width/2 {
			rest[i].road = nil
		}
	}
	return lots, rest
}
