package grid

import (
	"iter"
	"math"

	"picket/geo"
)

// Step is the part of a line that lies in one cell.
type Step struct {
	Cell
	// Enter and Leave are shares of the whole line. One step's Leave is the next one's Enter.
	Enter, Leave float64
}

// Walk yields the unit squares under the line from a to b, in order.
func Walk(a, b geo.Vec) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		x, stepX, nextX, perX := axis(a.X, b.X)
		y, stepY, nextY, perY := axis(a.Y, b.Y)
		for enter := 0.0; ; {
			cell, leave := Cell{x, y}, nextY
			if nextX < nextY {
				x, leave, nextX = x+stepX, nextX, nextX+perX
			} else {
				y, nextY = y+stepY, nextY+perY
			}
			more := leave < 1
			if !more {
				leave = 1
			}
			if !yield(Step{cell, enter, leave}) || !more {
				return
			}
			enter = leave
		}
	}
}

// axis returns, for one coordinate, the first cell, the direction of travel, the
// share of the line at which that cell is left, and the share that each later one takes.
func axis(from, to float64) (cell, step int, next, per float64) {
	if cell = int(from); float64(cell) > from {
		cell--
	}
	floor := float64(cell)
	per = 1 / (math.Abs(to-from) + 1e-300)
	if to < from {
		return cell, -1, float64((from - floor) * per), per
	}
	return cell, 1, float64((floor + 1 - from) * per), per
}
