package picture

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// How much of what happened indoors a run's picture shows.
const (
	maxSheets, maxSheetStoreys = 3, 6
	momentColumns, momentRows  = 4, 14
	sheetHeader                = 62
)

// sheet is the part of a run's picture that shows one building.
type sheet struct {
	*house
	grid
	title, subtitle string
	// shown lists the storeys that are drawn, upward.
	shown   []int
	moments []story.Moment
}

// entered returns the buildings in which anything happened, most first.
func (r *Run) entered() []*house {
	houses := slices.DeleteFunc(slices.Collect(maps.Values(r.houses)), func(h *house) bool { return h.weight() == 0 })
	slices.SortFunc(houses, func(a, b *house) int { return cmp.Or(b.weight()-a.weight(), int(a.Index-b.Index)) })
	return houses
}

func (r *Run) sheets() (sheets []sheet) {
	houses := r.entered()
	for i, h := range houses[:min(len(houses), maxSheets)] {
		s := sheet{house: h, title: sheetLetter(i) + ". " + BuildingName(r.plan, h.Interior), subtitle: describeInterior(h.Interior)}
		for storey := range h.storeys {
			s.shown = append(s.shown, storey)
		}
		slices.SortStableFunc(s.shown, func(a, b int) int { return h.storeys[b].weight - h.storeys[a].weight })
		s.shown = s.shown[:min(len(s.shown), maxSheetStoreys)]
		slices.Sort(s.shown)
		s.grid = gridFor(h.Interior, len(s.shown))
		var all int
		s.moments, all = h.story.Best(momentColumns * momentRows)
		s.subtitle += fmt.Sprintf(" %s cleared. Doors and people are as they ended.", count(len(h.cleared), "room was", "rooms were"))
		say := func(when bool, format string, args ...any) {
			if when {
				s.subtitle += " " + fmt.Sprintf(format, args...)
			}
		}
		say(len(s.shown) < len(h.storeys), "The %d storeys on which most happened are drawn.", len(s.shown))
		say(len(houses) > maxSheets, "Of %s buildings entered, the %d in which most happened are drawn.", commas(len(houses)), maxSheets)
		say(r.stays.fullAt > 0, "Tracks stop at %s.", story.Clock(r.stays.fullAt))
		say(slices.ContainsFunc(h.storeys, func(l storeyLog) bool { return l.shots.every > 1 }), "Shots are a sample.")
		say(len(s.moments) < all, "%d of %s moments are listed.", len(s.moments), commas(all))
		sheets = append(sheets, s)
	}
	return sheets
}

func sheetLetter(i int) string { return string(rune('A' + i)) }

func (s sheet) momentRows() int { return (len(s.moments) + momentColumns - 1) / momentColumns }

func (s sheet) height() int {
	return sheetHeader + int(s.grid.height()) + (s.momentRows()+2)*rowHeight
}

func heightOfSheets(sheets []sheet) (height int) {
	for _, s := range sheets {
		height += s.height()
	}
	return height
}

func (r *Run) drawSheets(page *canvas, sheets []sheet, tracks []track, top float64) {
	const width = pageWidth - 2*margin
	for _, s := range sheets {
		page.write(page.shorten(s.title, headingText, width), xy(margin, top+26), headingText, ink)
		page.write(page.shorten(s.subtitle, smallText, width), xy(margin, top+46), smallText, faintInk)
		for i, storey := range s.shown {
			page.paste(r.drawStorey(s.house, storey, s.cell, tracks), s.corner(i, top+sheetHeader), mapFrame)
		}
		p := &panel{page, xy(margin+4, top+sheetHeader+s.grid.height())}
		page.drawKey(p.at, append(p.floorLegend(), p.raidLegend()...))
		for i, m := range s.moments {
			column, row := i/s.momentRows(), i%s.momentRows()
			r.writeMoment(&panel{page, p.at.Add(xy(float64(column*width/momentColumns), 8+float64((row+1)*rowHeight)))}, m)
		}
		top += float64(s.height())
	}
}

func (p *panel) raidLegend() []legendEntry {
	return []legendEntry{
		p.doorEntry("breached", breached),
		{"cleared: order and time", p.framedPatch(clearedTint)},
		{"start", func(at geo.Vec) { p.markStart(at, faintInk) }},
		{"position chosen", func(at geo.Vec) { p.markPosition(at, faintInk) }},
		{"grenade", func(at geo.Vec) { p.markThrow(at.Sub(xy(9, 0)), at.Add(xy(4, 0)), "grenade", faintInk) }},
		{"rock", func(at geo.Vec) { p.markThrow(at.Sub(xy(9, 0)), at.Add(xy(4, 0)), "rock", faintInk) }},
		{"blast", func(at geo.Vec) { p.markImpact(at, 8, faintInk) }},
		{"surrendered", func(at geo.Vec) { p.markPerson(at.Add(xy(0, 4)), east, trace.Surrendered, 4.5, faintInk) }},
	}
}

// drawHouses outlines the buildings that were entered, and returns labels for those that have sheets.
func (s *scene) drawHouses() (labels []label) {
	for i, h := range s.run.entered() {
		for _, part := range s.run.plan.Buildings[h.Index].Parts {
			for _, ring := range s.rings(part) {
				s.stroke(pen{colour: partition, width: geo.Clamp(0.3*s.scale, 1.5, 3)}, closed(ring))
			}
		}
		if i < maxSheets {
			labels = append(labels, label{text: "inside: see " + sheetLetter(i), at: s.at(h.box.Centre()), style: nameText, colour: ink, reach: 72})
		}
	}
	return labels
}
