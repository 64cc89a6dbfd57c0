package osm

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	// mendReach is how far, in metres, the loose end of a cropped outline is carried on.
	mendReach = 500
	// maxLooseEnds limits the ends that are mended, since that compares pairs.
	maxLooseEnds = 1000
	// maxSamples limits the points that vote on which side of an outline is which.
	maxSamples = 200
	// maxFloodedShare is the share of built-up points above which a guess at water is taken to be wrong.
	maxFloodedShare = 0.25
)

// divide returns the two regions into which outlines cut the map. Each is the
// other's complement; the caller knows which is wanted. Both are empty if an
// outline stops in the middle of the map.
func (b *builder) divide(lines [][]geo.Vec) (sides [2][]plan.Polygon) {
	box := b.plan.Bounds
	lines = clipLines(lines, box)
	rings, chains := b.joiner.join(lines)
	var ends []geo.Vec
	for _, chain := range chains {
		ends = append(ends, chain[0], chain[len(chain)-1])
	}
	patches, cuts, ok := mend(ends, box)
	if !ok || len(rings)+len(chains) > maxRings {
		return sides
	}
	for i, arcs := range alternateArcs(box, cuts) {
		rings, _ := b.joiner.join(slices.Concat(lines, patches, arcs))
		sides[i] = nest(rings)
	}
	return sides
}

// mend carries each loose end to a nearby one, or else to the edge. It returns
// the added segments and the points where outlines meet the edge.
func mend(ends []geo.Vec, box geo.Box) (patches [][]geo.Vec, cuts []geo.Vec, ok bool) {
	var loose []geo.Vec
	for _, p := range ends {
		if nearestOnEdge(box, p) == p {
			cuts = append(cuts, p)
		} else {
			loose = append(loose, p)
		}
	}
	if len(loose) > maxLooseEnds {
		return nil, nil, false
	}
	toEdge := func(p geo.Vec) float64 { return p.Dist(nearestOnEdge(box, p)) }
	var pairs [][]geo.Vec
	for i, p := range loose {
		for _, q := range loose[:i] {
			if p.Dist(q) < min(mendReach, toEdge(p), toEdge(q)) {
				pairs = append(pairs, []geo.Vec{p, q})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b []geo.Vec) int { return cmp.Compare(lengthOf(a), lengthOf(b)) })
	mended := map[geo.Vec]bool{}
	for _, pair := range pairs {
		if !mended[pair[0]] && !mended[pair[1]] {
			mended[pair[0]], mended[pair[1]] = true, true
			patches = append(patches, pair)
		}
	}
	for _, p := range loose {
		if mended[p] {
			continue
		}
		if toEdge(p) > mendReach {
			return nil, nil, false
		}
		cut := nearestOnEdge(box, p)
		patches, cuts = append(patches, []geo.Vec{p, cut}), append(cuts, cut)
	}
	return patches, cuts, true
}

// clipArea returns the part of complete polygons that lies on the map.
func (b *builder) clipArea(polygons []plan.Polygon) []plan.Polygon {
	rings := ringsOf(polygons)
	lines := closedLines(rings)
	if holds(b.plan.Bounds, boxOfLines(lines)) {
		return polygons
	}
	sides := b.divide(lines)
	// Any point tells the sides apart, so long as no outline runs exactly through it.
	probe := b.plan.Bounds.Min.Add(geo.Vec{X: 0.0137, Y: 0.0291})
	if encloses(ringsOf(sides[0]), probe) == encloses(rings, probe) {
		return sides[0]
	}
	return sides[1]
}

// closeCropped completes an outline that the edge of the download cut open.
// Nothing says which side is the wood or the lake, so it takes the side with
// less of the town in it, or else the smaller.
func (b *builder) closeCropped(lines [][]geo.Vec) []plan.Polygon {
	sides := b.divide(lines)
	byTown := cmp.Compare(share(sides[0], b.builtUp), share(sides[1], b.builtUp))
	if cmp.Or(byTown, cmp.Compare(areaOf(sides[0]), areaOf(sides[1]))) > 0 {
		return sides[1]
	}
	return sides[0]
}

// closeSea returns the sea, which lies to the right of a coastline.
func (b *builder) closeSea(coast [][]geo.Vec) []plan.Polygon {
	const offshore = 0.1
	var wet []geo.Vec
	for _, line := range coast {
		for i := 1; i < len(line); i++ {
			wet = append(wet, line[i-1].Lerp(line[i], 0.5).Along(line[i-1].Toward(line[i]).Right(), offshore))
		}
	}
	sides := b.divide(coast)
	if share(sides[0], sample(wet)) < 0.5 {
		return sides[1]
	}
	return sides[0]
}

// couldBeWater rejects a closed outline that would flood the town.
func (b *builder) couldBeWater(polygons []plan.Polygon) bool {
	return len(polygons) > 0 && share(polygons, b.builtUp) <= maxFloodedShare
}

// share returns the share of the points that lie in the polygons.
func share(polygons []plan.Polygon, points []geo.Vec) float64 {
	rings, inside := ringsOf(polygons), 0
	for _, p := range points {
		if encloses(rings, p) {
			inside++
		}
	}
	return float64(inside) / float64(max(len(points), 1))
}

// sample sorts the points, and returns at most maxSamples spread evenly through them.
func sample(points []geo.Vec) (few []geo.Vec) {
	slices.SortFunc(points, compareVecs)
	for i := 0; i < len(points); i += len(points)/maxSamples + 1 {
		few = append(few, points[i])
	}
	return few
}
