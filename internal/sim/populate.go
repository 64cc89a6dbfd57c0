package sim

import (
	"fmt"
	"math"

	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/behavior/team"
	"picket/internal/setup"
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
	w := &World{setup: s, terrain: s.Map, options: options, rules: newRules(s), kind: kind}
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
	}
	floor := startingFloor{}
	for i := range s.Units {
		w.addUnit(i, floor)
	}
	w.crowd.rebuild(w.Bodies, w.conspicuous)
	w.hire()
	w.explainInert()
	return w, nil
}

func (w *World) addUnit(index int, floor startingFloor) {
	unit, build := &w.setup.Units[index], &w.rules.build
	first := mind.ID(len(w.Bodies))
	w.Units = append(w.Units, Unit{First: first, End: first + mind.ID(unit.Size), Leader: first})
	traits := team.Traits{Communicate: unit.Communicate, Synchronise: unit.Synchronise, Monitor: unit.Monitor, Morale: unit.Members[0].Morale}
	mission := missionOf(unit.Mission, 0)
	for rank := range unit.Size {
		name, side := fmt.Sprintf("%s/%d", unit.Name, rank+1), w.setup.Sides[unit.Side]
		dice := mind.NewDice(w.options.Seed, name)
		w.roster = append(w.roster, trace.Person{Name: name, Unit: unit.Name, Side: side})
		w.Bodies = append(w.Bodies, Body{
			At: w.freeSpot(w.startingSpot(unit, rank, dice), floor), Facing: unit.Facing, Dice: dice,
			Unit: int32(index), Side: uint8(unit.Side), Inert: unit.Inert, Changed: -1, Fired: mind.Never,
		})
		w.Minds = append(w.Minds, w.kind.NewPerson(mind.Identity{
			ID: first + mind.ID(rank), Name: name, Side: side, Dice: dice,
			WalkSpeed: build.WalkSpeed, RunSpeed: build.RunSpeed, EyeHeight: build.Eye,
			VoiceRange: w.rules.params[voiceRange], WeaponRange: w.rules.params[weaponRange],
		}, unit.Size, traits, mission, unit.Facing))
	}
	if unit.Mission != nil {
		w.emit(trace.Tasked, first, mind.Nobody, mission.Places[len(mission.Places)-1].Vec, mission.Task.String())
	}
}

// startingSpot is a member's own position, or his place in the starting formation as far as walls allow.
func (w *World) startingSpot(unit *setup.Unit, rank int, dice mind.Dice) geo.Spot {
	from, offset := unit.At, geo.Vec{}
	if len(unit.Positions) > 0 {
		from = unit.Positions[rank]
	} else {
		formation, _ := mind.FormationNamed(unit.Formation)
		offset = team.Slot(w.rules.params, formation, rank, unit.Size).Turn(unit.Facing)
	}
	if unit.Scatter > 0 {
		offset = geo.Heading(360 * dice.Uniform(forScatterAngle, 0)).Scale(unit.Scatter * math.Sqrt(dice.Uniform(forScatterRange, 0)))
	}
	spot, _ := w.terrain.Mesh.Cast(from, from.Add(offset))
	return spot
}

// startingFloor holds those placed so far, by square metre.
type startingFloor map[[2]int32][]geo.Vec

// claim takes a point unless someone stands too close to it.
func (f startingFloor) claim(p geo.Vec) bool {
	x, y := int32(math.Floor(p.X)), int32(math.Floor(p.Y))
	for cell := range int32(9) {
		for _, other := range f[[2]int32{x + cell%3 - 1, y + cell/3 - 1}] {
			if other.Dist(p) < personalSpace {
				return false
			}
		}
	}
	f[[2]int32{x, y}] = append(f[[2]int32{x, y}], p)
	return true
}

// freeSpot returns the wanted spot, or else the first free one on a spiral
// round it: on this side of the walls at first, then anywhere that can be reached.
func (w *World) freeSpot(wanted geo.Spot, floor startingFloor) geo.Spot {
	const goldenAngle, thisSide = 137.50776405, 200
	mesh, spot := w.terrain.Mesh, wanted
	// The ground may be too small for everyone; past the bound they overlap.
	for try := 1; !floor.claim(spot.Vec) && try < thisSide+4*cap(w.Bodies); {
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
