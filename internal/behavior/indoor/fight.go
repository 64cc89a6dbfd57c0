package indoor

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/mind"
	"picket/mind/goal"
	"picket/trace"
)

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
		if f.walkTo(f.Terrain.Nearest(f.Percept.At, target.At), armsLength, f.RunSpeed*0.6) && f.masked() && f.inside() {
			f.workRound(target.At)
		}
	} else if f.Scene.Predicted != f.Scene.Room {
		// He leaves his room for good, or duty would turn him back at its door.
		if f.Duty.Task == mind.Defend {
			f.holdHere()
		}
		f.reach(f.Scene.Predicted, f.RunSpeed, keepIn)
	}
}

// workRound steps aside, toward the middle of the room. Two who have the enemy between them then both get a line.
func (f *Fighter) workRound(enemy geo.Vec) {
	here := f.Percept.At
	aside := here.Toward(enemy).Right()
	if aside.Dot(f.room().Middle.Sub(enemy)) < 0 {
		aside = aside.Scale(-1)
	}
	spot, _ := f.Terrain.Cast(here, here.Add(aside))
	f.walkTo(spot, 0.3, f.WalkSpeed)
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
	case mind.Sentry:
		// Once they have fired at him there is nothing left to hide.
		return close || f.onDuty() && f.now()-f.Nerve.Shot < 4*lately
	}
	return close && (f.Duty.Task != mind.Withdraw || f.CanShoot() && f.Scene.Predicted == f.Scene.Room)
}

// Duelling reports whether he is shooting it out with an enemy close by, so that news must wait.
func (f *Fighter) Duelling() bool {
	return f.Plan.Fire && (!f.Gun.Holding || f.Plan.Speed > 0) && (f.Scene.InView && f.Picture.TargetRange < f.Params[nearRange] || f.Scene.Predicted >= 0)
}

// masked is his being unable to fire for the people in his way.
func (f *Fighter) masked() bool { return f.Scene.InView && f.Gun.Holding }

func (f *Fighter) preferHiding() float64 {
	if f.masked() {
		return 2
	}
	return goal.Average(0.2, 2*f.Nerve.Suppression, min(f.Picture.TargetRange/20, 1))
}

func (f *Fighter) preferCharge() float64 {
	switch {
	case f.Mode() == team.Berserk:
		return 5
	// Someone who cannot fire for the people in his way must get closer, unless that is through a door into fire.
	case f.masked() && (f.Scene.Predicted == f.Scene.Room || f.Nerve.Suppression < 0.1):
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
