// Package sim owns the truth. Each step it turns the truth into percepts, lets
// every mind think, and turns their intents into effects.
package sim

import (
	"picket/engine"
	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/behavior/civilian"
	"picket/internal/body"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/internal/town"
	"picket/mind"
	"picket/trace"
)

// Options are the choices for one run. Only Seed and Demons change its result.
type Options struct {
	Seed uint64
	// Workers is how many goroutines sense and think; 0 chooses by the size of the run.
	Workers int
	Demons  []mind.Demon
	// Observe makes frames hold civilians' trips and censuses. Explain makes them hold those and everyone's decisions.
	Observe, Explain bool
	// Unsettled leaves the town empty, for a run that is restored from a snapshot before any other use.
	Unsettled bool
}

// World is one run.
type World struct {
	setup   *setup.Setup
	terrain *terrain.Scene
	options Options
	rules   rules
	kind    *behavior.Kind
	roster  []trace.Person
	// briefs holds what each unit's members know of it.
	briefs        []mind.Unit
	constitutions []constitution
	// town and civilians are nil if the scenario has none.
	town      *town.Town
	civilians *civilian.Minds

	state
	crowd   crowd
	light   light
	workers workers
	scratch scratch
	frame   trace.Frame
	facts   setup.Facts
	reply   engine.Reply
	// perceived has an entry for each person who has been taken.
	perceived map[mind.ID]*perceived
}

// state is everything that a step changes, and so everything that a snapshot holds.
type state struct {
	Now    mind.Tick
	Digest uint64
	Ended  bool
	// Bodies, Senses, Minds and Wills are indexed by a soldier's ID. Bystanders follow on in all but Minds.
	Bodies     []Body
	Senses     []Senses
	Flesh      []Flesh
	Minds      []behavior.Person
	Wills      []Will
	Units      []Unit
	Bystanders []Bystander
	Outside    Outside
	// Ceded is nil unless another engine owns the bodies.
	Ceded *Ceded
	// Townspeople is the town's state.
	Townspeople *town.State
	// Fired marks the scenario's events that have happened, and Orders and Steers are commands for the next step.
	Fired    []bool
	Orders   []setup.Happening
	Steers   []Steer
	Airwaves []Transmission
	Barrages []Barrage
	Grenades []Grenade
	// Changes is the interiors and their doors, one of which last moved at DoorMoved.
	Changes      terrain.Changes
	DoorMoved    mind.Tick
	Signs        map[Sign]bool
	Clouds       []Cloud
	SoldierSteps int64
	Stuck        int
}

// Body is the physical truth about one person.
type Body struct {
	// What others sense of him comes first, close together.
	At   geo.Spot
	Dice mind.Dice
	// Team numbers the fire teams and commanders of the whole run. A civilian's Unit is -1, and his Team is his alone.
	ID, Unit, Team int32
	Side           uint8
	Posture        trace.Posture
	Health         trace.Health
	Inert          bool
	// Changed is the last step in which he moved or changed posture, and Fired the last in which he shot.
	Changed, Fired   mind.Tick
	Velocity, Facing geo.Vec

	// What every step reads of him comes next.
	Gait   Gait
	Speech Speech
	Work   Work

	Weapon   uint16
	Skill    uint8
	Stoppage mind.Stoppage
	// Rounds, Smoke and Grenades are what he has left. Loaded of the rounds are in his weapon.
	Rounds, Loaded, Smoke, Grenades int32

	// Odds scale his fire, and change only in expected-outcome mode. Hobbled is then the chance that someone in his team is lame.
	Odds    body.Odds
	Hobbled float64

	Shelter Shelter
}

// scratch is memory that the act phase reuses.
type scratch struct {
	near, shooters, missed, moved []mind.ID
	teams                         []town.Presence
	ground                        []town.Disc
	passed                        []pass
	stood                         []geo.Spot
}

