package indoor

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var nearRange = param.Declare("indoor.near", 15, 1, 200, "m", param.Assumed, "Distance within which an enemy in the building counts as near.")

// Scene is his reading of the situation, which the operators' conditions ask about.
type Scene struct {
	// Room is the one that he is in, since Entered.
	Room    int32
	Entered mind.Tick
	// InView is set while he sees his target. Predicted is the room that he takes that enemy to be in, if he has one.
	InView    bool
	Predicted int32
	// Door is the opening of his room by which he expects the enemy, or none.
	Door int32
	// Enemies counts those who are near.
	Enemies int
	// Civilians is set once he has seen any in the building.
	Civilians bool
	// Prisoner is someone in the room who has surrendered and is not yet secured, or Nobody. Secured lists those who are.
	Prisoner mind.ID
	Secured  []mind.ID
}

// Perceive brings his map and his reading of things up to date. He has already taken in the people.
func (f *Fighter) Perceive() {
	p, s := f.Percept, &f.Scene
	moved := s.Room != p.Room
	if moved {
		s.Room, s.Entered, f.Journey.Moved, f.Journey.Anchored = p.Room, p.Now, p.Now, p.Now
	}
	if f.inside() {
		note := &f.Map.Rooms[s.Room]
		note.Known, note.Visited = true, p.Now
	}
	for i, way := range p.Ways {
		note := &f.Map.Openings[f.room().Openings[i]]
		note.Open, note.Locked = way.Open, note.Locked && !way.Open
		if beyond := f.house.Openings[f.room().Openings[i]].Beyond(s.Room); way.Marked && !f.Map.Rooms[beyond].Held && f.Map.Rooms[beyond].Cleared == 0 {
			f.Map.Rooms[beyond].Cleared = p.Now
		}
	}
	if tried := p.Did; tried.Kind >= mind.OpenDoor && tried.Kind <= mind.Pass && tried.Building == f.Building {
		note := &f.Map.Openings[tried.Opening]
		note.Locked, note.Open = p.Balked, !p.Balked && tried.Kind != mind.ShutDoor
		if p.Balked {
			f.Journey.Planned = mind.Never
		}
	}
	f.noteHeadway()
	if f.Serial != f.Mission.Serial {
		f.takeMission()
	} else if f.Status != f.Mission.Status {
		f.standDown()
	}
	if p.Reviewed && f.Mission.Task == mind.Clear && f.leading() {
		f.TakeOverIfCutOff()
	}
	f.warn()
	f.noticeThrows()
	f.hearCalls()
	if moved || p.Reviewed || p.Said || len(p.Seen)+len(p.Sounds)+len(p.Heard) > 0 {
		f.read(moved)
	}
}

func (f *Fighter) read(moved bool) {
	target := f.Target()
	f.Scene.InView = target != nil && f.InView(target)
	f.count()
	f.predict(target, moved)
	f.countLosses()
}

// roomOf returns the room that holds a contact's believed place. Anywhere but in this building is outside.
func (f *Fighter) roomOf(c *mind.Contact) int32 {
	if mind.BuildingOf(c.Floor) != f.Building {
		return mind.Outside
	}
	return f.Terrain.RoomAt(c.Spot())
}

func (f *Fighter) isHere(c *mind.Contact) bool {
	return c.Floor == f.Percept.At.Floor && f.roomOf(c) == f.Scene.Room
}

// lately is how long someone who is out of view is taken to have stayed in a room.
const lately = 5 * mind.Second

func (f *Fighter) count() {
	s, here, near := &f.Scene, f.Percept.At, f.Params[nearRange]
	s.Enemies, s.Prisoner = 0, mind.Nobody
	for i := range f.Strangers {
		switch c := &f.Strangers[i]; {
		case c.Relation == mind.Neutral:
			s.Civilians = s.Civilians || mind.BuildingOf(c.Floor) == f.Building
		case c.Relation != mind.Enemy || c.Floor != here.Floor:
		case c.Health.Active():
			if f.Threatens(c) && c.At.Dist2(here.Vec) < near*near {
				s.Enemies++
			}
		case c.Health.Alive() && c.Source != mind.Told && f.now()-c.When < lately && !f.secured(c.Who) && f.isHere(c):
			s.Prisoner = c.Who
		}
	}
}

