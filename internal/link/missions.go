package link

import (
	"slices"
	"sync"
	"time"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain/nav"
	"picket/trace"
)

// routes keeps the walks that have been drawn, by the place in the chronicle of the event that began each.
type routes struct {
	sync.Mutex
	router *nav.Router
	found  map[int]route
}

type route struct {
	corners Floats
	box     geo.Box
}

func (m *moment) missions() (missions []Mission) {
	var tasked []int
	index := map[string]int{}
	for i, e := range m.past.lasting {
		if e.Kind != trace.Tasked && e.Kind != trace.Mission {
			continue
		}
		unit := m.run.Header.Person(e.Who).Unit
		at, known := index[unit]
		switch {
		case m.as != nil && !slices.ContainsFunc(m.as, func(who int32) bool { return m.run.Header.Roster[who].Unit == unit }):
		case e.Kind == trace.Tasked:
			if !known {
				at, index[unit], missions, tasked = len(missions), len(missions), append(missions, Mission{}), append(tasked, 0)
			}
			missions[at], tasked[at] = Mission{Unit: unit, Kind: e.Detail, Status: "active", Since: e.Step, To: centimetres(e.To)}, i
		case known:
			missions[at].Status = e.Detail
		}
	}
	if m.setup != nil {
		m.addRoutes(missions, tasked)
	}
	return missions
}

// addRoutes leaves for the next view those that it has no time to find.
func (m *moment) addRoutes(missions []Mission, tasked []int) {
	const allowed = 50 * time.Millisecond
	known, began := &m.run.routes, time.Now()
	known.Lock()
	defer known.Unlock()
	if known.router == nil {
		known.router, known.found = m.setup.Map.Mesh.NewRouter(), map[int]route{}
	}
	for i := range missions {
		if missions[i].Status != "active" {
			continue
		}
		walk, found := known.found[tasked[i]]
		if !found && time.Since(began) < allowed {
			e := &m.past.lasting[tasked[i]]
			walk = m.walk(known.router, e.At, m.placesOf(missions[i].Unit, e))
			known.found[tasked[i]] = walk
		}
		if walk.box.Overlaps(m.box) {
			missions[i].Route = walk.corners
		}
	}
}

// placesOf returns all the places of a mission, whose event holds only the last.
func (m *moment) placesOf(unit string, e *record.LevelEvent) []geo.Spot {
	index := slices.IndexFunc(m.setup.Units, func(u setup.Unit) bool { return u.Name == unit })
	fits := func(given *setup.Mission) bool {
		return given != nil && given.Kind == e.Detail && same(given.Places[len(given.Places)-1].Vec, e.To)
	}
	if cause := m.past.cause(m.setup, e.Step, func(c *setup.Event) bool { return c.Unit == index && fits(&c.Mission) }); cause != nil && e.Step > 0 {
		return cause.Mission.Places
	}
	if index >= 0 && fits(m.setup.Units[index].Mission) {
		return m.setup.Units[index].Mission.Places
	}
	return []geo.Spot{{Vec: e.To}}
}

func (m *moment) walk(router *nav.Router, start geo.Vec, places []geo.Spot) route {
	from, _ := m.setup.Map.Usable(start)
	corners := []geo.Spot{from}
	for _, place := range places {
		to, _ := m.setup.Map.Usable(place.Vec)
		corners, _ = router.Route(corners[len(corners)-1], to, corners)
	}
	var xy []float32
	box := geo.BoxOf(from.Vec)
	for _, corner := range corners {
		xy, box = append(xy, float32(corner.X), float32(corner.Y)), box.Extend(corner.Vec)
	}
	return route{pack(xy), box}
}
