package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/setup"
	"picket/scenario"
)

// under returns the path of a place in a route as it would be below key, even if a unit's type gave it.
func under(key string, route []scenario.Place, i int) string {
	if len(route) == 1 && !strings.HasSuffix(route[0].Path, ".0") {
		return key
	}
	return fmt.Sprint(key, ".", i)
}

func (c *charter) units() {
	home := slices.Index(c.Setup.Sides, "blue")
	if home < 0 {
		home = slices.IndexFunc(c.Setup.Sides, func(side string) bool { return side != "red" })
	}
	for i := range c.given.Units {
		entry, u, resolved := &c.given.Units[i], &c.given.Units[i].Value, &c.Setup.Units[i]
		unit := Unit{
			Path: entry.Path, Name: entry.Name, Side: u.Side, Type: u.Type, Size: u.Size, Skill: u.Skill, Morale: u.Morale,
			Facing: resolved.Facing.Bearing(), Scatter: u.Scatter, At: c.spotAt(resolved.At, entry.Path+".at"),
		}
		if unit.Stance = "hostile"; home >= 0 && max(home, resolved.Side) < len(c.Setup.Stance) {
			unit.Stance = []string{setup.Friendly: "friend", setup.Neutral: "neutral", setup.Hostile: "hostile"}[c.Setup.Stance[home][resolved.Side]]
		}
		for j := range u.Positions {
			unit.Members = append(unit.Members, c.spot(&u.Positions[j], under(entry.Path+".positions", u.Positions, j)))
			unit.At = unit.Members[0]
		}
		if u.At != nil {
			unit.At = c.spot(u.At, entry.Path+".at")
		}
		// One that cannot be found stands at the centre, from where it can be dragged.
		c.where[entry.Path] = unit.At.Vec
		unit.Mission = c.mission(u.Mission, resolved.Mission, entry.Path+".mission")
		c.out.Units = append(c.out.Units, unit)
	}
}

func (c *charter) mission(given *scenario.Mission, resolved *setup.Mission, path string) *Mission {
	if given == nil {
		return nil
	}
	kind, places := given.Task()
	m := &Mission{Kind: kind, Loop: given.Loop}
	for i := range places {
		at := under(path+"."+kind, places, i)
		spot := c.spot(&places[i], at)
		// A bare word may be a room, which only the mission can find.
		if resolved != nil && resolved.Indoors != nil {
			for _, room := range c.Setup.Map.Interior(resolved.Indoors.Building).Rooms {
				if spot.Level == nil && scenario.Fold(room.Name) == scenario.Fold(places[i].Word) {
					spot = c.spotAt(room.Middle, at)
					spot.Name = room.Name
				}
			}
		}
		m.Spots = append(m.Spots, spot)
	}
	return m
}

// item returns something that may have a place, under key.
func (c *charter) item(path, kind, key string, at *scenario.Place, radius float64) Item {
	item := Item{Path: path, Kind: kind}
	if at != nil {
		if item.At, item.Radius = new(c.spot(at, path+"."+key)), radius; !item.At.Lost {
			c.where[path] = item.At.Vec
		}
	}
	return item
}

func (c *charter) events() {
	for i := range c.given.Events {
		e := &c.given.Events[i]
		item := Item{Path: e.Path}
		switch {
		case e.File != "":
			c.out.Listed++
			continue
		case e.Order != nil:
			item.Kind, item.Name = "order", e.Order.Value
			if item.Mission = c.mission(e.Mission, &c.Setup.Events[i].Mission, e.Path+".mission"); item.Mission != nil && len(item.Mission.Spots) > 0 {
				if last := item.Mission.Spots[len(item.Mission.Spots)-1]; !last.Lost {
					c.where[e.Path] = last.Vec
				}
			}
		case e.Hazard != nil:
			item = c.item(e.Path, "hazard", "hazard", e.Hazard, e.Radius)
		case e.Repair != nil:
			item = c.item(e.Path, "repair", "repair", e.Repair, e.Radius)
		case e.Rumour != nil:
			item = c.item(e.Path, "rumour", "rumour", e.Rumour, e.Radius)
		case e.Change != nil:
			item = c.item(e.Path, "change", "near", e.Near, e.Radius)
		}
		c.out.Events = append(c.out.Events, item)
	}
}

func (c *charter) areas() {
	for _, heat := range c.given.Heat {
		c.out.Areas = append(c.out.Areas, c.item(heat.Path, "heat", "at", heat.At, cmp.Or(heat.Radius, setup.HeatRadius)))
	}
	for _, group := range c.given.Civilians.Groups {
		item := c.item(group.Path, "group", "near", group.Value.Near, group.Value.Radius)
		item.Name = group.Name
		c.out.Areas = append(c.out.Areas, item)
	}
}

func (c *charter) shapes() {
	if c.given.Map == nil || c.given.Map.Draw == nil {
		return
	}
	drawing := c.given.Map.Draw
	for _, area := range drawing.Woods {
		c.add(outlined("woods", area))
	}
	for _, area := range drawing.Water {
		c.add(outlined("water", area))
	}
	for _, street := range drawing.Streets {
		c.add(Shape{Path: street.Path, Kind: "streets", Name: street.Name, Points: points(street.Line...), Key: "line"})
	}
	for _, b := range drawing.Buildings {
		shape := outlined("buildings", b.Area)
		shape.Floors = len(b.Floors)
		c.add(shape)
		for level := range b.Floors {
			c.floor(fmt.Sprint(b.Path, ".floors.", level), level, &b.Floors[level])
		}
	}
	for i, barriers := range [][]scenario.Barrier{drawing.Walls, drawing.Fences, drawing.Hedges} {
		for _, b := range barriers {
			c.add(Shape{Path: b.Path, Kind: []string{"walls", "fences", "hedges"}[i], Points: points(b.Line...), Key: "line"})
		}
	}
}

func (c *charter) floor(path string, level int, floor *scenario.Floor) {
	for _, room := range floor.Rooms {
		shape := outlined("rooms", room.Area)
		shape.Level = &level
		c.add(shape)
	}
	var doors []scenario.Point
	for _, door := range floor.Doors {
		doors = append(doors, door.At)
	}
	for k, list := range [][]scenario.Point{doors, floor.Windows, floor.Stairs} {
		kind := []string{"doors", "windows", "stairs"}[k]
		for i, at := range list {
			c.add(Shape{Path: fmt.Sprint(path, ".", kind, ".", i), Kind: kind, Points: points(at), Level: &level})
		}
	}
}

func (c *charter) add(shape Shape) {
	if c.out.Shapes = append(c.out.Shapes, shape); len(shape.Points) > 0 {
		c.where[shape.Path] = geo.BoxOf(shape.Points...).Centre()
	}
}

func outlined(kind string, area scenario.Area) Shape {
	if area.Outline != nil {
		return Shape{Path: area.Path, Kind: kind, Name: area.Name, Points: points(area.Outline...), Key: "outline"}
	}
	return Shape{Path: area.Path, Kind: kind, Name: area.Name, Points: setup.Corners(area)}
}

func points(given ...scenario.Point) []geo.Vec {
	all := make([]geo.Vec, len(given))
	for i, p := range given {
		all[i] = geo.Vec(p)
	}
	return all
}
