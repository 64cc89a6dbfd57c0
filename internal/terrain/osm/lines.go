package osm

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func (b *builder) noteOpenings(features []feature) {
	for i := range features {
		f := &features[i]
		if f.kind != nodeKind || len(f.runs) == 0 {
			continue
		}
		at := b.frame.Project(f.runs[0][0].degrees())
		if isGate(f.tags) {
			b.gates[at] = true
		}
		if isFord(f.tags) {
			b.fords[at] = true
		}
	}
}

// linesOnMap returns the feature's lines within the bounds, and counts it as skipped if there are none.
func (b *builder) linesOnMap(f *feature) [][]geo.Vec {
	lines := b.linesOf(f)
	pieces := clipLines(lines, b.plan.Bounds)
	if len(pieces) > 0 {
		return pieces
	}
	if slices.ContainsFunc(lines, func(line []geo.Vec) bool { return len(line) > 1 }) {
		b.skip(skipOutside)
	} else {
		b.skip(skipMissingNodes)
	}
	return nil
}

func (b *builder) addStreet(f *feature) {
	street, ok := streetOf(f.tags)
	if !ok {
		if f.tags.has("highway") && indoors(f.tags) {
			b.skip(skipIndoors)
		} else if f.tags.has("highway") {
			b.skip(skipNotWalkable)
		}
		return
	}
	if f.enclosing && f.kind == relationKind && street.Crossing == plan.Passage {
		street.Crossing = plan.AtGrade // as for any area
	}
	for _, line := range b.linesOnMap(f) {
		piece := street
		piece.Line = line
		if piece.Crossing == plan.AtGrade && len(among(line, b.fords)) > 0 {
			piece.Crossing = plan.Bridge
		}
		b.plan.Streets = append(b.plan.Streets, piece)
	}
}

func (b *builder) addBarrier(f *feature) {
	barrier, ok := barrierOf(f.tags)
	if !ok {
		return
	}
	openings := b.gates
	if barrier.Material >= plan.River {
		if f.cover == waterCover {
			return // the line is its bank, not its course
		}
		openings = b.fords
	}
	for _, line := range b.linesOnMap(f) {
		barrier.Line, barrier.Gates = line, among(line, openings)
		b.plan.Barriers = append(b.plan.Barriers, barrier)
	}
}

// among returns the line's points that are in the set, each once.
func among(line []geo.Vec, set map[geo.Vec]bool) (found []geo.Vec) {
	for i, p := range line {
		if set[p] && (i == 0 || p != line[0]) {
			found = append(found, p)
		}
	}
	return found
}
