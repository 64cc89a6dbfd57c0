package ooda

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
)

var (
	listenTime = param.Declare("estimate.memory", 7, 0.5, 120, "s", param.Calibrated, "Time constant over which a leader judges the enemy's volume of fire.")
	usualFire  = param.Declare("estimate.usual_fire", 1.14, 0.1, 2, "share", param.Calibrated, "Share of his weapons' sustained rate that he expects of an enemy who is not suppressed.")
	bestCase   = param.Declare("estimate.best_case", 0.069, 0.001, 2, "1/s", param.Calibrated, "The most suppression that he believes a second of his own side's fire can cause, and a quarter of what a mortar round can.")
)

const mostShooters = 24

// Estimate is a leader's guess at the enemy's suppression. He compares the fire
// that comes at him with what the weapons that he has heard could put out, and
// believes no more than his own side's fire could account for. An enemy who
// holds his fire, or fires at someone else, therefore seems suppressed.
type Estimate struct {
	Shooters []Shooter
	// Received is the seconds of well-aimed fire that have come, and Possible the seconds that could have; both fade.
	Received, Possible float64
	// Most is what his own side's fire could have done.
	Most float64
}

// Shooter is an enemy who has fired at him.
type Shooter struct {
	Who    mind.ID
	Weapon uint16
}

// Listen takes in the fire since he last thought.
func (e *Estimate) Listen(s *mind.Self, v param.Values) {
	p := s.Percept
	seconds := mind.Seconds(p.Elapsed)
	if p.Now-max(p.Volley, p.Fired) < 4*mind.Second {
		e.Most = min(e.Most+float64(v[bestCase]*seconds), 2)
	} else if e.Most > 0 {
		e.Most = max(e.Most-float64(stress.Recovery(s.Own().Skill, 0, v)*seconds), 0)
	}
	if len(e.Shooters) > 0 {
		left := p.Fading(v[listenTime])
		e.Received, e.Possible = float64(e.Received*left), float64(e.Possible*left)+float64(seconds*float64(len(e.Shooters)))
		if p.Reviewed {
			e.Shooters = slices.DeleteFunc(e.Shooters, func(shooter Shooter) bool {
				c := s.Strangers.Find(shooter.Who)
				return c == nil || !c.Health.Active()
			})
		}
	}
	for i := range p.Sounds {
		if sound := &p.Sounds[i]; sound.AtHim() {
			e.hear(sound, s.Unit.Weapons[sound.Weapon].Period(false))
		} else if sound.Noise == mind.Blast && sound.Weight == 0 {
			e.Most = min(e.Most+float64(4*v[bestCase]), 2)
		}
	}
}

func (e *Estimate) hear(sound *mind.Sound, period float64) {
	if shooter := (Shooter{sound.Who, sound.Weapon}); !slices.Contains(e.Shooters, shooter) {
		if len(e.Shooters) == mostShooters {
			return
		}
		if len(e.Shooters) == 0 {
			e.Received, e.Possible = 0, 0
		}
		// A first burst stands for the half of a period that it took to come.
		e.Shooters, e.Possible = append(e.Shooters, shooter), e.Possible+float64(period/2)
	}
	e.Received += float64(period * float64(sound.Accuracy))
}

// Suppression inverts Eq 8, for an enemy of the leader's own quality.
func (e *Estimate) Suppression(nerve *stress.Nerve, v param.Values) float64 {
	if len(e.Shooters) == 0 || !(e.Received > 1e-6) {
		return e.Most
	}
	willing := e.Received / (e.Possible * v[usualFire] * nerve.Skill)
	return geo.Clamp(float64(-nerve.Initial*geo.Log(willing)), 0, e.Most)
}

// Firepower returns the scaled energy that so many enemies could put out in a
// second. Those whom he has not heard are taken to have the rifle that his commander carries.
func (e *Estimate) Firepower(enemies int, unit *mind.Unit) float64 {
	each := func(weapon *mind.Weapon) float64 { return weapon.Suppression(0) * weapon.Sustained / 60 }
	total := float64(float64(max(enemies-len(e.Shooters), 0)) * each(&unit.Weapons[unit.Members[0].Weapon]))
	for _, shooter := range e.Shooters {
		total += each(&unit.Weapons[shooter.Weapon])
	}
	return total
}
