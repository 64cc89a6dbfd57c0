package osm

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func compareVecs(a, b geo.Vec) int {
	switch {
	case a == b:
		return 0
	case a.X < b.X || a.X == b.X && a.Y < b.Y:
		return -1
	}
	return 1
}

// vertex is a point where segments end.
type vertex struct {
	at geo.Vec
	// next is where in joiner.edges to look for an unused edge that leaves it.
	next, unused int32
	// onPath is its place on the path plus one, or 0.
	onPath int32
}

// joiner joins lines into rings. It keeps its buffers from one use to the next.
//
// Each segment is two half-edges, one from each end, numbered n and n^1.
type joiner struct {
	// start and startVertex say where each half-edge starts, by number.
	start       []geo.Vec
	startVertex []int32
	used        []bool
	// edges holds the numbers of the half-edges, sorted by their start and then their end.
	edges    []int32
	vertices []vertex
	path     []int32
}

// join returns the closed rings and the open chains that the lines form. It
// looks only at their set of segments, so order, direction and the way the
// outline was split do not matter. A segment that comes twice is no edge at
// all, which merges rings that share a side.
func (j *joiner) join(lines [][]geo.Vec) (rings []plan.Ring, chains [][]geo.Vec) {
	j.collect(lines)
	for i := range j.vertices {
		if j.vertices[i].unused%2 == 1 {
			j.walk(int32(i), &rings)
			chains = append(chains, j.cutPath(0))
		}
	}
	for i := range j.vertices {
		if j.vertices[i].unused > 0 {
			j.walk(int32(i), &rings)
		}
	}
	return rings, chains
}

func (j *joiner) collect(lines [][]geo.Vec) {
	j.start, j.startVertex, j.used, j.edges, j.vertices = j.start[:0], j.startVertex[:0], j.used[:0], j.edges[:0], j.vertices[:0]
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if n := int32(len(j.start)); line[i-1] != line[i] {
				j.start, j.edges = append(j.start, line[i-1], line[i]), append(j.edges, n, n+1)
				j.startVertex, j.used = append(j.startVertex, 0, 0), append(j.used, false, false)
			}
		}
	}
	slices.SortFunc(j.edges, func(m, n int32) int {
		if j.start[m] != j.start[n] {
			return compareVecs(j.start[m], j.start[n])
		}
		return cmp.Or(compareVecs(j.start[m^1], j.start[n^1]), int(m-n))
	})
	for i, n := range j.edges {
		if i == 0 || j.start[n] != j.start[j.edges[i-1]] {
			j.vertices = append(j.vertices, vertex{at: j.start[n], next: int32(i)})
		}
		last := int32(len(j.vertices) - 1)
		j.startVertex[n] = last
		v := &j.vertices[last]
		if v.unused++; int32(i) > v.next {
			if before := j.edges[i-1]; !j.used[before] && j.start[before^1] == j.start[n^1] {
				j.used[before], j.used[n] = true, true
				v.unused -= 2
			}
		}
	}
}

// walk follows unused edges from a vertex until there are none. Each loop on
// the way becomes a ring, and what remains is left in j.path.
func (j *joiner) walk(at int32, rings *[]plan.Ring) {
	j.path = j.path[:0]
	for {
		v := &j.vertices[at]
		if v.onPath > 0 {
			*rings = append(*rings, j.cutPath(v.onPath-1))
		}
		j.path = append(j.path, at)
		v.onPath = int32(len(j.path))
		if v.unused == 0 {
			return
		}
		for j.used[j.edges[v.next]] {
			v.next++
		}
		out := j.edges[v.next]
		j.used[out], j.used[out^1] = true, true
		at = j.startVertex[out^1]
		v.unused--
		j.vertices[at].unused--
	}
}

// cutPath removes the path from an index on, and returns its points.
func (j *joiner) cutPath(from int32) []geo.Vec {
	points := make([]geo.Vec, len(j.path[from:]))
	for i, at := range j.path[from:] {
		points[i], j.vertices[at].onPath = j.vertices[at].at, 0
	}
	j.path = j.path[:from]
	return points
}
