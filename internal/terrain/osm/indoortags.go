package osm

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"picket/internal/terrain/plan"
)

// The tags of Simple Indoor Tagging get their meaning here.

// Larger values are taken to be mistakes.
const deepestLevel, widestDoor = -64, 20.0

// levelRange matches "1", "-0.5", "0-3" and "-2--1".
var levelRange = regexp.MustCompile(`^([-+]?\d*\.?\d+)(?: *- *([-+]?\d*\.?\d+))?$`)

// levelsOf returns the levels that an object is on, in order. It may be on half levels, or on none that is stated.
func levelsOf(t tags) (levels []float64) {
	text := strings.NewReplacer("−", "-", "–", "-", ",", ";").Replace(t.get("level") + ";" + t.get("repeat_on"))
	for part := range strings.SplitSeq(text, ";") {
		match := levelRange.FindStringSubmatch(strings.TrimSpace(part))
		if match == nil || len(levels) > mostLevels {
			continue
		}
		first, _ := strconv.ParseFloat(match[1], 64)
		last, _ := strconv.ParseFloat(cmp.Or(match[2], match[1]), 64)
		low, high := min(first, last), max(first, last)
		if low < deepestLevel || high > mostLevels {
			continue
		}
		levels = append(levels, low, high)
		for level := math.Ceil(low); level < high; level++ {
			levels = append(levels, level)
		}
	}
	slices.Sort(levels)
	return slices.Compact(levels)
}

// storeysOf returns the whole levels among some. If there are none, a half level counts as the one below, and no level as the ground.
func storeysOf(levels []float64) (storeys []int) {
	for _, level := range levels {
		if level == math.Floor(level) {
			storeys = append(storeys, int(level))
		}
	}
	switch {
	case storeys != nil:
		return storeys
	case levels != nil:
		return []int{int(math.Floor(levels[0]))}
	}
	return []int{0}
}

func isLift(t tags) bool { return t.is("highway", "elevator") || t.is("room", "elevator") }

// climbs reports whether an object leads from level to level. A lift counts as stairs.
func climbs(t tags) bool {
	return isLift(t) || t.is("highway", "steps") || t.is("room", "stairs", "staircase", "stairway") || t.has("stairs")
}

func isRoom(t tags) bool { return t.is("indoor", "room", "area", "corridor") }

// roomOf returns a room without its outline.
func roomOf(t tags) plan.Room {
	room := plan.Room{Name: cleanName(cmp.Or(t.get("name"), t.get("ref"))), Kind: "room", Open: !t.is("indoor", "room")}
	if climbs(t) {
		room.Kind = "stairwell"
	} else if room.Open || t.is("room", "corridor") {
		room.Kind = "hallway"
	}
	return room
}

func isDoor(t tags) bool { return t.get("door") != "" || t.has("entrance") || t.is("indoor", "door") }

// doorOf returns a door or window without its position.
func doorOf(t tags) plan.Door {
	door := plan.Door{Width: cmp.Or(t.measure("width", widestDoor), t.measure("door:width", widestDoor))}
	switch {
	case t.is("door", "no"):
		door.State = plan.NoLeaf
	case t.has("locked"), t.is("access", "no", "private") && t.get("locked") == "":
		door.State = plan.Locked
	}
	return door
}
