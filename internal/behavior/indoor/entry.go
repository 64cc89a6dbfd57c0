package indoor

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var stackWait = param.Declare("indoor.stack_wait", 5, 0, 120, "s", param.Assumed, "Longest that a leader waits at a door for his team. At the way into the building it is four times as long.")

// Entry is his part in going through the next door.
type Entry struct {
	// Opening is the one that the team is to go through, From a room. Last is the one that it went through before.
	Opening, From, Last int32
	// Reached is when he got to it, Clears when a grenade thrown through it will have burst, and Went when the word was given. Each is 0 until then.
	Reached, Clears, Went mind.Tick
	// Heard is when a leader last called.
	Heard mind.Tick
	// Swept counts the spots of this room that he has looked from. Marking is set while he has yet to mark it.
	Swept   int
	Marking bool
	// Losses is the harm to his team that he last knew of. Repulsed is set while he falls back through Last, to BackTo, because of more.
	Losses   int
	Repulsed bool
	BackTo   int32
	LastWent mind.Tick
}

func (f *Fighter) hearEntry(from mind.ID, call *mind.Call) {
	e := &f.Entry
	if from > f.ID || f.Duty.Task != mind.Clear {
		return
	}
	if e.Heard = f.now(); e.Opening != call.Opening {
		*e = Entry{Opening: call.Opening, From: call.Room, Last: e.Last, Heard: e.Heard, Losses: e.Losses, Repulsed: e.Repulsed, LastWent: e.LastWent, BackTo: e.BackTo}
	}
	// His leader's word tells him of a room that he may not have been in.
	if call.Room >= 0 {
		note := &f.Map.Rooms[call.Room]
		note.Known, note.Cleared, note.Held = true, f.now(), false
	}
	if call.Kind == mind.Go {
		f.start()
	}
}

func (f *Fighter) start() {
	e := &f.Entry
	e.Went, e.LastWent, e.Last, e.BackTo = f.now(), f.now(), e.Opening, e.From
}

func (f *Fighter) beyond() int32 { return f.house.Openings[f.Entry.Opening].Beyond(f.Entry.From) }

// entered reports whether the present door has been dealt with, by him or by another team.
func (f *Fighter) entered() bool {
	e := &f.Entry
	return e.Opening == none || f.Map.cleared(f.beyond())
}

func (f *Fighter) atDoor() bool { return f.Entry.Opening != none && f.Scene.Room == f.Entry.From }

func (f *Fighter) approach() {
	if f.Entry.Marking && f.inside() {
		f.Plan.Deed.Kind, f.Entry.Marking = mind.Mark, false
		return
	}
	f.reach(f.Entry.From, 1.5*f.WalkSpeed, keepIn)
}

// stackSpot is along the wall beside the opening, by his rank, on alternate sides and out of its line.
func (f *Fighter) stackSpot() geo.Spot {
	o, rank := &f.house.Openings[f.Entry.Opening], f.Picture.Index
	end := f.end(f.Entry.Opening, f.Entry.From)
	aside := float64(1-rank%2*2) * (0.9 + float64(0.7*float64(rank/2)))
	spot, open := f.Terrain.Cast(end, end.Along(o.Through.Right(), aside))
	if !open {
		back := o.Through.Scale(float64(2*o.Side(f.Entry.From) - 1))
		spot, _ = f.Terrain.Cast(spot, spot.Along(back, 0.7*float64(1+rank/2)))
	}
	return spot
}

// stack waits beside the door.
func (f *Fighter) stack() {
	e, spot := &f.Entry, f.stackSpot()
	speed := 1.5 * f.WalkSpeed
	if !f.inside() {
		speed = f.RunSpeed
	}
	distance := f.Percept.At.Dist(spot.Vec)
	if e.Reached == 0 && (distance < 0.5 || distance < 2 && f.Percept.Hindered || f.stalled()) {
		e.Reached = f.now()
	}
	if e.Reached == 0 || distance > 2.5 {
		f.walkTo(spot, 0.3, speed)
	}
	if distance < 4 {
		f.lookAt(f.house.Openings[e.Opening].At)
	}
}

