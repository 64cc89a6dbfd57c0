// Package ooda is the decision loop of Morrissey (2017): from the cues of a
// fight, by way of fuzzy rules, to a course of action. It knows no terrain and gives no orders.
package ooda

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

const thesis = "Morrissey 2017, "

var (
	goingUnderfoot = param.Declare("leader.ground_condition", 0.5, 0, 1, "cue", param.Assumed, "The going underfoot, from poor to good.")
	comprehension  = param.Declare("leader.comprehension_rate", 2.96, 0.001, 5, "1/s", param.Calibrated, "Share of the way to his projection that a leader's awareness moves in a second, before it is multiplied by his effectiveness.")
	boldness       = param.Declare("leader.tolerance_gain", 0.97, 0, 5, "factor", param.Calibrated, "Risk tolerance gained for each unit of the effectiveness differential.")
	decisive       = param.Declare("leader.stalemate_band", 0.15, 0, 1, "effectiveness", param.Calibrated, "Differential within which a firefight is a stalemate.")
	steadiness     = param.Declare("leader.trend_time", 5.38, 0.8, 120, "s", param.Calibrated, "Time constant with which he follows the differential.")

	memory    = bySkill("leader.projection", 60, 15, 1, 300, "s", thesis+"6.5.2", "Length of the moving average")
	circle    = bySkill("leader.circle", 0.32, 0.14, 0.01, 0.7, "radius", param.Calibrated, "The decision circle")
	tolerance = bySkill("leader.tolerance", 0.1, 0.9, 0, 2, "risk", param.Calibrated, "Risk tolerance in an even fight with morale unshaken")
	verdictIn = bySkill("leader.verdict_time", 26.8, 19.9, 1, 600, "s", param.Calibrated, "Time at full effectiveness to recognise how a firefight stands")
)

// skilled is a constant that runs in equal steps from the untrained to the elite.
type skilled [2]param.Key

func bySkill(name string, untrained, elite, low, high float64, unit, source, about string) skilled {
	return skilled{
		param.Declare(name+".untrained", untrained, low, high, unit, source, about+", for an untrained leader."),
		param.Declare(name+".elite", elite, low, high, unit, source, about+", for an elite one. The other levels lie evenly between."),
	}
}

func (s skilled) at(skill int, v param.Values) float64 {
	return v[s[0]] + (v[s[1]]-v[s[0]])*float64(skill)/3
}

// Verdict is how a firefight stands.
type Verdict uint8

// The verdicts.
const (
	Unclear Verdict = iota
	Winning
	Stalemate
	Losing
)

func (v Verdict) String() string { return [...]string{"", "winning", "stalemate", "losing"}[v] }

// Course is a course of action.
type Course uint8

// The courses, in order of preference.
const (
	Undecided Course = iota
	Assault
	SupportByFire
	BreakContact
	Defend
)

func (c Course) String() string {
	return [...]string{"", trace.Assault, trace.SupportByFire, trace.BreakContact, trace.Defend}[c]
}

// Cues is what a leader perceives. The first three run from 0 to 1, with 0.5 as average.
type Cues struct {
	Elevation, Load, Cover        float64
	Suppression, EnemySuppression float64
}

// Loop is one leader's grasp of one fight.
type Loop struct {
	Skill  int
	Inputs [cueCount]float64
	Plane  trace.Plane
	// Past is the comprehensions of the moving average, as offsets from neutral, in a ring that is at Next.
	Past [][2]float32
	Next int

	// Trend is the smoothed differential, and Watched the effective seconds that he has followed it since he last acted on it.
	Trend, Watched float64
	Verdict        Verdict
}

var neutral = trace.Point{FireSuperiority: 0.5, ManoeuvreRisk: 0.5}

// NewLoop returns the loop at the start of a fight.
func NewLoop(skill int, v param.Values) Loop {
	return Loop{
		Skill: skill, Past: make([][2]float32, max(param.StepsIn(memory.at(skill, v))/mind.ReviewEvery, 1)),
		Plane: trace.Plane{Comprehension: neutral, Projection: neutral, Awareness: neutral, Circle: circle.at(skill, v), Tolerance: tolerance.at(skill, v)},
	}
}

