package setup

import (
	"cmp"
	"fmt"
	"slices"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/mind"
	"picket/scenario"
)

// mission resolves the mission of a unit that starts at a spot.
func (r *resolver) mission(m *scenario.Mission, start geo.Spot) Mission {
	kind, places := m.Task()
	mission := Mission{Kind: kind, Loop: m.Loop, Formation: m.Formation, Run: m.Pace == "run"}
	if len(places) == 0 {
		return mission
	}
	home := r.interiorAt(start)
	if kind == "clear" || kind == "sentry" || kind == "roam" || kind == "defend" && r.meansIndoors(places, home) {
		if mission.Indoors = r.indoors(m, home, nil); mission.Indoors == nil {
			return mission
		}
		mission.Places = []geo.Spot{r.out.Map.Interior(mission.Indoors.Building).Entrance(start.Vec)}
	} else {
		from := start
		for i := range places {
			from = r.outdoors(&places[i], from.Vec)
			mission.Places = append(mission.Places, from)
		}
		if kind == "defend" && r.out.Map != nil && !m.Broken && (len(places) > 1 || m.Fallback != nil || m.Threat != nil) {
			r.Add(m.Source, "out of doors, defend takes one place and no fallback or threat; to defend a building, write defend: {building: ...}")
		}
	}
	mission.Facing = r.facing(m.Facing, mission.Places[len(mission.Places)-1])
	return mission
}

// interiorAt returns the building that a spot is in, or nil.
func (r *resolver) interiorAt(s geo.Spot) *interior.Building {
	if s.Floor == 0 {
		return nil
	}
	return r.out.Map.Interior(mind.BuildingOf(s.Floor))
}

// meansIndoors reports whether any of a mission's places is in a building. home is the one that its unit starts in.
func (r *resolver) meansIndoors(places []scenario.Place, home *interior.Building) bool {
	return slices.ContainsFunc(spelledOut(places, home), func(p scenario.Place) bool {
		if i := r.keys.find(p.Word); i >= 0 {
			return r.spots[i].building != nil
		}
		return p.Indoors() || roomCalled(home, p.Word) >= 0
	})
}

// indoors resolves the building and rooms of a mission. Bare words may name rooms of home.
// If the mission is a role, whole is that of his unit. The result is nil after a fault.
func (r *resolver) indoors(m *scenario.Mission, home *interior.Building, whole *mind.Indoors) *mind.Indoors {
	_, places := m.Task()
	b, rooms := r.rooms(places, home, whole != nil)
	if b == nil {
		return nil
	}
	in := &mind.Indoors{Building: b.Index, Rooms: rooms}
	if whole != nil {
		in.Fallbacks, in.Threat = whole.Fallbacks, whole.Threat
	}
	if m.Fallback != nil {
		var same *interior.Building
		if same, in.Fallbacks = r.rooms(m.Fallback, b, true); same != nil && in.Fallbacks == nil {
			r.Add(m.Fallback[0].Source, "a fallback must be a room or a floor, not a whole building")
		}
	}
	centre := geo.BoxOf(r.out.Map.Plan.Buildings[b.Index].Parts[0].Outer...).Centre()
	in.Threat = cmp.Or(r.facing(m.Threat, geo.Spot{Vec: centre}), in.Threat)
	return in
}

// rooms resolves places in one building, which must be b if it is fixed. No rooms means all of it, and no building a fault.
func (r *resolver) rooms(places []scenario.Place, b *interior.Building, fixed bool) (*interior.Building, []int32) {
	var rooms []int32
	listed, all, ok := map[int32]bool{}, false, len(places) > 0
	for _, p := range spelledOut(places, b) {
		place := r.within(&p, b, fixed)
		if place.ok && fixed && place.building != b {
			r.Add(p.Source, "%s is in another building than the rest of this mission", describe(&p))
			place.ok = false
		}
		if !place.ok {
			ok = false
			continue
		}
		b, fixed, all = place.building, true, all || place.rooms == nil
		for _, room := range place.rooms {
			if !listed[room] {
				listed[room], rooms = true, append(rooms, room)
			}
		}
	}
	if !ok {
		return nil, nil
	}
	if all {
		return b, nil
	}
	return b, rooms
}

// within resolves a place as part of a building. A word that is not a key of places is first tried as a room of b.
func (r *resolver) within(p *scenario.Place, b *interior.Building, fixed bool) found {
	if b != nil && p.Word != "" && r.keys.find(p.Word) < 0 && !r.lost("places", p.Word) {
		if room := roomCalled(b, p.Word); room >= 0 {
			return inRoom(b, room)
		}
		if _, err := r.out.Map.Find(p.Word); err != nil && (fixed || r.Closest(p.Word, r.keys.list) == "") {
			r.unknownRoom(p.Source, p.Word, b, 0)
			return found{}
		}
	}
	if place := r.asPoint(p); !place.ok || place.building != nil {
		return place
	}
	if b = r.buildingOf(p); b == nil {
		return found{}
	}
	return wholeBuilding(b)
}

// spelledOut reads [101, 102] as two rooms, not as a point, if b has rooms with those names.
func spelledOut(places []scenario.Place, b *interior.Building) []scenario.Place {
	if len(places) != 1 || !places[0].Pair {
		return places
	}
	p := &places[0]
	first, second := fmt.Sprint(*p.X), fmt.Sprint(*p.Y)
	if roomCalled(b, first) < 0 || roomCalled(b, second) < 0 {
		return places
	}
	return []scenario.Place{{Source: p.Source, Word: first}, {Source: p.Source, Word: second}}
}
