package recordtest

import (
	"math"

	"picket/geo"
	"picket/trace"
)

// command plays the commanders' part in a flanking attack.
func (f *flanking) command() {
	guard, enemy := f.attackers, geo.Vec{Y: 32}
	switch f.Step {
	case 0:
		f.emit(trace.Tasked, 0, trace.Nobody, enemy, "attack")
	case 620:
		f.emit(trace.Rejected, 0, trace.Nobody, geo.Vec{}, trace.Assault)
		f.emit(trace.Course, 0, trace.Nobody, enemy, trace.SupportByFire)
	case 780:
		f.emit(trace.Verdict, 0, trace.Nobody, enemy, "winning")
	case flankStep:
		f.emit(trace.Course, 0, trace.Nobody, enemy, trace.Assault)
		f.emit(trace.Assigned, 0, 1, f.Poses[1].At, "support")
		f.emit(trace.Assigned, 0, 1+f.element, f.Poses[1+f.element].At, "support")
		f.emit(trace.Assigned, 0, 1+2*f.element, enemy, "assault")
	case barrageStep - 120:
		f.emit(trace.CallForFire, 0, trace.Nobody, enemy, "")
	case 1250:
		f.emit(trace.Verdict, guard, trace.Nobody, f.Poses[0].At, "losing")
	case 1400:
		f.emit(trace.Smoke, 1+2*f.element, trace.Nobody, geo.Vec{X: 45, Y: -15}, "")
	case fallStep:
		f.Poses[guard].Health = trace.Dead
		f.emit(trace.Hit, guard, 2, f.Poses[2].At, "dead")
	case fallStep + 80:
		f.emit(trace.Succeeded, guard+1, guard, geo.Vec{}, "")
	case 1900:
		f.emit(trace.Course, guard+1, trace.Nobody, f.Poses[0].At, trace.Defend)
	case overrunStep:
		f.emit(trace.Mission, 0, trace.Nobody, geo.Vec{}, "done")
	}
	if since := f.Step - barrageStep; since >= 0 && since < 90 && since%10 == 0 {
		f.emit(trace.Impact, 0, trace.Nobody, enemy.Add(geo.Vec{X: 12 * f.random.NormFloat64(), Y: 12 * f.random.NormFloat64()}), "")
	}
	if f.Step > contactStep && f.Step%50 == 0 {
		f.emit(trace.Order, 2, trace.Nobody, enemy, [...]string{"line", "wedge"}[f.Step/50%2])
	}
}

// read gives both commanders' readings, as the fight tips steadily toward alpha.
func (f *flanking) read() {
	if f.Step < contactStep || f.Step > overrunStep || f.Step%8 != 0 {
		return
	}
	tipped, wobble := math.Sqrt(f.progress(contactStep, overrunStep)), math.Sin(float64(f.Step)/90)
	plane := func(superiority, risk, circle, tolerance float64) trace.Plane {
		at := func(lead float64) trace.Point {
			return trace.Point{FireSuperiority: 0.5 + superiority*(tipped+lead), ManoeuvreRisk: 0.5 + risk*(tipped*tipped+lead) + 0.012*wobble}
		}
		return trace.Plane{Comprehension: at(0.35), Projection: at(0.17), Awareness: at(0), Circle: circle, Tolerance: tolerance}
	}
	f.Readings = append(f.Readings, trace.Reading{
		Gauges: trace.Gauges{Effectiveness: 1 - 0.6*tipped*(1.2-tipped), Suppression: (0.4 + 0.1*wobble) * (1 - tipped), Morale: 0.65 + 0.2*tipped},
		Plane:  plane(0.42, -0.25, 0.14, 0.5+0.2*tipped),
	})
	guard := trace.Reading{
		Who:    f.attackers,
		Gauges: trace.Gauges{Effectiveness: 1 - 0.9*tipped, Suppression: 1.5*tipped + 0.1*wobble*tipped, Morale: 0.6 - 0.3*tipped},
		Plane:  plane(-0.3, 0.25, 0.3, 0.5-0.2*tipped),
	}
	guard.Gauges.Shock = 0.8 * (f.progress(barrageStep, barrageStep+20) - f.progress(barrageStep+90, barrageStep+250))
	if f.Step >= fallStep+80 {
		guard.Who++
	}
	if f.Poses[guard.Who].Health.Alive() {
		f.Readings = append(f.Readings, guard)
	}
}
