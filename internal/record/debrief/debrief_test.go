package debrief_test

import (
	"path/filepath"
	"strings"
	"testing"

	"picket"
	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/debrief"
	"picket/internal/record/review"
	"picket/trace"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const mill = `
map: {draw: {size: [200, 200], buildings: [{x: 0, y: 20, width: 10, depth: 8, levels: 2, name: <Mill>}]}}
duration: 2m
units: {alpha: {at: [0, 5], grenades: 0, mission: {clear: {x: 0, y: 20}}}}
`

func TestAnOutsiderUpstairsIsKnownAndIsOnHisOwnFloorsPlan(t *testing.T) {
	s, err := picket.Parse("mill.yaml", []byte(mill))
	must(t, err)
	path := filepath.Join(t.TempDir(), "mill.picket")
	run, err := picket.New(s, 1, picket.Options{Record: path})
	must(t, err)
	sniper := trace.Entity{Name: "sniper", Side: "red", At: geo.Vec{X: 2.3, Y: 21.7}, Height: 3.2}
	must(t, run.Command(picket.Command{Outside: &trace.Traffic{Entities: []trace.Entity{sniper}}}))
	_, err = run.Run(t.Context())
	must(t, err)
	must(t, run.Close())
	rec, err := record.Open(path)
	must(t, err)
	defer func() { must(t, rec.Close()) }()

	k, err := review.Of(rec).WhoKnew("Sniper")
	if must(t, err); len(k.People) == 0 || len(k.People[0].Learned) == 0 || k.People[0].Learned[0].TrueAt.Dist(sniper.At) > 1 {
		t.Errorf("what was known of him is %+v", k)
	}
	var page strings.Builder
	must(t, debrief.Write(&page, review.Of(rec), nil))
	ground, upstairs, _ := strings.Cut(page.String(), ", level 1</h3>")
	if mark := "<title>sniper, "; strings.Contains(ground, mark) || !strings.Contains(upstairs, mark) {
		t.Error("he is not on the upper floor's plan alone")
	}
	for _, phrase := range []string{"Who knew of sniper", "sights sniper", "<h3>&lt;Mill&gt; ("} {
		if !strings.Contains(page.String(), phrase) {
			t.Errorf("the debrief lacks %q", phrase)
		}
	}
}
