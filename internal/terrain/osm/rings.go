package osm

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func compareVecs(a, b geo.Vec) int {
	if a.X != b.X {
		return cmp.Compare(a.X, b.X)
	}
	return cmp.Compare(a.Y, b.Y)
}

// halfEdge is a segment seen from one end.
type halfEdge struct {
	from, to geo.Vec
	used     bool
	// These are kept in the first half-edge that leaves each point: how many
	// leave it unused, where to look for the next, and its place on the path plus one.
	unused, cursor, onPath int32
}

// joiner joins lines into rings. It keeps its buffers from one use to the next.
type joiner struct {
	edges []halfEdge
	path  []int
}

// join returns the closed rings and the open chains that the lines form. It
// looks only at their set of segments, so order, direction and the way the
// outline was split do not matter. A segment that comes twice is no edge at
// all, which merges rings that share a side.
func (j *joiner) join(lines [][]geo.Vec) (rings []plan.Ring, chains [][]geo.Vec) {
	j.collect(lines)
	for i := range j.edges {
		if j.edges[i].unused%2 == 1 {
			chains = append(chains, j.walk(i, &rings))
		}
	}
	for i := range j.edges {
		if j.edges[i].unused > 0 {
			j.walk(i, &rings)
		}
	}
	return rings, chains
}

func compareEdges(a, b halfEdge) int {
	if a.from != b.from {
		return compareVecs(a.from, b.from)
	}
	return compareVecs(a.to, b.to)
}

func (j *joiner) collect(lines [][]geo.Vec) {
	all := j.edges[:0]
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if a, b := line[i-1], line[i]; a != b {
				all = append(all, halfEdge{from: a, to: b}, halfEdge{from: b, to: a})
			}
		}
	}
	slices.SortFunc(all, compareEdges)
	j.edges = all[:0]
	for _, e := range all {
		if last := len(j.edges) - 1; last >= 0 && j.edges[last] == e {
			j.edges = j.edges[:last]
		} else {
			j.edges = append(j.edges, e)
		}
	}
	first := 0
	for i, e := range j.edges {
		if e.from != j.edges[first].from {
			first = i
		}
		j.edges[first].unused++
	}
}

// walk follows unused edges from a point until there are none. Each loop on
// the way becomes a ring, and what remains is returned.
func (j *joiner) walk(at int, rings *[]plan.Ring) []geo.Vec {
	j.path = j.path[:0]
	for {
		if earlier := int(j.edges[at].onPath); earlier > 0 {
			*rings = append(*rings, j.cutPath(earlier-1))
		}
		j.path = append(j.path, at)
		j.edges[at].onPath = int32(len(j.path))
		if j.edges[at].unused == 0 {
			return j.cutPath(0)
		}
		at = j.leave(at)
	}
}

// leave uses up an edge from the point, and returns the point at its other end.
func (j *joiner) leave(at int) int {
	here := &j.edges[at]
	for j.edges[at+int(here.cursor)].used {
		here.cursor++
	}
	out := &j.edges[at+int(here.cursor)]
	next, _ := slices.BinarySearchFunc(j.edges, out.to, func(e halfEdge, p geo.Vec) int { return compareVecs(e.from, p) })
	back, _ := slices.BinarySearchFunc(j.edges[next:], halfEdge{from: out.to, to: out.from}, compareEdges)
	out.used, j.edges[next+back].used = true, true
	here.unused--
	j.edges[next].unused--
	return next
}

// cutPath removes the path from an index on, and returns its points.
func (j *joiner) cutPath(from int) []geo.Vec {
	points := make([]geo.Vec, 0, len(j.path)-from)
	for _, at := range j.path[from:] {
		points = append(points, j.edges[at].from)
		j.edges[at].onPath = 0
	}
	j.path = j.path[:from]
	return points
}
