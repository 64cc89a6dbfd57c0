// Package town is the truth about a run's civilians while they have no bodies:
// who is at which place, who is on which walk, what is really dangerous, and
// what reaches whom. A resident costs nothing between one choice and the next.
package town

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/internal/terrain/landuse"
	"picket/internal/terrain/streets"
	"picket/mind"
	"picket/trace"
)

const (
	// warmUp is how long the town runs before time 0, so that people are as hungry as the hour makes them.
	// They walk only for the last part of it, which fills the streets.
	warmUp, walkingWarmUp = 5 * 3600 * mind.Second, 3600 * mind.Second
	// LookEvery is the time between the looks that people in the street take round them.
	LookEvery = 10 * mind.Second
)

// Options are the choices for one run. Only Seed changes its result.
type Options struct {
	Seed uint64
	// Observe makes frames hold trips and censuses, and Explain choices too.
	Observe, Explain bool
	// Unsettled leaves State empty, for the caller to fill.
	Unsettled bool
}

// Town is the civilians of one run.
type Town struct {
	State
	// Tips are those given since the caller last emptied the list.
	Tips []Tip

	setup   *setup.Setup
	life    *mind.Life
	params  param.Values
	options Options
	frame   *trace.Frame
	atlas
	router  *streets.Router
	chooser *civilian.Chooser
	// firstID is the first civilian's number among all people.
	firstID mind.ID
	// health is the index of that variable among a resident's own, or -1.
	health int
	// eats is set if the model has any use for an eatery.
	eats bool
	// startSecond is the local time at time 0.
	startSecond int

	outlook civilian.Outlook
	// sites is the site of each of the outlook's places, or -1.
	sites   [mind.Destinations]int32
	figures civilian.Figures
	zones   []streets.Zone
	path    []int32
	found   []int32
	discs   discs
	truth   func(geo.Vec, *civilian.Place) float64
	// early holds everyone's latest choice during the warm-up.
	early []trace.Choice
	// fetched keeps the compiler from dropping the reads of fetch.
	fetched float64
}

// State is everything that changes, and so everything that a snapshot holds.
type State struct {
	Now       mind.Tick
	Residents []Resident
	// Numbers holds each resident's Figures.
	Numbers []float32
	// Present lists who is at each site.
	Present [][]int32
	Walkers []Walker
	Agenda  agenda

	// Dangers are the true ones. Stories counts all that have been told, and StoriesEnd is when the last will have faded.
	Dangers    []Danger
	Stories    int32
	StoriesEnd mind.Tick
	// Rumours is the ground that false stories tell of.
	Rumours []Disc
	Sides   []Side
	// Crowds is when each site last had a crowd on record.
	Crowds []mind.Tick

	Trips, Stuck, Hurt, Killed, Informed int
	Digest                               uint64
}

// Status is a resident's level of detail.
type Status uint8

// The statuses.
const (
	staying Status = iota
	walking
	embodied
	dead
)

// Resident is one civilian.
type Resident struct {
	civilian.Resident
	Home, Work int32
	// Site is where he is or is going. If it is -1, that is the street at Point.
	Site, Point int32
	// Seat is his index in the site's list or in Walkers.
	Seat int32
	// Due is when he next arrives or chooses. He last chose at Chose, and means to keep to it until Until.
	Due, Chose, Until mind.Tick
	// Hours are those of his job, or of his errands.
	Hours  landuse.Hours
	Pace   float32
	Status Status
	Health trace.Health
	Group  uint8
	// Sheltering is set from when he runs into a place until he next chooses.
	Sheltering bool
	// Troubled is set once his beliefs have changed since his last choice.
	Troubled bool
}

// New settles the civilians and brings the town to time 0. Its events, trips and choices are added to frame.
func New(s *setup.Setup, options Options, firstID mind.ID, frame *trace.Frame) *Town {
	people := s.Civilians
	t := &Town{
		setup: s, life: people.Life, params: s.Parameters, options: options, frame: frame, firstID: firstID, health: -1,
		atlas: newAtlas(people.Land, s.Map.Plan.Bounds), router: people.Land.Streets.NewRouter(),
		chooser: civilian.NewChooser(people.Life, people.Policy, s.Parameters), discs: newDiscs(s.Map.Plan.Bounds),
	}
	hour, minute, second := s.Start.Clock()
	t.truth, t.startSecond = t.trueThreat, (hour*60+minute)*60+second
	t.eats = slices.Contains(t.life.Destinations, mind.Eatery) || slices.ContainsFunc(t.life.Senses, func(s mind.Sense) bool { return s.Of == mind.Eatery })
	for i, variable := range t.chooser.Own() {
		if t.life.Variables[variable] == "health" {
			t.health = i
		}
	}
	if options.Unsettled {
		return t
	}
	if options.Explain {
		t.early = make([]trace.Choice, people.Count)
	}
	t.Now = -warmUp
	t.populate()
	for now := -warmUp + mind.Second; now <= 0; now += mind.Second {
		t.Now = now
		t.keepAppointments()
	}
	t.open()
	return t
}

// open puts the state at time 0 on record.
func (t *Town) open() {
	t.Trips, t.frame.Choices, t.early = len(t.Walkers), t.early, nil
	for i := range t.Walkers {
		t.recordTrip(&t.Walkers[i])
	}
}

// Step brings the town to a time. Nothing happens in it between whole seconds.
func (t *Town) Step(now mind.Tick) {
	if t.Now = now; now%mind.Second != 0 {
		return
	}
	if now%LookEvery == 0 {
		t.noticeDangers()
		t.provideForSides()
	}
	t.keepAppointments()
}

func (t *Town) keepAppointments() {
	t.fetch(*t.Agenda.slot(t.Now))
	for who := range t.Agenda.due(t.Now, t.Residents) {
		if r := &t.Residents[who]; r.Status == walking && t.Walkers[r.Seat].Arrives <= t.Now {
			t.arrive(who)
		} else {
			t.decide(who)
		}
	}
}

// figuresOf returns a resident's numbers. The next call reuses the struct.
func (t *Town) figuresOf(who int32) *civilian.Figures {
	own, goals, row, f := len(t.chooser.Own()), len(t.life.Goals), t.numbersOf(who), &t.figures
	f.Own, f.Weights, f.Attitudes = row[:own], row[own:own+goals], row[own+goals:]
	return f
}

func (t *Town) numbersOf(who int32) []float32 {
	size := len(t.chooser.Own()) + len(t.life.Goals) + len(t.Sides)
	return t.Numbers[int(who)*size:][:size]
}

func (t *Town) emit(kind trace.EventKind, at, to geo.Vec, detail string) {
	if t.Now > 0 {
		t.frame.Events = append(t.frame.Events, trace.Event{Step: t.Now, Kind: kind, Who: mind.Nobody, Other: mind.Nobody, At: at, To: to, Detail: detail})
	}
}
