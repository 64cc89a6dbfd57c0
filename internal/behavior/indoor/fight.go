package indoor

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	timelyThrow = param.Declare("indoor.timely_grenade", 1.5, 0, 100, "preference", param.Assumed, "Preference for a grenade at its proper moment, against 1 for shooting or waiting.")
	idleThrow   = param.Declare("indoor.untimely_grenade", 0.02, 0, 100, "preference", param.Assumed, "The same at any other moment.")
	blastFeared = param.Declare("indoor.grenade_distance", 5, 0, 50, "m", param.Assumed, "Distance that he keeps between a grenade and himself or anyone whom he would spare.")
)

// fuse is how long he expects a grenade to lie.
const fuse = 4 * mind.Second

// Fight is the state of whichever fighting operator he has chosen.
type Fight struct {
	// Until is when it ends, and Spot where it takes him.
	Until mind.Tick
	Spot  geo.Spot
	// Hiding is set from when he hides until he has popped out again, to Peek.
	Hiding bool
	Peek   geo.Spot
	// Something that was thrown came to rest at Missile, at Landed. Threw is when he last threw anything.
	Missile       geo.Spot
	Landed, Threw mind.Tick
}

func lasting(seconds float64) func(*Fighter) {
	return func(f *Fighter) { f.Fight.Until = f.spell(seconds) }
}

func (f *Fighter) over() bool { return f.now() >= f.Fight.Until && !f.Percept.Busy }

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
		f.Crisis.Exit, f.Crisis.From = f.wayOut(), f.Scene.Room
	}
}

func (f *Fighter) dodge() {
	f.Fleeing = true
	switch {
	case f.Crisis.Exit != none && f.Crisis.From == f.Scene.Room:
		f.pass(f.Crisis.Exit, f.RunSpeed)
	case f.Crisis.Exit != none || f.walkTo(f.Fight.Spot, 0.5, f.RunSpeed) || f.now()-f.Fight.Landed > fuse-mind.Second:
		f.Plan.Speed, f.Plan.Posture = 0, trace.Prone
	}
}

// shoot fires from where he is. Someone who has just come in gets out of the doorway as he does.
func (f *Fighter) shoot() {
	const stepIn = 15 * mind.Second / 10
	if f.Plan.Fire = true; f.Duty.Task == mind.Clear && f.inside() && f.now()-f.Scene.Entered < stepIn {
		f.takePosition()
	}
	if f.Percept.Posture == trace.Standing && f.Plan.Speed == 0 && f.Percept.Reviewed && f.covers(f.Percept.At, trace.Kneeling) && !f.is(mind.Novice) {
		f.Plan.Posture = trace.Kneeling
	}
	f.watch()
}

// closeIn goes for his target, firing as he goes.
func (f *Fighter) closeIn() {
	const armsLength = 2
	f.Plan.Fire = true
	if target := f.Target(); f.Scene.Predicted == f.Scene.Room && f.isHere(target) {
		f.walkTo(f.Terrain.Nearest(f.Percept.At, target.At), armsLength, f.RunSpeed*0.6)
	} else if f.Scene.Predicted != f.Scene.Room {
		f.reach(f.Scene.Predicted, f.RunSpeed, keepIn)
	}
}

func (f *Fighter) canHide() bool {
	_, hidden := f.hidingPlace(f.threatPoint(), f.EyeHeight[trace.Standing])
	return hidden
}

func (f *Fighter) startHiding() {
	const seconds = 3.5
	f.Fight.Spot, _ = f.hidingPlace(f.threatPoint(), f.EyeHeight[trace.Standing])
	f.Fight.Until, f.Fight.Hiding, f.Fight.Peek = f.spell(seconds), true, f.Percept.At
}

