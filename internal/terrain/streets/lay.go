package streets

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	// stray is how far, in metres, a street's point may be moved to get it onto walkable ground.
	stray = 5.0
	// A walk round what blocks a street may be this many times as long, plus so many metres.
	detourFactor, detourMetres = 2, 30
	// Paths across a map without streets are at least so many metres apart, and at most so many across it.
	openSpacing, openPaths = 25.0, 48
)

var notForWalkers = []string{"motorway", "motorway_link", "raceway", "busway"}

// layStreets adds the stretches of street that can be walked, or else paths across the open ground.
func (d *draft) layStreets() {
	for _, street := range d.Plan.Streets {
		if !street.NoWalking && !slices.Contains(notForWalkers, street.Class) {
			d.layLine(street.Line, stray, street.Crossing != plan.Tunnel)
		}
	}
	if len(d.edges) == 0 {
		d.layLattice()
	}
	if len(d.edges) == 0 {
		only := d.vertex(d.Mesh.Regions()[d.MainRegion()].Inside)
		d.edges = []edge{{only, only}} // doors need an edge to lead to
	}
	d.settle()
}

// layLine follows a line, moving its points by up to leeway, and going round obstacles if it may.
func (d *draft) layLine(line []geo.Vec, leeway float64, mayDetour bool) {
	var last geo.Spot
	started := false
	for _, p := range line {
		spot, moved := d.Usable(p)
		if moved > leeway {
			started = started && mayDetour
			continue
		}
		if started {
			if _, straight := d.Mesh.Cast(last, spot.Vec); straight {
				d.lay(last, []geo.Spot{spot})
			} else if mayDetour {
				d.layDetour(last, spot)
			}
		}
		last, started = spot, true
	}
}

func (d *draft) layDetour(from, to geo.Spot) {
	if corners, length := d.way(from, to); length <= float64(detourFactor*from.Dist(to.Vec))+detourMetres {
		d.lay(from, corners)
	}
}

// layLattice covers the map with paths along the eight points of the compass.
func (d *draft) layLattice() {
	bounds := d.Plan.Bounds
	size := bounds.Size()
	spacing := max(openSpacing, max(size.X, size.Y)/openPaths)
	cols, rows := math.Ceil(size.X/spacing), math.Ceil(size.Y/spacing)
	knot := func(x, y float64) geo.Vec {
		return bounds.Min.Add(geo.Vec{X: (x + 0.5) * size.X / cols, Y: (y + 0.5) * size.Y / rows})
	}
	for y := 0.0; y < rows; y++ {
		for x := 0.0; x < cols; x++ {
			for _, step := range [...]geo.Vec{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}} {
				if next := knot(x+step.X, y+step.Y); bounds.Contains(next) {
					d.layLine([]geo.Vec{knot(x, y), next}, spacing/2, true)
				}
			}
		}
	}
}
