package policy

import "math"

// ByGoal splits each action's value among the goals, as [action][goal]. A closed action's row is -Inf.
func (p *Policy) ByGoal(state, weights []float64) [][]float64 {
	shares := make([][]float64, len(p.Model.Actions))
	whole, part := p.NewScratch().registers, p.NewScratch().registers
	p.run(state, weights, whole)
	for g := range p.Model.Goals {
		// Values are linear in the weights, as long as each maximum falls as it did with all of them.
		alone := make([]float64, len(weights))
		alone[g] = weights[g]
		results := p.load(state, alone, part)
		for i, step := range p.Steps {
			switch sum := form(step.Sum).value(part); {
			case step.Kind == Product:
				results[i] = sum * part[step.Other]
			case step.Kind == Test:
				results[i] = truth(sum > Slack)
			case form(step.Sum).value(whole) > whole[step.Other]:
				results[i] = sum
			default:
				results[i] = part[step.Other]
			}
		}
		for action := range shares {
			shares[action] = append(shares[action], math.Inf(-1))
		}
		for _, result := range p.Results {
			shares[result.Action][g] = part[result.Register]
		}
	}
	return shares
}
