package nav

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	// crack is the width, in metres, under which a gap counts as shut. A route
	// needs some room on both sides to be followed exactly.
	crack = 0.01
	// leastRoom is the radius, in metres, of the circle that one of a region's
	// triangles must hold for the region to be kept.
	leastRoom = crack / 4
)

// sealCracks walls off every gap narrower than crack. Each vertex is on a wall,
// so such a gap is either a short side, or a flat triangle lying along a wall.
func sealCracks(triangles []cdt.Triangle) {
	var changed []int32
	seal := func(t *cdt.Triangle, side int32) {
		if link := t.Across[side]; link != cdt.Wall {
			t.Across[side], triangles[link>>2].Across[link&3] = cdt.Wall, cdt.Wall
			changed = append(changed, link>>2)
		}
	}
	for first := range triangles {
		for changed = append(changed, int32(first)); len(changed) > 0; {
			t := &triangles[changed[len(changed)-1]]
			changed = changed[:len(changed)-1]
			for side := range int32(3) {
				if distance(t.At[side], t.At[after(side)]) < crack {
					seal(t, side)
				}
			}
			for side := range int32(3) {
				a, b, c := t.At[side], t.At[after(side)], t.At[before(side)]
				if t.Across[side] == cdt.Wall && cdt.Ahead(a, b, c) >= 0 && cdt.Ahead(b, a, c) >= 0 &&
					float64(cdt.Side(a, b, c)) < crack*perMetre*perMetre*distance(a, b) {
					seal(t, after(side))
					seal(t, before(side))
				}
			}
		}
	}
}

// arrange groups the triangles into regions and stores them as cells.
func (m *Mesh) arrange(triangles []cdt.Triangle) {
	middles := make([]cdt.Point, len(triangles))
	for i := range triangles {
		middles[i] = middle(&triangles[i])
	}
	order := cdt.HilbertOrder(middles)
	const unseen, dropped = -1, -2
	regionOf := slices.Repeat([]int32{unseen}, len(triangles))
	members := make([]int32, 0, len(triangles))
	m.firstCell = []int32{0}
	for _, seed := range order {
		if regionOf[seed] != unseen {
			continue
		}
		members = append(members[:0], seed)
		regionOf[seed] = int32(len(m.regions))
		for i := 0; i < len(members); i++ {
			for _, link := range triangles[members[i]].Across {
				if link != cdt.Wall && regionOf[link>>2] == unseen {
					regionOf[link>>2] = regionOf[seed]
					members = append(members, link>>2)
				}
			}
		}
		if region, ok := m.survey(triangles, members); ok {
			m.firstCell = append(m.firstCell, m.firstCell[len(m.regions)]+int32(len(members)))
			m.regions = append(m.regions, region)
			continue
		}
		for _, t := range members {
			regionOf[t] = dropped
		}
	}

	free, cellOf := slices.Clone(m.firstCell), make([]int32, len(triangles))
	m.cells = make([]cell, m.firstCell[len(m.regions)])
	for _, t := range order {
		if region := regionOf[t]; region != dropped {
			cellOf[t] = free[region]
			m.cells[free[region]] = cell{Triangle: triangles[t], region: region}
			free[region]++
		}
	}
	for i := range m.cells {
		for side, link := range m.cells[i].Across {
			if link != cdt.Wall {
				m.cells[i].Across[side] = cellOf[link>>2]<<2 | link&3
			}
		}
	}
	for i := range m.regions {
		m.regions[i].Inside.Cell = cellOf[m.regions[i].Inside.Cell]
	}
}

// survey measures a region and reports whether there is room to stand in it.
// The Cell of its spot is an index into triangles.
func (m *Mesh) survey(triangles []cdt.Triangle, members []int32) (region Region, ok bool) {
	most := 0.0
	for _, i := range members {
		t := &triangles[i]
		a, b, c := t.At[0], t.At[1], t.At[2]
		area := float64(float64(cdt.Side(a, b, c)) / (2 * perMetre * perMetre))
		region.Area += area
		if room := 2 * area / (distance(a, b) + distance(b, c) + distance(c, a)); room > most {
			most, region.Inside = room, geo.Spot{Vec: m.grid.vec(middle(t)), Floor: m.floor, Cell: i}
		}
	}
	return region, most >= leastRoom
}
