package sim

import (
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/behavior/civilian"
	"picket/internal/behavior/command"
	"picket/internal/behavior/team"
	"picket/internal/body"
	"picket/internal/setup"
	"picket/internal/town"
	"picket/mind"
	"picket/trace"
)

var (
	forScatterAngle = mind.For("scatter angle")
	forScatterRange = mind.For("scatter range")
)

// New places everyone and returns the run at step 0.
func New(s *setup.Setup, options Options) (*World, error) {
	kind, err := behavior.NewKind(s.Parameters, options.Demons)
	if err != nil {
		return nil, err
	}
	options.Observe = options.Observe || options.Explain
	if s.Expected {
		options.Seed = 0
	}
	w := &World{setup: s, options: options, rules: newRules(s), kind: kind}
	w.terrain = s.Map.NewScene(&w.Changes)
	w.followSun()
	people := 0
	for i := range s.Units {
		people += s.Units[i].Size
	}
	w.Bodies, w.Senses, w.Minds = make([]Body, 0, people), make([]Senses, people), make([]behavior.Person, 0, people)
	w.Wills, w.Fired, w.Digest = make([]Will, people), make([]bool, len(s.Events)), options.Seed
	// Side by side in memory, these lists are fetched ahead of need.
	const usualNeighbours = 8
	tracks, neighbours := make([]Track, people*mostTracks), make([]mind.ID, people*usualNeighbours)
	for i := range w.Senses {
		w.Senses[i].Tracks, w.Senses[i].Neighbours = tracks[i*mostTracks:][:0:mostTracks], neighbours[i*usualNeighbours:][:0:usualNeighbours]
		w.Senses[i].Volley, w.Senses[i].Beside = mind.Never, mind.Nobody
	}
	floor := startingFloor{}
	w.constitutions = append(w.constitutions, w.newConstitution(body.Townsman, body.Clothes))
	for i := range s.Units {
		w.addUnit(i, floor)
	}
	if s.Civilians != nil {
		if w.civilians, err = civilian.NewMinds(s.Parameters); err != nil {
			return nil, err
		}
		w.town = town.New(s, town.Options{Seed: options.Seed, Observe: w.options.Observe, Explain: options.Explain, Unsettled: options.Unsettled}, w.soldiers(), &w.frame)
		w.Townspeople, w.facts.Town = &w.town.State, townFacts{w.town, w}
	}
	w.crowd.rebuild(w)
	w.hire()
	w.explainInert()
	return w, nil
}

func (w *World) addUnit(index int, floor startingFloor) {
	unit, build := &w.setup.Units[index], &w.rules.build
	first, firstTeam := mind.ID(len(w.Bodies)), int32(0)
	if index > 0 {
		firstTeam = w.Units[index-1].FirstTeam + int32(len(w.briefs[index-1].Chart))
	}
	w.Units = append(w.Units, Unit{First: first, End: first + mind.ID(unit.Size), Leader: first, FirstTeam: firstTeam})
	w.briefs = append(w.briefs, mind.Unit{
		First: first, Chart: unit.Chart, Members: unit.Members, Weapons: w.setup.Weapons,
		Fatigue: unit.Fatigue, Load: unit.Load, ExpectsContact: unit.ExpectsContact, Mortars: unit.Mortars, Radio: unit.Radio,
		Profile: unit.Profile, Roles: unit.Roles, KnowsMap: unit.KnowsMap, Dice: w.diceOf(unit.Name),
	})
	brief := &w.briefs[index]
	w.constitutions = append(w.constitutions, w.newConstitution(unit.Person, unit.Kit))
	for place, member := range unit.Members {
		name, element := fmt.Sprintf("%s/%d", unit.Name, place+1), unit.Chart.Smallest(int32(place))
		w.roster = append(w.roster, trace.Person{Name: name, Unit: unit.Name, Side: w.setup.Sides[unit.Side]})
		body := Body{
			ID: first + mind.ID(place), Facing: unit.Facing, Dice: w.diceOf(name), Odds: unharmed, Unit: int32(index), Team: firstTeam + element, Side: uint8(unit.Side),
			Inert: unit.Inert, Changed: -1, Fired: mind.Never, Weapon: uint16(member.Weapon), Skill: uint8(member.Skill), Rounds: int32(member.Rounds),
			Loaded: int32(min(member.Rounds, w.setup.Weapons[member.Weapon].Magazine)), Grenades: int32(unit.Grenades),
		}
		body.At = w.freeSpot(w.startingSpot(unit, brief.Starts, element, place, body.Dice), floor)
		if unit.Chart[element].First == int32(place) {
			brief.Starts, body.Smoke = append(brief.Starts, body.At), int32(unit.Smoke)
		}
		w.Bodies, w.Flesh = append(w.Bodies, body), append(w.Flesh, w.freshFlesh(&body))
	}
	traits, mission := team.Traits{Communicate: unit.Communicate, Synchronise: unit.Synchronise, Monitor: unit.Monitor}, w.missionOf(unit.Mission, 0)
	for id := first; int(id) < len(w.Bodies); id++ {
		body := &w.Bodies[id]
		w.Minds = append(w.Minds, w.kind.NewPerson(mind.Identity{
			ID: id, Team: body.Team - firstTeam, Name: w.roster[id].Name, Side: w.roster[id].Side, Dice: body.Dice,
			WalkSpeed: build.WalkSpeed, RunSpeed: build.RunSpeed, EyeHeight: build.Eye,
			VoiceRange: w.rules.params[voiceRange], WeaponRange: w.setup.Weapons[body.Weapon].Range,
		}, brief, traits, mission, unit.Facing))
	}
	if unit.Mission != nil {
		w.emit(trace.Tasked, first, mind.Nobody, mission.Places[len(mission.Places)-1].Vec, mission.Task.String())
	}
}

