package sight

import (
	"math"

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
	sheet int32 // one more than its place in some storey's index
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
				blocker.wall, blocker.known = int32(r.i-r.stepX), true
				return math.Inf(1)
			} else if shadow > hidden {
				hidden = shadow
			}
		}
	}
	if f.ground.flat() {
		return hidden
	}
	if crest := f.ground.crest(from, eye, to, 0); crest > Overhead {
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
	distance, _ := f.fly(course{from, dir, z, slope}, reach, nowhere, &Stage{})
	return distance
}

// fly is Flight for a round that may start a skin inside the building that it has left. It also returns the building that stops it.
func (f *Field) fly(c course, reach float64, left int32, stage *Stage) (distance float64, struck int32) {
	from := c.from
	reach = min(reach, toEdge(from.X, c.dir.X, f.bounds.Min.X, f.bounds.Max.X), toEdge(from.Y, c.dir.Y, f.bounds.Min.Y, f.bounds.Max.Y))
	if !(reach > 0) || !f.bounds.Contains(from) {
		return 0, NoBuilding
	}
	to, climb := c.at(reach), float64(c.slope*reach)
	var r ray
	r.aim(f.walls, from, to)
	stop := 1.0
	struck = NoBuilding
	for w, t := r.next(); w != nil; w, t = r.next() {
		if t >= stop || w.Soft || w.Building == left && t*reach < 2*skin {
			continue
		}
		hit := from.Lerp(to, t)
		if height := c.z + float64(climb*t) - f.ground.at(hit); height > float64(w.Top) {
			if in := stage.Inside(w.Building); in != nil {
				if t = in.overhead(&c, float64(t*reach)) / reach; t < stop {
					stop, struck = t, w.Building
				}
			}
		} else if height >= float64(w.Bottom) {
			stop, struck = t, w.Building
			r.stopAt(hit)
		}
	}
	reach = float64(reach * stop)
	indoors := 0.0 // where the ground may be higher than the floor
	if left != nowhere {
		indoors = min(skin, reach)
	}
	if share := f.ground.strike(c.at(indoors), c.elevation(indoors), c.at(reach), float64(c.slope*(reach-indoors))); share < 1 {
		return indoors + float64((reach-indoors)*share), NoBuilding
	}
	return reach, struck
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
