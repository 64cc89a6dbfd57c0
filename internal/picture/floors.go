package picture

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/plan"
)

// maxPlanStoreys is how many storeys Floors draws.
const maxPlanStoreys = 12

// Floors draws the storeys of a building of the map p side by side, 1,600 pixels wide.
func Floors(p *plan.Plan, in *record.Interior) image.Image {
	shown := min(len(in.Storeys), maxPlanStoreys)
	g := gridFor(in, shown)
	page := newCanvas(pageWidth, headerHeight+int(g.height())+rowHeight+footerHeight, paper)
	for storey := range shown {
		v := newStoreyView(p, in, storey, in.Doors, g.cell)
		v.nameRooms(nil)
		page.paste(v.canvas, g.corner(storey, headerHeight), mapFrame)
	}
	page.drawKey(xy(margin+4, headerHeight+g.height()+6), (&panel{canvas: page}).floorLegend())
	subtitle := describeInterior(in)
	if shown < len(in.Storeys) {
		subtitle += fmt.Sprintf(" The lowest %d storeys are drawn.", shown)
	}
	page.writeMargins(BuildingName(p, in), subtitle, p.Credit)
	return page.pixels
}

func describeInterior(in *record.Interior) string {
	return count(len(in.Rooms), "room", "rooms") + " on " + count(len(in.Storeys), "storey", "storeys") + "."
}

// BuildingName gives a building's ID, after the name of a place that lies in it if there is one.
func BuildingName(p *plan.Plan, in *record.Interior) string {
	id, box := legible(fmt.Sprint(in.Index+1), in.ID), outlineOf(in).Pad(1)
	for _, place := range p.Places {
		whole := box.Contains(place.Extent.Min) && box.Contains(place.Extent.Max) && place.Extent.Size().Len() > box.Size().Len()/2
		if name := legible("", place.Names...); whole && name != "" && name != id {
			return name + " (" + id + ")"
		}
	}
	return "Building " + id
}

// grid lays storeys out in rows across a page.
type grid struct {
	columns, rows int
	cell          geo.Vec
}

// gridFor puts as many storeys in a row as leaves them large enough to read.
func gridFor(in *record.Interior, storeys int) grid {
	const readable, tallest = 19, 1100 // pixels to the metre, and pixels
	ground := groundOf(in).Size()
	var best grid
	bestScale := 0.0
	for columns := min(max(storeys, 1), 4); columns >= 1 && bestScale < readable; columns-- {
		width := math.Floor(float64(pageWidth-margin)/float64(columns)) - margin
		// Fewer columns must gain enough to be worth the longer page.
		if scale := min(width/ground.X, tallest/ground.Y, 3*readable); scale > 1.2*bestScale {
			best, bestScale = grid{columns, (storeys + columns - 1) / columns, xy(width, math.Ceil(max(scale*ground.Y, 200))+captionHeight)}, scale
		}
	}
	return best
}

func (g grid) height() float64 { return float64(g.rows) * (g.cell.Y + margin) }

func (g grid) corner(i int, top float64) geo.Vec {
	return xy(margin+float64(i%g.columns)*(g.cell.X+margin), top+float64(i/g.columns)*(g.cell.Y+margin))
}

func (p *panel) framedPatch(colour color.NRGBA) func(geo.Vec) {
	return func(at geo.Vec) {
		p.fill(colour, corners(around(at, 7)))
		p.stroke(mapFrame, closed(corners(around(at, 7))))
	}
}
