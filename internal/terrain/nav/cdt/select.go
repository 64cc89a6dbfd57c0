package cdt

// Rule selects an area. It follows a traveller who starts outside every loop.
type Rule interface {
	// Cross adds step, 1 or -1, to the number of times that the loop winds
	// anticlockwise round the traveller.
	Cross(loop int, step int32)
	// Selected reports whether the traveller is in the wanted area.
	Selected() bool
}

// Triangle is anticlockwise. Its side i runs from corner i to the next.
type Triangle struct {
	At [3]Point
	// Across holds, for each side, 4 times the index of the neighbour plus the
	// side's number there; or Wall.
	Across [3]int32
}

// Wall marks a side with no triangle beyond it.
const Wall = -1

// Triangulate covers the area that the rule selects. The loops may cross and
// overlap in any way, but must lie strictly between (0, 0) and size, which must
// be under 2^30. Only the corners of the area's outline become vertices.
func Triangulate(size Point, loops [][]Point, rule Rule) []Triangle {
	overlay := triangulate(size, loops)
	clean := triangulate(size, overlay.outline(overlay.selection(rule)))
	return clean.triangles(clean.selection(new(enclosed)))
}

// enclosed selects what lies to the left of an outline.
type enclosed struct{ winding int32 }

func (e *enclosed) Cross(_ int, step int32) { e.winding += step }
func (e *enclosed) Selected() bool          { return e.winding > 0 }

// verdict is what the rule says of the triangle to the left of an edge.
type verdict uint8

const (
	unvisited verdict = iota
	rejected
	selected
	traced // selected, and already part of an outline
)

// selection leads the rule through every face, depth first, and back out again.
func (t *triangulation) selection(rule Rule) []verdict {
	verdicts := make([]verdict, len(t.halves))
	for e := 1; e < frameHalves; e += 2 {
		verdicts[e] = rejected
	}
	var flood []int32
	for doors := []int32{0}; len(doors) > 0; {
		door := doors[len(doors)-1]
		doors = doors[:len(doors)-1]
		if door < 0 {
			t.cross(rule, -t.halves[^door].tag)
			continue
		}
		if verdicts[door] != unvisited {
			continue
		}
		t.cross(rule, t.halves[door].tag)
		doors = append(doors, ^door)
		here := rejected
		if rule.Selected() {
			here = selected
		}
		for flood = append(flood, door); len(flood) > 0; {
			e := flood[len(flood)-1]
			flood = flood[:len(flood)-1]
			for ; verdicts[e] == unvisited; e = t.next(e) {
				verdicts[e] = here
				switch {
				case verdicts[e^1] != unvisited:
				case t.halves[e].tag == 0:
					flood = append(flood, e^1)
				default:
					doors = append(doors, e^1)
				}
			}
		}
	}
	return verdicts
}

// cross takes the rule to the left of an edge with this tag.
func (t *triangulation) cross(rule Rule, loops tag) {
	sign := tag(1)
	if loops < 0 {
		sign, loops = -1, -loops
	}
	if loops%2 == 1 {
		rule.Cross(int(loops/2), int32(sign))
	} else if loops != 0 {
		for _, part := range t.joins[loops/2-1] {
			t.cross(rule, sign*part)
		}
	}
}

// outline returns the loops that have the selected area on their left.
func (t *triangulation) outline(verdicts []verdict) (loops [][]Point) {
	corners := make([]Point, 0, len(t.points))
	for first := range verdicts {
		start := len(corners)
		for e := int32(first); verdicts[e] == selected && verdicts[e^1] == rejected; {
			verdicts[e] = traced
			from := t.tail(e)
			for e = t.next(e); verdicts[e^1] != rejected; {
				e = t.next(e ^ 1)
			}
			if Side(from, t.tail(e), t.tail(e^1)) != 0 {
				corners = append(corners, t.tail(e))
			}
		}
		if len(corners) > start {
			loops = append(loops, corners[start:])
		}
	}
	return loops
}

// triangles lists the selected triangles.
func (t *triangulation) triangles(verdicts []verdict) []Triangle {
	triangles := make([]Triangle, 0, len(t.points)*5/4)
	places := make([]int32, len(t.halves)) // each edge's value for Across, plus 1
	for first, verdict := range verdicts {
		if verdict != selected || places[first] != 0 {
			continue
		}
		var triangle Triangle
		for i, e := 0, int32(first); i < 3; i, e = i+1, t.next(e) {
			here, there := int32(4*len(triangles)+i), places[e^1]-1
			triangle.At[i], triangle.Across[i], places[e] = t.tail(e), there, here+1
			if there != Wall {
				triangles[there>>2].Across[there&3] = here
			}
		}
		triangles = append(triangles, triangle)
	}
	return triangles
}
