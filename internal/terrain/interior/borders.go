package interior

import (
	"cmp"
	"slices"
)

// border is where two cells meet. They are given by index.
type border struct {
	edge
	line        int32
	left, right int
}

// borders lists where the cells meet, in order along each line.
func (s *sheet) borders(cells []cell) []border {
	type span struct {
		line      int32
		cell      int
		low, high float64
	}
	var lefts, rights []span
	for i, c := range cells {
		for j, on := range c.sides {
			a, b := s.lines[on.line].along(on.from), s.lines[on.line].along(c.edge(j).b)
			if on.right {
				rights = append(rights, span{on.line, i, b, a})
			} else {
				lefts = append(lefts, span{on.line, i, a, b})
			}
		}
	}
	for _, spans := range [][]span{lefts, rights} {
		slices.SortFunc(spans, func(a, b span) int {
			return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.low+a.high, b.low+b.high), cmp.Compare(a.cell, b.cell))
		})
	}
	var found []border
	for len(lefts) > 0 && len(rights) > 0 {
		l, r := lefts[0], rights[0]
		if low, high := max(l.low, r.low), min(l.high, r.high); l.line == r.line && high-low > hair/10 {
			on := s.lines[l.line]
			found = append(found, border{edge{on.at.Along(on.direction, low), on.at.Along(on.direction, high)}, l.line, l.cell, r.cell})
		}
		if l.line < r.line || l.line == r.line && l.high < r.high {
			lefts = lefts[1:]
		} else {
			rights = rights[1:]
		}
	}
	return found
}

// sets is a union-find forest.
type sets []int

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) find(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

// join puts a's set into b's.
func (s sets) join(a, b int) { s[s.find(a)] = s.find(b) }

func (s sets) apart(a, b int) bool { return s.find(a) != s.find(b) }

// group gathers touching cells of one label into pieces. It then gives to a neighbour each piece that is
// too small for a room, and the smallest of any beyond most. A piece's root has its label.
func group(cells []cell, borders []border, most int) sets {
	pieces := newSets(len(cells))
	for _, b := range borders {
		if cells[b.left].label == cells[b.right].label {
			pieces.join(b.left, b.right)
		}
	}
	for merged := true; merged; {
		merged = false
		sizes, roots := measure(cells, borders, pieces)
		touched := make([]bool, len(cells))
		for rank, root := range roots {
			size := sizes[root]
			if size.shared == 0 || touched[root] || touched[size.neighbour] {
				continue
			}
			if len(roots)-rank > most || cells[root].label.tooSmall(size.area, 2*size.area/size.perimeter) {
				pieces.join(root, size.neighbour)
				merged, touched[root], touched[size.neighbour] = true, true, true
			}
		}
	}
	return pieces
}

// size is the measure of a piece, and the neighbour with which it shares most border.
type size struct {
	area, perimeter, shared float64
	neighbour               int
}

// measure returns sizes by root, and the roots that are indoors from the smallest up.
func measure(cells []cell, borders []border, pieces sets) (sizes []size, roots []int) {
	sizes = make([]size, len(cells))
	for i, c := range cells {
		sizes[pieces.find(i)].area += c.area()
		if pieces[i] == i && c.label != nil {
			roots = append(roots, i)
		}
	}
	shared := map[[2]int]float64{}
	for _, b := range borders {
		left, right := pieces.find(b.left), pieces.find(b.right)
		if left == right {
			continue
		}
		for _, pair := range [][2]int{{left, right}, {right, left}} {
			own := &sizes[pair[0]]
			own.perimeter += b.length()
			if cells[pair[1]].label == nil {
				continue
			}
			if shared[pair] += b.length(); shared[pair] > own.shared {
				own.shared, own.neighbour = shared[pair], pair[1]
			}
		}
	}
	slices.SortStableFunc(roots, func(a, b int) int { return cmp.Compare(sizes[a].area, sizes[b].area) })
	return sizes, roots
}
