package indoor

import (
	"picket/geo"
	"picket/mind"
)

// Journey is his way to another room, and his watch on its progress.
type Journey struct {
	// Opening is the next on the way From one room To another, as he planned at Planned.
	From, To, Opening int32
	Planned           mind.Tick
	// He was last at Mark, or not trying to move, at Moved.
	Mark  geo.Vec
	Moved mind.Tick
	// Anchor and Anchored are the same over a wider circle, within which a crowd may carry him to and fro.
	Anchor   geo.Vec
	Anchored mind.Tick
	// Stalls counts the times since then that he has run out of patience.
	Stalls int
}

// stalled reports whether he has been trying to move for a while and getting nowhere. It is true once for each such while.
func (f *Fighter) stalled() bool {
	const patience, inACrowd = 6 * mind.Second, 13 * mind.Second
	if f.now()-f.Journey.Moved < patience && f.now()-f.Journey.Anchored < inACrowd {
		return false
	}
	f.Journey.Moved, f.Journey.Anchored, f.Journey.Stalls = f.now(), f.now(), f.Journey.Stalls+1
	return true
}

func (f *Fighter) noteHeadway() {
	j, p := &f.Journey, f.Percept
	excused := f.Plan.Speed == 0 || f.Nerve.Suppression >= 1 || f.Nerve.Shock > 0
	if excused || p.At.Dist2(j.Mark) > 1 {
		j.Mark, j.Moved, j.Stalls = p.At.Vec, p.Now, 0
	}
	if excused || p.At.Dist2(j.Anchor) > 4 {
		j.Anchor, j.Anchored = p.At.Vec, p.Now
	}
}

// walkTo heads for a spot in this room, and reports whether he is within a distance of it.
func (f *Fighter) walkTo(spot geo.Spot, within, speed float64) bool {
	if f.Percept.At.Dist(spot.Vec) <= within {
		return true
	}
	f.Plan.To, f.Plan.Speed, f.Plan.Posture = spot, speed, 0
	return false
}

// pass goes to an opening of this room and through it, breaking it down if he has found it locked.
func (f *Fighter) pass(opening int32, speed float64) {
	const shunFor = 20 * mind.Second
	note, end := &f.Map.Openings[opening], f.end(opening, f.Scene.Room)
	// Whoever is in his way will be gone in a moment, or else he tries another.
	if f.stalled() {
		note.Shunned, f.Journey.Planned = f.now()+shunFor, mind.Never
	}
	if !f.walkTo(end, mind.Reach, speed) {
		f.Intent.ThinkBy(f.now() + 1 + mind.Tick((f.Percept.At.Dist(end.Vec)-mind.Reach)/speed/mind.StepSeconds))
		return
	}
	if f.do(mind.Pass, opening); note.Locked {
		f.do(mind.Breach, opening)
	}
	if o := &f.house.Openings[opening]; o.Kind != mind.Stairs {
		f.Plan.Look = o.Through.Scale(float64(1 - 2*o.Side(f.Scene.Room)))
	}
}

// travel takes the next step toward a room by the ways that he knows, and reports whether he knows of any.
func (f *Fighter) travel(room int32, speed float64, extra func(int32) float64) bool {
	const replanEvery = 5 * mind.Second
	j, here := &f.Journey, f.Scene.Room
	if j.From != here || j.To != room || f.now()-j.Planned > replanEvery || j.Planned == 0 {
		j.From, j.To, j.Opening, j.Planned = here, room, f.search(here, f.Percept.At.Vec, room, extra).to(room).first, f.now()
	}
	if j.Opening == none {
		return false
	}
	f.pass(j.Opening, speed)
	return true
}

// frontier returns the best opening out of the rooms that he can reach into one that is wanted, and the room that it opens from.
// bias is added to its cost, or is unreachable for one that is not wanted.
func (f *Fighter) frontier(extra func(int32) float64, bias func(opening, from, beyond int32) float64) (best, bestFrom int32) {
	p, least := f.search(f.Scene.Room, f.Percept.At.Vec, nowhere, extra), float64(unreachable)
	best = none
	for room := int32(mind.Outside); int(room) < len(f.house.Rooms); room++ {
		step := p.to(room)
		if step.cost >= unreachable/2 {
			continue
		}
		for _, opening := range f.openings(room) {
			if o := &f.house.Openings[opening]; o.Passable {
				if cost := step.cost + f.walk(room, step.at, o.At) + f.toll(opening) + bias(opening, room, o.Beyond(room)); cost < least {
					best, bestFrom, least = opening, room, cost
				}
			}
		}
	}
	return best, bestFrom
}

// reach heads for a room. If he does not know the way he explores, by the nearest opening that he has not been through.
func (f *Fighter) reach(room int32, speed float64, extra func(int32) float64) {
	if f.Map.knows(room) && f.travel(room, speed, extra) {
		return
	}
	f.explore(speed, extra)
}

// explore goes through the nearest opening that leads he knows not where, and reports whether there is one.
func (f *Fighter) explore(speed float64, extra func(int32) float64) bool {
	return f.exploreBy(speed, extra, func(*mind.Opening, int32) float64 { return 0 })
}

// exploreBy is explore with a cost added for each opening and the room beyond it.
func (f *Fighter) exploreBy(speed float64, extra func(int32) float64, bias func(o *mind.Opening, beyond int32) float64) bool {
	opening, from := f.frontier(extra, func(opening, _, beyond int32) float64 {
		if f.Map.knows(beyond) {
			return unreachable
		}
		return bias(&f.house.Openings[opening], beyond)
	})
	if opening != none && from == f.Scene.Room {
		f.pass(opening, speed)
	} else if opening != none {
		f.travel(from, speed, extra)
	}
	return opening != none
}

// pace is a run once there is an enemy about.
func (f *Fighter) pace() float64 {
	if f.InContact() {
		return f.RunSpeed
	}
	return f.WalkSpeed
}

// wary keeps him out of the room where he takes the enemy to be.
func (f *Fighter) wary(room int32) float64 {
	if room == f.Scene.Predicted && f.InContact() {
		return 500
	}
	return keepIn(room)
}
