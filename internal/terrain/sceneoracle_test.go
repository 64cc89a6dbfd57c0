package terrain

import (
	"math"
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight"
	"picket/mind"
)

// quarter is a scene with a few neighbouring interiors admitted, and all its outdoor walls in one list.
type quarter struct {
	*Scene
	open    []*interior.Building
	outdoor []sight.Wall
}

// quarterAround admits the buildings within 25 m of one, up to four.
func quarterAround(tb testing.TB, m *Map, building int) quarter {
	tb.Helper()
	s, centre := quarter{Scene: m.NewScene(nil)}, m.Plan.Buildings[building].Parts[0].Outer[0]
	for k := range m.Plan.Buildings {
		i := int32((building + k) % len(m.Plan.Buildings))
		if len(s.open) < 4 && m.Plan.Buildings[i].Parts[0].Outer[0].Dist(centre) < 25 && s.Admit(i) {
			s.open = append(s.open, s.Admitted(i))
		}
	}
	if len(s.open) == 0 {
		tb.Fatalf("no interior near building %d", building)
	}
	near := geo.BoxOf(centre).Pad(200)
	for _, w := range walls(m.Plan, newPassages(m.Plan), openBarriers(m.Plan)) {
		if near.Overlaps(geo.BoxOf(w.A.Vec(), w.B.Vec())) {
			s.outdoor = append(s.outdoor, w)
		}
	}
	return s
}

func (s quarter) setDoors(state func() plan.DoorState) {
	for _, b := range s.open {
		for i, o := range b.Openings {
			if o.Kind == mind.Door {
				s.SetDoor(b.Index, int32(i), state())
			}
		}
	}
}

func (s quarter) spotOn(r *rand.Rand, floor int32, near geo.Vec, radius float64) geo.Spot {
	return s.nearest(floor, near.Along(geo.Heading(360*r.Float64()), radius*r.Float64()))
}

// pair returns a spot indoors and another anywhere. Most pairs are in line with an opening or the end of a wall.
func (s quarter) pair(r *rand.Rand) (from, to geo.Spot) {
	b := s.open[r.IntN(len(s.open))]
	o := b.Openings[r.IntN(len(b.Openings))]
	from = s.spotOn(r, o.Ends[0].Floor, o.Ends[0].Vec, 4)
	mark := o.At.Along(o.Through.Right(), (r.Float64()-0.5)*o.Width)
	if walls := b.Walls[mind.StoreyOf(from.Floor)]; r.IntN(4) == 0 {
		mark = walls[r.IntN(len(walls))].A
	}
	p := mark.Along(from.Toward(mark), 0.4+25*r.Float64()*r.Float64())
	floor := int32(0)
	for _, other := range s.open {
		if s.Plan.Buildings[other.Index].Parts[0].Contains(p) {
			floor = mind.FloorOf(other.Index, r.IntN(len(other.Storeys)))
			if other == b && r.IntN(4) > 0 {
				floor = from.Floor
			}
		}
	}
	return from, s.nearest(floor, p)
}

// ray3 is a segment in space.
type ray3 struct {
	a, b   geo.Vec
	za, zb float64
}

// meets returns the point and elevation at which the ray crosses the upright plane from p to q.
func (l ray3) meets(p, q geo.Vec) (geo.Vec, float64, bool) {
	span, side := l.b.Sub(l.a), q.Sub(p)
	t, u := p.Sub(l.a).Cross(side)/span.Cross(side), p.Sub(l.a).Cross(span)/span.Cross(side)
	return l.a.Lerp(l.b, t), l.za + t*(l.zb-l.za), t >= 0 && t <= 1 && u >= 0 && u <= 1
}

