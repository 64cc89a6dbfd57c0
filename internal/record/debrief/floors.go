package debrief

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"picket/geo"
	"picket/internal/picture"
	"picket/internal/record"
	"picket/mind"
)

// mostFloors is how many floors above or below the ground get a plan of their own.
const mostFloors = 6

// level is 0 out of doors and on a ground floor.
func level(interiors record.Interiors, floor int32) int {
	if in := interiors[mind.BuildingOf(floor)]; in != nil && mind.StoreyOf(floor) < len(in.Storeys) {
		return in.Storeys[mind.StoreyOf(floor)].Level
	}
	return 0
}

// otherFloors returns those off the ground on which people were longest, and counts the rest that anyone was on.
func otherFloors(interiors record.Interiors, trails []trail) (floors []int32, rest int) {
	visits := map[int32]int{}
	for _, t := range trails {
		for _, pose := range t.poses {
			if level(interiors, pose.Floor) != 0 {
				visits[pose.Floor]++
			}
		}
	}
	floors = slices.SortedFunc(maps.Keys(visits), func(a, b int32) int { return cmp.Or(visits[b]-visits[a], cmp.Compare(a, b)) })
	floors = floors[:min(len(floors), mostFloors)]
	slices.Sort(floors)
	return floors, len(visits) - len(floors)
}

// planOf returns the sheet of one floor of a building.
func (p *page) planOf(interiors record.Interiors, floor int32) sheet {
	building := mind.BuildingOf(floor)
	name := picture.BuildingName(p.Plan, interiors[building])
	s := sheet{title: fmt.Sprintf("%s, level %d", name, level(interiors, floor)), floor: floor, shown: geo.BoxOf(), elsewhere: geo.BoxOf()}
	for _, room := range interiors[building].Rooms {
		for _, corner := range room.Outline {
			s.shown = s.shown.Extend(corner)
		}
	}
	return s
}
