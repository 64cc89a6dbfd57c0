// Package stress is what a fight does to a person: near misses, wounds, and the
// suppression, shock and morale of Morrissey (2017). Its demons mainly impair.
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
	reflexLevel  = param.Declare("under_fire.reflex", 130, 0, 200, "points", param.Assumed, "Level of the dash for cover when fire first comes, before any thought or order.")
	pinnedLevel  = param.Declare("suppression.level", 100, 1, 200, "points", param.Assumed, "Level of the stress of being pinned down; less in proportion.")
	shakesHands  = param.Declare("suppression.impairs_aim", 0.6, 0, 0.85, "share", param.Assumed, "Steadiness lost when no effectiveness is left.")
	crawl        = param.Declare("suppression.crawl", 0.2, 0.05, 1, "share", param.Assumed, "Share of his running speed at which the most suppressed person can still get away.")
	narrowsMind  = param.Declare("under_fire.impairs_attention", 0.2, 0, 1, "share", param.Assumed, "Attention lost at the greatest stress.")
	woundLevel   = param.Declare("wound.level", 30, 1, 200, "points", param.Assumed, "Level of the stress of a wound.")
	lamesLegs    = param.Declare("wound.impairs_legs", 0.8, 0, 0.9, "share", param.Assumed, "Use of the legs lost to a mobility wound.")
)

// Fire is the stress of being shot at.
type Fire struct {
	// Shots is the number of rounds that came close, and Bursts of those that were fired his way. Each fades with time.
	Shots, Bursts float64
}

// Feel takes in the fire since he last thought.
func (f *Fire) Feel(p *mind.Percept, v param.Values) {
	if f.Bursts > 0 {
		left := p.Fading(v[vicinityTime])
		if f.Shots, f.Bursts = float64(f.Shots*left), float64(f.Bursts*left); f.Shots < 0.01 {
			f.Shots = 0
		}
		if f.Bursts < 0.01 {
			f.Bursts = 0
		}
	}
	for i := range p.Sounds {
		if p.Sounds[i].AtHim() {
			f.Bursts++
		}
		if p.Sounds[i].Noise == mind.NearMiss {
			f.Shots++
		}
	}
}

func (f *Fire) stress(v param.Values) float64 {
	return pandemonium.Stress(f.Shots, v[stressFrom], v[stressFull])
}

// Level returns the demon's shrieking level. caught is set for someone who has just come under fire in the open, and down for one who is already taking cover.
func (f *Fire) Level(t *pandemonium.Turn, caught, down bool, v param.Values) float64 {
	if caught {
		t.Note("reacts before he can think")
		return v[reflexLevel]
	}
	if f.Shots == 0 {
		return 0
	}
	t.Term("shots nearby", f.Shots)
	level := float64(v[fullLevel] * f.stress(v))
	if down {
		held := min(level, v[staysDown])
		t.Term("already taking cover", held)
		level += held
	}
	return level
}

// Impair narrows his attention.
func (f *Fire) Impair(t *pandemonium.Turn, v param.Values) {
	t.Impair(mind.Attention, f.stress(v)*v[narrowsMind])
}

// SuppressionLevel returns the shrieking level of his suppression.
func (n *Nerve) SuppressionLevel(t *pandemonium.Turn, v param.Values) float64 {
	if n.Suppression > 0 {
		t.Term("suppression", n.Suppression)
		t.Term("effectiveness (Eq 8)", n.Willing*n.Skill)
	}
	return float64(n.Suppression * v[pinnedLevel])
}

// SuppressionImpairs spoils his aim, and pins him. An order to get away, or panic, still moves him, at worst at a crawl.
func (n *Nerve) SuppressionImpairs(t *pandemonium.Turn, retreating bool, v param.Values) {
	t.Impair(mind.Hands, (1-n.Willing)*v[shakesHands])
	if retreating {
		t.Impair(mind.Legs, 1-Mobility(n.Suppression, v))
	} else if n.Suppression >= Pinned {
		t.Impair(mind.Legs, 1)
	}
}

// Daring falls from 1, at the suppression that pins a person, to 0 at the greatest.
func Daring(suppression float64) float64 {
	return 1 - pandemonium.Stress(suppression, Pinned, mostSuppression)
}

// Mobility returns the share of his speed that a person can find to get away.
func Mobility(suppression float64, v param.Values) float64 { return max(Daring(suppression), v[crawl]) }

// ShockLevel returns the shrieking level of his shock, which is above every other while there is any.
func (n *Nerve) ShockLevel(t *pandemonium.Turn) float64 {
	if n.Shock == 0 {
		return 0
	}
	t.Term("shock", n.Shock)
	t.Note("frozen")
	return 200
}

// ShockImpairs leaves him nothing to act with.
func ShockImpairs(t *pandemonium.Turn) {
	for resource := mind.Attention; resource <= mind.Voice; resource++ {
		t.Impair(resource, 1)
	}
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
