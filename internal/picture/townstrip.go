package picture

import (
	"fmt"
	"slices"

	"picket/geo"
	"picket/trace"
)

// The small maps of a town stand two abreast.
const (
	tileWidth      = (pageWidth - 3*margin) / 2
	tileHeader     = 52
	maxSidesMapped = 6
)

// tile is one of the small maps.
type tile struct {
	title, note string
	draw        func(*view)
}

// tiles leaves out the density if the main map shows it, as it does when there are no soldiers.
// The districts' own map fills a place that would be empty.
func (r *Run) tiles() []tile {
	t := r.town
	if t.counts.seen == 0 {
		return nil
	}
	var tiles []tile
	if len(r.cast.roster) > 0 {
		tiles = append(tiles, tile{"Density", "Where civilians were, over the whole run.", func(v *view) {
			v.drawDensity(t)
			v.labelIncidents(t)
		}})
	}
	if t.peak.crowd+t.peak.walking > 0 {
		tiles = append(tiles, t.peakTile())
	}
	if sides := min(len(t.Sides), maxSidesMapped); (len(tiles)+sides)%2 == 1 {
		tiles = append(tiles, tile{"Districts", "The number who live in each.", func(v *view) { v.drawDistricts(t) }})
	}
	for side, name := range t.Sides[:min(len(t.Sides), maxSidesMapped)] {
		title := "Attitude to " + legible(fmt.Sprint("side ", side+1), name)
		tiles = append(tiles, tile{title, "Means at the end (and their change). Districts of very few are not shaded.", func(v *view) {
			v.drawAttitudes(t, side)
			v.labelAttitudes(t, side)
		}})
	}
	return tiles
}

func (t *populace) peakTile() tile {
	p, title := t.peak, "The busiest streets"
	if p.crowd > 0 {
		title = "The largest crowd"
	}
	note := fmt.Sprintf("At %s local time, with %s on the way.", t.local(p.step).Format("15:04"), commas(p.walking))
	if len(p.walkers) < p.walking {
		note += fmt.Sprintf(" Dots show %s of them.", commas(len(p.walkers)))
	} else if p.walking > 0 {
		note += " Each dot is one."
	}
	return tile{title, note, func(v *view) {
		radius := geo.Clamp(3-float64(len(p.walkers))/2000, 1.1, 2.5)
		for _, at := range p.walkers {
			v.fill(faded(civilianInk, 0.7), disc(v.at(at), radius))
		}
		if p.crowd > 0 {
			site := t.Sites[p.site]
			v.markIncident(trace.Crowd, v.at(site.At), 0)
			v.place(label{text: count(p.crowd, "person", "people"), at: v.at(site.At), style: nameText, colour: ink, gap: 12})
			v.place(label{text: legible("", site.Name), at: v.at(site.At), style: smallText, colour: ink, gap: 12})
		}
	}}
}

// tileHeight suits the town's shape, with room below it for a key.
func (t *populace) tileHeight() int {
	return int(geo.Clamp(tileWidth*t.extent.Size().Y/t.extent.Size().X+keyRoom, 360, 760))
}

const keyRoom = 60

func (r *Run) heightOfTown() int {
	if r.town == nil {
		return 0
	}
	return activityHeight + (len(r.tiles())+1)/2*(tileHeader+r.town.tileHeight()+4)
}

func (r *Run) drawTown(page *canvas, top float64) {
	t := r.town
	if t == nil {
		return
	}
	page.drawActivity(t, top)
	shown := t.extent
	shown.Min.Y -= keyRoom / scaleToFit(shown, xy(tileWidth, float64(t.tileHeight()-keyRoom)))
	base := newView(r.plan, shown, tileWidth, t.tileHeight())
	base.fill(faded(paper, 0.35), corners(base.area()))
	base.drawScale()
	for i, tile := range r.tiles() {
		v := &view{canvas: newCanvas(tileWidth, t.tileHeight(), paper), box: base.box, scale: base.scale, taken: slices.Clone(base.taken)}
		copy(v.pixels.Pix, base.pixels.Pix)
		tile.draw(v)
		corner := xy(float64(margin+i%2*(tileWidth+margin)), top+float64(activityHeight+i/2*(tileHeader+t.tileHeight()+4)))
		page.writeTitle(tile.title, tile.note, corner, tileWidth, ink)
		page.paste(v.canvas, corner.Add(xy(0, tileHeader)), mapFrame)
	}
}
