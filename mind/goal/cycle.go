package goal

import (
	"slices"

	"picket/trace"
)

// Cycle reviews the stack from the top down, and applies each goal that stands.
func (s *Set[P]) Cycle(person P, stack *Stack, now int32) {
	for level, options := 0, s.top; len(options) > 0; level++ {
		frame := &stack.Frames[level]
		held := -1
		if done := s.operators[frame.Operator].Done; level < stack.Depth && (done == nil || !done(person)) {
			held = int(frame.Operator)
		}
		if held < 0 || !s.stands(person, frame, options) {
			var best float32
			frame.Options = frame.Options[:0]
			for _, option := range options {
				weighed := s.operators[option].propose(person, int(option) == held)
				frame.Options, best = append(frame.Options, weighed), max(best, weighed.Score)
			}
			if best == 0 {
				stack.Depth = level
				return
			}
			frame.Operator, frame.Since, stack.Depth = s.choose(person, level, options, frame.Options, best), now, level+1
			if start := s.operators[frame.Operator].Start; start != nil {
				start(person)
			}
		}
		if apply := s.operators[frame.Operator].Apply; apply != nil {
			apply(person)
		}
		options = s.subgoals[frame.Operator]
	}
}

// stands reports whether a chosen operator still applies and is not outscored. It asks only about those that could outscore it.
func (s *Set[P]) stands(person P, frame *Frame, options []uint8) bool {
	held := s.operators[frame.Operator].propose(person, true).Score
	if !(held > 0) {
		return false
	}
	for i, option := range options {
		if s.ceilings[option] <= held || option == frame.Operator {
			continue
		}
		weighed := s.operators[option].propose(person, false)
		if weighed.Score > held {
			return false
		}
		// What keeps it out may have changed since the choice.
		if frame.Options[i].Score == 0 && weighed.Failed != 0 {
			frame.Options[i].Failed = weighed.Failed
		}
	}
	return true
}

func (o *Operator[P]) propose(person P, chosen bool) Weighed {
	for i := range o.Needs {
		if need := &o.Needs[i]; (!chosen || !need.ToStart) && !need.Holds(person) {
			return Weighed{Failed: uint8(i + 1)}
		}
	}
	if o.Score != nil {
		return Weighed{Score: float32(o.Score(person, chosen))}
	}
	return Weighed{Score: float32(o.Rank)}
}

// choose draws among the options that have the best score.
func (s *Set[P]) choose(person P, level int, options []uint8, weighed []Weighed, best float32) uint8 {
	var chances [MaxOptions]float32
	for i, option := range options {
		if o := &s.operators[option]; weighed[i].Score == best {
			share := 1.0
			if o.Prefer != nil {
				const least = 1e-9
				share = max(o.Prefer(person), least)
			}
			if o.Weight > 0 {
				share *= o.Weight
			}
			chances[i] = float32(share)
		}
	}
	drawn := Draw(chances[:len(options)], s.draw(person, level))
	for i := range weighed {
		weighed[i].Chance = chances[i]
	}
	return options[drawn]
}

// Average is how several numeric preferences for one option are combined.
func Average(preferences ...float64) (mean float64) {
	for _, preference := range preferences {
		mean += preference
	}
	return mean / float64(len(preferences))
}

// Draw turns shares, of which some are above 0, into probabilities, and returns the one that a number from 0 up to 1 picks.
// A negative number, such as mind.Likeliest, picks the first of the largest.
func Draw(shares []float32, uniform float64) (drawn int) {
	if uniform < 0 {
		drawn = slices.Index(shares, slices.Max(shares))
	}
	var total, sum float64
	for _, share := range shares {
		total += float64(share)
	}
	for i, share := range shares {
		if share > 0 && sum <= uniform*total {
			drawn = i
		}
		sum, shares[i] = sum+float64(share), float32(float64(share)/total)
	}
	return drawn
}

// Explain returns the stack with the options that were weighed at each level.
func (s *Set[P]) Explain(stack *Stack) []trace.Goal {
	var goals []trace.Goal
	options := s.top
	for _, frame := range stack.Frames[:stack.Depth] {
		goal := trace.Goal{Name: s.operators[frame.Operator].Name, Since: frame.Since}
		for i, weighed := range frame.Options {
			operator := &s.operators[options[i]]
			option := trace.Option{Name: operator.Name, Value: float64(weighed.Score), Chance: float64(weighed.Chance)}
			if weighed.Failed != 0 {
				option.Failed = operator.Needs[weighed.Failed-1].Name
			}
			goal.Options = append(goal.Options, option)
		}
		goals = append(goals, goal)
		options = s.subgoals[frame.Operator]
	}
	return goals
}
