package sight

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

const (
	woodPixel  = 2.0  // metres
	tilePixels = 64   // along a tile's side: one word a row
	woodStride = 3.0  // metres between samples along a line
	canopy     = 20.0 // metres; a line higher above the ground clears the trees
)

// The tiles that most of a map shares.
const (
	bareTile = iota
	woodedTile
)

type woodTile [tilePixels]uint64

// woods is a bitmap of where trees stand, so that overlapping woods count once.
type woods struct {
	grid.Lattice         // of tiles
	tileAt       []int32 // nil on a map without woods
	tiles        []woodTile
}

// run is a row of wooded pixels from west up to, but not including, east.
type run struct{ row, west, east int32 }

func newWoods(bounds geo.Box, polygons []plan.Polygon) woods {
	w := woods{Lattice: grid.NewLattice(bounds, woodPixel*tilePixels)}
	if len(polygons) == 0 {
		return w
	}
	bands := make([][]run, w.Rows)
	for _, polygon := range polygons {
		edges := w.rowCrossings(polygon)
		for i := 0; i+1 < len(edges); i += 2 {
			r := run{int32(edges[i] >> 32), int32(edges[i]), int32(edges[i+1])}
			bands[r.row/tilePixels] = append(bands[r.row/tilePixels], r)
		}
	}
	w.tileAt, w.tiles = make([]int32, w.Cols*w.Rows), make([]woodTile, 2)
	for row := range tilePixels {
		w.tiles[woodedTile][row] = math.MaxUint64
	}
	strip := make([]woodTile, w.Cols)
	for y, runs := range bands {
		if len(runs) > 0 {
			w.paint(y, runs, strip)
		}
	}
	return w
}

// rowCrossings returns where the polygon's edges cross the middle of each row of
// pixels, as row<<32 | column, in order.
func (w *woods) rowCrossings(polygon plan.Polygon) []int64 {
	var crossings []int64
	for _, ring := range append([]plan.Ring{polygon.Outer}, polygon.Holes...) {
		for i := range ring {
			a, b := w.Scaled(ring[i]).Scale(tilePixels), w.Scaled(ring[(i+1)%len(ring)]).Scale(tilePixels)
			if a.Y > b.Y {
				a, b = b, a
			}
			end := grid.Within(b.Y+0.5, w.Rows*tilePixels+1)
			for row := grid.Within(a.Y+0.5, w.Rows*tilePixels+1); row < end; row++ {
				x := a.Lerp(b, (float64(row)+0.5-a.Y)/(b.Y-a.Y)).X
				crossings = append(crossings, int64(row)<<32|int64(grid.Within(x+0.5, w.Cols*tilePixels+1)))
			}
		}
	}
	slices.Sort(crossings)
	return crossings
}

// paint makes one row of tiles, using strip as scratch.
func (w *woods) paint(y int, runs []run, strip []woodTile) {
	clear(strip)
	for _, r := range runs {
		for x := r.west; x < r.east; {
			count := min(r.east-x, tilePixels-x%tilePixels)
			strip[x/tilePixels][r.row%tilePixels] |= math.MaxUint64 >> (tilePixels - count) << (x % tilePixels)
			x += count
		}
	}
	for x := range strip {
		tile := slices.Index(w.tiles[:woodedTile+1], strip[x])
		if tile < 0 {
			tile, w.tiles = len(w.tiles), append(w.tiles, strip[x])
		}
		w.tileAt[y*w.Cols+x] = int32(tile)
	}
}

// bit returns 1 if the pixel at p is wooded. Only p's place within the tile matters.
func (t *woodTile) bit(p geo.Vec) uint64 {
	return t[uint(int(p.Y))%tilePixels] >> (uint(int(p.X)) % tilePixels) & 1
}

// InWood reports whether trees stand at p, to the nearest 2 m.
func (f *Field) InWood(p geo.Vec) bool {
	w := &f.woods
	if w.tileAt == nil || !f.bounds.Contains(p) {
		return false
	}
	p = w.Scaled(p)
	return w.tiles[w.tileAt[int(p.Y)*w.Cols+int(p.X)]].bit(p.Scale(tilePixels)) == 1
}

// foliage returns the metres of wood between two points.
func (f *Field) foliage(from, to geo.Vec) float64 {
	w, metres := &f.woods, 0.0
	start, end := w.Scaled(from), w.Scaled(to)
	for step := range grid.Walk(start, end) {
		if uint(step.X) >= uint(w.Cols) || uint(step.Y) >= uint(w.Rows) {
			continue
		}
		tile := w.tileAt[step.Y*w.Cols+step.X]
		if tile == bareTile {
			continue
		}
		length := float64((step.Leave - step.Enter) * from.Dist(to))
		if tile != woodedTile {
			length = float64(length * w.tiles[tile].share(start.Lerp(end, step.Enter), start.Lerp(end, step.Leave), int(length/woodStride)+1))
		}
		if length > 0 && !f.overTrees(from, to, float64((step.Enter+step.Leave)/2)) {
			metres += length
		}
	}
	return metres
}

// overTrees reports whether the line is above the canopy at share t of its length, as across a valley.
func (f *Field) overTrees(from, to geo.Vec, t float64) bool {
	start := f.ground.at(from)
	return start+float64((f.ground.at(to)-start)*t)-f.ground.at(from.Lerp(to, t)) > canopy
}

// share returns how much of the line from a to b, given in tiles, is wooded.
func (t *woodTile) share(a, b geo.Vec, samples int) float64 {
	stride := b.Sub(a).Scale(tilePixels / float64(samples))
	p, wooded := a.Scale(tilePixels).Along(stride, 0.5), uint64(0)
	for range samples {
		wooded += t.bit(p)
		p = p.Add(stride)
	}
	return float64(wooded) / float64(samples)
}
