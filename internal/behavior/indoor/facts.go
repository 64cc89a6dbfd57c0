package indoor

import (
	"picket/mind"
	"picket/trace"
)

// Fact is something that the condition of an added operator can ask. One that is a Truth has the value 1 or 0.
type Fact struct {
	Name, About string
	Truth       bool
	value       func(*Fighter) float64
}

func number(name, about string, value func(*Fighter) float64) Fact {
	return Fact{name, about, false, value}
}

func truth(name, about string, holds func(*Fighter) bool) Fact {
	return Fact{name, about, true, func(f *Fighter) float64 {
		if holds(f) {
			return 1
		}
		return 0
	}}
}

// Facts are all that he knows or believes, and nothing else.
var Facts = []Fact{
	number("time", "Seconds since the start", func(f *Fighter) float64 { return mind.Seconds(f.now()) }),
	number("floor", "The level that he is on; 0 is the ground", func(f *Fighter) float64 {
		if !f.inside() {
			return 0
		}
		return float64(f.house.Storeys[mind.StoreyOf(f.Percept.At.Floor)].Level)
	}),
	number("enemies", "Enemies whom he takes to be near, on his floor", func(f *Fighter) float64 { return float64(f.Scene.Enemies) }),
	number("enemy_range", "Metres to his target, or a million", func(f *Fighter) float64 {
		if !f.InContact() {
			return 1e6
		}
		return f.Picture.TargetRange
	}),
	number("friends", "Others of his side in the room", func(f *Fighter) float64 { return float64(f.friends()) }),
	number("losses", "Teammates whom he knows to be dead", func(f *Fighter) float64 { return float64(f.Picture.Dead) }),
	number("grenades", "Those that he has left", func(f *Fighter) float64 { return float64(f.Percept.Grenades) }),
	number("rounds", "All that he carries", func(f *Fighter) float64 { return float64(f.Percept.Rounds) }),
	number("morale", "From 0.2 to 1", func(f *Fighter) float64 { return f.Nerve.Spirit() }),
	number("suppression", "From 0 to 2", func(f *Fighter) float64 { return f.Nerve.Suppression }),
	truth("contact", "He knows of an enemy", (*Fighter).inContact),
	truth("enemy_in_view", "He sees his target", func(f *Fighter) bool { return f.Scene.InView }),
	truth("enemy_in_room", "He takes his target to be in the room", func(f *Fighter) bool { return f.InContact() && f.Scene.Predicted == f.Scene.Room }),
	truth("civilians_near", "He has seen civilians in the building", func(f *Fighter) bool { return f.Scene.Civilians }),
	truth("wounded", "He is hurt", func(f *Fighter) bool { return f.Percept.Health != trace.Unhurt }),
	truth("overmatched", "He is outnumbered, hurt or shaken, with an enemy near", (*Fighter).overmatched),
	truth("in_hallway", "He is in one", func(f *Fighter) bool { return f.inside() && f.room().Kind == mind.Hallway }),
	truth("leader", "He takes himself to lead", func(f *Fighter) bool { return f.Leads() }),
}

func (f *Fighter) gatherFacts() []float64 {
	f.facts = f.facts[:0]
	for i := range Facts {
		f.facts = append(f.facts, Facts[i].value(f))
	}
	return f.facts
}
