package ooda

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/mind/fuzzy"
	"picket/trace"
)

// Judge applies a set of rules, for one goroutine at a time.
type Judge struct {
	rules           *Rules
	scratch         *fuzzy.Scratch
	inputs, outputs []float64
}

// NewJudge returns working memory for the rules.
func (r *Rules) NewJudge() *Judge {
	return &Judge{r, r.engine.NewScratch(), make([]float64, len(r.cues)), make([]float64, len(r.answers))}
}

// comprehend places the cues on the decision plane. What no rule speaks of is neutral.
func (j *Judge) comprehend(cues *[cueCount]float64) trace.Point {
	for i, cue := range j.rules.cues {
		j.inputs[i] = cues[cue]
	}
	j.rules.engine.Evaluate(j.inputs, j.outputs, j.scratch)
	answers := [2]float64{0.5, 0.5}
	for i, answer := range j.rules.answers {
		if value := j.outputs[i]; value == value {
			answers[answer] = geo.Clamp(value, 0, 1)
		}
	}
	return trace.Point{FireSuperiority: answers[0], ManoeuvreRisk: answers[1]}
}

// Explain returns a loop's last cues, and the rules that they fire, strongest first.
func (j *Judge) Explain(l *Loop) (cues, fired []trace.Term) {
	for cue, value := range l.Inputs {
		cues = append(cues, trace.Term{Name: cueNames[cue], Value: value})
	}
	j.comprehend(&l.Inputs)
	for i, rule := range j.rules.engine.Rules() {
		if strength := j.scratch.Strength(i); strength > 0 {
			fired = append(fired, trace.Term{Name: rule, Value: strength})
		}
	}
	slices.SortStableFunc(fired, func(a, b trace.Term) int { return cmp.Compare(b.Value, a.Value) })
	const mostRules = 64
	return cues, fired[:min(len(fired), mostRules)]
}
