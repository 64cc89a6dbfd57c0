package indoor

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	timelyThrow = param.Declare("indoor.timely_grenade", 1.5, 0, 100, "preference", param.Assumed, "Preference for a grenade at its proper moment, against 1 for shooting or waiting.")
	idleThrow   = param.Declare("indoor.untimely_grenade", 0.02, 0, 100, "preference", param.Assumed, "The same at any other moment.")
	blastFeared = param.Declare("indoor.grenade_distance", 6, 0, 50, "m", param.Assumed, "Distance that he keeps between a grenade and himself or anyone whom he would spare.")
)

// fuse is how long he expects a grenade to lie.
const fuse = 4 * mind.Second

// mark returns where to throw: at a target in view, and otherwise through the opening that the enemy is behind.
func (f *Fighter) mark() (at geo.Spot, clear bool) {
	const beyond, farthest, farthestDoor, squarely = 3, 25, 5, 0.75
	s := &f.Scene
	if s.InView || s.Predicted == s.Room {
		return f.Target().Spot(), f.Picture.TargetRange < farthest
	}
	if s.Door == none || !f.Map.Openings[s.Door].Open {
		return at, false
	}
	o := &f.house.Openings[s.Door]
	if at = o.Ends[1-o.Side(s.Room)]; o.Kind != mind.Stairs {
		at.Vec = o.At.Along(f.Percept.At.Toward(o.At), beyond)
	}
	// From far off or from the side, it would come back off the frame.
	here := f.Percept.At
	return at, here.Dist(o.At) < farthestDoor && math.Abs(here.Toward(o.At).Dot(o.Through)) > squarely && f.covers(here, trace.Standing)
}

func (f *Fighter) hasLine() bool {
	_, clear := f.mark()
	return clear
}

// safeToThrow is his judgement that a grenade would spare himself and those whom he should spare.
func (f *Fighter) safeToThrow() bool {
	at, _ := f.mark()
	keep := f.Params[blastFeared]
	shielded := !f.Scene.InView && f.Scene.Predicted != f.Scene.Room
	return f.misjudges(f.now()/(10*mind.Second)) && f.misjudges(-f.now()/(10*mind.Second)) && !f.othersNear(at, keep, true) || (shielded || at.Dist(f.Percept.At.Vec) > keep) && !f.othersNear(at, keep, false)
}

// timely reports the proper moment for a grenade: the enemy is just behind an opening, or several are bunched in view.
func (f *Fighter) timely() bool {
	s := &f.Scene
	if s.InView {
		return s.Enemies >= 3
	}
	return s.Door != none && f.house.Openings[s.Door].Beyond(s.Room) == s.Predicted && f.Target().At.Dist(f.house.Openings[s.Door].At) < f.Params[blastFeared]
}

func (f *Fighter) preferGrenade() float64 {
	if f.timely() {
		return f.Params[timelyThrow]
	}
	return f.Params[idleThrow]
}

func throwing(kind mind.DeedKind) func(*Fighter) {
	return func(f *Fighter) {
		if at, _ := f.mark(); !f.Percept.Busy && f.Percept.Did.Kind != kind {
			f.Plan.Deed, f.Fight.Threw = mind.Deed{Kind: kind, At: at}, f.now()
			f.lookAt(at.Vec)
		}
	}
}

func (f *Fighter) thrown() bool {
	did := f.Percept.Did.Kind
	return did == mind.ThrowGrenade || did == mind.ThrowRock || f.over()
}

func (f *Fighter) noticeThrows() {
	for i := range f.Percept.Sounds {
		// Nobody stays to see whether it is only a rock.
		if sound := &f.Percept.Sounds[i]; sound.Noise == mind.Thrown && sound.At.Dist(f.Percept.At.Vec) < 1.5*f.Params[blastFeared] {
			f.Fight.Missile, f.Fight.Landed = geo.Spot{Vec: sound.At, Floor: sound.Floor}, f.now()
		}
	}
}

func (f *Fighter) startDodging() {
	spot, hidden := f.hidingPlace(f.Fight.Missile, 0.3)
	f.Fight.Spot, f.Crisis.Exit = spot, none
	if !f.inside() {
		f.Fight.Spot, _ = f.Terrain.Cast(f.Percept.At, f.Percept.At.Along(f.Fight.Missile.Toward(f.Percept.At.Vec), 8))
	} else if !hidden && spot.Dist(f.Fight.Missile.Vec) < f.Params[blastFeared] {
		f.Crisis.Exit, f.Crisis.From = f.boltHole(), f.Scene.Room
	}
}

// boltHole returns the nearest door that he could get through in time, or none.
func (f *Fighter) boltHole() (best int32) {
	best, least := none, f.RunSpeed*mind.Seconds(fuse)/2
	for _, opening := range f.room().Openings {
		o := &f.house.Openings[opening]
		if distance := o.At.Dist(f.Percept.At.Vec); o.Kind <= mind.Doorway && o.Passable && !f.Map.Openings[opening].Locked && distance < least {
			best, least = opening, distance
		}
	}
	return best
}

func (f *Fighter) dodge() {
	f.Fleeing = true
	switch {
	case f.Crisis.Exit != none && f.Crisis.From == f.Scene.Room:
		f.pass(f.Crisis.Exit, f.RunSpeed)
	case f.Crisis.Exit != none:
		// He is through the door, and must now get out of its line.
		f.Fight.Spot, _ = f.hidingPlace(f.Fight.Missile, 0.3)
		f.Crisis.Exit = none
		f.walkTo(f.Fight.Spot, 0.5, f.RunSpeed)
	case f.walkTo(f.Fight.Spot, 0.5, f.RunSpeed) || f.now()-f.Fight.Landed > fuse-mind.Second:
		f.Plan.Speed, f.Plan.Posture = 0, trace.Prone
	}
}
