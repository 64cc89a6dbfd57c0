package picture

import (
	"image/color"
	"slices"

	"picket/geo"
	"picket/trace"
)

// legendEntry explains a mark, which draw makes around a pixel.
type legendEntry struct {
	text string
	draw func(geo.Vec)
}

var east = xy(1, 0)

func (p *panel) line(style pen) func(geo.Vec) {
	return func(at geo.Vec) { p.stroke(style, []geo.Vec{at.Along(east, -12), at.Along(east, 12)}) }
}

func (p *panel) peopleLegend() []legendEntry {
	person := func(health trace.Health) func(geo.Vec) {
		return func(at geo.Vec) { p.markPerson(at, east, health, 5.5, faintInk) }
	}
	return []legendEntry{
		{"unhurt, and his facing", person(trace.Unhurt)},
		{"wounded", person(trace.MobilityWound)},
		{"dead", person(trace.Dead)},
		{"start", func(at geo.Vec) { p.markStart(at, faintInk) }},
		{"track and direction", func(at geo.Vec) { p.line(pen{colour: faintInk, width: 2})(at); p.markArrow(at, east, faintInk) }},
		{"position at a time", func(at geo.Vec) { p.markTime(at, faintInk) }},
		{"shot; darker if it hit", p.line(pen{colour: faintInk, width: 1, dashes: shotDashes})},
	}
}

func (p *panel) mapLegend() []legendEntry {
	patch := func(colour color.NRGBA) func(geo.Vec) {
		return func(at geo.Vec) { p.fill(colour, corners(geo.BoxOf(at.Sub(xy(11, 6)), at.Add(xy(11, 6))))) }
	}
	return []legendEntry{
		{"named place", func(at geo.Vec) { p.markPlace(at.Add(xy(-5, 8))) }},
		{"building", patch(building)},
		{"woods", patch(woods)},
		{"water", patch(water)},
		{"wall", p.line(pen{colour: wall, width: 2})},
		{"fence", p.line(pen{colour: fence, width: 1})},
		{"hedge", p.line(pen{colour: hedge, width: 3})},
	}
}

// fightLegend returns entries for the marks that only some runs have.
func (r *Run) fightLegend(p *panel) []legendEntry {
	var entries []legendEntry
	add := func(present bool, text string, draw func(geo.Vec)) {
		if present {
			entries = append(entries, legendEntry{text, draw})
		}
	}
	assigned := func(name string) bool {
		return slices.ContainsFunc(r.shownTasks(), func(t *task) bool { return t.Detail == name })
	}
	add(assigned(supportTask), "base of fire", func(at geo.Vec) { p.markSupport(at.Add(xy(0, 4)), xy(0, -1), 10, faintInk) })
	add(assigned(assaultTask), "assault", func(at geo.Vec) {
		p.markAssault([]geo.Vec{at.Sub(xy(10, 0)), at.Add(xy(13, 0))}, 5, faintInk)
	})
	add(r.impacts.seen > 0, "mortar impact", func(at geo.Vec) { p.markImpact(at, 8, faintInk) })
	add(r.throws.seen > 0, "thrown", func(at geo.Vec) { p.markThrow(at.Sub(xy(12, 0)), at.Add(xy(8, 0)), "grenade", faintInk) })
	add(slices.ContainsFunc(r.poses, func(p trace.Pose) bool { return p.Health.Alive() && !p.Health.Active() }), "surrendered",
		func(at geo.Vec) { p.markPerson(at.Add(xy(0, 4)), east, trace.Surrendered, 4.5, faintInk) })
	add(len(r.outsiders) > 0, "of another simulator", func(at geo.Vec) { p.markOutsider(at, geo.Vec{}, trace.Unhurt, 4, faintInk) })
	add(r.smoke.seen > 0, "smoke", func(at geo.Vec) { p.markSmoke(at, 8) })
	return entries
}

func legendRows(entries []legendEntry) int { return (len(entries) + 1) / 2 }

func (p *panel) drawLegend(title string, entries []legendEntry) {
	p.heading(title)
	rows := legendRows(entries)
	for i, entry := range entries {
		at := p.at.Add(xy(float64(i/rows)*0.58*panelWidth, float64(i%rows*rowHeight)))
		entry.draw(at.Add(xy(12, 0)))
		p.write(entry.text, at.Add(xy(34, 0)), bodyText, ink)
	}
}

// drawKey draws entries in one line.
func (c *canvas) drawKey(at geo.Vec, entries []legendEntry) {
	for _, entry := range entries {
		entry.draw(at.Add(xy(7, 0)))
		c.write(entry.text, at.Add(xy(19, 0)), smallText, faintInk)
		at.X += 33 + c.widthOf(entry.text, smallText)
	}
}