// clear tests a ray against every surface. It knows nothing of stairs. plain is false if the ray crosses
// the outline of a building at its ends more often than it must, which the scene may count as blocked.
func (s quarter) clear(l ray3, from, to int32, eyes bool) (free, plain bool) {
	near, far := mind.BuildingOf(from), mind.BuildingOf(to)
	if near == far && from != to {
		return false, true
	}
	free, outlines := true, 0
	for _, w := range s.outdoor {
		p, z, ok := l.meets(w.A.Vec(), w.B.Vec())
		switch {
		case !ok || w.Soft && !eyes:
		case w.Building >= 0 && (w.Building == near || w.Building == far):
			outlines++
		case z-s.Ground(p) <= float64(w.Top) && (w.Bottom == 0 || z-s.Ground(p) >= float64(w.Bottom)):
			free = false
		}
	}
	for _, floor := range []int32{from, to} {
		if floor != 0 && !s.clearIn(l, s.Admitted(mind.BuildingOf(floor)), eyes) {
			free = false
		}
	}
	for t, step := 0.0, 0.02/l.a.Dist(l.b); t <= 1 && free; t += step {
		p, z := l.a.Lerp(l.b, t), l.za+t*(l.zb-l.za)
		free = z >= s.Ground(p) || s.Solid(p)
	}
	least := 2
	if from == 0 || to == 0 {
		least = 1
	}
	return free, outlines <= least
}

func (s quarter) clearIn(l ray3, b *interior.Building, eyes bool) bool {
	for i, storey := range b.Storeys {
		top := storey.Base + storey.Height
		if i+1 < len(b.Storeys) {
			top = b.Storeys[i+1].Base
		}
		for _, w := range b.Walls[i] {
			if _, z, ok := l.meets(w.A, w.B); ok && z >= storey.Base && z <= top {
				return false
			}
		}
		for k, o := range b.Openings {
			half := o.Through.Right().Scale(o.Width / 2)
			_, z, ok := l.meets(o.At.Sub(half), o.At.Add(half))
			if !ok || o.Kind == mind.Stairs || mind.StoreyOf(o.Ends[0].Floor) != i || z < storey.Base || z > top {
				continue
			}
			state := s.Door(b.Index, int32(k))
			if z < storey.Base+o.Sill || z > storey.Base+o.Head || eyes && (state == plan.Shut || state == plan.Locked) {
				return false
			}
		}
		for _, slab := range []float64{storey.Base, storey.Base + storey.Height} {
			t := (slab - l.za) / (l.zb - l.za)
			// A passage has a roof, but no floor.
			if p := l.a.Lerp(l.b, t); t > 0 && t < 1 && (i > 0 || s.Solid(p)) && s.Plan.Buildings[b.Index].Parts[0].Contains(p) {
				return false
			}
		}
	}
	return true
}

// verdict is clear for the line between two heights. It is sure if five lines a little way off it all agree,
// so a line that meets the joint of two walls is surely blocked.
func (s quarter) verdict(from geo.Spot, eye float64, to geo.Spot, height float64, eyes bool) (free, plain, sure bool) {
	right, count := from.Toward(to.Vec).Right(), 0
	plain = true
	for _, off := range []geo.Vec{{X: 0.001}, {X: 0.01, Y: 0.02}, {X: -0.01, Y: 0.02}, {X: 0.01, Y: -0.02}, {X: -0.01, Y: -0.02}} {
		l := ray3{from.Along(right, off.X), to.Along(right, off.X), s.Underfoot(from) + eye + off.Y, s.Underfoot(to) + height + off.Y}
		open, simple := s.clear(l, from.Floor, to.Floor, eyes)
		if plain = plain && simple; open {
			count++
		}
	}
	return count == 5, plain, count%5 == 0
}

// arrives fires a round from one height to another, and reports whether it gets there, on the right floor.
func (s *Scene) arrives(from geo.Spot, muzzle float64, to geo.Spot, height float64) bool {
	z, distance, dir := s.Underfoot(from)+muzzle, from.Dist(to.Vec), from.Toward(to.Vec)
	slope := (s.Underfoot(to) + height - z) / distance
	return s.Flight(from, z, dir, slope, distance+50) >= distance && s.Reached(from, z, dir, slope, distance).Floor == to.Floor
}

func (s *Scene) shows(from geo.Spot, eye float64, to geo.Spot, height float64) bool {
	hidden, _ := s.Sight(from, eye, to)
	return hidden < math.Min(height, sight.Overhead)
}
