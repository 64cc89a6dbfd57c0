package draft

import (
	"path/filepath"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/setup"
	"picket/mind"
	"picket/scenario"
)

// Layout checks the draft, and finds everything in it on the map. The result must not be changed.
func (d *Draft) Layout() *Layout {
	if d.layout != nil {
		return d.layout
	}
	s, written, faults := scenario.ParseWritten(d.File, d.text)
	c := charter{given: s, Survey: d.surveyor.Survey(d.File, s, append(faults, d.guard(d.File, s)...), d.Hasty), where: map[string]geo.Vec{}}
	c.out = Layout{Title: c.Setup.Name, Provisional: c.Due != nil, Fields: map[string]string{}, Choices: c.choices()}
	for _, w := range written {
		if !strings.HasPrefix(w.Path, "map.draw.") || !strings.HasSuffix(w.Path, ".x") && !strings.HasSuffix(w.Path, ".y") {
			c.out.Fields[w.Path] = w.Text
		}
	}
	for i := range s.Places {
		entry := &s.Places[i]
		at := c.spot(&scenario.Place{Source: entry.Value.Source, Word: entry.Name}, entry.Path)
		if at.Lost {
			at = c.spot(&entry.Value, entry.Path)
		}
		at.Name = entry.Value.Name + entry.Value.Word
		c.out.Places = append(c.out.Places, Place{entry.Path, entry.Name, at})
	}
	c.units()
	c.events()
	c.areas()
	c.shapes()
	c.out.Faults, c.out.Notes = c.remarks(d.File, c.Faults), c.remarks(d.File, c.Notes)
	d.layout, d.ground, d.due = &c.out, c.Setup.Map, c.Due
	return d.layout
}

// charter fills in a layout.
type charter struct {
	*setup.Survey
	given *scenario.Scenario
	out   Layout
	// where holds a point for each path that has one.
	where map[string]geo.Vec
}

func (c *charter) choices() map[string][]string {
	choices := map[string][]string{"types": c.given.TypeNames, "kits": c.given.KitNames, "sides": append([]string{}, c.Setup.Sides...)}
	for _, weapon := range c.Setup.Weapons {
		choices["weapons"] = append(choices["weapons"], weapon.Name)
	}
	if town := c.Setup.Civilians; town != nil && town.Life != nil {
		for i, variable := range town.Life.Variables {
			if town.Life.Senses[i].Kind == mind.Unsensed {
				choices["variables"] = append(choices["variables"], variable)
			}
		}
	}
	return choices
}

// spot finds a place. path is where it is written, or would be if it came from a unit's type.
func (c *charter) spot(p *scenario.Place, path string) Spot {
	at, ok := c.Locate(p)
	spot := c.spotAt(at, path)
	if spot.Name, spot.Lost = nameOf(p), !ok; !ok {
		delete(c.where, path)
	}
	return spot
}

func (c *charter) spotAt(at geo.Spot, path string) Spot {
	spot := Spot{Vec: at.Vec, Path: path}
	if c.where[path] = at.Vec; at.Floor != 0 {
		spot.Level = new(c.Setup.Map.Interior(mind.BuildingOf(at.Floor)).Storeys[mind.StoreyOf(at.Floor)].Level)
	}
	return spot
}

func nameOf(p *scenario.Place) string {
	name := p.Word + p.Name
	if p.Building != nil {
		name = nameOf(p.Building)
	}
	return strings.Trim(name+", "+p.Room, ", ")
}

// remarks places each fault at the nearest thing that holds its path.
func (c *charter) remarks(file string, faults scenario.Faults) (remarks []Remark) {
	const most = 500
	for _, f := range faults[:min(len(faults), most)] {
		remark := Remark{Path: f.Path, Message: f.Message, Line: f.Line}
		if f.File != file {
			remark.Path, remark.File = "", filepath.Base(f.File)
		}
		for steps := strings.Split(remark.Path, "."); len(steps) > 0 && remark.At == nil; steps = slices.Clip(steps[:len(steps)-1]) {
			if at, ok := c.where[strings.Join(steps, ".")]; ok {
				remark.At = &at
			}
		}
		remarks = append(remarks, remark)
	}
	return remarks
}
