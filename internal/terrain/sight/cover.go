package sight

import (
	"math"

	"picket/geo"
	"picket/internal/terrain/sight/grid"
)

// Assumed measures of taking cover, in metres.
const (
	standing     = 1.5  // height of a standing muzzle, the threat's too
	leastShelter = 0.4  // hides someone lying down
	thickFoliage = 30.0 // of wood, through which no threat is seen
	bodyWidth    = 0.5
	standOff     = 0.5  // from a wall's face to the body's centre
	peek         = 0.02 // by which the line to the threat clears a corner
	cornerNear   = 0.8  // least distance behind a corner
	cornerFar    = 3.0  // greatest distance behind it
	lowSpacing   = 2.0  // between places along a wall that can be fired over
	tallSpacing  = 3.0  // along one that cannot
	crestSpacing = 5.0  // between places tried on open ground
	elbowRoom    = 1.2  // least distance between two places
)

// Footing says whether someone can get to p and stand there.
type Footing func(p geo.Vec) (geo.Spot, bool)

// coverSearch keeps the nearest places found so far, in order.
type coverSearch struct {
	*Field
	near, threat geo.Vec
	reach        float64 // the distance beyond which a place is of no use
}

// Covers appends to buf, nearest first and up to its capacity, places within radius of near
// that protect from a threat.
func (f *Field) Covers(near geo.Vec, radius float64, threat geo.Vec, footing Footing, buf []geo.Cover) []geo.Cover {
	found := buf[len(buf):]
	if cap(found) == 0 || !(radius > 0) {
		return buf
	}
	radius = min(radius, f.bounds.Size().Len())
	s := coverSearch{f, near, threat, radius}
	// Corners go first, so that no place beside one takes its elbow room.
	for cell := range f.walls.InBox(s.box(cornerFar)) {
		walls := f.walls.In(cell)
		for i := range walls {
			if w := &walls[i]; w.Top >= standing && s.lee(w) != 0 {
				found = s.atCorner(found, footing, cell, w, w.A.Vec(), w.B.Vec())
				found = s.atCorner(found, footing, cell, w, w.B.Vec(), w.A.Vec())
			}
		}
	}
	for cell := range f.walls.InBox(s.box(2 * standOff)) {
		walls := f.walls.In(cell)
		for i := range walls {
			if lee := s.lee(&walls[i]); lee != 0 {
				found = s.behindWall(found, footing, cell, &walls[i], lee)
			}
		}
	}
	if !f.ground.flat() {
		found = s.behindCrests(found, footing, radius)
	}
	return buf[:len(buf)+len(found)]
}

// box surrounds the ground that is still of use, with a margin.
func (s *coverSearch) box(margin float64) geo.Box {
	return geo.Box{Min: s.near, Max: s.near}.Pad(s.reach + margin)
}

// lee returns 1 if there is shelter to the wall's right, -1 if to its left, and 0 if there is none.
func (s *coverSearch) lee(w *Wall) float64 {
	switch {
	case w.Soft || w.Bottom > 0 || w.Top < leastShelter:
		return 0
	case w.B.Vec().Sub(w.A.Vec()).Cross(s.threat.Sub(w.A.Vec())) > 0:
		return 1
	case w.Building == NoBuilding:
		return -1
	}
	return 0
}

func (w *Wall) standOff() float64 { return standOff + float64(w.Centimetres)/200 }