func (f *Fighter) hide() {
	if f.Fleeing = true; f.sameRoom(f.Fight.Spot) && f.walkTo(f.Fight.Spot, 0.3, f.RunSpeed) {
		if f.Plan.Posture = trace.Kneeling; f.Terrain.Hidden(f.threatPoint(), f.EyeHeight[trace.Standing], f.Percept.At) < f.EyeHeight[trace.Standing] {
			f.Plan.Posture = trace.Prone
		}
	}
	f.watch()
}

func (f *Fighter) sameRoom(spot geo.Spot) bool {
	return spot.Floor == f.Percept.At.Floor && (spot.Floor == 0 || f.Terrain.RoomAt(spot) == f.Scene.Room)
}

func (f *Fighter) popOut() {
	if f.Plan.Fire, f.Plan.Posture = true, trace.Standing; f.sameRoom(f.Fight.Peek) && !f.Scene.InView {
		f.walkTo(f.Fight.Peek, 0.3, f.RunSpeed)
	}
	f.watch()
}

// mark returns where to throw: at a target in view, and otherwise through the opening that the enemy is behind.
func (f *Fighter) mark() (at geo.Spot, clear bool) {
	const beyond = 3
	s := &f.Scene
	if s.InView || s.Predicted == s.Room {
		return f.Target().Spot(), true
	}
	if s.Door == none || !f.Map.Openings[s.Door].Open {
		return at, false
	}
	o := &f.house.Openings[s.Door]
	if at = o.Ends[1-o.Side(s.Room)]; o.Kind != mind.Stairs {
		at.Vec = o.At.Along(f.Percept.At.Toward(o.At), beyond)
	}
	return at, f.covers(f.Percept.At, trace.Standing)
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
	return f.misjudges(f.now()/(10*mind.Second)) && !f.othersNear(at, keep, true) || (shielded || at.Dist(f.Percept.At.Vec) > keep) && !f.othersNear(at, keep, false)
}

// Timely reports the proper moment for a grenade: the enemy is just behind an opening, or several are bunched in view.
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

func (f *Fighter) service() {
	f.Plan.Deed.Kind = f.Remedy()
	if f.Plan.Posture == trace.Standing {
		f.Plan.Posture = trace.Kneeling
	}
	f.watch()
}

// coverFirst hides, and only then sees to his weapon.
func (f *Fighter) coverFirst() {
	if f.hide(); f.Plan.Speed == 0 || f.over() {
		f.Plan.Speed, f.Plan.Deed.Kind = 0, f.Remedy()
	}
}

// freeToFight keeps an attacker from stopping for a distant enemy, and a sentry from giving himself away.
func (f *Fighter) freeToFight() bool {
	close := f.Picture.TargetRange < f.Params[nearRange]
	switch f.Duty.Task {
	case mind.Clear:
		return f.CanShoot() && (close || f.inside() && f.Scene.Predicted >= 0)
	case mind.Defend:
		return close || f.onDuty()
	}
	return close && (f.Duty.Task != mind.Withdraw || f.CanShoot() && f.Scene.Predicted == f.Scene.Room)
}

func (f *Fighter) preferCharge() float64 {
	switch {
	case f.Mode() == team.Berserk:
		return 5
	// Someone who cannot fire for the people in his way must get closer.
	case f.Duty.Task == mind.Clear && f.Gun.Holding:
		return 1
	case f.is(mind.Fanatic):
		return 0.7
	}
	return 0.002
}

func (f *Fighter) canShutDoor() bool {
	const within = 3
	s := &f.Scene
	return s.Door != none && f.house.Openings[s.Door].Kind == mind.Door && f.Map.Openings[s.Door].Open &&
		f.house.Openings[s.Door].At.Dist(f.Percept.At.Vec) < within && f.Picture.TargetRange > 2*within
}

func (f *Fighter) shutDoor() {
	if f.walkTo(f.end(f.Scene.Door, f.Scene.Room), mind.Reach, f.RunSpeed) {
		f.do(mind.ShutDoor, f.Scene.Door)
	}
	f.Intent.ThinkBy(f.now() + 2)
}
