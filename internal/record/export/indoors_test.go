package export

import (
	"strings"
	"testing"

	"picket/internal/record"
	. "picket/internal/record/recordtest"
)

func everySecond(t *testing.T, rec *record.Recording) *source {
	t.Helper()
	s, err := newSource(rec, 10, "")
	Must(t, err)
	return s
}

func TestExportsNameTheLevelAndTheRoom(t *testing.T) {
	rec := Record(t, Header(8), Raid())
	ends := map[string]string{
		"track,0,team1/1,": ",,,", "track,12,team1/1,": ",way/1,0,kitchen", "track,29,team1/1,": ",way/1,1,bedroom",
		"surrender,27,team2/2,": ",kneeling,surrendered,,,,,,,way/1,1,bedroom",
	}
	for line := range strings.Lines(exported(t, rec, "a.csv", Options{})) {
		for start, end := range ends {
			if strings.HasPrefix(line, start) && strings.HasSuffix(line, end+",ordinary\n") {
				delete(ends, start)
			}
		}
	}
	if len(ends) > 0 {
		t.Errorf("no rows begin and end like these: %q", ends)
	}
	want := `"rooms":[{"seconds":6,"building":"way/1","level":0,"room":"hall"},{"seconds":10,"building":"way/1","level":0,"room":"kitchen"},`
	if got := exported(t, rec, "a.geojson", Options{Only: "tracks"}); !strings.Contains(got, want) || strings.Count(got, `"rooms"`) != 3 {
		t.Errorf("got %s", got)
	}
}