// atCorner tries the place from which to look past one end of a tall wall.
func (s *coverSearch) atCorner(found []geo.Cover, footing Footing, cell grid.Cell, w *Wall, corner, other geo.Vec) []geo.Cover {
	if far := s.reach + cornerFar; corner.Dist2(s.near) > far*far || s.walls.CellAt(corner) != cell {
		return found
	}
	away := s.threat.Toward(corner)
	inward, along := away.Right(), corner.Toward(other)
	if inward.Dot(along) < 0 {
		inward = inward.Scale(-1)
	}
	// Where the wall runs away from the threat, a body fits only some way along it.
	back := max(cornerNear, w.standOff())
	if along.Dot(away) > 0 {
		back = geo.Clamp(w.standOff()/inward.Dot(along), back, cornerFar)
	}
	p := corner.Along(away, back).Along(inward, -peek)
	if !s.wanted(found, p) {
		return found
	}
	// The end is no corner if another wall carries on from it.
	if s.hidden(corner.Along(away, -1).Along(inward, -peek), standing, p, 0) > standing {
		return found
	}
	return s.offer(found, footing, p, 0.5-peek/bodyWidth)
}

// behindWall tries evenly spaced places along the wall's sheltered side.
func (s *coverSearch) behindWall(found []geo.Cover, footing Footing, cell grid.Cell, w *Wall, lee float64) []geo.Cover {
	a, b := w.A.Vec(), w.B.Vec()
	if far := s.reach + w.standOff(); s.near.Dist2(a.Lerp(b, s.near.ShareAlong(a, b))) > far*far {
		return found
	}
	spacing := lowSpacing
	if w.Top >= standing {
		spacing = tallSpacing
	}
	length := a.Dist(b)
	along, count := b.Sub(a).Scale(1/length), max(1, int(length/spacing+0.5))
	spacing = length / float64(count)
	out := along.Right().Scale(lee * w.standOff())
	middle := s.near.Sub(a).Dot(along)
	for i, last := grid.Within((middle-s.reach)/spacing, count), grid.Within((middle+s.reach)/spacing, count); i <= last; i++ {
		foot := a.Along(along, (float64(i)+0.5)*spacing)
		if p := foot.Add(out); s.wanted(found, p) && s.walls.CellAt(foot) == cell {
			found = s.offer(found, footing, p, 0)
		}
	}
	return found
}

// behindCrests tries places on a lattice that is fixed to the map, so that they stay put as the seeker moves.
func (s *coverSearch) behindCrests(found []geo.Cover, footing Footing, radius float64) []geo.Cover {
	spacing := crestSpacing * math.Ceil(radius/(4*crestSpacing))
	lattice := grid.NewLattice(s.bounds, spacing)
	for cell := range lattice.InBox(s.box(0)) {
		p := s.bounds.Min.Along(geo.Vec{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}, spacing)
		if s.wanted(found, p) && s.ground.crest(s.threat, standing, p, 0) >= leastShelter {
			found = s.offer(found, footing, p, 0)
		}
	}
	return found
}

// wanted reports whether p is near enough, and clear of the places already found.
func (s *coverSearch) wanted(found []geo.Cover, p geo.Vec) bool {
	if !(p.Dist2(s.near) <= s.reach*s.reach) {
		return false
	}
	for i := range found {
		if found[i].Dist2(p) < elbowRoom*elbowRoom {
			return false
		}
	}
	return true
}

// offer measures the shelter at p and, if it is worth having, files it by distance.
func (s *coverSearch) offer(found []geo.Cover, footing Footing, p geo.Vec, side float64) []geo.Cover {
	height := s.hidden(s.threat, standing, p, targetFirst)
	if side == 0 && height < leastShelter {
		return found
	}
	spot, ok := footing(p)
	if !ok {
		return found
	}
	cover := geo.Cover{Spot: spot, Height: min(height, Overhead), Side: side}
	if height < standing {
		hidden, foliage := s.Sight(p, standing, s.threat)
		cover.Fire = hidden < standing && foliage < thickFoliage
	}
	found = found[:min(len(found)+1, cap(found))]
	i := len(found) - 1
	for ; i > 0 && found[i-1].Dist2(s.near) > p.Dist2(s.near); i-- {
		found[i] = found[i-1]
	}
	found[i] = cover
	if len(found) == cap(found) {
		s.reach = found[len(found)-1].Dist(s.near)
	}
	return found
}