// stacked reports whether enough of the team is with him, or has had long enough.
func (f *Fighter) stacked() bool {
	e, near := &f.Entry, 1
	wait := f.Params.Steps(stackWait)
	if !f.inside() {
		wait *= 4
	}
	for i := range f.Teammates {
		if c := &f.Teammates[i]; c.Health.Active() && c.Floor == f.Percept.At.Floor && f.now()-c.When < 3*mind.Second && c.At.Dist(f.Percept.At.Vec) < 4 {
			near++
		}
	}
	return e.Reached != 0 && !f.Calls.Owed && (near >= min(f.Picture.Armed, 3) || f.now()-e.Reached > wait)
}

// tryDoor opens the door from beside it, and breaks it down if it is locked.
func (f *Fighter) tryDoor() {
	e := &f.Entry
	if !f.walkTo(f.end(e.Opening, e.From), mind.Reach, f.WalkSpeed) {
		f.Intent.ThinkBy(f.now() + 2)
		if f.stalled() {
			f.Map.Openings[e.Opening].Shunned, e.Opening = f.now()+20*mind.Second, none
		}
	} else if f.do(mind.OpenDoor, e.Opening); f.Map.Openings[e.Opening].Locked {
		f.do(mind.Breach, e.Opening)
	}
}

func (f *Fighter) doorShut() bool {
	return f.house.Openings[f.Entry.Opening].Kind == mind.Door && !f.Map.Openings[f.Entry.Opening].Open
}

// grenadeSpot is well into the room beyond.
func (f *Fighter) grenadeSpot() geo.Spot {
	o := &f.house.Openings[f.Entry.Opening]
	side := o.Side(f.Entry.From)
	at := o.Ends[1-side]
	at.Vec = o.At.Along(o.Through, float64(3-6*side))
	return at
}

// friendsBeyond reports whether he believes anyone of his side, or a prisoner, to be in the room that he is about to enter.
func (f *Fighter) friendsBeyond() bool {
	spot := f.grenadeSpot()
	return f.Anyone(func(c *mind.Contact) bool {
		// Another team may miss his warning, and walk in at any moment.
		about := c.Relation == mind.Friend && c.Floor == spot.Floor && c.At.Dist(spot.Vec) < 2*f.Params[blastFeared]
		return c.Health.Alive() && (c.Relation != mind.Enemy || !c.Health.Active()) && f.now()-c.When < 15*mind.Second && (about || f.roomOf(c) == f.beyond())
	})
}

// unbombed reports whether it is long since he threw a grenade through the present door, if he ever did.
func (f *Fighter) unbombed() bool {
	const again = 20 * mind.Second
	bombed := f.Map.Openings[f.Entry.Opening].Bombed
	return f.Entry.Clears == 0 && (bombed == 0 || f.now()-bombed > again)
}

// lob throws from the doorway, and gets back against the wall until it has burst.
func (f *Fighter) lob() {
	e := &f.Entry
	if f.Percept.Did.Kind == mind.ThrowGrenade {
		e.Clears, e.Reached = f.now()+fuse, 0
	}
	if e.Clears != 0 {
		f.stack()
	} else if f.walkTo(f.end(e.Opening, e.From), 0.3, f.WalkSpeed) {
		f.throwAt(mind.ThrowGrenade, f.grenadeSpot())
		f.Map.Openings[e.Opening].Bombed = f.now()
	} else if f.stalled() {
		e.Clears = f.now()
	}
}

func (f *Fighter) giveTheWord() {
	e := &f.Entry
	f.start()
	f.call(mind.Call{Kind: mind.Go, To: mind.Nobody, Room: e.From, Opening: e.Opening, At: f.house.Openings[e.Opening].At})
}

