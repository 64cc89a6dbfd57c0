package sight

import (
	"math"
	"slices"

	"picket/geo"
)

const (
	// Overhead is the height in metres above which nobody shows.
	Overhead = 2.0
	// muffling is the height in metres from which a wall stands between a mouth and an ear.
	muffling = 1.5
)

// look says what a trace is for.
type look uint8

const (
	// withEyes makes soft walls count.
	withEyes look = 1 << iota
	// targetFirst searches from the target's end: the same answer, sooner if the wall is there.
	targetFirst
)

// Sight looks from an eye, so many metres above the ground, toward another point. hidden is
// the height there below which a target cannot be seen, and foliage the metres of wood in
// between. Once hidden exceeds Overhead the answer is +Inf and 0.
func (f *Field) Sight(from geo.Vec, eye float64, to geo.Vec) (hidden, foliage float64) {
	return f.SightPast(from, eye, to, new(Blocker))
}

// Blocker remembers the wall that last hid something, to be tried first for a similar line. It changes no answer.
type Blocker struct {
	wall  int32
	known bool
}

// SightPast is Sight, sooner if the blocker's wall is in the way again.
func (f *Field) SightPast(from geo.Vec, eye float64, to geo.Vec, blocker *Blocker) (hidden, foliage float64) {
	hidden = f.trace(from, eye, to, withEyes, blocker)
	if hidden > Overhead || f.woods.tileAt == nil {
		return hidden, 0
	}
	return hidden, f.foliage(from, to)
}

// Shelter is Sight's hidden height for rounds, which pass through soft walls and woods.
func (f *Field) Shelter(from geo.Vec, muzzle float64, to geo.Vec) float64 {
	return f.hidden(from, muzzle, to, 0)
}

func (f *Field) hidden(from geo.Vec, eye float64, to geo.Vec, how look) float64 {
	return f.trace(from, eye, to, how, new(Blocker))
}

func (f *Field) trace(from geo.Vec, eye float64, to geo.Vec, how look, blocker *Blocker) float64 {
	var r ray
	if how&targetFirst != 0 {
		r.aim(f.walls, to, from)
	} else {
		r.aim(f.walls, from, to)
	}
	if blocker.known {
		r.tryFirst(int(blocker.wall))
	}
	hidden := 0.0
	if w, t := r.next(); w != nil {
		z := f.ground.at(from) + eye
		drop := z - f.ground.at(to)
		for ; w != nil; w, t = r.next() {
			if how&targetFirst != 0 {
				t = 1 - t
			}
			if w.Soft && how&withEyes == 0 {
				continue
			}
			foot := f.ground.at(from.Lerp(to, t)) - z
			// A lintel hides a target from the top down, which one height cannot express. It counts
			// if it lies between two eyes of the same height, and so is the same both ways.
			if w.Bottom > 0 && drop+(foot+float64(w.Bottom))/t > eye {
				continue
			}
			if shadow := drop + (foot+float64(w.Top))/t; shadow > Overhead {
				*blocker = Blocker{int32(r.i - r.stepX), true}
				return math.Inf(1)
			} else if shadow > hidden {
				hidden = shadow
			}
		}
	}
	if f.ground.flat() {
		return hidden
	}
	if crest := f.ground.crest(from, eye, to); crest > Overhead {
		return math.Inf(1)
	} else if crest > hidden {
		return crest
	}
	return hidden
}

// Flight follows a straight round from elevation z along the unit vector dir, rising by slope
// per metre. It returns the distance, at most reach, at which a wall, the ground or the
// edge of the map stops it.
func (f *Field) Flight(from geo.Vec, z float64, dir geo.Vec, slope, reach float64) float64 {
	reach = min(reach, toEdge(from.X, dir.X, f.bounds.Min.X, f.bounds.Max.X), toEdge(from.Y, dir.Y, f.bounds.Min.Y, f.bounds.Max.Y))
	if !(reach > 0) || !f.bounds.Contains(from) {
		return 0
	}
	to, climb := from.Along(dir, reach), float64(slope*reach)
	var r ray
	r.aim(f.walls, from, to)
	stop := 1.0
	for w, t := r.next(); w != nil; w, t = r.next() {
		if t >= stop || w.Soft {
			continue
		}
		hit := from.Lerp(to, t)
		if height := z + float64(climb*t) - f.ground.at(hit); height >= float64(w.Bottom) && height <= float64(w.Top) {
			stop = t
			r.stopAt(hit)
		}
	}
	reach = float64(reach * stop)
	return float64(reach * f.ground.strike(from, z, from.Along(dir, reach), float64(slope*reach)))
}

// toEdge returns how far a point moving at rate goes before it leaves the range from low to high.
func toEdge(at, rate, low, high float64) float64 {
	switch {
	case rate > 0:
		return (high - at) / rate
	case rate < 0:
		return (low - at) / rate
	}
	return math.Inf(1)
}

// Walls counts the solid walls of head height between two points, up to most.
// A wall that two houses share counts once.
func (f *Field) Walls(from, to geo.Vec, most int) int {
	var r ray
	r.aim(f.walls, from, to)
	met := make([]float64, 0, 32)
	for len(met) < most {
		w, t := r.next()
		if w == nil {
			break
		}
		if !w.Soft && w.Bottom == 0 && w.Top >= muffling && !slices.Contains(met, t) {
			met = append(met, t)
		}
	}
	return len(met)
}
