package moment

import (
	"math"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"picket/geo"
	"picket/internal/rewrite"
	"picket/internal/setup"
	"picket/mind"
)

func xy(at geo.Vec) *yaml.Node {
	return rewrite.Put(rewrite.Mapping("x", rewrite.Number(at.X)), "y", rewrite.Number(at.Y))
}

func bearing(direction geo.Vec) *yaml.Node { return rewrite.Number(math.Round(direction.Bearing())) }

// point writes a spot by its coordinates and, indoors, its floor.
func (w *writer) point(at geo.Spot) *yaml.Node {
	if at.Floor == 0 {
		return xy(at.Vec)
	}
	storey := w.setup.Map.Interior(mind.BuildingOf(at.Floor)).Storeys[mind.StoreyOf(at.Floor)]
	return rewrite.Put(xy(at.Vec), "floor", rewrite.Number(float64(storey.Level)))
}

// named writes a spot as one of the scenario's places, if it is one.
func (w *writer) named(at geo.Spot) *yaml.Node {
	for _, place := range w.setup.Places[:len(w.given.Places)] {
		if _, err := strconv.ParseFloat(place.Name, 64); place.At == at && err != nil {
			return rewrite.Word(place.Name)
		}
	}
	return w.point(at)
}

// task writes the rest of a unit's present mission.
func (w *writer) task(i int, unit *yaml.Node, left []int32) {
	now, start := &w.world.Units[i], &w.setup.Units[i]
	mission, active := start.Mission, now.Status == mind.Active
	if m := &now.Mission; now.Serial > 0 {
		mission = &setup.Mission{Kind: m.Task.String(), Places: m.Places, Loop: m.Loop, Facing: m.Facing, Run: m.Run, Indoors: m.Indoors}
		if m.Forced {
			mission.Formation = m.Marching.String()
		}
	}
	var written *yaml.Node
	if mission != nil && active {
		written = w.mission(w.rest(i, *mission))
	} else if mission != nil {
		w.lose("That the mission of %s has ended (%s). It starts with none, and holds its ground.", start.Name, now.Status)
	}
	rewrite.Put(unit, "mission", written)
	rewrite.Put(unit, "roles", nil)
	if kind := rewrite.Get(w.root, "unit_types", w.given.Units[i].Value.Type); written == nil && rewrite.Get(kind, "mission") != nil {
		// With no mission of its own it would take up its type's.
		rewrite.Put(unit, "mission", rewrite.Mapping("defend", w.point(w.world.Bodies[now.First+left[0]].At)))
	}
	roles := &yaml.Node{Kind: yaml.MappingNode}
	for _, role := range start.Roles {
		if number := slices.Index(left, role.Place); number >= 0 && now.Serial == 0 && active {
			rewrite.Put(roles, strconv.Itoa(number+1), w.indoors(role.Task.String(), &role.Indoors))
		}
	}
	if start.Roles != nil {
		rewrite.Put(unit, "roles", roles)
	}
}

// rest drops the places that the unit's leader knows it has passed. A loop keeps them, at its end.
func (w *writer) rest(i int, m setup.Mission) *setup.Mission {
	unit := &w.world.Units[i]
	leader := &w.world.Minds[unit.Leader]
	known := &leader.Mission
	if len(leader.Posts) > 0 {
		known = &leader.Posts[len(leader.Posts)-1].Mission
	}
	if known.Serial == unit.Serial && slices.Equal(known.Places, m.Places) {
		passed := m.Places[:known.Leg]
		if m.Places = m.Places[known.Leg:]; m.Loop {
			m.Places = slices.Concat(m.Places, passed)
		}
	}
	return &m
}

func (w *writer) mission(m *setup.Mission) *yaml.Node {
	places := rewrite.List()
	for _, at := range m.Places {
		places.Content = append(places.Content, w.named(at))
	}
	written := rewrite.Mapping(m.Kind, oneOrAll(places))
	if m.Indoors != nil {
		written = w.indoors(m.Kind, m.Indoors)
	}
	if m.Loop {
		rewrite.Put(written, "loop", rewrite.Word("true"))
	}
	if m.Facing != (geo.Vec{}) {
		rewrite.Put(written, "facing", bearing(m.Facing))
	}
	if m.Formation != "" {
		rewrite.Put(written, "formation", rewrite.Word(m.Formation))
	}
	if m.Run {
		rewrite.Put(written, "pace", rewrite.Word("run"))
	}
	return written
}

func oneOrAll(list *yaml.Node) *yaml.Node {
	if len(list.Content) == 1 {
		return list.Content[0]
	}
	return list
}

func (w *writer) indoors(kind string, in *mind.Indoors) *yaml.Node {
	b := w.setup.Map.Interior(in.Building)
	building := func() *yaml.Node { return rewrite.Mapping("building", xy(b.Rooms[0].Middle.Vec)) }
	rooms := func(indexes []int32) *yaml.Node {
		list := rewrite.List()
		for _, room := range indexes {
			list.Content = append(list.Content, rewrite.Put(building(), "room", rewrite.Word(b.Rooms[room].Name)))
		}
		return oneOrAll(list)
	}
	written := rewrite.Mapping(kind, building())
	if len(in.Rooms) > 0 {
		rewrite.Put(written, kind, rooms(in.Rooms))
	}
	if len(in.Fallbacks) > 0 {
		rewrite.Put(written, "fallback", rooms(in.Fallbacks))
	}
	if in.Threat != (geo.Vec{}) {
		rewrite.Put(written, "threat", bearing(in.Threat))
	}
	return written
}
