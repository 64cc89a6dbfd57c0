package osm

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// outline returns a feature's polygons, or the reason why it has none.
func (b *builder) outline(f *feature, lines [][]geo.Vec) ([]plan.Polygon, string) {
	if f.cropped {
		return nil, skipIncomplete
	}
	rings, chains := b.joiner.join(lines)
	if len(chains) > 0 {
		return nil, skipIncomplete
	}
	if len(rings) > maxRings {
		return nil, skipTooManyRings
	}
	if polygons := nest(rings); len(polygons) > 0 {
		return polygons, ""
	}
	return nil, skipShapeless
}

// ringKey tells rings apart well enough to find a multipolygon's member ways.
type ringKey struct {
	cover  cover
	extent geo.Box
	points int
}

// repeats reports whether a way only repeats a multipolygon that it is part
// of, which would fill its courtyards. Relations come first, and are noted.
func (b *builder) repeats(f *feature, polygons []plan.Polygon) bool {
	key := func(ring plan.Ring) ringKey { return ringKey{f.cover, geo.BoxOf(ring...), len(ring)} }
	if f.kind == wayKind {
		holeTags, found := b.taken[key(polygons[0].Outer)]
		// A way on a hole is something else within it, unless it has the same tags.
		return found && (holeTags == nil || slices.Equal(holeTags, f.tags))
	}
	own := slices.DeleteFunc(slices.Clone(f.coverTags), func(t tag) bool { return t.key == "type" })
	for _, p := range polygons {
		b.taken[key(p.Outer)] = nil
		for _, hole := range p.Holes {
			b.taken[key(hole)] = own
		}
	}
	return false
}

func (b *builder) addBuilding(f *feature) {
	lines := f.lines(b.frame)
	parts, fault := b.outline(f, lines)
	switch {
	case fault != "":
		b.skip(fault)
	case b.repeats(f, parts):
	case underground(f.coverTags):
		b.skip(skipUnderground)
	case !holds(b.plan.Bounds, boxOfLines(lines)):
		b.skip(skipOutside)
	default:
		building := buildingOf(f.coverTags)
		building.ID, building.Parts = f.name(), parts
		b.plan.Buildings = append(b.plan.Buildings, building)
	}
}

// addScenery adds a wood or a body of water.
func (b *builder) addScenery(f *feature) {
	lines := f.lines(b.frame)
	polygons, fault := b.outline(f, lines)
	switch fault {
	case "":
		if b.repeats(f, polygons) {
			return
		}
		polygons, fault = b.clipArea(polygons), skipOutside
	case skipIncomplete:
		var closed bool
		if polygons, closed = b.closeCropped(lines); !closed {
			polygons = nil
		}
		if fault = skipOpenWood; f.cover == waterCover {
			fault = skipOpenWater
		}
	}
	switch {
	case len(polygons) == 0:
		if b.skip(fault); fault == skipOpenWater {
			b.addShores(lines)
		}
	case f.cover == waterCover:
		b.plan.Water = append(b.plan.Water, polygons...)
	default:
		b.plan.Woods = append(b.plan.Woods, polygons...)
	}
}

func (b *builder) addSea(coast [][]geo.Vec) {
	if len(clipLines(coast, b.plan.Bounds)) == 0 {
		return
	}
	if sea, closed := b.closeSea(coast); closed {
		b.plan.Water = append(b.plan.Water, sea...)
		return
	}
	b.skip(skipOpenCoast)
	b.addShores(coast)
}

// addShores keeps people out of water whose far side is unknown.
func (b *builder) addShores(lines [][]geo.Vec) {
	for _, line := range clipLines(lines, b.plan.Bounds) {
		b.plan.Barriers = append(b.plan.Barriers, plan.Barrier{Material: plan.River, Line: line, Width: shoreWidth})
	}
}
