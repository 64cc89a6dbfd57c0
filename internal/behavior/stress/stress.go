// Package stress holds the demons that mainly impair: being shot at, and being wounded.
package stress

import (
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	vicinityTime = param.Declare("under_fire.memory", 3, 0.2, 60, "s", param.Assumed, "Time constant with which near misses stop counting as shots in the vicinity.")
	stressFrom   = param.Declare("under_fire.threshold", 0.3, 0, 50, "rounds", param.Assumed, "Shots in the vicinity at which stress begins.")
	stressFull   = param.Declare("under_fire.worst", 8, 1, 100, "rounds", param.Assumed, "Shots in the vicinity at which stress is greatest.")
	fullLevel    = param.Declare("under_fire.level", 65, 0, 200, "points", param.Assumed, "Level of the greatest stress.")
	staysDown    = param.Declare("under_fire.bonus", 20, 0, 100, "points", param.Assumed, "Added while he is taking cover, so that he does not bob up and down.")
	shakesHands  = param.Declare("under_fire.impairs_aim", 0.7, 0, 1, "share", param.Assumed, "Steadiness lost at the greatest stress.")
	narrowsMind  = param.Declare("under_fire.impairs_attention", 0.2, 0, 1, "share", param.Assumed, "Attention lost at the greatest stress.")
	woundLevel   = param.Declare("wound.level", 30, 1, 200, "points", param.Assumed, "Level of the stress of a wound.")
	lamesLegs    = param.Declare("wound.impairs_legs", 0.8, 0, 0.9, "share", param.Assumed, "Use of the legs lost to a mobility wound.")
)

// Fire is the stress of being shot at.
type Fire struct {
	// Shots is the number of rounds that came close, each fading with time.
	Shots float64
}

// Feel takes in the near misses since he last thought.
func (f *Fire) Feel(p *mind.Percept, v param.Values) {
	if f.Shots > 0 {
		if f.Shots = float64(f.Shots * p.Fading(v[vicinityTime])); f.Shots < 0.01 {
			f.Shots = 0
		}
	}
	for i := range p.Sounds {
		if p.Sounds[i].Noise == mind.NearMiss {
			f.Shots++
		}
	}
}

func (f *Fire) stress(v param.Values) float64 {
	return pandemonium.Stress(f.Shots, v[stressFrom], v[stressFull])
}

// Level returns the demon's shrieking level.
func (f *Fire) Level(t *pandemonium.Turn, v param.Values) float64 {
	if f.Shots == 0 {
		return 0
	}
	t.Term("shots nearby", f.Shots)
	level := float64(v[fullLevel] * f.stress(v))
	if t.Progress("take-cover") != pandemonium.Idle {
		held := min(level, v[staysDown])
		t.Term("already taking cover", held)
		level += held
	}
	return level
}

// Impair spoils his aim and narrows his attention.
func (f *Fire) Impair(t *pandemonium.Turn, v param.Values) {
	stress := f.stress(v)
	t.Impair(mind.Hands, stress*v[shakesHands])
	t.Impair(mind.Attention, stress*v[narrowsMind])
}

// WoundLevel returns the shrieking level of his wounds.
func WoundLevel(health trace.Health, v param.Values) float64 {
	if health == trace.Unhurt {
		return 0
	}
	return v[woundLevel]
}

// WoundsImpair takes away what his wounds have cost him.
func WoundsImpair(t *pandemonium.Turn, health trace.Health, v param.Values) {
	t.Note(health.String())
	if health&trace.MobilityWound != 0 {
		t.Impair(mind.Legs, v[lamesLegs])
	}
	if health&trace.FirepowerWound != 0 {
		t.Impair(mind.Hands, 1)
	}
}
