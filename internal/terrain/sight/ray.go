package sight

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// ray finds the walls that a segment crosses. It takes the cells a row at a time,
// from its start, so walls come roughly in order, and some more than once.
type ray struct {
	walls    *grid.Index[Wall]
	from, to geo.Vec
	// The segment, in the walls' own precision.
	x, y, spanX, spanY float32
	// The walls of the present row that are still to test.
	i, end, stepX int
	// The rest is worked out only when the cells are needed, which the wall tried first often spares.
	inCells bool
	// The next row, and the column in which the ray enters it.
	row, col, stepY  int
	lastRow, lastCol int
	// exit is where the ray leaves the next row, in cells.
	exit, perRow float64
}

func (r *ray) aim(walls *grid.Index[Wall], from, to geo.Vec) {
	r.walls, r.from, r.to, r.stepX = walls, from, to, 1
	r.x, r.y, r.spanX, r.spanY = float32(from.X), float32(from.Y), float32(to.X-from.X), float32(to.Y-from.Y)
}

func (r *ray) enterCells() {
	walls := r.walls
	a, b := walls.Scaled(r.from), walls.Scaled(r.to)
	r.inCells = true
	r.col, r.row = grid.Within(a.X, walls.Cols), grid.Within(a.Y, walls.Rows)
	r.lastCol, r.lastRow = grid.Within(b.X, walls.Cols), grid.Within(b.Y, walls.Rows)
	west, south := (r.lastCol-r.col)>>63, (r.lastRow-r.row)>>63 // -1 if so, else 0
	r.stepX, r.stepY = west|1, south|1
	slope := (b.X - a.X) / (b.Y - a.Y)
	r.exit, r.perRow = a.X+float64(slope*(float64(r.row+1+south)-a.Y)), float64(slope*float64(r.stepY))
}

// tryFirst puts one wall ahead of those in the cells. One that is clear of the
// segment's box is left out: in line with the segment, rounding could make it seem to cross.
func (r *ray) tryFirst(wall int) {
	w := &r.walls.Items[wall]
	apart := func(a, b, start, span float32) bool {
		a, b = a-start, b-start
		return a < 0 && b < 0 && a < span && b < span || a > 0 && b > 0 && a > span && b > span
	}
	if !apart(w.A.X, w.B.X, r.x, r.spanX) && !apart(w.A.Y, w.B.Y, r.y, r.spanY) {
		r.i, r.end = wall, wall+r.stepX
	}
}

// next returns a wall and the share of the segment at which it is crossed, or nil.
//
// Walls that share an end agree on which side of the ray it lies, so no ray slips
// through their joint. The test is on sign bits, as branches here cannot be foreseen.
func (r *ray) next() (*Wall, float64) {
	walls, i, end := r.walls.Items, r.i, r.end
	for {
		x, y, spanX, spanY, step := r.x, r.y, r.spanX, r.spanY, r.stepX
		for ; i != end; i += step {
			w := &walls[i]
			ax, ay, bx, by := w.A.X-x, w.A.Y-y, w.B.X-x, w.B.Y-y
			sideA := float32(spanX*ay) - float32(spanY*ax)
			sideB := float32(spanX*by) - float32(spanY*bx)
			sideFrom := float32(ax*by) - float32(ay*bx)
			sideTo := sideFrom - (sideB - sideA)
			if int32((math.Float32bits(sideA)^math.Float32bits(sideB))&(math.Float32bits(sideFrom)^math.Float32bits(sideTo))) < 0 {
				if t := sideFrom / (sideB - sideA); t > 0 {
					r.i, r.end = i+step, end
					return w, float64(t)
				}
			}
		}
		if !r.inCells {
			r.enterCells()
		}
		leaves := r.lastCol
		if ahead := (r.lastRow - r.row) * r.stepY; ahead < 0 {
			return nil, 0
		} else if ahead > 0 {
			leaves = min(max(int(r.exit), min(r.col, leaves)), max(r.col, leaves))
		}
		// Westward, the walls are taken from the end of the first cell back to the start of the last.
		back := r.stepX >> 1
		i, end = r.walls.Start(r.col-back, r.row)+back, r.walls.Start(leaves+1+back, r.row)+back
		r.row, r.col, r.exit = r.row+r.stepY, leaves, r.exit+r.perRow
	}
}

// stopAt spares the cells beyond the one that holds p, a point on the segment.
func (r *ray) stopAt(p geo.Vec) {
	cell := r.walls.CellAt(p)
	r.lastRow = cell.Y
	if (cell.X-r.col)*r.stepX >= 0 {
		r.lastCol = cell.X
	}
}
