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
	tellingStress, longMarch = 0.2, 3000
)

// bodyLog is one person's body and demons over a run.
type bodyLog struct {
	who   int32
	beats thinned[beat]
	// demons and resources name the columns of a beat.
	demons, resources []string
	// standing is his latest decision, and loudest the most of each demon since the last beat.
	standing, loudest []shriek
	shares            []share

	last                     int32
	peak, burden, metres     float64
	rests                    int
	rested, engaged, resting bool
}

// beat is a reading of his body, with what happened since the one before.
type beat struct {
	step            int32
	heat, speed     float64
	rested, engaged bool
	demons          []shriek
	shares          []share
}

type shriek struct {
	level float32
	acted bool
}

type share struct{ impaired, used float32 }

// bodies holds the logs by person.
type bodies map[int32]*bodyLog

func (r *Run) logOf(who int32, strained bool) *bodyLog {
	if r.bodies[who] == nil && r.cast.has(who) {
		unit := r.cast.unitOf[who]
		if who < maxBodies || strained && len(r.bodies) < 2*maxBodies || unit.followed && unit.members[0] == int(who) {
			r.bodies[who] = &bodyLog{who: who, last: r.step, beats: thinned[beat]{every: 1, limit: mostBeats}}
		}
	}
	return r.bodies[who]
}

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
		if log := r.logOf(v.Who, slices.Max(v.Stress[:]) >= tellingStress); log != nil {
			log.read(f.Step, v, r.cast.unitOf[v.Who].fought > log.last)
		}
	}
}

// column returns the place of a name, which is added with an empty cell if it is new.
func column[T any](names *[]string, cells *[]T, name string) int {
	i := slices.Index(*names, name)
	if i < 0 {
		i, *names, *cells = len(*names), append(*names, name), append(*cells, *new(T))
	}
	return i
}

func (b *bodyLog) decide(d *trace.Decision) {
	clear(b.standing)
	for _, demon := range d.Demons {
		// A child only repeats its parent's level.
		if demon.Level > 0 && demon.Parent == "" {
			i := column(&b.demons, &b.standing, demon.Name)
			b.standing[i] = shriek{float32(demon.Level), demon.Acted}
		}
	}
	b.loudest = append(b.loudest, make([]shriek, len(b.standing)-len(b.loudest))...)
	for i, s := range b.standing {
		b.loudest[i] = shriek{max(s.level, b.loudest[i].level), s.acted || b.loudest[i].acted}
	}
	for _, resource := range d.Resources {
		i := column(&b.resources, &b.shares, resource.Name)
		b.shares[i] = share{float32(resource.Impaired), float32(resource.Used)}
	}
}

func (b *bodyLog) read(step int32, v trace.Vitals, engaged bool) {
	stress, seconds := slices.Max(v.Stress[:]), float64(step-b.last)/trace.StepsPerSecond
	if v.Resting && !b.resting {
		b.rests++
	}
	b.last, b.peak, b.burden, b.metres = step, max(b.peak, stress), b.burden+stress*seconds, b.metres+v.Speed*seconds
	b.resting, b.rested, b.engaged = v.Resting, b.rested || v.Resting, b.engaged || engaged
	if b.beats.due() {
		b.beats.keep(beat{step, v.Heat, v.Speed, b.rested, b.engaged, b.loudest, slices.Clone(b.shares)})
		b.loudest, b.rested, b.engaged = slices.Clone(b.standing), false, false
	}
}

// strained returns the people whose bodies are drawn: nobody unless bodies matter, and then the
// commanders followed, or else the one who bore the most stress over time, or walked furthest.
func (r *Run) strained() (shown []*bodyLog) {
	var most *bodyLog
	for _, b := range r.bodies {
		matters := len(b.beats.kept) > 1 && (b.peak >= tellingStress || b.rests > 0 || b.metres >= longMarch)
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
