package osm

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// The reasons in Plan.Skipped.
const (
	skipIncomplete   = "buildings with an incomplete outline"
	skipUnderground  = "underground buildings"
	skipShapeless    = "outlines that enclose nothing"
	skipOutside      = "objects outside the map"
	skipMissingNodes = "lines whose nodes are missing"
	skipIndoors      = "indoor corridors and lifts"
	skipNotWalkable  = "roads that are proposed, disused or of an unknown kind"
	skipOpenWood     = "woods with an outline too incomplete to close"
	skipOpenWater    = "waters with an outline too incomplete to close (shores kept)"
	skipOpenCoast    = "coastlines too incomplete to close (shores kept)"
	skipTooManyRings = "areas with too many rings"
)

// shoreWidth is the width, in metres, of a shore that could not be closed into an area.
const shoreWidth = 1

// builder turns features into a plan.
type builder struct {
	plan   *plan.Plan
	frame  geo.Frame
	joiner joiner
	// gates and fords are the positions of such nodes.
	gates, fords map[geo.Vec]bool
	// taken holds the rings of multipolygons, which their member ways must not fill again.
	taken map[ringKey]tags
	// builtUp is a sample of points that are known to be dry land.
	builtUp []geo.Vec
}

func build(features []feature, stated [][2]point) (*plan.Plan, error) {
	origin, bounds, err := chooseBounds(features, stated)
	if err != nil {
		return nil, err
	}
	b := builder{
		plan:  &plan.Plan{Credit: credit, Origin: origin, Bounds: bounds, Skipped: map[string]int{}},
		frame: geo.NewFrame(origin),
		gates: map[geo.Vec]bool{}, fords: map[geo.Vec]bool{}, taken: map[ringKey]tags{},
	}
	b.noteOpenings(features)
	for i := range features {
		if f := &features[i]; f.cover == buildingCover {
			b.addBuilding(f)
		} else if f.kind == wayKind || f.enclosing {
			b.addStreet(f)
		}
	}
	b.noteBuiltUp()
	var coast [][]geo.Vec
	for i := range features {
		f := &features[i]
		if f.cover == waterCover || f.cover == woodCover {
			b.addScenery(f)
		}
		if f.kind == wayKind || f.enclosing {
			b.addBarrier(f)
		}
		if f.kind == wayKind && isCoast(f.tags) {
			coast = append(coast, f.lines(b.frame)...)
		}
		b.addPlace(f)
	}
	b.addSea(coast)
	return b.plan, nil
}

func (b *builder) skip(reason string) { b.plan.Skipped[reason]++ }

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

func (b *builder) noteBuiltUp() {
	var points []geo.Vec
	for _, building := range b.plan.Buildings {
		points = append(points, building.Parts[0].Outer[0])
	}
	for _, street := range b.plan.Streets {
		if street.Crossing == plan.AtGrade {
			points = append(points, halfway(street.Line))
		}
	}
	b.builtUp = sample(points)
}

// linesOnMap returns the feature's lines within the bounds, and counts it as skipped if there are none.
func (b *builder) linesOnMap(f *feature) [][]geo.Vec {
	lines := f.lines(b.frame)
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

func (b *builder) addPlace(f *feature) {
	place, ok := placeOf(f.tags)
	if !ok || len(f.runs) == 0 {
		return
	}
	lines := f.lines(b.frame)
	_, isStreet := streetOf(f.tags)
	if f.enclosing && (!isStreet || f.tags.has("area") || f.kind == relationKind) {
		whole, _ := b.outline(f, lines)
		if parts := b.clipArea(whole); len(parts) > 0 {
			place.At, place.Extent = pointInside(parts[0].Outer), boxOfLines(closedLines(ringsOf(parts)))
			b.plan.Places = append(b.plan.Places, place)
			return
		}
	}
	pieces := clipLines(lines, b.plan.Bounds)
	for _, line := range lines {
		if len(line) == 1 && b.plan.Bounds.Contains(line[0]) {
			pieces = append(pieces, line)
		}
	}
	if len(pieces) > 0 {
		longest := slices.MaxFunc(pieces, func(a, b []geo.Vec) int { return cmp.Compare(lengthOf(a), lengthOf(b)) })
		place.At, place.Extent = halfway(longest), boxOfLines(pieces)
		b.plan.Places = append(b.plan.Places, place)
	}
}
