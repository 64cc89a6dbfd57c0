package nav

import (
	"math"
	"slices"

	"picket/internal/terrain/nav/cdt"
)

const (
	landmarkCount = 16
	// fewCorners is the size of region under which searches need no landmarks.
	fewCorners = 200
	// A region gets exact distances if it has no more corners than exactCorners,
	// and no more lines of sight between them than exactSights.
	exactCorners = 20_000
	exactSights  = 1_000_000
	// roughLandmarks is how many landmarks a larger region gets.
	roughLandmarks = 6
	// ticksPerMetre is the unit of distances from landmarks.
	ticksPerMetre = 1024
	farthest      = math.MaxInt32 / 2
)

// bearings holds the walking distance from each of a region's landmarks. Two
// points are at least as far apart as the largest difference in their bearings.
type bearings [landmarkCount]int32

// landmarks holds the bearings of one region's corners.
type landmarks struct {
	first int32 // the corner that table starts with
	table []bearings
	// exact is false if the distances follow short lines of sight only, which
	// makes them a few per cent too long.
	exact bool
}

func ticks(a, b cdt.Point) int32 { return int32(distance(a, b) * ticksPerMetre) }

// sights is a graph of the corners that see each other, numbered from a region's first.
type sights struct {
	starts []int32
	lines  []sight
}

type sight struct{ to, ticks int32 }

// findSights gives up, and returns nil, once it has more than most lines.
func (m *Mesh) findSights(first, end int32, most int, view func(*corner) []int32) *sights {
	s := &sights{starts: make([]int32, 1, end-first+1), lines: make([]sight, 0, 8*(end-first))}
	for i := first; i < end; i++ {
		for _, id := range view(&m.corners[i]) {
			s.lines = append(s.lines, sight{id - first, ticks(m.corners[i].at, m.corners[id].at)})
		}
		if s.starts = append(s.starts, int32(len(s.lines))); len(s.lines) > most {
			return nil
		}
	}
	return s
}

// newLandmarks picks landmarks among the corners from first to end, each as far
// as possible from those before.
func (m *Mesh) newLandmarks(first, end int32) *landmarks {
	if end-first < fewCorners {
		return nil
	}
	v := viewer{mesh: m}
	var graph *sights
	if end-first <= exactCorners {
		graph = m.findSights(first, end, exactSights, v.fromCorner)
	}
	l, count := &landmarks{first, make([]bearings, end-first), graph != nil}, landmarkCount
	if !l.exact {
		graph, count = m.findSights(first, end, math.MaxInt, v.neighbours), roughLandmarks
	}
	nearest, distances := make([]int32, end-first), make([]int32, end-first)
	for i := range nearest {
		nearest[i] = farthest + ticks(m.corners[first].at, m.corners[first+int32(i)].at)
	}
	for n := range count {
		source, most := 0, int32(-1)
		for i, d := range nearest {
			if d > most && m.corners[first+int32(i)].juts() {
				source, most = i, d
			}
		}
		m.corners[first+int32(source)].landmark = true
		graph.spread(int32(source), distances)
		for i, d := range distances {
			l.table[i][n], nearest[i] = d, min(nearest[i], d)
		}
	}
	return l
}

// spread is Dijkstra's algorithm.
func (s *sights) spread(source int32, distances []int32) {
	for i := range distances {
		distances[i] = farthest
	}
	distances[source] = 0
	var open Queue
	for open.push(0, source); len(open) > 0; {
		priority, here := open.pop()
		reached := distances[here]
		if priority != float32(reached) {
			continue
		}
		for _, line := range s.lines[s.starts[here]:s.starts[here+1]] {
			if d := reached + line.ticks; d < distances[line.to] {
				distances[line.to] = d
				open.push(float32(d), line.to)
			}
		}
	}
}

// unknown is the bearings of a point before any way to it is known.
var unknown = bearings(slices.Repeat([]int32{farthest}, landmarkCount))

// approach shortens a point's bearings by the ways through a corner, a step away in plain sight.
func (l *landmarks) approach(b *bearings, corner, step int32) {
	for n, d := range &l.table[corner-l.first] {
		b[n] = min(b[n], d+step)
	}
}

// apart returns the least metres that a corner can be from a point with these bearings.
func (l *landmarks) apart(corner int32, other *bearings) float32 {
	var most, least int32
	count := landmarkCount
	if !l.exact {
		count = roughLandmarks
	}
	for n, d := range l.table[corner-l.first][:count] {
		most, least = max(most, d-other[n]), min(least, d-other[n])
	}
	return float32(max(most, -least)) / ticksPerMetre
}
