package interior

import (
	"math"
	"slices"

	"picket/mind"
)

// The measures of a generated floor, in metres and square metres.
const (
	mostRooms = 40
	usualRoom = 22
	// A wing gets a hallway from this area, along one side from the first width and down the middle from the second.
	hallwayArea, sideHallwayFrom, middleHallwayFrom = 100, 6, 9
	hallwayWidth                                    = 2
	stairwellWidth, stairwellDepth                  = 3, 4.5
	// secondStairwellArea is the footprint from which there are two stairwells.
	secondStairwellArea = 400
	narrowestRoom       = 2.4
)

// skeleton is what all generated storeys share: hallways and stairwells, and the blocks that each divides into rooms.
type skeleton struct {
	fixed    []cell
	blocks   []block
	roomArea float64
}

func (d *draft) newSkeleton() *skeleton {
	g := newGuides(d.Parts)
	whole := g.fit(d.inside)
	k := &skeleton{roomArea: max(usualRoom*d.between(0.85, 1.25), whole.area/(0.8*mostRooms))}
	wings := d.wings(whole, g, mostWingCuts)
	sortBy(wings, func(b block) float64 { return -b.area })
	stairwells := 0
	if len(d.storeys) > 1 && whole.area >= 2*usualRoom {
		stairwells = 1 + min(1, int(whole.area/secondStairwellArea))
	}
	for i, wing := range wings {
		bands := d.layHallway(k, wing, whole.area)
		for n, band := range bands {
			// The second stairwell goes in the second wing, if that is a large one.
			if stairwells > 0 && (n == 0 || i+1 == len(wings) || wings[i+1].area < hallwayArea) {
				stairwells -= d.layStairwell(k, band, n == 1, len(bands) == 1 && band.area == wing.area)
			} else {
				k.blocks = append(k.blocks, band)
			}
		}
	}
	return k
}

// layHallway runs a hallway along a wing that needs one. It returns the band to its left, and any to its right.
func (d *draft) layHallway(k *skeleton, wing block, footprint float64) []block {
	width := wing.box.Size().Y
	if wing.area < max(hallwayArea, 2*k.roomArea) || width < sideHallwayFrom {
		return []block{wing}
	}
	broad := hallwayWidth + min(1, footprint/4000)
	from, right, rest := wing.box.Min.Y, block{}, wing
	if width >= middleHallwayFrom {
		from += float64((width - broad) * d.between(0.44, 0.56))
		right, rest = d.cutY(wing, from)
	}
	hallway, left := d.cutY(rest, from+broad)
	if hallway.area < 0.6*broad*wing.box.Size().X {
		return []block{wing} // it would mostly run outside
	}
	k.fixed = append(k.fixed, labelled(hallway.cells, &label{kind: mind.Hallway})...)
	return slices.DeleteFunc([]block{left, right}, func(b block) bool { return b.area == 0 })
}

// layStairwell takes a stairwell out of a band, against its hallway, and returns how many it made.
// Bands on the two sides of a hallway have theirs at opposite ends.
func (d *draft) layStairwell(k *skeleton, band block, onRight, atEnd bool) int {
	length := band.box.Size().X - stairwellWidth
	for _, share := range []float64{d.between(0.1, 0.35), 0.5, 0.8} {
		if onRight {
			share = 1 - share
		}
		offset := float64(share * length)
		if atEnd && share < 0.5 || offset < narrowestRoom {
			offset = 0
		} else if length-offset < narrowestRoom {
			offset = length
		}
		before, rest := d.cutX(band, band.box.Min.X+offset)
		well, after := d.cutX(rest, band.box.Min.X+offset+stairwellWidth)
		var behind block
		switch {
		case well.box.Size().Y < stairwellDepth+narrowestRoom:
		case onRight:
			behind, well = d.cutY(well, well.box.Max.Y-stairwellDepth)
		default:
			well, behind = d.cutY(well, well.box.Min.Y+stairwellDepth)
		}
		if well.area >= stairwellWidth*narrowestRoom && well.waste() < well.area/3 {
			k.fixed = append(k.fixed, labelled(well.cells, &label{kind: mind.Stairwell})...)
			k.blocks = append(k.blocks, before, behind, after)
			return 1
		}
	}
	k.blocks = append(k.blocks, band)
	return 0
}

// generate returns the labelled cells of one storey.
func (d *draft) generate() []cell {
	if d.skeleton == nil {
		d.skeleton = d.newSkeleton()
	}
	cells := slices.Clone(d.skeleton.fixed)
	for _, b := range d.skeleton.blocks {
		cells = append(cells, d.divide(b)...)
	}
	return cells
}

// divide halves a block until its parts are rooms. It prefers cuts that leave both parts on the hallway.
func (d *draft) divide(b block) []cell {
	rooms, size := math.Round(b.area/d.skeleton.roomArea*d.between(0.8, 1.2)), b.box.Size()
	if rooms < 2 || max(size.X, size.Y) < 2.4*narrowestRoom {
		return labelled(b.cells, &label{})
	}
	share := math.Floor(rooms/2)/rooms + float64(d.between(-0.25, 0.25)/rooms)
	if d.chance(0.5) {
		share = 1 - share
	}
	cut, from, span := d.cutX, b.box.Min.X, size.X
	if size.X < max(2.4*narrowestRoom, 0.75*size.Y) {
		cut, from, span = d.cutY, b.box.Min.Y, size.Y
	}
	low, high := cut(b, from+min(max(span*share, narrowestRoom), span-narrowestRoom))
	return append(d.divide(low), d.divide(high)...)
}

func labelled(cells []cell, l *label) []cell {
	cells = slices.Clone(cells)
	for i := range cells {
		cells[i].label = l
	}
	return cells
}
