package picture

import (
	"cmp"
	"slices"

	"picket/trace"
)

const (
	// maxBodies people are logged from the start, and as many more from when they are first strained.
	maxBodies = 64
	// mostBeats is 5 hours 40 minutes of readings, beyond which they are thinned.
	mostBeats = 2048
	// Bodies matter in a run once someone has so much stress, or has walked so many metres.
	tellingStress, longMarch = 0.1, 3000
)

// bodies holds the logs by person.
type bodies map[int32]*bodyLog

func (r *Run) logOf(who int32, strained bool) *bodyLog {
	if r.bodies[who] == nil && r.cast.has(who) {
		unit := r.cast.unitOf[who]
		if who < maxBodies || strained && len(r.bodies) < 2*maxBodies || unit.followed && unit.members[0] == int(who) {
			r.bodies[who] = &bodyLog{who: who, opened: r.step, last: r.step, beaten: r.step, summed: r.step, beats: thinned[beat]{every: 1, limit: mostBeats}}
		}
	}
	return r.bodies[who]
}

// underStrain leaves out lactate, the last of the stresses, which any dash for cover brings on.
func underStrain(v trace.Vitals) bool { return slices.Max(v.Stress[:len(v.Stress)-1]) >= tellingStress }

func (r *Run) noteBodies(f *trace.Frame) {
	for _, e := range f.Events {
		if e.Kind == trace.Shot || e.Kind == trace.Hit {
			for _, who := range [...]int32{e.Who, e.Other} {
				if r.cast.has(who) {
					r.cast.unitOf[who].fought = f.Step
				}
			}
		}
	}
	for i := range f.Decisions {
		if log := r.logOf(f.Decisions[i].Who, false); log != nil {
			log.decide(&f.Decisions[i])
		}
	}
	for _, v := range f.Vitals {
		if v.Resting && r.cast.has(v.Who) {
			r.cast.unitOf[v.Who].halted = f.Step
		}
	}
	for _, v := range f.Vitals {
		if log := r.logOf(v.Who, underStrain(v)); log != nil {
			log.read(f.Step, v, r.cast.unitOf[v.Who])
		}
	}
}

// strained returns the people whose bodies are drawn: nobody unless bodies matter, and then the
// commanders followed, or else the one who bore the most stress over time, or walked furthest.
func (r *Run) strained() (shown []*bodyLog) {
	var most *bodyLog
	for _, b := range r.bodies {
		matters := len(b.beats.kept) > 1 && (b.strained || b.rests > 0 || b.metres >= longMarch)
		if matters && (most == nil || cmp.Or(cmp.Compare(b.burden, most.burden), cmp.Compare(b.metres, most.metres), cmp.Compare(most.who, b.who)) > 0) {
			most = b
		}
	}
	if most == nil {
		return nil
	}
	for _, unit := range r.followed {
		if b := r.bodies[int32(unit.members[0])]; b != nil && len(b.beats.kept) > 1 {
			shown = append(shown, b)
		}
	}
	if shown == nil {
		shown = append(shown, most)
	}
	return shown
}
