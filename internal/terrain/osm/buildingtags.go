package osm

import (
	"cmp"
	"math"

	"picket/internal/terrain/plan"
)

const (
	storeyHeight  = 3.0
	roofClearance = 3.0
	headroom      = 2.0
	roofThickness = 0.5
	tallestHeight = 1000.0
	mostLevels    = 200
	defaultLevels = 2
)

// usualSizes gives levels and height by use, where they differ from two storeys.
var usualSizes = byValue(map[size][]string{
	{1, 3}: {"garage", "garages", "shed", "hut", "cabin", "kiosk", "service", "toilets", "greenhouse", "container",
		"static_caravan", "bungalow", "bunker", "ruins", "guardhouse", "allotment_house"},
	{1, 6}:  {"barn", "farm_auxiliary", "stable", "cowshed", "sty", "retail", "supermarket", "chapel"},
	{1, 8}:  {"industrial", "warehouse", "hangar", "factory", "manufacture", "sports_hall"},
	{1, 15}: {"church", "cathedral", "mosque", "synagogue", "temple", "silo", "storage_tank", "tower", "water_tower"},
	{3, 9}:  {"commercial", "school", "public", "civic", "government", "parking"},
	{4, 12}: {"apartments", "office", "hotel", "hospital", "university", "dormitory"},
})

type size struct {
	levels int
	height float64
}

func underground(t tags) bool {
	if t.is("location", "underground") || t.is("building", "underground") {
		return true
	}
	if t.is("building:levels", "0") && t.has("building:levels:underground") {
		return true
	}
	// A negative layer alone says only that something else passes above.
	below := t.negative("level") || t.is("parking", "underground") || t.negative("layer") && t.has("tunnel")
	return below && !t.has("height") && !t.has("building:levels")
}

// buildingOf returns a building without its id and outline.
func buildingOf(t tags) plan.Building {
	b := plan.Building{Use: t.get("building")}
	levels := t.measure("building:levels", mostLevels)
	b.Height = cmp.Or(t.measure("height", tallestHeight), t.measure("building:height", tallestHeight))
	b.Clearance = cmp.Or(t.measure("min_height", tallestHeight), float64(t.measure("building:min_level", mostLevels)*storeyHeight))
	if b.Clearance < headroom {
		b.Clearance = 0
	}
	usual := cmp.Or(usualSizes[b.Use], size{defaultLevels, defaultLevels * storeyHeight})
	if t.is("building", "roof", "carport", "canopy", "bridge") {
		usual, levels = size{1, roofThickness}, 0
		if b.Clearance == 0 {
			b.Clearance = roofClearance
			if b.Height > 0 {
				b.Clearance = max(b.Height-roofThickness, headroom)
			}
		}
	}
	b.Height = cmp.Or(b.Height, float64(levels*storeyHeight))
	if b.Height <= b.Clearance {
		b.Height = b.Clearance + usual.height
	} else if levels == 0 && usual.levels > 1 {
		levels = max(1, math.Floor((b.Height-b.Clearance)/storeyHeight))
	}
	b.Levels = cmp.Or(int(math.Ceil(levels)), usual.levels)
	return b
}
