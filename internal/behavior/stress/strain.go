package stress

import (
	"math"

	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// The strains, in the order of trace.Strains.
const (
	heat = iota
	dehydration
	shivering
	muscleGlucose
	bloodGlucose
	lactate
)

// ramp is the values of a signal at which its stress is 0 and 1.
type ramp [2]param.Key

func declareRamp(name string, from, worst, most float64, unit, source, signal string) ramp {
	return ramp{
		param.Declare("strain."+name+".from", from, 0, most, unit, source, signal+" at which its stress begins."),
		param.Declare("strain."+name+".worst", worst, 0, most, unit, source, signal+" at which its stress is greatest."),
	}
}

var (
	ramps = [...]ramp{
		heat:          declareRamp("heat", 5, 10, 30, "J/g", "Ubink et al., Figure 9", "Body heat content"),
		dehydration:   declareRamp("dehydration", 2, 7, 20, "% of mass", param.Assumed, "Loss of water"),
		shivering:     declareRamp("shivering", 20, 150, 200, "W/m²", param.Assumed, "Shivering"),
		muscleGlucose: declareRamp("muscle_glucose", 0.25, 0, 1, "share", param.Assumed, "What is left of the muscles' store"),
		bloodGlucose:  declareRamp("blood_glucose", 4, 2.5, 5, "mmol/L", param.Assumed, "Blood glucose"),
	}
	lactateFrom = param.Declare("strain.lactate.from", 4, 1, 10, "mmol/L", param.Assumed, "Lactate at which its stress begins. It is greatest at the person's limit.")
	strainLevel = param.Declare("strain.level", 260, 1, 1000, "points", param.Calibrated, "Level of the greatest strain. A quiet march shrieks at about 105, and he rests when a strain is louder.")
	inDanger    = param.Declare("strain.in_danger", 0.25, 0, 1, "factor", param.Assumed, "Share of that level that is left while he must keep going: with an enemy in mind, in an assault or a rush, or after a rest that did not help.")
	recovered   = param.Declare("strain.recovered", 0.4, 0.01, 1, "share", param.Calibrated, "Share by which a stress must drop before he gets up from a rest.")
	longestRest = param.Declare("strain.longest_rest", 1200, 10, 86400, "s", param.Assumed, "Time after which he gives up a rest that is not helping, and pushes on for half as long.")
	thirstFrom  = param.Declare("strain.thirst", 1, 0, 20, "% of mass", param.Assumed, "Loss of water from which he drinks when his hands are free.")
	clumsiness  = param.Declare("strain.impairs_aim", 0.4, 0, 0.8, "share", param.Assumed, "Steadiness lost to the greatest strain. Attention loses half as much.")
)

// Strain is the six stresses of the body, and what he is doing about them.
type Strain struct {
	Stress [len(trace.Strains)]float64
	// Worst is the index of the largest.
	Worst int
	// While Resting, he has been since Sat, because of the stress Cause, and will until it is under Target.
	Resting bool
	Cause   int
	Target  float64
	// He does not rest again before PushOn, nor eat again before Fed.
	Sat, PushOn, Fed mind.Tick
	Rests            int
}

// Feel takes in his body's signals.
func (s *Strain) Feel(body *mind.Signals, v param.Values) {
	for i, signal := range [...]float64{body.Heat, body.Dehydration, body.Shivering, body.Muscle, body.Glucose} {
		s.Stress[i] = pandemonium.Stress(signal, v[ramps[i][0]], v[ramps[i][1]])
	}
	s.Stress[lactate], s.Worst = pandemonium.Stress(body.Lactate, v[lactateFrom], body.LactateLimit), 0
	for i, stress := range s.Stress {
		if stress > s.Stress[s.Worst] {
			s.Worst = i
		}
	}
}

// Largest returns the stress that limits his work.
func (s *Strain) Largest() float64 { return s.Stress[s.Worst] }

// Pace returns the speeds, walking and running, that the work rate left to him gives. The cost of walking goes with the square of its speed.
func (s *Strain) Pace(body *mind.Signals) (walk, run float64) {
	const least = 0.05
	if s.Largest() == 0 {
		return body.Walk, body.Run
	}
	left := max(1-s.Largest(), least)
	walk = float64(body.Walk * math.Sqrt(left))
	return walk, max(float64(body.Run*left), walk)
}

// Reserve returns how far a body is from the worst of heat, dehydration and hunger, whichever is nearest: 1 when fresh, and 0 there.
func Reserve(body *mind.Signals, v param.Values) float64 {
	return max(min(1, 1-body.Heat/v[ramps[heat][1]], 1-body.Dehydration/v[ramps[dehydration][1]], body.Muscle), 0)
}
