// Package landuse says what a map's buildings and open ground are for: where civilians
// live, work, eat and gather, and at what hours. docs/town-map.md lists its assumptions.
package landuse

import (
	"hash/fnv"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/streets"
)

// Town depends on its map alone and never changes, so goroutines and runs may share it.
// It has somewhere to live, work, run errands and eat, and each district has a gathering place.
type Town struct {
	Sites     []Site
	Districts []District
	Streets   *streets.Network
}

// Site is a building or a piece of open ground that people go to.
type Site struct {
	// Name is empty for most. Use is one of the constants Home to Square.
	Name, Use string
	// At is the middle of the building or the open ground.
	At geo.Vec
	// Radius is 0 for a building. In the open it is that of a disc of walkable ground round At.
	Radius float64
	// Building is its index in the plan, if it is one.
	Building int32
	// Door is an index of Streets.Points: outside the wall that faces the street, or At in the open.
	Door     int32
	District int32
	// Homes, Jobs, Errands and Seats are roughly how many people can live, work, be served and eat here.
	Homes, Jobs, Errands, Seats float32
	// Gathering is set where a crowd would form.
	Gathering bool
	// Working is when its staff work, and Serving when it serves food or customers.
	Working, Serving Hours
}

// District is the ground that is nearer to its Centre than to any other's.
type District struct {
	Name   string
	Centre geo.Vec
}

// Of works out the town of a map.
func Of(m *terrain.Map) *Town {
	all := buildings(m.Plan)
	all = append(all, squares(m)...)
	if !anyIndoors(all) {
		all = append(all, camps(m)...)
	}
	lots := make([]streets.Lot, len(all))
	for i, p := range all {
		lots[i] = streets.Lot{At: p.At, Outline: p.outline}
	}
	network, doors := streets.Build(m, lots)
	var reached []premises
	for i, p := range all {
		if p.Door = doors[i]; p.Door != streets.None {
			reached = append(reached, p)
		}
	}
	if len(reached) == 0 {
		reached = append(reached, camp(m, network.Points[0]))
	}
	fillShortages(reached)

	t := &Town{Streets: network, Sites: make([]Site, len(reached))}
	for i, p := range reached {
		t.Sites[i] = p.Site
	}
	t.divide(m.Plan)
	t.addGatherings(m, reached)
	return t
}

// lot returns a number below n that depends only on an id and a purpose.
func lot(id, purpose string, n int) int {
	h := fnv.New64a()
	_, _ = h.Write([]byte(id + purpose)) // it cannot fail
	return int(h.Sum64() * 0x9e3779b97f4a7c15 >> 33 % uint64(n))
}
