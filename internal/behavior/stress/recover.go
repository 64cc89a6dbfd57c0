package stress

import (
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// Strained is whoever has a body that can tire.
type Strained interface {
	// Body returns him and his strain.
	Body() (*mind.Self, *Strain)
	// Pressed reports whether danger or a battle drill leaves him no time for his body.
	Pressed() bool
}

// Demons returns the six stresses, which recover by resting, drinking or eating. A rest takes the resource that his task needs, and wakes the children named.
func Demons[P Strained](v param.Values, rest pandemonium.Resource, whileResting ...string) (demons []pandemonium.Demon[P]) {
	for i, name := range trace.Strains {
		demon := pandemonium.Demon[P]{
			Name:   name,
			Shriek: func(p P, t *pandemonium.Turn) float64 { return level(p, i, t, v) },
			Impair: func(p P, t *pandemonium.Turn) {
				if _, s := p.Body(); s.Worst == i {
					t.Impair(mind.WorkRate, s.Largest())
					t.Impair(mind.Hands, s.Largest()*v[clumsiness])
					t.Impair(mind.Attention, s.Largest()*v[clumsiness]/2)
				}
			},
		}
		switch i {
		case heat, lactate:
			demon.Needs, demon.Children = []pandemonium.Need{{Resource: rest, Least: 0.01, Ideal: 1}}, whileResting
			demon.Act = func(p P, t *pandemonium.Turn) pandemonium.Progress { return sit(p, i, t, v, whileResting) }
		case dehydration:
			demon.Needs, demon.Act = hands, func(p P, _ *pandemonium.Turn) pandemonium.Progress { return drink(p) }
		case muscleGlucose, bloodGlucose:
			demon.Needs, demon.Act = hands, func(p P, _ *pandemonium.Turn) pandemonium.Progress { return eat(p) }
		}
		demons = append(demons, demon)
	}
	return demons
}

var hands = []pandemonium.Need{{Resource: mind.Hands, Least: 0.1, Ideal: 1}}

func level[P Strained](p P, strain int, t *pandemonium.Turn, v param.Values) float64 {
	const mild, settled = 5, 125
	self, s := p.Body()
	shriek := float64(s.Stress[strain] * v[strainLevel])
	if s.Resting && s.Cause == strain {
		if s.Resting = t.Continuing() && !p.Pressed() && s.Stress[strain] > s.Target && self.Percept.Now-s.Sat < v.Steps(longestRest); s.Resting {
			shriek = max(shriek, settled)
		} else {
			s.getUp(self, v)
		}
	}
	if strain == dehydration && self.Percept.Body.Dehydration > v[thirstFrom] && self.Percept.Body.Water > 0 {
		shriek = max(shriek, mild)
	}
	if shriek == 0 {
		return 0
	}
	t.Term("stress", s.Stress[strain])
	if p.Pressed() || self.Percept.Now < s.PushOn {
		t.Term("must keep going (factor)", v[inDanger])
		shriek *= v[inDanger]
	}
	return shriek
}

func (s *Strain) getUp(self *mind.Self, v param.Values) {
	if now := self.Percept.Now; now-s.Sat >= v.Steps(longestRest) {
		s.PushOn = now + v.Steps(longestRest)/2
	}
	self.Record(trace.Resume, mind.Nobody, self.Percept.At.Vec, trace.Strains[s.Cause])
}

func sit(p Strained, strain int, t *pandemonium.Turn, v param.Values, children []string) pandemonium.Progress {
	self, s := p.Body()
	if p.Pressed() {
		return pandemonium.Idle
	}
	if !s.Resting {
		s.Resting, s.Cause, s.Target, s.Sat = true, strain, float64(s.Stress[strain]*(1-v[recovered])), self.Percept.Now
		s.Rests++
		self.Record(trace.Rest, mind.Nobody, self.Percept.At.Vec, trace.Strains[strain])
	}
	t.Note("resting")
	t.Term("until the stress is under", s.Target)
	self.Intent.Posture = trace.Kneeling
	for _, child := range children {
		t.WakeAt(child, 1)
	}
	return pandemonium.Working
}

func drink(p Strained) pandemonium.Progress {
	self, _ := p.Body()
	if self.Percept.Body.Water <= 0 || p.Pressed() || self.Intent.Deed.Kind != mind.NoDeed {
		return pandemonium.Idle
	}
	self.Intent.Deed.Kind = mind.Drink
	return pandemonium.Working
}

// eat gives what he has eaten time to tell before he has more.
func eat(p Strained) pandemonium.Progress {
	const digesting = 1800 * mind.Second
	self, s := p.Body()
	if self.Percept.Did.Kind == mind.Eat {
		s.Fed = self.Percept.Now + digesting
	}
	if self.Percept.Body.Food <= 0 || p.Pressed() || self.Percept.Now < s.Fed || self.Intent.Deed.Kind != mind.NoDeed {
		return pandemonium.Idle
	}
	self.Intent.Deed.Kind = mind.Eat
	return pandemonium.Working
}