// startingSpot is a member's own position, or his place in the starting formation as far as walls allow. starts holds the leaders placed so far.
func (w *World) startingSpot(unit *setup.Unit, starts []geo.Spot, element int32, place int, dice mind.Dice) geo.Spot {
	from, offset, own := unit.At, geo.Vec{}, &unit.Chart[element]
	formation, _ := mind.FormationNamed(unit.Formation)
	switch rank := place - int(own.First); {
	case len(unit.Positions) > 0:
		w.admit(mind.BuildingOf(unit.Positions[place].Floor))
		return unit.Positions[place]
	case unit.Scatter > 0:
		offset = geo.Heading(360 * dice.Uniform(forScatterAngle, 0)).Scale(unit.Scatter * math.Sqrt(dice.Uniform(forScatterRange, 0)))
	case rank > 0:
		from, offset = starts[element], team.Slot(w.rules.params, formation, rank, own.Size()).Turn(unit.Facing)
	case own.Parent >= 0:
		part := slices.Index(unit.Chart[own.Parent].Parts, element)
		from, offset = starts[own.Parent], command.Offset(w.rules.params, unit.Chart, own.Parent, part, formation).Turn(unit.Facing)
	}
	w.admit(mind.BuildingOf(from.Floor))
	spot, _ := w.terrain.MeshOf(from.Floor).Cast(from, from.Add(offset))
	return spot
}

// startingFloor holds those placed so far, by square metre.
type startingFloor map[[3]int32][]geo.Vec

// claim takes a point unless someone stands too close to it.
func (f startingFloor) claim(p geo.Spot) bool {
	x, y := int32(math.Floor(p.X)), int32(math.Floor(p.Y))
	for cell := range int32(9) {
		for _, other := range f[[3]int32{x + cell%3 - 1, y + cell/3 - 1, p.Floor}] {
			if other.Dist(p.Vec) < personalSpace {
				return false
			}
		}
	}
	f[[3]int32{x, y, p.Floor}] = append(f[[3]int32{x, y, p.Floor}], p.Vec)
	return true
}

// freeSpot returns the wanted spot, or else the first free one on a spiral
// round it: on this side of the walls at first, then anywhere that can be reached.
func (w *World) freeSpot(wanted geo.Spot, floor startingFloor) geo.Spot {
	const thisSide = 200
	mesh, spot := w.terrain.MeshOf(wanted.Floor), wanted
	// The ground may be too small for everyone; past the bound they overlap.
	for try := 1; !floor.claim(spot) && try < thisSide+4*cap(w.Bodies); {
		point := wanted.Along(geo.Heading(goldenAngle*float64(try)), 0.7*math.Sqrt(float64(try)))
		if try < thisSide {
			spot, _ = mesh.Cast(wanted, point)
		} else {
			spot, _ = mesh.Nearest(point, mesh.Region(wanted))
		}
		// Lengthening strides keep a large crowd at one point from taking quadratic time.
		try += 1 + try/thisSide*(1+len(w.Bodies)%7)
	}
	return spot
}

// explainInert gives those who never think the one decision that explains them.
func (w *World) explainInert() {
	for i := range w.Bodies {
		if id := mind.ID(i); w.Bodies[i].Inert && w.options.Explain {
			w.frame.Decisions = append(w.frame.Decisions, trace.Decision{Who: id, Mode: "inert", Beliefs: trace.Beliefs{Leader: id, Target: mind.Nobody}})
		}
	}
}
