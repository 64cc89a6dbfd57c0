package picture

import (
	"fmt"
	"image/color"

	"picket/geo"
	"picket/internal/record/story"
)

const (
	rowHeight       = 21
	maxListedGroups = 6
)

// panel is the column beside the maps. at is the middle of the left edge of its next row.
type panel struct {
	*canvas
	at geo.Vec
}

func (r *Run) drawPanel(page *canvas, corner geo.Vec) {
	p := &panel{page, corner}
	r.listOutcomes(p)
	legend, title := append(r.fightLegend(p), p.peopleLegend()...), "Legend (people are where they ended)"
	if r.onlyCivilians() {
		legend, title = nil, "Legend"
	}
	if r.town != nil {
		r.town.listOutcome(p)
		legend = append(legend, r.town.legend(p)...)
	}
	legend = append(legend, p.mapLegend()...)
	legendHeight := (legendRows(legend)+1)*rowHeight + 14
	legendTop := float64(pageHeight - footerHeight - legendHeight)
	r.listMoments(p, int((legendTop-p.at.Y)/rowHeight)-2)
	p.at.Y = legendTop
	p.drawLegend(title, legend)
}

func (p *panel) heading(text string) {
	p.write(text, p.at.Add(xy(0, 8)), headingText, ink)
	p.stroke(pen{colour: ruleGrey, width: 1}, []geo.Vec{p.at.Add(xy(0, 22.5)), p.at.Add(xy(panelWidth, 22.5))})
	p.at.Y += 38
}

// cell writes in the present row, from an indent to the panel's edge at most.
func (p *panel) cell(indent float64, text string, style textStyle, colour color.NRGBA) {
	p.write(p.shorten(text, style, panelWidth-indent), p.at.Add(xy(indent, 0)), style, colour)
}

func (p *panel) row(indent float64, text string, colour color.NRGBA) {
	p.cell(indent, text, bodyText, colour)
	p.at.Y += rowHeight
}

// listOutcomes lists the units, or the sides if there are too many.
func (r *Run) listOutcomes(p *panel) {
	p.heading("Outcome")
	groups, describe := r.cast.units, describeUnit
	if len(groups) > maxListedGroups {
		groups, describe = r.cast.sides, r.describeSide
	}
	for _, g := range groups[:min(len(groups), maxListedGroups)] {
		summary, shots := describe(g)
		name := p.shorten(g.name, nameText, panelWidth/3)
		p.fill(g.colour, disc(p.at.Add(xy(6, 0)), 6))
		p.cell(20, name, nameText, g.colour)
		p.row(28+p.widthOf(name, nameText), summary, ink)
		p.row(20, g.losses(r.poses)+"; "+count(shots, "shot", "shots"), faintInk)
		p.at.Y += 5
	}
	if more := len(groups) - maxListedGroups; more > 0 {
		p.row(20, "and "+count(more, "more side", "more sides"), faintInk)
	}
}

func describeUnit(unit *group) (summary string, shots int) {
	return "(" + unit.side.name + ")  " + unit.result(), unit.Shots
}

func (r *Run) describeSide(side *group) (summary string, shots int) {
	units, outcomes := 0, map[string]int{}
	for _, unit := range r.cast.units {
		if unit.side == side {
			units++
			outcomes[unit.Outcome]++
			shots += unit.Shots
		}
	}
	return fmt.Sprintf("%s; missions: %d done, %d failed", count(units, "unit", "units"), outcomes["done"], outcomes["failed"]), shots
}

func (r *Run) listMoments(p *panel, rows int) {
	moments, all := r.story.Best(rows)
	if len(moments) < all {
		p.heading(fmt.Sprintf("Key moments (%d of %s)", len(moments), commas(all)))
	} else {
		p.heading("Key moments")
	}
	if all == 0 {
		p.row(0, "Nothing of note happened.", faintInk)
	}
	for _, m := range moments {
		r.writeMoment(p, m)
	}
}

func (r *Run) writeMoment(p *panel, m story.Moment) {
	timeWidth := p.widthOf(story.Clock(r.step), bodyText)
	p.cell(timeWidth-p.widthOf(story.Clock(m.Step), bodyText), story.Clock(m.Step), bodyText, faintInk)
	p.row(timeWidth+12, r.story.Sentence(m), r.colourOf(m.Who))
}