// enter goes through. The leader lets his word get out first.
func (f *Fighter) enter() {
	if f.Calls.Owed && f.now()-f.Entry.Went < mind.Second {
		f.stack()
		return
	}
	f.pass(f.Entry.Opening, f.RunSpeed*0.7)
}

// sentIn reports whether he has been told to go through, or has seen his leader do so.
func (f *Fighter) sentIn() bool {
	e, leader := &f.Entry, f.Teammates.Find(f.Picture.Leader)
	if e.Went == 0 && leader != nil && leader.Source == mind.Seen && leader.When > e.Heard && f.Percept.Reviewed && f.roomOf(leader) == f.beyond() {
		f.start()
	}
	return e.Went != 0
}

func (f *Fighter) otherTeamAt(spot geo.Spot) bool {
	for i := range f.Strangers {
		if c := &f.Strangers[i]; c.Relation == mind.Friend && c.Health.Active() && c.Floor == spot.Floor && c.At.Dist(spot.Vec) < 2 {
			return true
		}
	}
	return false
}

// countLosses blames the last door for harm that comes soon after they went through it.
func (f *Fighter) countLosses() {
	const soon = 15 * mind.Second
	e, losses := &f.Entry, 2*f.Picture.Dead+f.Picture.Hurt
	if f.Picture.Wounded {
		losses++
	}
	if losses > e.Losses && e.Last != none && e.LastWent != 0 && f.now()-e.LastWent < soon {
		e.LastWent = 0
		f.Map.Openings[e.Last].Losses++
		e.Repulsed = f.Duty.Task == mind.Clear
	}
	e.Losses = losses
}

func (f *Fighter) hearRepulse(call *mind.Call) {
	note, e := &f.Map.Openings[call.Opening], &f.Entry
	note.Losses = max(note.Losses, 1)
	e.Last, e.BackTo, e.Repulsed, e.Heard, f.Crisis.PartnerLeft = call.Opening, call.Room, true, f.now(), f.now()
}

func (f *Fighter) startPullingBack() {
	const longest = 8
	e := &f.Entry
	o := &f.house.Openings[e.Last]
	if f.Fight.Until, e.Opening = f.spell(longest), none; !f.followsPartner() {
		f.call(mind.Call{Kind: mind.FallingBack, To: mind.Nobody, Room: e.BackTo, Opening: e.Last, At: o.At})
	}
	if held := o.Beyond(e.BackTo); held >= 0 {
		f.Map.Rooms[held].Held, f.Map.Rooms[held].Cleared = true, 0
	}
	if f.Fight.Spot, _ = f.hidingPlace(f.threatPoint(), f.EyeHeight[trace.Standing]); !f.waitsItOut() {
		f.Record(trace.Retreat, mind.Nobody, o.At, f.roomName(e.BackTo))
	}
}

// waitsItOut reports whether he had better take cover where he is, than queue under fire at the stairs or a window.
func (f *Fighter) waitsItOut() bool {
	return f.house.Openings[f.Entry.Last].Kind > mind.Doorway && f.Scene.Predicted != f.Scene.Room
}

// pullBack gets back through the door and out of its line.
func (f *Fighter) pullBack() {
	e := &f.Entry
	f.Fleeing, f.Plan.Fire = true, true
	if f.Scene.Room == f.house.Openings[e.Last].Beyond(e.BackTo) && f.now() < f.Fight.Until && !f.waitsItOut() {
		f.pass(e.Last, f.RunSpeed)
		return
	}
	if !f.sameRoom(f.Fight.Spot) {
		f.Fight.Spot, _ = f.hidingPlace(f.threatPoint(), f.EyeHeight[trace.Standing])
	}
	if f.walkTo(f.Fight.Spot, 0.3, f.RunSpeed) || f.now() >= f.Fight.Until {
		e.Repulsed, f.Crisis.PartnerLeft = false, mind.Never
	}
}
