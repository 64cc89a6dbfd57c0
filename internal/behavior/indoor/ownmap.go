package indoor

import (
	"slices"

	"picket/geo"
	"picket/mind"
)

// nowhere stands for no room at all, not even the outside.
const nowhere = -2

// OwnMap is what he knows of the building. He knows its outside, and the openings of each room that he knows.
type OwnMap struct {
	Rooms    []RoomNote
	Openings []OpeningNote
}

// RoomNote is what he knows of a room.
type RoomNote struct {
	Known bool
	// Visited is when he was last in it, and Cleared when he last took it to be free of the enemy; 0 for never.
	Visited, Cleared mind.Tick
	// Held is set while he believes that the enemy is in it.
	Held bool
}

// OpeningNote is what he knows of an opening.
type OpeningNote struct {
	Open, Locked bool
	// Losses counts the times that going through it has cost his team someone.
	Losses uint8
	// Until Shunned, he takes it to be blocked. Bombed is when he last threw a grenade through it, or 0.
	Shunned, Bombed mind.Tick
}

func newOwnMap(house *mind.Building, given bool) OwnMap {
	return OwnMap{slices.Repeat([]RoomNote{{Known: given}}, len(house.Rooms)), make([]OpeningNote, len(house.Openings))}
}

func (m *OwnMap) knows(room int32) bool {
	return room == mind.Outside || room >= 0 && m.Rooms[room].Known
}

func (m *OwnMap) cleared(room int32) bool { return room == mind.Outside || m.Rooms[room].Cleared != 0 }

// openings returns those of a room, or of the outside.
func (f *Fighter) openings(room int32) []int32 {
	if room == mind.Outside {
		return f.house.Outer
	}
	return f.house.Rooms[room].Openings
}

// end returns where to stand in a room to use one of its openings.
func (f *Fighter) end(opening, room int32) geo.Spot {
	o := &f.house.Openings[opening]
	return o.Ends[o.Side(room)]
}

// paths holds the result of the last search, by room, with the outside first. It is only working memory.
type paths struct {
	steps []step
	open  []int32
}

// step is how a room is best reached: at a cost in metres, coming in by one opening, having left the start by another.
type step struct {
	cost        float64
	last, first int32
	at          geo.Vec
	settled     bool
}

const unreachable = 1e18

func (p *paths) to(room int32) *step { return &p.steps[room+1] }

// toll returns what passing an opening is worth to him in metres, apart from the walk to it.
func (f *Fighter) toll(opening int32) float64 {
	const stairs, window, locked, loss, shunned = 6, 60, 25, 150, 300
	note := &f.Map.Openings[opening]
	toll := 1 + float64(loss*float64(note.Losses)) + [...]float64{mind.Stairs: stairs, mind.Window: window}[f.house.Openings[opening].Kind]
	if note.Locked {
		toll += locked
	}
	if f.now() < note.Shunned {
		toll += shunned
	}
	return toll
}

// search finds the ways from a place to the rooms that he knows, as far as the room until, which may be nowhere. extra is the added cost of entering a room.
func (f *Fighter) search(from int32, at geo.Vec, until int32, extra func(room int32) float64) *paths {
	p := &f.paths
	p.steps = slices.Grow(p.steps[:0], len(f.house.Rooms)+1)[:len(f.house.Rooms)+1]
	for i := range p.steps {
		p.steps[i] = step{cost: unreachable, last: none, first: none}
	}
	*p.to(from), p.open = step{last: none, first: none, at: at}, append(p.open[:0], from)
	for len(p.open) > 0 {
		nearest := 0
		for i, room := range p.open {
			if p.to(room).cost < p.to(p.open[nearest]).cost {
				nearest = i
			}
		}
		room := p.open[nearest]
		p.open = slices.Delete(p.open, nearest, nearest+1)
		here := p.to(room)
		if here.settled = true; room == until {
			break
		}
		for _, opening := range f.openings(room) {
			o := &f.house.Openings[opening]
			beyond := o.Beyond(room)
			if !o.Passable || !f.Map.knows(beyond) || p.to(beyond).settled {
				continue
			}
			cost, there := here.cost+f.walk(room, here.at, o.At)+f.toll(opening)+extra(beyond), p.to(beyond)
			if cost >= there.cost {
				continue
			}
			if there.cost == unreachable {
				p.open = append(p.open, beyond)
			}
			if *there = (step{cost: cost, last: opening, first: here.first, at: o.At}); room == from {
				there.first = opening
			}
		}
	}
	return p
}

// walk reckons the metres between two points of a room. Outside, the building is in the way.
func (f *Fighter) walk(room int32, from, to geo.Vec) float64 {
	if room == mind.Outside {
		return float64(2 * from.Dist(to))
	}
	return from.Dist(to)
}

// keepIn makes a way through the rooms seem better than one round the outside.
func keepIn(room int32) float64 {
	if room == mind.Outside {
		return 200
	}
	return 0
}
