package civilian

import (
	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	fearLasts  = param.Declare("civilian.fear_lasts", 40, 1, 3600, "s", param.Assumed, "Time constant with which a civilian's fear fades after the last shot that he heard.")
	fearHalves = param.Declare("civilian.fear_distance", 150, 1, 2000, "m", param.Assumed, "Distance at which a shot frightens him half as much as one beside him.")
)

// Person is a civilian with a full mind and body.
type Person struct {
	mind.Self
	Nerve  stress.Nerve
	Fire   stress.Fire
	Strain stress.Strain
	Memory pandemonium.Memory

	// Fear runs from 0 to 1, and Threat is where he takes the shooting to be.
	Fear   float64
	Threat geo.Vec
	// Errand is where he was going, if Bound. Doors are those that he knows of nearby.
	Errand geo.Spot
	Bound  bool
	Doors  []geo.Spot
	// Door is the index of the best of them, at a cost of so many metres, or -1.
	Door int
	Cost float64
	// Flight is where he is running to.
	Flight geo.Spot

	params  param.Values
	outcome pandemonium.Outcome
}

// untrained is every civilian's skill and morale.
var untrained = []mind.Member{{}}

// NewPerson returns someone who has so far noticed nothing.
func NewPerson(identity mind.Identity, facing geo.Vec, v param.Values) Person {
	p := Person{Self: mind.Self{Identity: identity}, Nerve: stress.NewNerve(&untrained[0], 0, v), Door: -1}
	p.Intent.Face = facing
	return p
}

// Minds is the set of demons that a run's civilians share.
type Minds struct {
	demons *pandemonium.Pandemonium[*Person]
	params param.Values
}

// NewMinds returns the civilian's demons.
func NewMinds(v param.Values) (*Minds, error) {
	set, err := pandemonium.New(mind.ResourceNames(), append(stress.Demons[*Person](v, mind.Legs), demons()...))
	return &Minds{set, v}, err
}

// Think turns a percept into the person's Intent. unit is working memory.
func (m *Minds) Think(p *Person, percept *mind.Percept, terrain mind.Terrain, unit *mind.Unit, events *[]trace.Event, turn *pandemonium.Turn) {
	p.Events = events
	unit.First, unit.Members = p.ID, untrained
	p.Percept, p.Terrain, p.Unit, p.params = percept, terrain, unit, m.params
	p.Intent.Action, p.Intent.Posture = mind.Action{}, trace.Standing
	p.perceive()
	m.demons.Cycle(p, &p.Memory, turn)
	p.Percept, p.Terrain, p.Unit, p.Events, p.params = nil, nil, nil, nil, nil
}

// Body is for the demons of strain.
func (p *Person) Body() (*mind.Self, *stress.Strain) { return &p.Self, &p.Strain }

// Pressed reports whether he is too afraid to rest.
func (p *Person) Pressed() bool { return p.Fear > 0.2 }

func (p *Person) perceive() {
	percept := p.Percept
	if percept.Reviewed {
		p.Strain.Feel(percept.Body, p.params)
	}
	p.Nerve.Feel(&p.Self, p.Fear, p.params)
	p.Fire.Feel(percept, p.params)
	p.Fear = float64(p.Fear * percept.Fading(p.params[fearLasts]))
	for i := range percept.Sounds {
		sound := &percept.Sounds[i]
		if sound.Noise < mind.Gunfire || sound.Noise == mind.Thrown {
			continue
		}
		fright := p.params[fearHalves] / (p.params[fearHalves] + sound.At.Dist(percept.At.Vec))
		if sound.Noise != mind.Gunfire {
			fright = 1
		}
		p.Threat, p.Fear = p.Threat.Lerp(sound.At, fright/(fright+float64(4*p.Fear))), max(p.Fear, fright)
	}
	const mostContacts = 8
	for i := range percept.Seen {
		seen := &percept.Seen[i]
		c := p.Strangers.Find(seen.Who)
		if c == nil && len(p.Strangers) < mostContacts {
			c = p.Strangers.Add(seen.Who, mind.Neutral)
		}
		if c != nil {
			c.Sighting, c.When = *seen, percept.Now
			c.Relation = mind.Neutral
		}
	}
	if p.Fear > 0 && (percept.Reviewed || p.Door < 0) {
		p.chooseDoor()
	}
}

// Explain returns the data of the thought just finished, if the choice has changed.
func (p *Person) Explain(now mind.Tick, turn *pandemonium.Turn) (trace.Decision, bool) {
	if !turn.Changed(&p.outcome) {
		return trace.Decision{}, false
	}
	decision := trace.Decision{
		Step: now, Who: p.ID, Mode: "civilian", Gauges: p.Nerve.Gauges(),
		Beliefs: trace.Beliefs{Leader: p.ID, Target: mind.Nobody, Contacts: p.Strangers.Explain()},
	}
	decision.Demons, decision.Resources = turn.Explain()
	return decision, true
}
