package picture

import (
	"fmt"
	"image/color"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// The sizes in the strip below the maps, in pixels.
const (
	stripHeight   = 444 // for each commander
	noFightHeight = 60
	planeLeft     = margin + 48
	planeSide     = 340
	gaugeNames    = planeLeft + planeSide + 36
	gaugesLeft    = gaugeNames + 132
	gaugesRight   = pageWidth - margin
)

func heightOfStrip(units []*group) int {
	height := 0
	for _, unit := range units {
		if unit.readings() == 0 {
			height += noFightHeight
		} else {
			height += stripHeight
		}
	}
	return height
}

// drawStrip draws a row for each unit's commander. The rows share a time axis, so that they can be compared.
func (r *Run) drawStrip(page *canvas, units []*group, top float64) {
	for i, unit := range units {
		y := top + float64(heightOfStrip(units[:i]))
		title := fmt.Sprintf("%s, commander of %s", r.cast.name(int32(unit.members[0])), unit.name)
		page.writeTitle(title, r.describeJournal(unit), xy(margin, y), gaugesRight-margin, unit.colour)
		if unit.readings() == 0 {
			continue
		}
		page.drawPlane(unit.journal, xy(planeLeft, y+56))
		chart := gaugeChart{page, r.cast, unit.journal, newTimeAxis(units, gaugesLeft, gaugesRight), y + 56}
		chart.draw()
	}
}

// writeTitle heads a part of the page below the maps, with a note beside the title and a rule under both.
func (c *canvas) writeTitle(title, note string, corner geo.Vec, width float64, colour color.NRGBA) {
	title = c.shorten(title, headingText, width/3)
	indent := c.widthOf(title, headingText) + 14
	c.write(title, corner.Add(xy(0, 28)), headingText, colour)
	c.write(c.shorten(note, bodyText, width-indent), corner.Add(xy(indent, 29)), bodyText, faintInk)
	c.stroke(pen{colour: ruleGrey, width: 1}, []geo.Vec{corner.Add(xy(0, 42.5)), corner.Add(xy(width, 42.5))})
}

func (r *Run) describeJournal(unit *group) string {
	if unit.readings() == 0 {
		return "He was in no fight."
	}
	j := unit.journal
	text := "He chose no course of action. The plane is as at " + story.Clock(j.latest.step) + ", when the readings end."
	if j.decided != nil {
		text = "The plane is as at " + story.Clock(j.decided.step) + ", the last decision."
	}
	if j.latest.Who != int32(unit.members[0]) {
		text += " Command passed to " + r.cast.name(j.latest.Who) + "."
	}
	if j.notches.every > 1 {
		text += fmt.Sprintf(" One event in %d is marked.", j.notches.every)
	}
	return text
}

// words returns the text of a notch on the time axis.
func (n notch) words(c *cast) string {
	switch n.kind {
	case trace.Rejected:
		return "rejects " + n.detail
	case trace.CallForFire:
		return "calls for fire"
	case trace.Succeeded:
		return c.name(n.who) + " takes command"
	case trace.Impact:
		return n.detail + " mortars"
	}
	return n.detail
}

// labelPlane writes the axes and the key around a plane.
func (c *canvas) labelPlane(corner geo.Vec, colour color.NRGBA) {
	foot := corner.Add(xy(0, planeSide+12))
	c.write("0", foot, smallText, faintInk)
	c.writeCentred("fire superiority →", foot.Add(xy(planeSide/2, 0)), smallText, ink)
	c.writeLeftward("1", foot.Add(xy(planeSide, 0)), smallText, faintInk)
	c.writeLeftward("0", corner.Add(xy(-6, planeSide-6)), smallText, faintInk)
	c.writeLeftward("1", corner.Add(xy(-6, 6)), smallText, faintInk)
	c.writeUpward("manoeuvre risk →", corner.Add(xy(-14, planeSide/2)), smallText, ink)
	c.drawKey(xy(margin, foot.Y+22), []legendEntry{
		{"comprehension", func(at geo.Vec) { c.markStart(at, colour) }},
		{"projection", func(at geo.Vec) { c.markProjection(at, colour) }},
		{"awareness", func(at geo.Vec) { c.fill(colour, disc(at, 5)) }},
		{"decision circle", func(at geo.Vec) { c.stroke(circlePen, closed(disc(at, 6.5))) }},
	})
}
