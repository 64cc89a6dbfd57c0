package osm

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"picket/geo"
)

const (
	// outlierGap is the least empty stretch, in metres, that can cut objects off from the map.
	outlierGap = 2000
	// A lone point says less about where the map is than a building or street does.
	pointWeight, shapeWeight = 1, 10
	// A far group is a stray if it is as light as strayWeight or strayPercent of
	// the whole, unless it is a large part of a tiny map.
	strayWeight, strayPercent, largePercent = 5 * shapeWeight, 1, 40
)

// mainCluster returns the extent of the boxes, without the few that lie far from the rest.
func mainCluster(boxes []geo.Box) geo.Box {
	boxes = slices.Clone(boxes)
	for _, axis := range []geo.Vec{{X: 1}, {Y: 1}} {
		kept := mainSpan(spansAlong(axis, boxes))
		boxes = slices.DeleteFunc(boxes, func(b geo.Box) bool { return axis.Dot(b.Min) < kept.low || axis.Dot(b.Max) > kept.high })
	}
	extent := geo.BoxOf()
	for _, box := range boxes {
		extent = union(extent, box)
	}
	return extent
}

// span is a stretch of one axis, and the weight of the objects in it.
type span struct {
	low, high float64
	weight    int64
}

func (s span) join(o span) span {
	return span{min(s.low, o.low), max(s.high, o.high), s.weight + o.weight}
}

func (s span) gapTo(o span) float64 { return max(o.low-s.high, s.low-o.high) }

// spansAlong returns the boxes' spans in order, joined where they start in the same stretch of outlierGap.
func spansAlong(axis geo.Vec, boxes []geo.Box) []span {
	stretches := map[int64]span{}
	for _, box := range boxes {
		s := span{axis.Dot(box.Min), axis.Dot(box.Max), shapeWeight}
		if box.Min == box.Max {
			s.weight = pointWeight
		}
		key := int64(math.Floor(s.low / outlierGap))
		if others, ok := stretches[key]; ok {
			s = s.join(others)
		}
		stretches[key] = s
	}
	return slices.SortedFunc(maps.Values(stretches), func(a, b span) int { return cmp.Compare(a.low, b.low) })
}

// mainSpan groups the spans, and returns the heaviest group joined with every
// group that is near it or is too heavy to be a stray.
func mainSpan(spans []span) span {
	groups, total := []span{spans[0]}, spans[0].weight
	for _, s := range spans[1:] {
		total += s.weight
		if last := &groups[len(groups)-1]; last.gapTo(s) <= outlierGap {
			*last = last.join(s)
		} else {
			groups = append(groups, s)
		}
	}
	heaviest := slices.MaxFunc(groups, func(a, b span) int { return cmp.Compare(a.weight, b.weight) })
	kept := heaviest
	for _, g := range groups {
		near := heaviest.gapTo(g) <= (heaviest.high-heaviest.low)/2
		heavy := g.weight > max(strayWeight, total*strayPercent/100) || g.weight > total*largePercent/100
		if near || heavy {
			kept = kept.join(g)
		}
	}
	return kept
}
