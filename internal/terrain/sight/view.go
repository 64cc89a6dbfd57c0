package sight

import (
	"math"

	"picket/geo"
)

// view narrows down what an eye can see of an upright line at to. Heights are above the target's feet.
type view struct {
	from, to geo.Vec
	// foot is the elevation of the target's feet, z the height of the eye above them, and eye its height above its own.
	foot, z, eye float64
	// What lies from low to high shows.
	low, high float64
	// The line is in the open air from the share exit to the share entry.
	exit, entry float64
	how         look
}

// shadow returns the height at which a line arrives that grazes an elevation at share t.
func (v *view) shadow(elevation, t float64) float64 { return v.z + (elevation-v.foot-v.z)/t }

// blind reports whether nothing shows. One height cannot express what is hidden from the top down, so as with the
// field's lintels that hides all or nothing, by whether it would hide an eye of the same height.
func (v *view) blind() bool { return v.low > Overhead || v.low >= v.high || v.high < v.eye }

// SightPast is the field's, between spots of which at least one is indoors.
func (s *Stage) SightPast(from geo.Spot, eye float64, to geo.Spot, blocker *Blocker) (hidden, foliage float64) {
	return s.trace(from, eye, to, withEyes, blocker)
}

// Shelter is SightPast's hidden height for rounds, which pass through doors.
func (s *Stage) Shelter(from geo.Spot, muzzle float64, to geo.Spot) float64 {
	hidden, _ := s.trace(from, muzzle, to, 0, new(Blocker))
	return hidden
}

func (s *Stage) trace(from geo.Spot, eye float64, to geo.Spot, how look, blocker *Blocker) (hidden, foliage float64) {
	near, far := s.storey(from.Floor), s.storey(to.Floor)
	if near == nil && from.Floor != 0 || far == nil && to.Floor != 0 {
		return math.Inf(1), 0
	}
	if near != far && near.building() == far.building() {
		return near.byStairs(from.Vec, eye, far, to.Vec), 0
	}
	// A literal would be built aside and then copied, which stalls the processor.
	var v view
	v.from, v.to, v.eye, v.how, v.high, v.entry = from.Vec, to.Vec, eye, how, math.Inf(1), 1
	v.foot = s.foot(far, to.Vec)
	v.z = s.foot(near, from.Vec) + eye - v.foot
	if near != nil {
		first, last, ok := v.through(near, blocker)
		if ok && near == far && first > last {
			return v.low, 0
		}
		if !ok || first > last {
			return math.Inf(1), 0
		}
		if v.exit = first; near == far {
			v.entry = last
		}
	}
	if far != nil && far != near {
		first, last, ok := v.through(far, blocker)
		if !ok || first > last {
			return math.Inf(1), 0
		}
		v.entry = last
	}
	if !v.across(s.field, near.building(), far.building()) {
		return math.Inf(1), 0
	}
	if how&withEyes != 0 && s.field.woods.tileAt != nil {
		foliage = s.field.foliage(v.from.Lerp(v.to, v.exit), v.from.Lerp(v.to, v.entry))
	}
	return v.low, foliage
}

// through narrows the view by a storey's sheets, and reports whether anything still shows.
// first and last are the shares at which the line crosses its outer openings; with none, first is the greater.
func (v *view) through(s *storey, blocker *Blocker) (first, last float64, ok bool) {
	var r ray
	s.aim(&r, v.from, v.to)
	if blocker.sheet > 0 && int(blocker.sheet) <= len(s.sheets.Items) {
		r.tryFirst(int(blocker.sheet) - 1)
	}
	first = 2
	for w, t := r.next(); w != nil; w, t = r.next() {
		if w.Building < 0 || v.how&withEyes != 0 && s.closed(w) {
			blocker.sheet = int32(r.i-r.stepX) + 1
			return 0, 0, false
		}
		v.low, v.high = max(v.low, v.shadow(s.base+float64(w.Bottom), t)), min(v.high, v.shadow(s.base+float64(w.Top), t))
		if s.outer(w) {
			first, last = min(first, t), max(last, t)
		}
	}
	return first, last, !v.blind()
}

// across narrows the view by the field, from the building that the line leaves to the one that it enters.
func (v *view) across(f *Field, left, entered int32) bool {
	margin := skin / v.from.Dist(v.to)
	start, end := max(v.exit-margin, 0), min(v.entry+margin, 1)
	var r ray
	r.aim(f.walls, v.from.Lerp(v.to, start), v.from.Lerp(v.to, end))
	for w, t := r.next(); w != nil; w, t = r.next() {
		t = start + float64(t*(end-start))
		if w.Soft && v.how&withEyes == 0 || w.Building == left && t < v.exit+margin || w.Building == entered && t > v.entry-margin {
			continue
		}
		ground := f.ground.at(v.from.Lerp(v.to, t))
		if w.Bottom > 0 && v.shadow(ground+float64(w.Bottom), t) > v.eye {
			continue
		}
		if v.low = max(v.low, v.shadow(ground+float64(w.Top), t)); v.blind() {
			return false
		}
	}
	// A floor may lie below the ground outside.
	for _, t := range [...]float64{v.exit, v.entry} {
		if t > 0 {
			v.low = max(v.low, v.shadow(f.ground.at(v.from.Lerp(v.to, t)), t))
		}
	}
	if !f.ground.flat() && v.exit < v.entry {
		entry := v.from.Lerp(v.to, v.entry)
		crest := f.ground.crest(v.from, v.foot+v.z-f.ground.at(v.from), entry, v.exit/v.entry)
		v.low = max(v.low, v.shadow(f.ground.at(entry)+crest, v.entry))
	}
	return !v.blind()
}
