package indoor

import (
	"slices"

	"picket/mind"
	"picket/trace"
)

// lookFor is the least that he looks round a room before he takes it to be clear.
const lookFor = 16

// leading reports whether he picks the next door himself: as the leader, or because he has long heard nothing from one.
func (f *Fighter) leading() bool {
	const lost = 40 * mind.Second
	return f.Leads() || f.now()-f.Entry.Heard > lost
}

func (f *Fighter) roomUnsearched() bool { return f.inside() && !f.Map.cleared(f.Scene.Room) }

func (f *Fighter) startSearch() { f.Entry.Swept, f.Fight.Until = 0, f.now()+lookFor }

// searchRoom gets out of the doorway and looks round. The leader also walks to wherever he must to see it all.
func (f *Fighter) searchRoom() {
	e, room := &f.Entry, f.room()
	if f.leading() && e.Swept < len(room.Sweep) {
		if f.walkTo(room.Sweep[e.Swept], 1, 1.3*f.WalkSpeed) || f.stalled() {
			e.Swept, f.Fight.Until = e.Swept+1, f.now()+lookFor*3/4
		}
		f.lookRound()
		return
	}
	f.takePosition()
	if f.lookRound(); f.now() < f.Fight.Until {
		return
	}
	note := &f.Map.Rooms[f.Scene.Room]
	if note.Cleared, note.Held = f.now(), false; f.leading() {
		f.Record(trace.Cleared, mind.Nobody, room.Middle.Vec, room.Name)
		e.Opening, e.Marking = none, !slices.ContainsFunc(room.Openings, func(opening int32) bool {
			o := &f.house.Openings[opening]
			return o.Passable && !f.Map.cleared(o.Beyond(f.Scene.Room))
		})
	}
	f.Dismiss(func(c *mind.Contact) bool { return f.roomOf(c) == f.Scene.Room })
	f.read(false)
}

var forDoors = mind.For("next door")

// chooseDoor takes the nearest way into a room that is not yet clear: on this floor first, and by a door that has cost nobody if there is one.
func (f *Fighter) chooseDoor() {
	const otherFloor, whim, mostLosses, crowded = 200, 4, 3, 15
	e, floor := &f.Entry, f.Percept.At.Floor
	goal := slices.IndexFunc(f.Duty.Rooms, func(room int32) bool { return !f.Map.cleared(room) })
	throughCleared := func(room int32) float64 {
		if !f.Map.cleared(room) {
			return unreachable / 2
		}
		return keepIn(room) / 4
	}
	opening, from := f.frontier(throughCleared, func(opening, from, beyond int32) float64 {
		o, note := &f.house.Openings[opening], &f.Map.Openings[opening]
		if f.Map.cleared(beyond) || note.Losses >= mostLosses {
			return unreachable
		}
		cost := float64(whim * f.Dice.Uniform(forDoors, opening))
		if goal >= 0 && f.Map.knows(f.Duty.Rooms[goal]) {
			middle := f.house.Rooms[f.Duty.Rooms[goal]].Middle
			storeys := mind.StoreyOf(middle.Floor) - mind.StoreyOf(f.house.Rooms[beyond].Middle.Floor)
			return cost + float64(3*f.house.Rooms[beyond].Middle.Dist(middle.Vec)) + float64(otherFloor*max(storeys, -storeys))
		}
		if f.inside() && (o.Kind == mind.Stairs || f.house.Rooms[beyond].Middle.Floor != floor) {
			cost += otherFloor
		}
		if f.otherTeamAt(f.end(opening, from)) {
			cost += crowded
		}
		return cost
	})
	if len(f.Duty.Rooms) > 0 && goal < 0 || opening == none {
		f.finishClearing()
		return
	}
	*e = Entry{Opening: opening, From: from, Last: e.Last, Heard: e.Heard, Losses: e.Losses, Marking: e.Marking}
	f.call(mind.Call{Kind: mind.StackUp, To: mind.Nobody, Room: from, Opening: opening, At: f.house.Openings[opening].At})
}

// finishClearing succeeds unless he has had to leave the enemy in some room.
func (f *Fighter) finishClearing() {
	status := mind.Done
	for room, note := range f.Map.Rooms {
		if note.Held && (len(f.Duty.Rooms) == 0 || slices.Contains(f.Duty.Rooms, int32(room))) {
			status = mind.Failed
		}
	}
	f.Entry.Opening = none
	f.endMission(status)
	f.holdHere()
}

func (f *Fighter) secured(who mind.ID) bool { return slices.Contains(f.Scene.Secured, who) }

// takePrisoner goes up to someone who has surrendered, and secures him.
func (f *Fighter) takePrisoner() {
	const armsLength = 1.5
	s := &f.Scene
	prisoner := f.Strangers.Find(s.Prisoner)
	f.lookAt(prisoner.At)
	if f.Percept.Did.Kind == mind.Capture || f.stalled() {
		s.Secured, s.Prisoner = append(s.Secured, s.Prisoner), mind.Nobody
	} else if f.walkTo(f.Terrain.Nearest(f.Percept.At, prisoner.At), armsLength, f.WalkSpeed) {
		f.Plan.Deed = mind.Deed{Kind: mind.Capture, Who: s.Prisoner}
	}
}

// guard is what a follower does until he is called. Outside, he makes for the entrance.
func (f *Fighter) guard() {
	const near = 6
	if f.inside() {
		f.takePosition()
	} else if !f.walkTo(f.Mission.Place(), near, f.RunSpeed) {
		f.Entry.Heard = f.now()
	}
}
