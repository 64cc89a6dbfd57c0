package cdt

// half is one direction of an edge. Its twin has the index with the lowest bit
// flipped, and next leads anticlockwise round the triangle on its left.
type half struct {
	from, next int32
	tag        tag
}

// The first edges are the frame, which has triangles on one side only.
const frameHalves = 8

// triangulation covers a rectangular frame. Edges keep their index when flipped.
type triangulation struct {
	points []Point
	out    []int32 // for each point, an edge that leaves it
	halves []half
	joins  [][2]tag

	pending []constraint
	suspect []int32 // edges that may not be Delaunay
	crossed []int32
	coin    uint32
}

func newTriangulation(size Point, capacity int) *triangulation {
	return &triangulation{
		points: append(make([]Point, 0, capacity+4), Point{}, Point{size.X, 0}, size, Point{0, size.Y}),
		out:    append(make([]int32, 0, capacity+4), 0, 2, 4, 6),
		halves: append(make([]half, 0, 6*capacity+10),
			half{from: 0, next: 2}, half{from: 1}, half{from: 1, next: 8}, half{from: 2},
			half{from: 2, next: 6}, half{from: 3}, half{from: 3, next: 9}, half{from: 0},
			half{from: 2, next: 0}, half{from: 0, next: 4}),
	}
}

func (t *triangulation) next(e int32) int32 { return t.halves[e].next }
func (t *triangulation) prev(e int32) int32 { return t.next(t.next(e)) }
func (t *triangulation) tail(e int32) Point { return t.points[t.halves[e].from] }

// insertAll adds the points and returns the vertex of each. Rounds of rising
// density along a Hilbert curve keep both the walks and the flips few.
func (t *triangulation) insertAll(points []Point) []int32 {
	order := HilbertOrder(points)
	vertices := make([]int32, len(points))
	var last int32
	for stride := 1 << 18; stride > 0; stride >>= 3 {
		for i := 0; i < len(order); i += stride {
			if p := order[i]; vertices[p] == 0 {
				last = t.insert(points[p], t.out[last])
				vertices[p] = last
			}
		}
	}
	return vertices
}

// locate walks from edge e to the triangle that holds p, and returns its edges.
func (t *triangulation) locate(p Point, e int32) [3]int32 {
	if Side(t.tail(e), t.tail(e^1), p) < 0 {
		e ^= 1
	}
	a, b := t.tail(e), t.tail(e^1)
	for {
		right := t.next(e)
		left := t.next(right)
		c := t.tail(left)
		overRight, overLeft := Side(b, c, p) < 0, Side(c, a, p) < 0
		if overRight && overLeft {
			// A fixed preference could circle for ever among constrained edges.
			t.coin = t.coin*1664525 + 1013904223
			overRight = t.coin>>31 == 0
		}
		switch {
		case overRight:
			e, a = right^1, c
		case overLeft:
			e, b = left^1, c
		default:
			return [3]int32{e, right, left}
		}
	}
}

// insert returns the vertex at p, adding it if it is new. A constraint that p
// lies on is released, to be put back in two parts.
func (t *triangulation) insert(p Point, near int32) int32 {
	sides := t.locate(p, near)
	on := int32(-1)
	for _, e := range sides {
		if t.tail(e) == p {
			return t.halves[e].from
		}
		if Side(t.tail(e), t.tail(e^1), p) == 0 {
			on = e
		}
	}
	v, spokes := int32(len(t.points)), int32(len(t.halves))
	t.points, t.out = append(t.points, p), append(t.out, spokes)
	for i, e := range sides {
		t.halves = append(t.halves, half{from: v, next: e}, half{from: t.halves[e].from, next: spokes + int32((i+2)%3*2)})
		t.halves[e].next = spokes + int32((i+1)%3*2+1)
		if e != on {
			t.suspect = append(t.suspect, e)
		}
	}
	if on >= 0 {
		if released := t.release(on); released.tag != 0 {
			t.bend(released, v)
		}
		t.suspect = append(t.suspect, t.next(on^1), t.prev(on^1))
		t.flip(on)
	}
	t.legalise(false)
	return v
}

// flip turns e into the other diagonal of its two triangles.
func (t *triangulation) flip(e int32) {
	h, f := t.halves, e^1
	e1, f1 := h[e].next, h[f].next
	e2, f2 := h[e1].next, h[f1].next
	t.out[h[e].from], t.out[h[f].from] = f1, e1
	h[e].from, h[f].from = h[f2].from, h[e2].from
	h[e].next, h[e2].next, h[f1].next = e2, f1, e
	h[f].next, h[f2].next, h[e1].next = f2, e1, f
}

// legalise flips the suspect edges until all are Delaunay or constrained. A flip
// puts the far triangle's edges in doubt, and the near one's if bothSides is set.
func (t *triangulation) legalise(bothSides bool) {
	stack := t.suspect
	for len(stack) > 0 {
		e := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if e < frameHalves || t.halves[e].tag != 0 {
			continue
		}
		near, far := t.prev(e), t.prev(e^1)
		if inCircle(t.tail(e), t.tail(e^1), t.tail(near), t.tail(far)) {
			stack = append(stack, t.next(e^1), far)
			if bothSides {
				stack = append(stack, t.next(e), near)
			}
			t.flip(e)
		}
	}
	t.suspect = stack
}
