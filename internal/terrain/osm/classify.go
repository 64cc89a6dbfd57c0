package osm

import (
	"cmp"

	"picket/internal/terrain/plan"
)

// Tags get their meaning here, in buildingtags.go and in places.go.
// The heights and widths are assumed, and listed in docs/maps.md.

// cover is what fills an area.
type cover uint8

const (
	noCover cover = iota
	buildingCover
	waterCover
	woodCover
)

func coverOf(t tags) cover {
	switch {
	case t.has("building"):
		return buildingCover
	case t.is("natural", "water"), t.is("waterway", "riverbank", "dock"), t.is("landuse", "reservoir", "basin"):
		if hidden(t) || t.has("intermittent") || t.is("water", "stream", "ditch", "drain") || t.is("basin", "detention", "infiltration") {
			return noCover
		}
		return waterCover
	case t.is("natural", "wood"), t.is("landuse", "forest"), t.is("landcover", "trees"):
		return woodCover
	}
	return noCover
}

// hidden reports whether water runs under something.
func hidden(t tags) bool {
	return t.has("tunnel") || t.is("covered", "yes") || t.is("location", "underground")
}

const (
	laneWidth = 3.0
	// Larger values are taken to be mistakes.
	widestWay, widestRiver, tallestBarrier = 100.0, 2000.0, 50.0
)

// byValue turns lists of tag values into a table for looking each one up.
func byValue[T comparable](groups map[T][]string) map[string]T {
	table := map[string]T{}
	for result, values := range groups {
		for _, value := range values {
			table[value] = result
		}
	}
	return table
}

var streetWidths = byValue(map[float64][]string{
	10:  {"motorway", "trunk"},
	8:   {"primary"},
	7:   {"secondary", "tertiary", "raceway"},
	5.5: {"residential", "unclassified", "road", "busway", "motorway_link", "trunk_link", "primary_link", "secondary_link", "tertiary_link"},
	5:   {"living_street", "pedestrian"},
	3.5: {"service", "track", "construction"},
	2:   {"footway", "path", "cycleway", "bridleway", "steps", "platform", "pier"},
})

func streetClass(t tags) string {
	if class := t.get("highway"); class != "" || !t.is("man_made", "pier") {
		return class
	}
	return "pier"
}

func indoors(t tags) bool {
	return t.is("highway", "corridor", "elevator") || t.has("indoor") && !t.is("tunnel", "building_passage")
}

// streetOf returns a street without its line, if the tags describe one.
func streetOf(t tags) (plan.Street, bool) {
	class := streetClass(t)
	usual, known := streetWidths[class]
	if !known || indoors(t) {
		return plan.Street{}, false
	}
	lanes := max(usual, float64(t.measure("lanes", widestWay/laneWidth)*laneWidth))
	width := cmp.Or(t.measure("width", widestWay), t.measure("est_width", widestWay), lanes)
	return plan.Street{Name: cleanName(t.get("name")), Class: class, Width: width, Crossing: crossingOf(t), NoWalking: noWalking(t)}, true
}

// noWalking reports whether walkers are barred. Private ways are not: they lead to people's doors.
func noWalking(t tags) bool {
	return t.is("foot", "no", "use_sidepath") || !t.has("foot") && (t.is("access", "no") || t.has("motorroad"))
}

// landUseOf returns what an area is used for, if that says something of the buildings on it.
func landUseOf(t tags) string {
	switch {
	case t.has("building"):
		return ""
	case t.is("amenity", "school", "kindergarten", "college", "university", "hospital"):
		return t.get("amenity")
	case t.is("landuse", "residential", "retail", "commercial", "institutional", "industrial", "port", "railway", "quarry",
		"education", "garages", "allotments", "cemetery", "greenhouse_horticulture", "farmyard"):
		return t.get("landuse")
	}
	return ""
}

func crossingOf(t tags) plan.Crossing {
	switch {
	case t.is("tunnel", "building_passage", "passage"):
		return plan.Passage
	case t.has("bridge"), t.has("ford"), t.has("floating"), t.is("man_made", "pier"):
		return plan.Bridge
	case t.has("tunnel") && !t.is("tunnel", "culvert"), t.is("location", "underground"), t.has("covered") && t.negative("level"):
		return plan.Tunnel
	case t.has("covered") && !t.has("area"): // an area's outline would cut into the walls beside it
		return plan.Passage
	}
	return plan.AtGrade
}

type barrierSize struct {
	material      plan.Material
	height, width float64
}

var (
	barrierSizes = byValue(map[barrierSize][]string{
		{plan.Wall, 2, 0.3}:   {"wall"},
		{plan.Wall, 6, 1.5}:   {"city_wall"},
		{plan.Wall, 1, 0.4}:   {"retaining_wall", "jersey_barrier"},
		{plan.Fence, 1.5, .1}: {"fence", "wire_fence", "wood_fence", "railing"},
		{plan.Hedge, 1.8, 1}:  {"hedge"},
	})
	waterwaySizes = byValue(map[barrierSize][]string{
		{plan.River, 0, 10}:   {"river"},
		{plan.River, 0, 6}:    {"canal"},
		{plan.Stream, 0, 1.5}: {"stream", "ditch", "drain", "tidal_channel"},
	})
)

// barrierOf returns a barrier without its line, if the tags describe one.
func barrierOf(t tags) (plan.Barrier, bool) {
	value := t.get("barrier")
	if value == "" && t.is("historic", "citywalls") {
		value = "city_wall"
	}
	if usual, ok := barrierSizes[value]; ok {
		return plan.Barrier{
			Material: usual.material,
			Height:   cmp.Or(t.measure("height", tallestBarrier), usual.height),
			Width:    cmp.Or(t.measure("width", tallestBarrier), usual.width),
		}, !t.has("building") && !t.has("indoor") && !t.negative("level")
	}
	usual, ok := waterwaySizes[t.get("waterway")]
	if !ok || hidden(t) || t.has("bridge") {
		return plan.Barrier{}, false
	}
	if t.has("intermittent") {
		usual.material = plan.Stream
	}
	return plan.Barrier{Material: usual.material, Width: cmp.Or(t.measure("width", widestRiver), usual.width)}, true
}

func isCoast(t tags) bool { return t.is("natural", "coastline") }

func isFord(t tags) bool { return t.has("ford") || t.is("highway", "ford") }

func isGate(t tags) bool {
	return t.has("entrance") || t.is("barrier", "gate", "entrance", "stile", "kissing_gate", "lift_gate", "swing_gate",
		"sliding_gate", "wicket_gate", "hampshire_gate", "bump_gate", "turnstile", "full-height_turnstile", "sally_port",
		"door", "cattle_grid", "bollard", "cycle_barrier", "chain")
}
