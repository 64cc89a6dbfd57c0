package picture

import (
	"fmt"
	"image"
	"math"
	"strings"

	"picket/geo"
	"picket/internal/record/story"
)

// The size of a run's picture, in pixels.
const (
	pageWidth  = 1600
	pageHeight = 1100
	panelWidth = 370
	mapsWidth  = pageWidth - panelWidth - 3*margin
	mapsHeight = pageHeight - headerHeight - footerHeight
)

// Draw returns the picture of the run so far, 1,600 by 1,100 pixels, and taller by a sheet for each building
// shown, a row for each commander and body shown and the town's charts.
func (r *Run) Draw() image.Image {
	commanded, sheets, strained := r.featured(), r.sheets(), r.strained()
	page := newCanvas(pageWidth, pageHeight+heightOfSheets(sheets)+heightOfStrip(commanded)+heightOfBodies(strained)+r.heightOfTown(), paper)
	tracks := r.tracks()
	whole := r.extent(tracks)
	focus, caption := r.focus()
	corner := xy(margin, headerHeight)
	if overview, closeUp, worthIt := split(whole, focus); worthIt && !r.onlyCivilians() {
		near := r.drawView(focus, closeUp.Size(), tracks, "Close-up: "+caption, nil)
		page.paste(r.drawView(whole, overview.Size(), tracks, "Whole run", near).canvas, corner, mapFrame)
		page.paste(near.canvas, corner.Add(closeUp.Min), closeUpFrame)
	} else {
		page.paste(r.drawView(whole, xy(mapsWidth, mapsHeight), tracks, "", nil).canvas, corner, mapFrame)
	}
	r.drawPanel(page, xy(pageWidth-panelWidth-margin, headerHeight))
	top := float64(pageHeight - footerHeight)
	r.drawSheets(page, sheets, tracks, top)
	top += float64(heightOfSheets(sheets))
	r.drawStrip(page, commanded, top)
	top += float64(heightOfStrip(commanded))
	r.drawBodies(page, strained, top)
	r.drawTown(page, top+float64(heightOfBodies(strained)))
	page.writeMargins(legible("Run", r.title), r.subtitle(), r.plan.Credit)
	return page.pixels
}

func (r *Run) onlyCivilians() bool { return r.town != nil && len(r.cast.roster) == 0 }

var closeUpFrame = pen{colour: ink, width: 2}

func (r *Run) subtitle() string {
	units := "minutes and seconds"
	if strings.Count(story.Clock(r.step), ":") == 2 {
		units = "hours, " + units
	}
	who := count(len(r.cast.roster), "person", "people") + " in " + count(len(r.cast.units), "unit", "units")
	span := fmt.Sprintf(" over %s (%s)", story.Clock(r.step), units)
	shots := ", with " + count(r.rounds, "shot", "shots") + " fired"
	if t := r.town; t != nil {
		civilians := count(len(t.Residents), "civilian", "civilians")
		span += " from " + t.start.Format("15:04") + " local time"
		if who += " and " + civilians; r.onlyCivilians() {
			who, shots = civilians, ""
		}
	}
	if n := len(r.cast.told.Outsiders); n > 0 {
		who += ", and " + count(n, "outside entity", "outside entities") + ","
	}
	text := who + span + shots + "."
	if t := r.town; t != nil && t.incidentsSeen > len(t.incidents) {
		text += fmt.Sprintf(" The first %d of %s incidents are marked.", len(t.incidents), commas(t.incidentsSeen))
	}
	if len(r.tracked) < len(r.cast.roster) {
		text += fmt.Sprintf(" Tracks are drawn for %d of the people.", len(r.tracked))
	}
	if r.shots.every > 1 {
		text += fmt.Sprintf(" One shot or burst in %d is drawn.", r.shots.every)
	}
	if name := legible("", r.plan.Name); name != "" {
		text += " Map: " + name + "."
	}
	return text
}

// extent returns the ground on which anything happened.
func (r *Run) extent(tracks []track) geo.Box {
	if r.onlyCivilians() {
		return r.town.extent
	}
	if len(tracks) == 0 {
		return atLeast(r.plan.Bounds, 10)
	}
	box := r.outsiders.extend(r.finalPositions(), r.plan.Bounds)
	for _, t := range tracks {
		for _, p := range t.points {
			box = box.Extend(p)
		}
	}
	least := 60.0 // metres
	for _, h := range r.entered() {
		box, least = box.Extend(h.box.Min).Extend(h.box.Max), 40
	}
	return withMargin(atLeast(box, least), 0.09)
}

func (r *Run) finalPositions() geo.Box {
	box := geo.BoxOf()
	for _, p := range r.poses {
		box = box.Extend(p.At)
	}
	return box
}

// focus returns the ground that deserves a closer look, and what it is.
func (r *Run) focus() (geo.Box, string) {
	box, caption := r.fight, "the fight"
	if r.rounds == 0 {
		box, caption = r.finalPositions(), "the end"
	}
	return withMargin(atLeast(box, 40), 0.14), caption
}

// split divides the space between the whole run and a close-up, side by side or
// one above the other, whichever shows both largest. It is not worth it unless
// the close-up is much larger than a single map would be.
func split(whole, focus geo.Box) (overview, closeUp geo.Box, worthIt bool) {
	space := geo.Box{Max: xy(mapsWidth, mapsHeight)}
	best := 0.0
	for _, share := range []float64{0.5, 0.42, 0.58} {
		x, y := math.Round(share*mapsWidth), math.Round(share*mapsHeight)
		for _, pair := range [][2]geo.Box{
			{{Max: xy(x-margin/2, mapsHeight)}, {Min: xy(x+margin/2, 0), Max: space.Max}},
			{{Max: xy(mapsWidth, y-margin/2)}, {Min: xy(0, y+margin/2), Max: space.Max}},
		} {
			if score := scaleToFit(whole, pair[0].Size()) * scaleToFit(focus, pair[1].Size()); score > best {
				best, overview, closeUp = score, pair[0], pair[1]
			}
		}
	}
	return overview, closeUp, scaleToFit(focus, closeUp.Size()) > 1.6*scaleToFit(whole, space.Size())
}
