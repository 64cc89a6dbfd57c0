package recordtest

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// The steps at which a flanking attack unfolds.
const (
	contactStep, flankStep, barrageStep, fallStep, overrunStep = 400, 900, 1100, 1500, 2300
	// FlankingSteps is the last.
	FlankingSteps = 2500
)

const guards = 9

// flanking is an attack by alpha, which is a commander and three elements, on guard.
type flanking struct {
	trace.Frame
	element, attackers int32
	random             *rand.Rand
}

// Flanking returns a run in which alpha pins guard down with two elements of a size, and sends
// a third round the flank behind mortars and smoke. guard/1 falls and guard/2 takes over.
func Flanking(element int32) (record.Header, iter.Seq[*trace.Frame]) {
	h, attackers := Header(0), 1+3*element
	for i := range attackers {
		h.Roster = append(h.Roster, trace.Person{Name: fmt.Sprint("alpha/", i+1), Unit: "alpha", Side: "blue"})
	}
	for i := range guards {
		h.Roster = append(h.Roster, trace.Person{Name: fmt.Sprint("guard/", i+1), Unit: "guard", Side: "red"})
	}
	return h, func(yield func(*trace.Frame) bool) {
		f := &flanking{trace.Frame{Poses: make([]trace.Pose, len(h.Roster))}, element, attackers, rand.New(rand.NewPCG(3, 4))}
		for ; f.Step <= FlankingSteps; f.Step++ {
			f.Events, f.Readings = f.Events[:0], f.Readings[:0]
			for who := range int32(len(f.Poses)) {
				f.move(who)
				f.fire(who)
			}
			f.command()
			f.read()
			if !yield(&f.Frame) {
				return
			}
		}
	}
}

// progress runs from 0 to 1 between two steps.
func (f *flanking) progress(from, to int32) float64 {
	return geo.Clamp(float64(f.Step-from)/float64(to-from), 0, 1)
}

func (f *flanking) move(who int32) {
	p := &f.Poses[who]
	if !p.Health.Alive() {
		return
	}
	if who >= f.attackers {
		p.At, p.Facing = geo.Vec{X: float64(who-f.attackers)*4 - 16, Y: 30 + float64(who%3)*2}, geo.Heading(180)
		return
	}
	spacing := 40 / float64(f.element)
	p.At = geo.Vec{X: float64(who)*spacing - 70, Y: -170 + 60*f.progress(0, contactStep) + float64(who%4)*2}
	p.Facing = geo.North
	if who == 0 {
		p.At = p.At.Add(geo.Vec{X: 45, Y: -14})
	} else if who > 2*f.element {
		share := f.progress(flankStep, overrunStep)
		p.At = p.At.Add(geo.Vec{X: 85*math.Sin(math.Pi*share*share) - 10*share, Y: 135 * math.Sin(math.Pi/2*share)})
	}
}

func (f *flanking) emit(kind trace.EventKind, who, other int32, to geo.Vec, detail string) {
	f.Events = append(f.Events, trace.Event{Step: f.Step, Kind: kind, Who: who, Other: other, At: f.Poses[who].At, To: to, Detail: detail})
}

func (f *flanking) fire(who int32) {
	target, pause := f.attackers+f.random.Int32N(guards), 25
	if who >= f.attackers {
		target, pause = f.random.Int32N(f.attackers), 30+int(f.Step)/20
	}
	sneaking := who > 2*f.element && who < f.attackers && f.Step > flankStep && f.Step < overrunStep-200
	if f.Step < contactStep || f.Step > overrunStep || sneaking || !f.Poses[who].Health.Alive() || f.random.IntN(pause) > 0 {
		return
	}
	rounds := 1
	if who%4 == 2 {
		rounds = 5
	}
	for range rounds {
		f.emit(trace.Shot, who, target, f.Poses[target].At.Add(geo.Vec{X: f.random.NormFloat64()}), "miss")
	}
}
