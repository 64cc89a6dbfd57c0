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
	own := f.coverTags.without("type")
	for _, p := range polygons {
		b.taken[key(p.Outer)] = nil
		for _, hole := range p.Holes {
			b.taken[key(hole)] = own
		}
	}
	return false
}

func (b *builder) reserveBuildings(features []feature) {
	count := 0
	for i := range features {
		if features[i].cover == buildingCover {
			count++
		}
	}
	b.plan.Buildings = slices.Grow(b.plan.Buildings, count)
}

func (b *builder) addBuilding(f *feature) {
	lines := b.linesOf(f)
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
	lines := b.linesOf(f)
	polygons, fault := b.outline(f, lines)
	switch {
	case fault == skipIncomplete:
		polygons = b.croppedScenery(f)
	case fault != "":
		b.skip(fault)
	case b.repeats(f, polygons):
		return
	default:
		if polygons = b.clipArea(polygons); len(polygons) == 0 {
			b.skip(skipOutside)
		}
	}
	if f.cover == waterCover {
		b.plan.Water = append(b.plan.Water, polygons...)
	} else {
		b.plan.Woods = append(b.plan.Woods, polygons...)
	}
}

// addLandUse adds an area that says what its buildings are for. A cropped one is left out.
func (b *builder) addLandUse(f *feature) {
	if use := landUseOf(f.tags); use != "" {
		polygons, _ := b.outline(f, b.linesOf(f))
		for _, polygon := range b.clipArea(polygons) {
			b.plan.Areas = append(b.plan.Areas, plan.Area{Use: use, Polygon: polygon})
		}
	}
}

func (b *builder) croppedScenery(f *feature) []plan.Polygon {
	lines := b.linesOnMap(f)
	if lines == nil {
		return nil
	}
	polygons := b.closeCropped(lines)
	if f.cover == waterCover && !b.couldBeWater(polygons) {
		b.skip(skipOpenWater)
		b.addShores(lines)
		return nil
	}
	if polygons == nil {
		b.skip(skipOpenWood)
	}
	return polygons
}

func (b *builder) addSea(coast [][]geo.Vec) {
	if coast == nil {
		return
	}
	if sea := b.closeSea(coast); b.couldBeWater(sea) {
		b.plan.Water = append(b.plan.Water, sea...)
		return
	}
	b.skip(skipOpenCoast)
	b.addShores(coast)
}

// addShores keeps people out of water whose far side is unknown.
func (b *builder) addShores(lines [][]geo.Vec) {
	for _, line := range lines {
		b.plan.Barriers = append(b.plan.Barriers, plan.Barrier{Material: plan.River, Line: line, Width: shoreWidth})
	}
}
