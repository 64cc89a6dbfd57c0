package sim

import (
	"testing"

	"picket/internal/terrain/plan"
)

func TestARememberedSightLineFollowsDoorsAndSnapshots(t *testing.T) {
	w := inCottage(t, "open", facingADummy("grenades: 0")+"  porter: {size: 1, inert: true, at: {x: 4, y: 4, floor: 0}}\n", 1)
	shows := func() bool {
		hidden, _ := w.workers.all[0].lines.between(w.terrain, &w.Bodies[0], 1.6, &w.Bodies[2])
		return hidden < 1
	}
	setDoors := func(state plan.DoorState) {
		for opening := range w.terrain.Admitted(0).Openings {
			w.terrain.SetDoor(0, int32(opening), state)
		}
	}
	open, err := w.Snapshot()
	if err != nil || !shows() {
		t.Fatalf("he does not see through an open door; the snapshot's error is %v", err)
	}
	if setDoors(plan.Shut); shows() {
		t.Error("he sees through a shut door")
	}
	// The restored scene reaches the same revision with its doors open.
	if err := w.Restore(open); err != nil {
		t.Fatal(err)
	}
	if setDoors(plan.Open); !shows() {
		t.Error("a line from before the snapshot was restored still stands")
	}
}
