// Package behavior joins the demons into one person's mind. It sees the world
// only through package mind.
package behavior

import (
	"errors"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/behavior/command"
	"picket/internal/behavior/indoor"
	"picket/internal/behavior/leader"
	"picket/internal/behavior/ooda"
	"picket/internal/behavior/stress"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// Person is the whole state of one mind.
type Person struct {
	command.Commander
	// Inside is nil unless he is in a building or about to go into one.
	Inside *indoor.Fighter
	// Directed is nil unless he has been taken over.
	Directed *Directed
	Fire     stress.Fire
	Memory   pandemonium.Memory
	// Added is the memory of each demon that was added through the API.
	Added [][8]float64

	// What he last explained. It changes no behaviour, so snapshots leave it out.
	outcome pandemonium.Outcome
	grounds grounds
	stood   geo.Vec
}

// grounds is the part of his beliefs and goals whose change is worth a new decision in the record.
type grounds struct {
	revision           int
	leader, target     mind.ID
	order, goal, spell mind.Tick
	mode               team.Mode
	ordered            bool
}

// Kind is the set of demons and constants that a run's people share.
type Kind struct {
	// demons are his own mind. Someone who is taken over has the directed ones, or none.
	demons, directed, idle *pandemonium.Pandemonium[*Person]
	params                 param.Values
	added                  int
}

// NewKind returns the soldier's demons, with any others added.
func NewKind(params param.Values, added []mind.Demon) (*Kind, error) {
	demons := soldierDemons(params)
	for i, demon := range added {
		demons = append(demons, adapt(demon, i))
	}
	set, err := pandemonium.New(mind.ResourceNames(), demons)
	directed, errDirected := pandemonium.New(mind.ResourceNames(), directedDemons(params))
	idle, errIdle := pandemonium.New[*Person](mind.ResourceNames(), nil)
	return &Kind{set, directed, idle, params, len(added)}, errors.Join(err, errDirected, errIdle)
}

// NewPerson returns a mind at the start of a run.
func (k *Kind) NewPerson(identity mind.Identity, unit *mind.Unit, traits team.Traits, mission mind.Mission, facing geo.Vec) Person {
	own, size := &unit.Chart[identity.Team], 1
	if len(own.Parts) == 0 {
		size = own.Size()
	}
	if traits.Others = own.Size() - size; traits.Others == 0 && own.Parent >= 0 {
		traits.Others = unit.Chart[own.Parent].Size() - size
	}
	nerve := stress.NewNerve(&unit.Members[identity.ID-unit.First], unit.Fatigue, k.params)
	member := team.NewMember(identity, size, traits, nerve, facing)
	return Person{Commander: command.New(leader.Leader{Member: member}, unit, mission), Added: make([][8]float64, k.added)}
}

// Desk is where people think, one after another. One goroutine at a time may use it.
type Desk struct {
	Percept mind.Percept
	Terrain mind.Terrain
	// Events, Decisions and Readings gather what the thinking gives off.
	Events    []trace.Event
	Decisions []trace.Decision
	Readings  []trace.Reading

	turn    pandemonium.Turn
	judge   *ooda.Judge
	alone   mind.Unit
	explain bool
}

// NewDesk returns a desk. It gathers decisions only if it is to explain.
func NewDesk(terrain mind.Terrain, rules *ooda.Rules, explain bool) Desk {
	desk := Desk{Terrain: terrain, judge: rules.NewJudge(), explain: explain}
	if explain {
		desk.turn.KeepReasons()
	}
	return desk
}

// Think turns the desk's percept into the person's Intent.
func (k *Kind) Think(p *Person, unit *mind.Unit, tactics *indoor.Tactics, desk *Desk) {
	demons := k.demons
	if p.Directed != nil {
		demons = k.directed
	}
	k.think(p, unit, tactics, desk, demons)
}

func (k *Kind) think(p *Person, unit *mind.Unit, tactics *indoor.Tactics, desk *Desk, demons *pandemonium.Pandemonium[*Person]) {
	p.Percept, p.Terrain, p.Unit, p.Events, p.Params = &desk.Percept, desk.Terrain, unit, &desk.Events, k.params
	p.Borrow(desk.judge)
	p.Intent.Action = mind.Action{}
	p.Fire.Feel(p.Percept, k.params)
	p.perceive(tactics)
	demons.Cycle(p, &p.Memory, &desk.turn)
	if p.Fight != nil && p.Percept.Reviewed && p.Held == len(p.Posts) {
		desk.Readings = append(desk.Readings, trace.Reading{Who: p.ID, Gauges: p.Nerve.Gauges(), Plane: p.Fight.Plane})
	}
	if desk.explain {
		p.explain(desk)
	}
	if p.Percept, p.Terrain, p.Unit, p.Events, p.Params = nil, nil, nil, nil, nil; p.Inside != nil {
		p.Inside.Put()
	}
}

// perceive also takes up a building when he comes to one, and drops it when his business there is over.
func (p *Person) perceive(tactics *indoor.Tactics) {
	had := int32(-1)
	if p.Inside != nil {
		had = p.Inside.Building
		p.Inside.Take(&p.Member, tactics)
		p.Inside.Misperceive()
	}
	p.Perceive()
	if p.GivingUp {
		p.GivingUp = false
		p.Abandon()
	}
	if building := p.building(had); building != had {
		if p.Inside, p.Strategy, p.Fleeing, p.Indoors = nil, team.Nearest, false, building >= 0; p.Indoors {
			p.Inside = indoor.New(&p.Member, building)
			p.Inside.Take(&p.Member, tactics)
		}
		// Nothing that he had chosen on the other side of the door still holds.
		p.Ordered, p.Post.Chosen = false, false
	}
	if p.Inside != nil {
		p.Inside.Perceive()
	}
}

// ThinkAsCivilian turns the desk's percept into a civilian's Intent.
func (desk *Desk) ThinkAsCivilian(minds *civilian.Minds, p *civilian.Person) {
	if minds.Think(p, &desk.Percept, desk.Terrain, &desk.alone, &desk.Events, &desk.turn); desk.explain {
		if decision, changed := p.Explain(desk.Percept.Now, &desk.turn); changed {
			desk.Decisions = append(desk.Decisions, decision)
		}
	}
}

// explain gives the data of the thought just finished, if the choice or its grounds have changed.
func (p *Person) explain(desk *Desk) {
	step := p.Percept.Now
	now := grounds{p.Picture.Revision, p.Picture.Leader, p.Picture.Target, p.Order.Issued, p.Chosen(), 0, p.Mode(), p.Ordered}
	if p.Inside != nil {
		now.goal = p.Inside.Chosen()
	}
	if p.Strain.Largest() > 0 {
		const every = 30 * mind.Second
		now.spell = 1 + step/every
	}
	if p.Fight != nil || p.InContact() {
		// His awareness, and where he takes the enemy to be, move all the time.
		now.spell = 1 + (step-1)/(3*mind.ReviewEvery)
	} else if now.spell == 0 {
		const every = 600 * mind.Second
		now.spell = 1 + step/every
	}
	const far = 10 // metres, beyond which what he saw from there is out of date
	here := p.Percept.At.Vec
	// A man at his post glances at his teammates every few seconds, which would be most of a day's recording.
	if here == p.stood && now == p.grounds && p.Gaze.Glancing != mind.Nobody && !p.InContact() {
		return
	}
	if !desk.turn.Changed(&p.outcome) && now == p.grounds && here.Dist2(p.stood) < far*far {
		return
	}
	p.grounds, p.stood = now, here
	decision := trace.Decision{
		Step: step, Who: p.ID, Mode: p.Mode().String(), Goals: p.Goals(), Beliefs: p.Explain(),
		Gauges: p.Nerve.Gauges(), Rounds: int(p.Percept.Rounds), Appraisal: p.Appraisal(),
	}
	if p.Inside != nil {
		decision.Goals, decision.Beliefs.Map = p.Inside.Goals(), p.Inside.OwnMap()
	}
	if p.Directed != nil {
		decision.Mode = TakenOver
	}
	decision.Demons, decision.Resources = desk.turn.Explain()
	desk.Decisions = append(desk.Decisions, decision)
}
