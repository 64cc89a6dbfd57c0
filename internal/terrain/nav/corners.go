package nav

import (
	"picket/geo"
	"picket/internal/terrain/nav/cdt"
)

const (
	noCorner = -1
	// berth is how far, in metres, a route stays from a corner that has room.
	berth = 0.04
)

// corner is a vertex, with one stretch of ground round it between two walls.
type corner struct {
	at cdt.Point
	// The ground lies anticlockwise from the wall towards first round to the
	// wall towards last.
	first, last cdt.Point
	// side is the wall towards first, as 4 times its cell plus its number.
	side int32
	// landmark is set if bearings are measured from it.
	landmark bool
}

// hand says on which side of a walker the obstacle lies as he rounds a corner.
type hand int32

const (
	onLeft hand = iota
	onRight
)

// nextSpoke turns anticlockwise round the start of a side, to the side of the
// next cell that starts there. It returns cdt.Wall if there is none.
func (m *Mesh) nextSpoke(side int32) int32 { return m.cells[side>>2].Across[before(side&3)] }

// addCorners adds the corners of a region's cells.
func (m *Mesh) addCorners(region int) {
	for i := m.firstCell[region]; i < m.firstCell[region+1]; i++ {
		for side, link := range m.cells[i].Across {
			if link == cdt.Wall {
				m.addCorner(4*i + int32(side))
			}
		}
	}
}

// addCorner labels the vertex at which a wall starts, in every cell round it.
func (m *Mesh) addCorner(wall int32) {
	c := &m.cells[wall>>2]
	k := corner{at: c.At[wall&3], first: c.At[after(wall&3)], side: wall}
	for spoke := wall; spoke != cdt.Wall; spoke = m.nextSpoke(spoke) {
		k.last = m.cells[spoke>>2].At[before(spoke&3)]
	}
	id := int32(len(m.corners))
	if m.corners = append(m.corners, k); !k.juts() {
		id = ^id
	}
	for spoke := wall; spoke != cdt.Wall; spoke = m.nextSpoke(spoke) {
		m.cells[spoke>>2].corner[spoke&3] = id
	}
}

// juts reports whether the corner has at least half a turn of ground round it.
// Shortest routes bend nowhere else.
func (k *corner) juts() bool { return cdt.Side(k.at, k.first, k.last) <= 0 }

// touch reports whether the line from p grazes the corner rather than runs into
// it, and on which hand a walker from p then has the obstacle.
func (k *corner) touch(p cdt.Point) (hand, bool) {
	first, last := cdt.Side(p, k.at, k.first), cdt.Side(p, k.at, k.last)
	if first|last == 0 { // along a straight wall
		return hand(oneIf(cdt.Ahead(k.at, k.first, p) < 0)), true
	}
	if first|last >= 0 {
		return onLeft, true
	}
	return onRight, first <= 0 && last <= 0
}

// spokeTowards returns the side, starting at the corner, of the cell through
// which the line to p leaves.
func (m *Mesh) spokeTowards(k *corner, p cdt.Point) int32 {
	for spoke := k.side; ; {
		c, next := &m.cells[spoke>>2], m.nextSpoke(spoke)
		if next == cdt.Wall || cdt.Side(k.at, c.At[after(spoke&3)], p) >= 0 && cdt.Side(k.at, c.At[before(spoke&3)], p) <= 0 {
			return spoke
		}
		spoke = next
	}
}

// waypoint returns the spot by which a route passes a corner: berth out along
// its bisector, or a third of the way to the wall opposite if that is nearer.
func (m *Mesh) waypoint(k *corner) geo.Spot {
	first, last := offset(k.at, k.first).Unit(), offset(k.at, k.last).Unit()
	outward := last.Sub(first).Right().Sub(first).Sub(last).Unit()
	at := m.grid.vec(k.at)
	for reach := berth; reach > skin/4; reach /= 2 {
		if _, ok := m.stepOut(k, at.Along(outward, 3*reach)); ok {
			if spot, ok := m.stepOut(k, at.Along(outward, reach)); ok {
				return spot
			}
		}
	}
	return geo.Spot{Vec: m.grid.vec(middle(&m.cells[k.side>>2].Triangle)), Floor: m.floor, Cell: k.side >> 2}
}

// stepOut returns the spot at p, if the corner can see it.
func (m *Mesh) stepOut(k *corner, p geo.Vec) (geo.Spot, bool) {
	end := m.grid.point(p)
	last, wall := m.walk(m.spokeTowards(k, end)>>2, k.at, end)
	return geo.Spot{Vec: p, Floor: m.floor, Cell: last}, wall == arrived
}
