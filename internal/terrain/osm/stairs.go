package osm

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// addStairwell joins the levels that a stairwell is on, and the one above if another stairwell stands there.
func addStairwell(building *plan.Building, room mappedRoom) {
	levels := slices.Clone(room.levels)
	if levels == nil {
		levels = []float64{0}
	}
	top := slices.Max(storeysOf(levels))
	if above := floorAt(building, top+1); above != nil {
		if other := roomAt(above, room.middle); other != nil && other.Kind == "stairwell" {
			levels = append(levels, float64(top+1))
		}
	}
	addStairs(building, levels, room.middle)
}

// addStairs joins the floors from the lowest of some levels to the highest. A flight to a half level leads on to the next floor.
// It stands at the first of the spots that has a room on both floors, or else on the upper one, or else at the first.
func addStairs(building *plan.Building, levels []float64, spots ...geo.Vec) {
	if building == nil || building.Interior == nil || len(levels) < 2 {
		return
	}
	low, high := int(math.Floor(slices.Min(levels))), int(math.Ceil(slices.Max(levels)))
	floors := building.Interior.Floors
	for i := range len(floors) - 1 {
		floor, above := &floors[i], &floors[i+1]
		if floor.Level < low || above.Level > high || len(floor.Stairs) == maxFloorRooms {
			continue
		}
		fit := func(p geo.Vec) (score int) {
			for weight, f := range []*plan.Floor{floor, above} {
				if roomAt(f, p) != nil {
					score += 1 + weight
				}
			}
			return score
		}
		at := slices.MaxFunc(spots, func(a, b geo.Vec) int { return fit(a) - fit(b) })
		if !slices.ContainsFunc(floor.Stairs, func(other geo.Vec) bool { return other.Dist(at) < sameStairs }) {
			floor.Stairs = append(floor.Stairs, at)
		}
	}
}
