package sim

import (
	"picket/geo"
	"picket/internal/param"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/mind"
	"picket/trace"
)

var (
	stairsTime = param.Declare("deed.stairs", 3.5, 0.1, 120, "s", param.Assumed, "Time to go up or down one flight of stairs.")
	windowTime = param.Declare("deed.window", 5, 0.1, 120, "s", param.Assumed, "Time to climb through a window.")
)

// Sign is a side's mark on a room that it has cleared.
type Sign struct {
	Building, Room int32
	Side           uint8
}

// admit brings a building's interior into the run.
func (w *World) admit(building int32) {
	if building >= 0 && w.terrain.Admit(building) {
		w.frame.Opened = append(w.frame.Opened, building)
	}
}

// roomOf returns the interior that someone is in and his room there, or nil and the outside.
func (w *World) roomOf(body *Body) (*interior.Building, int32) {
	if body.At.Floor == 0 {
		return nil, mind.Outside
	}
	house := w.terrain.Admitted(mind.BuildingOf(body.At.Floor))
	return house, house.RoomOf(body.At)
}

// senseRoom fills in a percept's room, and now and then what shows of its openings.
func (w *World) senseRoom(body *Body, p *mind.Percept) {
	house, room := w.roomOf(body)
	if p.Room, p.Ways = room, p.Ways[:0]; house == nil || !p.Reviewed && p.Did.Kind == mind.NoDeed {
		return
	}
	for _, opening := range house.Rooms[room].Openings {
		p.Ways = append(p.Ways, mind.Way{
			Open:   w.terrain.Door(house.Index, opening) == plan.Open,
			Marked: len(w.Signs) > 0 && w.Signs[Sign{house.Index, house.Openings[opening].Beyond(room), body.Side}],
		})
	}
}

func (w *World) mark(body *Body) {
	if house, room := w.roomOf(body); house != nil {
		if w.Signs == nil {
			w.Signs = map[Sign]bool{}
		}
		w.Signs[Sign{house.Index, room, body.Side}] = true
	}
}

// timeAtOpening is timeFor, for a deed at an opening that he must be standing at. Passing a shut door becomes opening it.
func (w *World) timeAtOpening(body *Body, deed *mind.Deed, seconds float64) (float64, bool) {
	house, room := w.roomOf(body)
	if house == nil {
		house = w.terrain.Admitted(deed.Building)
	}
	if house == nil || deed.Opening < 0 || int(deed.Opening) >= len(house.Openings) {
		return 0, false
	}
	deed.Building = house.Index
	o, v := &house.Openings[deed.Opening], w.rules.params
	if !o.Passable || o.Rooms[o.Side(room)] != room || body.At.Dist(o.Ends[o.Side(room)].Vec) > mind.Reach+personalSpace {
		return 0, false
	}
	switch {
	case deed.Kind != mind.Pass:
		return seconds, o.Kind == mind.Door
	case w.terrain.Door(house.Index, deed.Opening) != plan.Open:
		deed.Kind, seconds = mind.OpenDoor, v[deedTimes[mind.OpenDoor]]
	case o.Kind == mind.Stairs:
		seconds = v[stairsTime]
	case o.Kind == mind.Window:
		seconds = v[windowTime]
	}
	if body.Health&trace.MobilityWound != 0 {
		seconds *= 3
	}
	return seconds, true
}

func (w *World) useOpening(id mind.ID, deed *mind.Deed) {
	house, state := w.terrain.Admitted(deed.Building), w.terrain.Door(deed.Building, deed.Opening)
	o := &house.Openings[deed.Opening]
	set := func(to plan.DoorState, detail string) {
		w.terrain.SetDoor(deed.Building, deed.Opening, to)
		w.DoorMoved = w.Now
		w.emit(trace.Door, id, mind.Nobody, o.At, detail)
		w.makeNoise(id)
	}
	switch {
	case deed.Kind == mind.Pass && state == plan.Open:
		w.cross(id, house, o)
	case deed.Kind == mind.Pass:
		w.Senses[id].Did.Kind = mind.ShutDoor
	case deed.Kind == mind.Breach && state != plan.Open:
		set(plan.Open, "breached")
	case deed.Kind == mind.OpenDoor && state == plan.Locked:
		w.Senses[id].Balked = true
		set(plan.Locked, "locked")
	case deed.Kind == mind.OpenDoor && state == plan.Shut:
		set(plan.Open, "opened")
	case deed.Kind == mind.ShutDoor && state == plan.Open:
		set(plan.Shut, "shut")
	}
}

// makeNoise lets the enemies who are close by hear someone at a door.
func (w *World) makeNoise(id mind.ID) {
	body := &w.Bodies[id]
	w.scratch.near = w.crowd.within(body.At.Vec, w.rules.params[footstepRange], w.scratch.near[:0])
	for _, who := range w.scratch.near {
		if other := &w.Bodies[who]; w.relation(other, body) == mind.Enemy && w.terrain.Walls(body.At, other.At, 2) < 2 {
			w.sound(who, id, mind.Sound{Noise: mind.Footsteps})
		}
	}
}

// cross takes a person to the far end of an opening, or to the nearest free spot there. If there is none, those in the way are asked to make room.
func (w *World) cross(id mind.ID, house *interior.Building, o *mind.Opening) {
	const tries, goldenAngle = 24, 137.50776405
	body := &w.Bodies[id]
	_, from := w.roomOf(body)
	end := o.Ends[1-o.Side(from)]
	enter := func(who mind.ID, room int32) {
		name := "outside"
		if room != mind.Outside {
			name = house.Rooms[room].Name
		}
		w.emit(trace.Enter, who, mind.Nobody, o.At, name)
	}
	w.scratch.near = w.crowd.within(end.Vec, 3+longestStep, w.scratch.near[:0])
	for try := range tries {
		spot, _ := w.terrain.MeshOf(end.Floor).Cast(end, end.Along(geo.Heading(goldenAngle*float64(try)), 0.08*float64(try)))
		if w.standsAt(spot, id) != mind.Nobody {
			continue
		}
		enter(id, o.Beyond(from))
		body.At, body.Posture, body.Changed, body.Gait = spot, trace.Standing, w.Now, Gait{Mark: spot.Vec, Stuck: body.Gait.Stuck}
		w.Wills[id].Speed, w.Senses[id].Alone = 0, false
		return
	}
	// A cupboard may have room for one only: then the two change places.
	if who := w.standsAt(end, id); !w.Bodies[who].rooted() {
		other := &w.Bodies[who]
		enter(id, o.Beyond(from))
		enter(who, from)
		body.At, other.At, body.Changed, other.Changed = other.At, body.At, w.Now, w.Now
	}
}

// standsAt returns a living person of those last searched for who is too close to a spot, or Nobody.
func (w *World) standsAt(spot geo.Spot, but mind.ID) mind.ID {
	for _, who := range w.scratch.near {
		if other := &w.Bodies[who]; who != but && !other.outsider() && other.Health.Alive() && other.At.Floor == spot.Floor && other.At.Dist2(spot.Vec) < personalSpace*personalSpace {
			return who
		}
	}
	return mind.Nobody
}