// Step advances the run by 100 ms.
func (w *World) Step() error {
	if w.Ceded != nil {
		return w.stepCeded()
	}
	w.Now++
	w.clearFrame()
	if err := w.command(); err != nil {
		return err
	}
	if w.town != nil {
		w.live()
	}
	if len(w.Bodies) > 0 {
		w.followSun()
		w.senseAndThink()
		w.act()
	}
	if len(w.Outside.All) > 0 {
		w.meetOutsiders()
	}
	if w.Now%bodiesEvery == 0 {
		w.exert()
	}
	if w.Now%shadeEvery == 0 {
		w.readVitals()
	}
	w.account()
	return w.checkEnd()
}

// act carries out everyone's intent, in order of ID. All move before any fire,
// and a shooter who is hit in the same step still gets his round off, so that
// no side gains by its place in the order.
func (w *World) act() {
	w.scratch.shooters = w.scratch.shooters[:0]
	for i := range w.Bodies {
		id, body := mind.ID(i), &w.Bodies[i]
		if !body.thinks() {
			continue
		}
		will := &w.Wills[i]
		w.turn(body, will.Face)
		w.walk(id, will)
		w.useHandsAndVoice(id)
	}
	for _, id := range w.scratch.shooters {
		w.fire(id, &w.Wills[id].Aim)
	}
	w.runOn()
}

// useHandsAndVoice only notes who is to fire.
func (w *World) useHandsAndVoice(id mind.ID) {
	body, will := &w.Bodies[id], &w.Wills[id]
	if body.busy() || will.Deed.Kind != mind.NoDeed {
		w.work(id, will)
	}
	if will.Speech != mind.Silent || body.Speech.Left != 0 {
		w.speak(id, &will.Speech)
	}
	if will.Smoke {
		will.Smoke = false
		w.throwSmoke(id, will.SmokeAt)
	}
	if will.FireAt == w.Now && w.ready(body) {
		w.scratch.shooters = append(w.scratch.shooters, id)
	}
}

// runOn carries forward what is in the air.
func (w *World) runOn() {
	w.bombard()
	w.burst()
	w.billow()
	w.receive()
	w.crowd.refresh(w)
}

func (b *Body) thinks() bool { return b.Health.Active() && !b.Inert }

// relation returns what b is to a.
func (w *World) relation(a, b *Body) mind.Relation {
	if a.Team == b.Team {
		return mind.Teammate
	}
	return w.rules.relations[int(a.Side)*w.rules.sides+int(b.Side)]
}

func (w *World) emit(kind trace.EventKind, who, other mind.ID, to geo.Vec, detail string) {
	w.frame.Events = append(w.frame.Events, trace.Event{
		Step: w.Now, Kind: kind, Who: w.Bodies[who].ID, Other: other, At: w.Bodies[who].At.Vec, To: to, Detail: detail,
	})
}

func (w *World) clearFrame() {
	w.frame.Vitals, w.frame.Met = w.frame.Vitals[:0], nil
	w.frame.Events, w.frame.Decisions, w.frame.Readings = w.frame.Events[:0], w.frame.Decisions[:0], w.frame.Readings[:0]
	w.frame.Trips, w.frame.Choices, w.frame.Census, w.frame.Opened = w.frame.Trips[:0], nil, nil, nil
}

// Roster names everyone, by ID.
func (w *World) Roster() []trace.Person { return w.roster }

// Events returns those of the last step.
func (w *World) Events() []trace.Event { return w.frame.Events }

// Frame returns the last step. The next step reuses it.
func (w *World) Frame() *trace.Frame {
	w.frame.Step, w.frame.Poses = w.Now, w.frame.Poses[:0]
	for id := range w.soldiers() {
		w.frame.Poses = append(w.frame.Poses, w.Bodies[id].pose())
	}
	if w.town != nil {
		w.observeTown()
	}
	w.observeOutsiders()
	return &w.frame
}
