package sight

import (
	"picket/geo"
	"picket/mind"
)

// Assumed limits of a throw, in metres.
const (
	// lobOver is the height of the tallest wall or hedge that is cleared from the ground.
	lobOver = 2.5
	// lobUp is how far above the hand a window's sill can be.
	lobUp = 8.0
)

// Lob is the way that something thrown takes, in metres along the line to its mark.
type Lob struct {
	// End is where it falls.
	End float64
	// It is on the floor start as far as exit, in the open air as far as entry, and then on the floor finish.
	exit, entry   float64
	start, finish int32
}

// Floor returns the floor over which it is when it has gone so far.
func (l *Lob) Floor(distance float64) int32 {
	switch {
	case distance <= l.exit:
		return l.start
	case distance <= l.entry:
		return 0
	}
	return l.finish
}

// Lob follows something thrown from a hand so high. The thrower picks the arc, so it passes any opening on its line
// that is not closed, but it goes in at a window only of the floor aimed at.
func (s *Stage) Lob(from geo.Spot, hand float64, to geo.Spot) Lob {
	near, far := s.storey(from.Floor), s.storey(to.Floor)
	length := from.Dist(to.Vec)
	c := course{from: from.Vec, dir: from.Toward(to.Vec), z: s.foot(near, from.Vec) + hand}
	c.slope = (s.foot(far, to.Vec) - c.z) / length
	l := Lob{start: from.Floor}
	if near != nil {
		var out bool
		l.exit, out, _ = near.run(&c, 0, length, false, func(w *Wall, _ float64) bool { return !near.closed(w) })
		if l.End = l.exit; !out {
			return l
		}
	}
	var struck int32
	l.entry, struck = s.field.lob(&c, max(l.exit-skin, 0), length, near.building())
	l.End = l.entry
	in := s.Inside(struck)
	if in == nil {
		return l
	}
	aimed := struck == far.building()
	if !aimed {
		if far = in.storeyAt(s.field.ground.at(c.at(l.entry)) + hand); far == nil {
			return l
		}
	}
	stop, _, refused := far.run(&c, max(l.entry-skin, 0), length, true, func(w *Wall, _ float64) bool {
		return !far.closed(w) && far.base+float64(w.Bottom) <= c.z+lobUp && (aimed || far.Openings[w.Building].Kind != mind.Window)
	})
	if !refused {
		l.End, l.finish = stop, far.floor
	}
	return l
}

// lob returns the distance, from start to end, at which a building or a tall wall stops a throw, and the building.
func (f *Field) lob(c *course, start, end float64, left int32) (stop float64, struck int32) {
	var r ray
	r.aim(f.walls, c.at(start), c.at(end))
	stop, struck = end, NoBuilding
	for w, t := r.next(); w != nil; w, t = r.next() {
		distance := start + float64(t*(end-start))
		if distance >= stop || w.Bottom > 0 || w.Building == left && distance < start+2*skin {
			continue
		}
		if w.Building != NoBuilding || w.Top > lobOver && f.ground.at(c.at(distance))+float64(w.Top) > c.elevation(distance) {
			stop, struck = distance, w.Building
		}
	}
	return stop, struck
}