// Effectiveness is Eq 8. A leader takes both sides to be of his own quality.
func Effectiveness(suppression float64, nerve *stress.Nerve) float64 {
	return float64(stress.Willingness(suppression, nerve.Initial) * nerve.Skill)
}

// Differential returns his side's effectiveness less the enemy's, as he last reckoned them.
func (l *Loop) Differential() float64 { return l.Inputs[fireDifferential] }

// Turn goes once round the loop, for one review's time. share is how much of his mind he can give to it.
func (l *Loop) Turn(cues Cues, nerve *stress.Nerve, share float64, judge *Judge, v param.Values) {
	const seconds = float64(mind.ReviewEvery) * mind.StepSeconds
	differential := Effectiveness(cues.Suppression, nerve) - Effectiveness(cues.EnemySuppression, nerve)
	l.Inputs = [cueCount]float64{
		groundCondition: v[goingUnderfoot], groundElevation: cues.Elevation, soldierLoad: cues.Load, cover: cues.Cover,
		fireDifferential: differential, enemySuppression: min(cues.EnemySuppression, 1), ownSuppression: min(cues.Suppression, 1),
	}
	plane := &l.Plane
	plane.Comprehension = judge.comprehend(&l.Inputs)
	l.project()
	step := min(float64(v[comprehension]*nerve.Skill*nerve.Willing*share*seconds), 1)
	plane.Awareness = point(vector(plane.Awareness).Lerp(vector(plane.Projection), step))
	plane.Tolerance = tolerance.at(l.Skill, v)*nerve.Morale/nerve.Initial + float64(v[boldness]*differential)

	l.Trend += (differential - l.Trend) * seconds / v[steadiness]
	if l.Watched += float64(nerve.Willing * share * seconds); l.Watched >= verdictIn.at(l.Skill, v) {
		l.judgeFight(v[decisive])
	}
}

func (l *Loop) project() {
	offset := vector(l.Plane.Comprehension)
	l.Past[l.Next], l.Next = [2]float32{float32(offset.X), float32(offset.Y)}, (l.Next+1)%len(l.Past)
	var sum geo.Vec
	for _, past := range l.Past {
		sum = sum.Add(geo.Vec{X: float64(past[0]), Y: float64(past[1])})
	}
	l.Plane.Projection = point(sum.Scale(1 / float64(len(l.Past))))
}

// judgeFight holds to winning or losing until the trend is back to nothing.
func (l *Loop) judgeFight(band float64) {
	switch {
	case l.Trend > band || l.Verdict == Winning && l.Trend > 0:
		l.Verdict = Winning
	case l.Trend < -band || l.Verdict == Losing && l.Trend < 0:
		l.Verdict = Losing
	default:
		l.Verdict = Stalemate
	}
}

// Acted makes him wait to see what comes of a step that he has taken before he judges the fight again.
func (l *Loop) Acted() { l.Watched, l.Verdict = 0, Unclear }

// Alarm makes him judge the fight at his next turn, however short a time he has watched it.
func (l *Loop) Alarm() { l.Watched = math.MaxFloat32 }

// Recognised returns the course in whose quadrant his awareness lies, once it is outside the circle.
func (l *Loop) Recognised() Course {
	awareness := l.Plane.Awareness
	if vector(awareness).Len() <= l.Plane.Circle {
		return Undecided
	}
	course := Assault
	if awareness.FireSuperiority <= 0.5 {
		course = BreakContact
	}
	if awareness.ManoeuvreRisk > l.Plane.Tolerance {
		course++
	}
	return course
}

func vector(p trace.Point) geo.Vec {
	return geo.Vec{X: p.FireSuperiority - 0.5, Y: p.ManoeuvreRisk - 0.5}
}

func point(v geo.Vec) trace.Point {
	return trace.Point{FireSuperiority: v.X + 0.5, ManoeuvreRisk: v.Y + 0.5}
}
