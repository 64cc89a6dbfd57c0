package validate

import (
	"strings"
	"testing"

	"picket"
	"picket/trace"
)

func TestHeavierKitChangesTheLeadersChoice(t *testing.T) {
	if testing.Short() {
		t.Skip("long, and on one goroutine")
	}
	const runs = 100
	// With the thick cover of Figure 7-3 he would assault under any load.
	thinCover := strings.ReplaceAll(meeting{squad: 4, section: 2}.scenario(), "width: 7, depth: 6", "width: 2, depth: 2")
	assaultsAtOnce := func(kit string) (count int) {
		s, err := picket.Parse("meeting.yaml", []byte(thinCover), "units.squad.kit="+kit, "duration=60s")
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(runs) {
			simulation, err := picket.New(s, seed, picket.Options{})
			if err != nil {
				t.Fatal(err)
			}
			r, err := watchMeeting(simulation)
			if err != nil {
				t.Fatal(err)
			}
			if r.squad.when(trace.Assault) < min(r.squad.when(trace.SupportByFire), 60) {
				count++
			}
		}
		return count
	}
	light, laden := assaultsAtOnce("G1"), assaultsAtOnce("G4")
	if t.Logf("he assaults first in %d of %d runs with G1, and %d with G4", light, runs, laden); light < laden+runs/6 {
		t.Error("the load made too little difference")
	}
}
