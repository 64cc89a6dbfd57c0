package terrain

import (
	"iter"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight/grid"
)

// The terrain factors of Soule and Goldman 1972, as coded in public programs.
// Taking open ground as their light brush, and woods as their heavy brush, is an assumption.
const (
	paved      = 1.0
	dirtRoad   = 1.1
	lightBrush = 1.2
	heavyBrush = 1.5
)

// surfaceCell is the side in metres of cells so small that few streets share one.
const surfaceCell = 16

// surface is a straight piece of street, and the going on it.
type surface struct {
	segment
	margin, going float64
}

func newSurfaces(p *plan.Plan) *grid.Index[surface] {
	var surfaces []surface
	for _, street := range p.Streets {
		if street.Crossing == plan.Tunnel {
			continue
		}
		going := paved
		if street.Class == "track" || street.Class == "path" || street.Class == "bridleway" {
			going = dirtRoad
		}
		for _, s := range segments(street.Line) {
			surfaces = append(surfaces, surface{s, street.Width / 2, going})
		}
	}
	lattice := grid.NewLattice(p.Bounds, surfaceCell)
	return grid.NewIndex(lattice, surfaces, func(s surface) iter.Seq[grid.Cell] { return lattice.Beside(s.a, s.b, s.margin) })
}

// Going returns the energy that it takes to walk at p, as a multiple of that on a paved street.
// Where streets overlap, or one runs through a wood, the easiest counts.
func (m *Map) Going(p geo.Vec) float64 {
	surfaces, going := m.surfaces(), lightBrush
	for _, s := range surfaces.In(surfaces.CellAt(p)) {
		if s.going < going && s.distance(p) <= s.margin {
			going = s.going
		}
	}
	if going == lightBrush && m.InWood(p) {
		return heavyBrush
	}
	return going
}
