package picket_test

import (
	"path/filepath"
	"slices"
	"testing"

	"picket"
	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/recordtest"
	"picket/trace"
)

const townMorning = `
map: {generate: town, buildings: 200, seed: 2}
start: 2027-06-14 06:00
duration: 4h
places: {hall: {name: Town Hall}}
civilians: 300
events: [{at: 90m, hazard: hall, radius: 80}]
`

func TestARecordingAgreesWithTheTownThatMadeIt(t *testing.T) {
	s, err := picket.Parse("town.yaml", []byte(townMorning))
	recordtest.Must(t, err)
	path := filepath.Join(t.TempDir(), "town.picket")
	run, err := picket.New(s, 1, picket.Options{Record: path})
	recordtest.Must(t, err)
	walkers := map[int32][]geo.Vec{}
	for !run.Done() {
		recordtest.Must(t, run.Step())
		if f := run.Frame(); f.Census != nil {
			walkers[f.Step] = slices.Clone(f.Census.Walkers)
		}
	}
	recordtest.Must(t, run.Close())
	rec, seen := recordtest.Open(t, path), 0
	for step, all := range walkers {
		poses, err := rec.CivilianPoses(step)
		recordtest.Must(t, err)
		for _, at := range all {
			if seen++; !slices.ContainsFunc(poses, func(p trace.Pose) bool { return p.At.Dist(at) < 0.5 }) {
				t.Fatalf("at step %d the recording has nobody at %v", step, at)
			}
		}
	}
	if seen < 100 {
		t.Errorf("only %d walkers were compared", seen)
	}
	for who := range int32(60) {
		e, err := explain.At(rec, record.CivilianName(who), 2400*who, "")
		recordtest.Must(t, err)
		if a := e.Civilian.Choice.Actions; *a[1].Value > *a[0].Value+1e-5 {
			t.Errorf("he chose what is worth less:\n%s", e.Text())
		}
	}
}
