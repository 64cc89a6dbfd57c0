package mind

import (
	"testing"
)

// patrolChart is a commander over a squad of two pairs, and a team of three.
var patrolChart = Chart{
	{First: 0, End: 9, Parent: -1, Parts: []int32{1, 4}},
	{First: 1, End: 6, Parent: 0, Parts: []int32{2, 3}},
	{First: 2, End: 4, Parent: 1},
	{First: 4, End: 6, Parent: 1},
	{First: 6, End: 9, Parent: 0},
}

func TestElementHoldsItsPlaces(t *testing.T) {
	squad := &patrolChart[1]
	if squad.Size() != 5 {
		t.Errorf("the squad has %d members", squad.Size())
	}
	for place, want := range map[int32]bool{0: false, 1: true, 5: true, 6: false} {
		if squad.Holds(place) != want {
			t.Errorf("Holds(%d) is %v", place, !want)
		}
	}
}

func TestSmallestElement(t *testing.T) {
	for place, want := range []int32{0, 1, 2, 2, 3, 3, 4, 4, 4} {
		if got := patrolChart.Smallest(int32(place)); got != want {
			t.Errorf("place %d is in element %d, want %d", place, got, want)
		}
	}
}