// friends counts those of his side whom he takes to be in the room.
func (f *Fighter) friends() (count int) {
	for _, list := range [...]mind.Contacts{f.Teammates, f.Strangers} {
		for i := range list {
			c := &list[i]
			if gone := f.now()-c.When > lately && c.Velocity != (geo.Vec{}); c.Relation <= mind.Friend && c.Health.Active() && c.Source != mind.Told && !gone && f.isHere(c) {
				count++
			}
		}
	}
	return count
}

// predict places his target. One who was last seen making for an opening close by is taken to have gone through it.
func (f *Fighter) predict(target *mind.Contact, moved bool) {
	s, room := &f.Scene, int32(nowhere)
	if target != nil {
		room = f.roomOf(target)
		if heading := target.Velocity.Unit(); !s.InView && heading != (geo.Vec{}) && f.Map.knows(room) {
			for _, opening := range f.openings(room) {
				if o := &f.house.Openings[opening]; o.Passable && o.At.Dist(target.At) < 2.5 && target.At.Toward(o.At).Dot(heading) > 0.7 {
					room = o.Beyond(room)
					break
				}
			}
		}
		if room >= 0 && target.When > f.Map.Rooms[room].Cleared {
			f.Map.Rooms[room].Cleared, f.Map.Rooms[room].Held = 0, true
		}
	}
	if room != s.Predicted || moved {
		s.Predicted, s.Door = room, none
		if f.inside() {
			s.Door = f.expectedDoor(target)
		}
	}
}

var forGuessing = mind.For("guess")

// expectedDoor returns the opening by which the shortest way that he knows from the enemy comes into his room.
// With no enemy it starts from where he was told to expect one. If he knows of no way, or misjudges it, he guesses.
func (f *Fighter) expectedDoor(target *mind.Contact) int32 {
	s, occasion := &f.Scene, f.Scene.Entered+f.Scene.Predicted
	from, at := int32(mind.Outside), f.room().Middle.Along(f.Duty.Threat, 100)
	if target != nil && s.Predicted != s.Room && f.Map.knows(s.Predicted) {
		from, at = s.Predicted, target.At
	}
	if door := f.search(from, at, s.Room, keepIn).to(s.Room).last; door != none && !f.misjudges(occasion) {
		return door
	}
	door, seen := int32(none), 0.0
	for i, opening := range f.room().Openings {
		if o := &f.house.Openings[opening]; o.Passable && o.Kind != mind.Window {
			if seen++; f.Dice.Chance(1/seen, forGuessing+mind.Purpose(i), occasion) {
				door = opening
			}
		}
	}
	return door
}

// threatPoint returns where he would point his weapon.
func (f *Fighter) threatPoint() geo.Spot {
	s := &f.Scene
	if target := f.Target(); target != nil && (s.InView || s.Predicted == s.Room || s.Door == none) {
		return target.Spot()
	}
	if s.Door == none {
		return geo.Spot{Vec: f.Percept.At.Add(f.Percept.Facing), Floor: f.Percept.At.Floor}
	}
	return f.end(s.Door, s.Room)
}

// othersNear reports whether he believes anyone whom he should spare to be within a distance of a spot.
func (f *Fighter) othersNear(spot geo.Spot, within float64, onlyCivilians bool) bool {
	return f.Anyone(func(c *mind.Contact) bool {
		spared := c.Relation == mind.Neutral || !onlyCivilians && (c.Relation != mind.Enemy || !c.Health.Active())
		return spared && c.Health.Alive() && c.Floor == spot.Floor && c.At.Dist(spot.Vec) < within && f.Terrain.Hidden(spot, 0.3, c.Spot()) < 1
	})
}
