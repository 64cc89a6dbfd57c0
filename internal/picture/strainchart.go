package picture

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"picket/geo"
)

// The sizes in a body's chart, in pixels.
const (
	bodyLeft, bodyRight     = margin + 170, pageWidth - margin
	bodyHeader, bodyFooter  = 84, 30
	heatHeight, speedHeight = 150, 90
	laneHeight, laneGap     = 26, 5
	partGap                 = 28
)

// The heat content, in J/g, from which it is a stress, and at which that is complete (Ubink and others, Figure 9).
const stressfulHeat, worstHeat = 5, 10

var (
	heatInk, speedInk    = rgb(0x0062b8), rgb(0xd1321b)
	restTint, fightTint  = faded(rgb(0x00876a), 0.22), faded(flash, 0.45)
	haltTint             = faded(smokeGrey, 0.22)
	actedInk, waitingInk = rgb(0x39424c), rgb(0xa9b1ba)
	impairedInk, usedInk = rgb(0xd55e00), rgb(0x7fb0dc)
)

// bodyChart is one person's body, demons and resources over the whole run.
type bodyChart struct {
	*canvas
	log  *bodyLog
	axis timeAxis
}

func (b *bodyLog) height() int {
	return bodyHeader + heatHeight + 12 + speedHeight + heightOfLanes(len(b.telling())) + heightOfLanes(len(b.resources)) + bodyFooter
}

func heightOfBodies(logs []*bodyLog) (height int) {
	for _, b := range logs {
		height += b.height()
	}
	return height
}

func (r *Run) drawBodies(page *canvas, logs []*bodyLog, top float64) {
	axis := timeAxis{spans: []span{{to: r.step, left: bodyLeft}}, scale: (bodyRight - bodyLeft) / float64(max(r.step, 1))}
	for _, b := range logs {
		note := fmt.Sprintf("He walked %s and took %s. His greatest stress was %.2f of 1.", distance(b.metres), count(b.rests, "rest", "rests"), b.peak)
		if len(r.followed) == 0 {
			note += " He was the most strained."
		}
		page.writeTitle("The body of "+r.cast.name(b.who), note, xy(margin, top), bodyRight-margin, r.cast.unitOf[b.who].colour)
		bodyChart{page, b, axis}.draw(top)
		top += float64(b.height())
	}
}

func (c bodyChart) draw(top float64) {
	const kilometresAnHour = 3.6
	c.drawKey(xy(bodyLeft, top+64), []legendEntry{
		c.swatch("he rests", restTint), c.swatch("another of his unit rests", haltTint), c.swatch("his unit fires or is fired at", fightTint),
	})
	y := top + bodyHeader
	heat := c.fit(y, heatHeight, worstHeat+1, func(b beat) float64 { return b.heat })
	speed := c.fit(y+heatHeight+12, speedHeight, 6, func(b beat) float64 { return kilometresAnHour * b.speed })
	c.drawGround(heat.top, heat.height)
	c.fill(faded(redBand, 0.8), corners(geo.BoxOf(xy(bodyLeft, heat.y(worstHeat)), xy(bodyRight, heat.y(stressfulHeat)))))
	c.write("stressful", xy(bodyLeft+5, heat.y(worstHeat)+9), tinyText, faintInk)
	c.drawPlot(heat, "Heat content", "J/g", heatInk, 0, stressfulHeat, worstHeat)
	c.drawGround(speed.top, speed.height)
	c.drawPlot(speed, "Speed", "km/h", speedInk, 0, speed.most/2, speed.most)
	bottom := c.drawResources(c.drawDemons(speed.top + speed.height))
	c.drawTicks(c.axis, bottom)
}

// plot is a figure's scale on the page.
type plot struct {
	top, height, least, most float64
	value                    func(beat) float64
}

func (p plot) y(value float64) float64 { return p.top + p.height*(p.most-value)/(p.most-p.least) }

// fit returns a scale from 0 to most, or wider if the readings need it.
func (c bodyChart) fit(top, height, most float64, value func(beat) float64) plot {
	p := plot{top, height, 0, most, value}
	for _, b := range c.log.beats.kept {
		p.least, p.most = min(p.least, value(b)), max(p.most, math.Ceil(value(b)))
	}
	return p
}

func (c bodyChart) drawGround(top, height float64) {
	c.fill(faded(greyBand, 0.6), corners(geo.BoxOf(xy(bodyLeft, top), xy(bodyRight, top+height))))
}

func (c bodyChart) drawPlot(p plot, name, unit string, colour color.NRGBA, marks ...float64) {
	c.drawSpells(restTint, p.top, p.height, func(b beat) bool { return b.rested })
	c.drawSpells(haltTint, p.top, p.height, func(b beat) bool { return b.halted && !b.rested })
	c.drawSpells(fightTint, p.top, p.height, func(b beat) bool { return b.engaged })
	c.write(name, xy(margin, p.top+p.height/2-9), bodyText, colour)
	c.write(unit, xy(margin, p.top+p.height/2+9), smallText, faintInk)
	for _, mark := range marks {
		c.stroke(pen{colour: ruleGrey, width: 0.8}, []geo.Vec{xy(bodyLeft, p.y(mark)), xy(bodyRight, p.y(mark))})
		c.writeLeftward(fmt.Sprint(mark), xy(bodyLeft-5, geo.Clamp(p.y(mark), p.top+4, p.top+p.height-4)), tinyText, faintInk)
	}
	var curve []geo.Vec
	for _, b := range c.log.beats.kept {
		curve = append(curve, xy(c.axis.x(b.step), p.y(p.value(b))))
	}
	c.stroke(pen{colour: colour, width: 1.8}, curve)
}

func (c bodyChart) drawSpells(tint color.NRGBA, top, height float64, holds func(beat) bool) {
	c.drawArea(tint, top, height, func(b beat) float64 {
		if holds(b) {
			return 1
		}
		return 0
	})
}

// drawArea fills a lane from its foot up to a share of its height, which each beat gives for the time since the one before.
func (c bodyChart) drawArea(colour color.NRGBA, top, height float64, share func(beat) float64) {
	foot := top + height
	ring := []geo.Vec{xy(c.axis.x(c.log.opened), foot)}
	for _, b := range c.log.beats.kept {
		y := foot - height*geo.Clamp(share(b), 0, 1)
		ring = append(ring, xy(ring[len(ring)-1].X, y), xy(c.axis.x(b.step), y))
	}
	c.fill(colour, slices.Compact(append(ring, xy(ring[len(ring)-1].X, foot))))
}

func (c *canvas) swatch(text string, colour color.NRGBA) legendEntry {
	return legendEntry{text, func(at geo.Vec) { c.fill(colour, corners(around(at, 6))) }}
}
