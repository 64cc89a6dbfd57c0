package stress

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

const thesis = "Morrissey 2017, "

var (
	recoveryTime  = param.Declare("suppression.recovery", 30, 13, 600, "s", thesis+"6.4.1.1", "Time in which the untrained shed the greatest suppression, once the fire has stopped.")
	recoveryStep  = param.Declare("suppression.recovery_step", 4, 0, 4, "s", thesis+"6.4.1.1", "Time that each level of skill takes off that.")
	underFireFor  = param.Declare("suppression.under_fire_for", 6, 0, 60, "s", param.Calibrated, "Time after the last round at him for which a person is under fire, and does not recover.")
	hardening     = param.Declare("suppression.hardening", 3.16, 0, 3.9, "factor", param.Calibrated, "Share of incoming suppression that is lost for each unit of skill above the untrained's 0.5.")
	crossfire     = param.Declare("suppression.crossfire", 0.75, 0, 5, "share", param.Assumed, "Suppression added to fire that comes at right angles to the rest; twice as much from behind.")
	erosionRate   = param.Declare("morale.erosion_rate", 4, 0, 100, "1/s", param.Assumed, "How often the thesis's erosion of a pinned person's morale is applied.")
	tiredMorale   = param.Declare("fatigue.morale", 0.3, 0, 0.6, "share", param.Assumed, "Starting morale lost to the greatest fatigue.")
	tiredRecovery = param.Declare("fatigue.recovery", 0.5, 0, 0.95, "share", param.Assumed, "Rate of recovery lost to the greatest fatigue.")
	leaderBonus   = param.Declare("morale.leader_bonus", 0.03, 0, 0.3, "share", param.Assumed, "Added to the morale and recovery that people take from a leader who is with them.")
)

// The bounds of the reservoirs.
const (
	// Pinned is the suppression from which a person cannot move.
	Pinned          = 1.0
	mostSuppression = 2.0
	leastMorale     = 0.2
)

// Nerve is Morrissey's reservoirs, for one person.
type Nerve struct {
	Suppression, Shock float64
	// Morale is his own. Lent is what the leader beside him, and his strain, add to it or take from it.
	Morale, Lent float64
	// Willing is Eq 8 without the skill: the share of the time that he dares to fire.
	Willing float64
	// Skill and Initial are his values from Table 6-1, the morale less fatigue.
	Skill, Initial float64
	// Tired is his present strain, which adds to the fatigue that he started with.
	Tired float64
	// Shot is when fire last came at him, Opened when the present fire began, and From its usual direction.
	Shot, Opened mind.Tick
	From         geo.Vec
	// Outflanked is when he last saw an enemy on his flank.
	Outflanked mind.Tick
}

// NewNerve returns a person's reservoirs at the start.
func NewNerve(own *mind.Member, fatigue float64, v param.Values) Nerve {
	morale := startingMorale(own, fatigue, v)
	return Nerve{Morale: morale, Initial: morale, Skill: mind.Quality(own.Skill), Willing: 1, Shot: mind.Never, Opened: mind.Never, Outflanked: mind.Never}
}

func startingMorale(own *mind.Member, fatigue float64, v param.Values) float64 {
	return float64(mind.Quality(own.Morale) * (1 - float64(v[tiredMorale]*fatigue)))
}

// Recovery returns the suppression or shock that someone of a level of skill sheds in a second.
func Recovery(skill int, fatigue float64, v param.Values) float64 {
	return mostSuppression / (v[recoveryTime] - float64(v[recoveryStep]*float64(skill))) * (1 - float64(v[tiredRecovery]*fatigue))
}

// Willingness is Eq 8 without its factor of skill.
func Willingness(suppression, morale float64) float64 { return geo.Exp(-suppression / morale) }

// Spirit returns his morale with his leader's influence.
func (n *Nerve) Spirit() float64 { return geo.Clamp(n.Morale+n.Lent, leastMorale, 1) }

// UnderFire reports whether rounds have come at him too lately for him to recover.
func (n *Nerve) UnderFire(now mind.Tick, v param.Values) bool {
	return now-n.Shot < v.Steps(underFireFor)
}

// Feel brings the reservoirs up to date with the time passed and the fire taken. expected is how far, from 0 to 1, fire is no surprise.
func (n *Nerve) Feel(s *mind.Self, expected float64, v param.Values) {
	p := s.Percept
	example, bonus, fatigue := s.Own(), 1.0, min(s.Unit.Fatigue+n.Tired, 1)
	if p.Beside != mind.Nobody {
		example, bonus = &s.Unit.Members[p.Beside-s.Unit.First], 1+v[leaderBonus]
	}
	n.Lent = float64(startingMorale(example, fatigue, v)*bonus) - n.Initial
	if n.Suppression+n.Shock > 0 {
		n.recover(p, float64(Recovery(example.Skill, fatigue, v)*bonus), v)
	}
	for i := range p.Sounds {
		if sound := &p.Sounds[i]; sound.Weight > 0 {
			n.takeFire(p, sound, expected, v)
		}
	}
	if n.Willing = 1; n.Suppression > 0 {
		n.Willing = Willingness(n.Suppression, n.Spirit())
	}
}

func (n *Nerve) recover(p *mind.Percept, rate float64, v param.Values) {
	seconds := mind.Seconds(p.Elapsed)
	if n.Suppression >= Pinned {
		lost := geo.Exp((n.Suppression-3)/n.Initial) * n.Initial / 1000
		n.Morale = max(n.Morale-float64(lost*v[erosionRate]*seconds), leastMorale)
	}
	// Shock must go first.
	shocked := min(n.Shock/rate, seconds)
	n.Shock = max(n.Shock-float64(rate*seconds), 0)
	calm := min(seconds-shocked, mind.Seconds(p.Now-n.Shot)-v[underFireFor])
	n.Suppression = max(n.Suppression-float64(rate*max(calm, 0)), 0)
}

func (n *Nerve) takeFire(p *mind.Percept, sound *mind.Sound, expected float64, v param.Values) {
	weight := float64(sound.Weight)
	if sound.Noise == mind.Blast {
		n.bombarded(weight, v)
	} else {
		from := p.At.Toward(sound.At)
		if p.Now-n.Shot > lull {
			n.Opened, n.From = p.Now, from
			n.surprise(v[fireShock], expected)
		}
		weight = float64(weight * (1 + float64(v[crossfire]*(1-from.Dot(n.From)))))
		n.From = n.From.Lerp(from, 0.2).Unit()
	}
	n.Shot = p.Now
	n.suppress(float64(weight * (1 - float64(v[hardening]*(n.Skill-mind.Quality(0))))))
}

func (n *Nerve) suppress(amount float64) { n.Suppression = min(n.Suppression+amount, mostSuppression) }

// Gauges returns the reservoirs as a recording stores them.
func (n *Nerve) Gauges() trace.Gauges {
	return trace.Gauges{Effectiveness: n.Willing, Suppression: n.Suppression, Morale: n.Spirit(), Shock: n.Shock}
}
