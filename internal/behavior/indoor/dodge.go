package indoor

import (
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// burstHeight is how high above the floor he takes a grenade to burst.
const burstHeight = 0.3

func (f *Fighter) noticeThrows() {
	// If he does not see his own land, he takes it to be where he aimed.
	if did := &f.Percept.Did; did.Kind == mind.ThrowGrenade {
		f.noticeMissile(did.At, f.now())
	}
	for i := range f.Percept.Sounds {
		// Nobody stays to see whether it is only a rock.
		if sound := &f.Percept.Sounds[i]; sound.Noise == mind.Thrown {
			f.noticeMissile(geo.Spot{Vec: sound.At, Floor: sound.Floor}, f.now())
		}
	}
}

func (f *Fighter) noticeMissile(at geo.Spot, lands mind.Tick) {
	// Someone who only hears the warning may be about to walk in on it, so a wall between makes no difference.
	if here := f.Percept.At; at.Dist(here.Vec) < 2*f.Params[blastFeared] && !f.byStairs(at) {
		f.Fight.Missile, f.Fight.Landed = at, lands
	}
}

func (f *Fighter) startDodging() {
	spot, hidden := f.hidingPlace(f.Fight.Missile, burstHeight)
	f.Fight.Spot, f.Crisis.Exit = spot, none
	if !hidden && !f.inside() {
		f.Fight.Spot, _ = f.Terrain.Cast(f.Percept.At, f.Percept.At.Along(f.Fight.Missile.Toward(f.Percept.At.Vec), 8))
	} else if !hidden && spot.Dist(f.Fight.Missile.Vec) < f.Params[blastFeared] {
		f.Crisis.Exit, f.Crisis.From = f.boltHole(), f.Scene.Room
	}
}

// boltHole returns the nearest door that he could get through in time and that leads neither toward it nor, for an attacker, into a room that is not clear, or none.
func (f *Fighter) boltHole() (best int32) {
	best, least := none, f.RunSpeed*mind.Seconds(fuse)/2
	for _, opening := range f.room().Openings {
		o := &f.house.Openings[opening]
		beyond := o.Beyond(f.Scene.Room)
		if f.end(opening, beyond).Dist(f.Fight.Missile.Vec) < f.end(opening, f.Scene.Room).Dist(f.Fight.Missile.Vec) || f.Duty.Task == mind.Clear && !f.Map.cleared(beyond) {
			continue
		}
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
		f.Fight.Spot, _ = f.hidingPlace(f.Fight.Missile, burstHeight)
		f.Crisis.Exit = none
		f.walkTo(f.Fight.Spot, 0.2, f.RunSpeed)
	case f.walkTo(f.Fight.Spot, 0.2, f.RunSpeed) || f.now()-f.Fight.Landed > fuse-3*mind.Second/2:
		// Behind a wall he can stay up and keep fighting.
		if f.Plan.Speed, f.Plan.Posture = 0, trace.Prone; f.Terrain.Hidden(f.Fight.Missile, burstHeight, f.Percept.At) > f.EyeHeight[trace.Standing] && !f.pastDoor(f.Fight.Missile, f.Percept.At) {
			f.Plan.Posture, f.Plan.Fire = trace.Kneeling, f.Scene.InView
			f.watch()
		}
	}
}
