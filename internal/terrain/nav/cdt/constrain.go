package cdt

import "math/bits"

// shortSide is the bits in the squared length of the sides that go in first.
const shortSide = 34

// tag says which loops run along an edge. 0 is none, 2n+1 is loop n, and 2n is
// both tags of joins[n-1]. A negative tag runs the other way.
type tag int32

// constraint is a piece of one or more loops that must become an edge.
type constraint struct {
	from, to int32
	tag      tag
}

// triangulate makes every side of every loop a chain of edges.
func triangulate(size Point, loops [][]Point) *triangulation {
	count := 0
	for _, loop := range loops {
		count += len(loop)
	}
	points := make([]Point, 0, count)
	for _, loop := range loops {
		points = append(points, loop...)
	}
	t := newTriangulation(size, count+count/3)
	vertices := t.insertAll(points)
	// Short sides go first. Crossing a side means putting it in again, which is
	// slow only for a long one.
	var rounds [16][]constraint
	for n, loop := range loops {
		for i, a := range loop {
			next := (i + 1) % len(loop)
			round := &rounds[bits.Len64(uint64(Ahead(a, loop[next], loop[next])>>shortSide))/2]
			*round = append(*round, constraint{vertices[i], vertices[next], tag(2*n + 1)})
		}
		vertices = vertices[len(loop):]
	}
	for _, t.pending = range rounds {
		for len(t.pending) > 0 {
			c := t.pending[len(t.pending)-1]
			t.pending = t.pending[:len(t.pending)-1]
			if c.from != c.to {
				t.advance(c)
			}
		}
	}
	return t
}

// advance fixes c as far as the first vertex on it, or splits it at the first
// constraint across it. What remains goes back on the pending list.
func (t *triangulation) advance(c constraint) {
	a, b := t.points[c.from], t.points[c.to]
	e := t.out[c.from]
	for ; ; e = t.prev(e) ^ 1 {
		head := t.tail(e ^ 1)
		side := Side(a, b, head)
		if side == 0 && Ahead(a, b, head) > 0 {
			t.fix(e, c)
			return
		}
		if side < 0 && Side(a, b, t.tail(t.prev(e))) > 0 {
			break
		}
	}
	t.crossed = t.crossed[:0]
	for e = t.next(e); t.halves[e].tag == 0; {
		t.crossed = append(t.crossed, e)
		beyond := t.prev(e ^ 1)
		switch side := Side(a, b, t.tail(beyond)); {
		case side < 0:
			e = beyond
		case side > 0:
			e = t.next(e ^ 1)
		default:
			t.fix(t.clear(a, t.tail(beyond)), c)
			t.legalise(true)
			return
		}
	}
	at := crossing(a, b, t.tail(e), t.tail(e^1))
	other := t.release(e)
	t.suspect = append(t.suspect, e)
	t.legalise(true)
	v := t.insert(at, e)
	t.bend(c, v)
	t.bend(other, v)
}

// clear flips the crossed edges off the segment ab and returns the edge from a to b.
func (t *triangulation) clear(a, b Point) (joined int32) {
	for len(t.crossed) > 0 {
		left := t.crossed[:0]
		for _, e := range t.crossed {
			p, q := t.tail(t.prev(e^1)), t.tail(t.prev(e))
			if Side(p, q, t.tail(e)) <= 0 || Side(p, q, t.tail(e^1)) >= 0 {
				left = append(left, e) // not convex yet
				continue
			}
			t.suspect = append(t.suspect, t.next(e), t.prev(e), t.next(e^1), t.prev(e^1), e)
			t.flip(e)
			switch sideP, sideQ := Side(a, b, p), Side(a, b, q); {
			case p == a && q == b:
				joined = e
			case p == b && q == a:
				joined = e ^ 1
			case sideP < 0 && sideQ > 0, sideP > 0 && sideQ < 0:
				left = append(left, e)
			}
		}
		t.crossed = left
	}
	return joined
}

// fix tags e, the first part of c, and leaves the rest of c pending.
func (t *triangulation) fix(e int32, c constraint) {
	both := c.tag
	if old := t.halves[e].tag; old != 0 {
		t.joins = append(t.joins, [2]tag{old, c.tag})
		both = tag(2 * len(t.joins))
	}
	t.halves[e].tag, t.halves[e^1].tag = both, -both
	t.pending = append(t.pending, constraint{t.halves[e^1].from, c.to, c.tag})
}

// release frees e to be flipped and returns the constraint that it carried.
func (t *triangulation) release(e int32) constraint {
	c := constraint{t.halves[e].from, t.halves[e^1].from, t.halves[e].tag}
	t.halves[e].tag, t.halves[e^1].tag = 0, 0
	return c
}

// bend leaves c pending in two parts that meet at v.
func (t *triangulation) bend(c constraint, v int32) {
	t.pending = append(t.pending, constraint{v, c.to, c.tag}, constraint{c.from, v, c.tag})
}
