// Package behavior joins the demons into one person's mind. It sees the world
// only through package mind.
package behavior

import (
	"picket/geo"
	"picket/internal/behavior/leader"
	"picket/internal/behavior/stress"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// Person is the whole state of one mind.
type Person struct {
	leader.Leader
	Fire   stress.Fire
	Memory pandemonium.Memory
	// Added is the memory of each demon that was added through the API.
	Added [][8]float64

	// What he last explained. It changes no behaviour, so snapshots leave it out.
	outcome pandemonium.Outcome
	grounds grounds
}

// grounds is the part of his beliefs and goals whose change is worth a new decision in the record.
type grounds struct {
	revision       int
	leader, target mind.ID
	order, goal    mind.Tick
	mode           team.Mode
	ordered        bool
}

// Kind is the set of demons and constants that a run's people share.
type Kind struct {
	demons *pandemonium.Pandemonium[*Person]
	params param.Values
	added  int
}

// NewKind returns the soldier's demons, with any others added.
func NewKind(params param.Values, added []mind.Demon) (*Kind, error) {
	demons := soldierDemons(params)
	for i, demon := range added {
		demons = append(demons, adapt(demon, i))
	}
	set, err := pandemonium.New(mind.ResourceNames(), demons)
	return &Kind{set, params, len(added)}, err
}

// NewPerson returns a mind at the start of a run.
func (k *Kind) NewPerson(identity mind.Identity, teamSize int, traits team.Traits, mission mind.Mission, facing geo.Vec) Person {
	return Person{Leader: leader.Leader{Member: team.NewMember(identity, teamSize, traits, mission, facing)}, Added: make([][8]float64, k.added)}
}

// Think turns one percept into the person's Intent.
func (k *Kind) Think(p *Person, percept *mind.Percept, terrain mind.Terrain, turn *pandemonium.Turn) {
	p.Percept, p.Terrain, p.Params = percept, terrain, k.params
	p.Intent.Action = mind.Action{}
	p.Fire.Feel(percept, k.params)
	p.Perceive()
	k.demons.Cycle(p, &p.Memory, turn)
	p.Percept, p.Terrain, p.Params = nil, nil, nil
}

// Decision returns the data of the thought just finished, if the choice or its
// grounds have changed. The turn must be keeping reasons.
func (p *Person) Decision(percept *mind.Percept, turn *pandemonium.Turn) (trace.Decision, bool) {
	now := grounds{p.Picture.Revision, p.Picture.Leader, p.Picture.Target, p.Order.Issued, 0, p.Mode(), p.Ordered}
	if p.Stack.Depth > 0 {
		now.goal = p.Stack.Frames[p.Stack.Depth-1].Since
	}
	if !turn.Changed(&p.outcome) && now == p.grounds {
		return trace.Decision{}, false
	}
	p.grounds, p.Percept = now, percept
	decision := trace.Decision{Step: percept.Now, Who: p.ID, Mode: p.Mode().String(), Goals: p.Goals(), Beliefs: p.Explain()}
	decision.Demons, decision.Resources = turn.Explain()
	p.Percept = nil
	return decision, true
}
