package export

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

func TestEventsOfCommandHaveATargetOnlyIfTheyNameAPlace(t *testing.T) {
	there := geo.Vec{X: 7}
	events := []trace.Event{
		{Kind: trace.Verdict, To: there}, {Kind: trace.Course, To: there}, {Kind: trace.Assigned, To: there}, {Kind: trace.Sitrep, To: there},
		{Kind: trace.CallForFire, To: there}, {Kind: trace.Impact, To: there}, {Kind: trace.Smoke, To: there},
		{Kind: trace.Rejected}, {Kind: trace.Plan}, {Kind: trace.Sitrep}, {Kind: trace.Succeeded},
	}
	rec := Record(t, Header(1), slices.Values([]*trace.Frame{{Poses: make([]trace.Pose, 1), Events: events}}))
	lines, err := csv.NewReader(strings.NewReader(exported(t, rec, "a.csv", Options{Only: "events"}))).ReadAll()
	Must(t, err)
	targetX := slices.Index(lines[0], "target_x")
	for i, e := range events {
		if l := lines[i+1]; l[0] != string(e.Kind) || l[targetX] != map[geo.Vec]string{there: "7"}[e.To] {
			t.Errorf("%+v became %q", e, l)
		}
	}
	if got := countFeatures(t, exported(t, rec, "a.geojson", Options{Only: "events"})); got[1] != len(events) {
		t.Errorf("GeoJSON has %d events", got[1])
	}
}
