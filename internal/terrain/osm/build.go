package osm

import (
	"picket/geo"
	"picket/internal/terrain/plan"
)

// The reasons in Plan.Skipped.
const (
	skipIncomplete   = "buildings with an incomplete outline"
	skipUnderground  = "underground buildings"
	skipShapeless    = "outlines that enclose nothing"
	skipOutside      = "objects outside the map"
	skipMissingNodes = "objects whose nodes are missing"
	skipIndoors      = "indoor paths and lifts, as streets"
	skipNotWalkable  = "roads that are proposed, disused or of an unknown kind"
	skipOpenWood     = "woods with an outline too incomplete to close"
	skipOpenWater    = "waters with an outline too incomplete to close (shores kept)"
	skipOpenCoast    = "coastlines too incomplete to close (shores kept)"
	skipUntagged     = "shapes with no OpenStreetMap tags"
	skipTooManyRings = "areas with too many rings"
	skipOpenRoom     = "rooms with an incomplete outline"
	skipHomeless     = "rooms, corridors and platforms outside any building"
	skipHalfLevel    = "rooms on half levels over other rooms"
	skipTooManyRooms = "rooms, doors and windows past the limits"
)

// shoreWidth is the width, in metres, of a shore that could not be closed into an area.
const shoreWidth = 1

// builder turns features into a plan.
type builder struct {
	plan *plan.Plan
	projector
	joiner joiner
	// gates and fords are the positions of such nodes.
	gates, fords map[geo.Vec]bool
	// taken holds the rings of multipolygons, which their member ways must not fill again.
	taken map[ringKey]tags
	// builtUp is a sample of points that are known to be dry land.
	builtUp   []geo.Vec
	roomsKept int
}

func build(features []feature, stated [][2]point) (*plan.Plan, error) {
	origin, bounds, err := chooseBounds(features, stated)
	if err != nil {
		return nil, err
	}
	b := builder{
		plan:      &plan.Plan{Credit: credit, Origin: origin, Bounds: bounds, Skipped: map[string]int{}},
		projector: projector{frame: geo.NewFrame(origin)},
		gates:     map[geo.Vec]bool{}, fords: map[geo.Vec]bool{}, taken: map[ringKey]tags{},
	}
	b.noteOpenings(features)
	b.reserveBuildings(features)
	for i := range features {
		if f := &features[i]; f.cover == buildingCover {
			b.addBuilding(f)
		} else if f.kind == wayKind || f.enclosing {
			b.addStreet(f)
		}
	}
	b.addInteriors(features)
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
		if f.enclosing {
			b.addLandUse(f)
		}
		if f.kind == wayKind && isCoast(f.tags) {
			coast = append(coast, clipLines(b.linesOf(f), bounds)...)
		}
		b.addPlace(f)
	}
	b.addSea(coast)
	return b.plan, nil
}

func (b *builder) skip(reason string) { b.plan.Skipped[reason]++ }

func (b *builder) noteBuiltUp() {
	points := make([]geo.Vec, 0, len(b.plan.Buildings))
	for _, building := range b.plan.Buildings {
		points = append(points, building.Parts[0].Outer[0])
	}
	for _, street := range b.plan.Streets {
		// Paths run through woods, so they count only on a map with no buildings.
		if len(b.plan.Buildings) == 0 && street.Crossing == plan.AtGrade {
			points = append(points, halfway(street.Line))
		}
	}
	b.builtUp = sample(points)
}
