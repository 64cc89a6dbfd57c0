package export

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geojson"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

func exported(t *testing.T, rec *record.Recording, name string, options Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	written, err := To(rec, path, options)
	Must(t, err)
	if !slices.Equal(written, []string{path}) {
		t.Errorf("wrote %q", written)
	}
	data, err := os.ReadFile(path)
	Must(t, err)
	return string(data)
}

// duel has two steps, in the second of which a man with a dangerous name fires.
func duel(t *testing.T) *record.Recording {
	h := Header(2)
	h.Roster[0] = trace.Person{Name: "=SUM(1,2)", Unit: "@x", Side: "-ü"}
	poses := []trace.Pose{{At: geo.Vec{X: -71.7, Y: -111.23}, Facing: geo.Heading(270), Posture: trace.Prone}, {Health: trace.Dead}}
	return Record(t, h, slices.Values([]*trace.Frame{{Poses: poses}, {Step: 1, Poses: poses, Events: []trace.Event{
		{Step: 1, Kind: trace.Shot, Other: 1, At: poses[0].At, Detail: "hit"},
		{Step: 1, Kind: trace.Mode, Who: 1, Other: trace.Nobody, Detail: "scared"},
	}}}))
}

func TestCSVKeepsNamesTextAndNumbersNumbers(t *testing.T) {
	want := `kind,seconds,person,unit,side,x,y,lat,lon,floor,facing,posture,health,other,detail,target_x,target_y,target_lat,target_lon,building,level,room,mode
shot,0.1,"'=SUM(1,2)",'@x,'-ü,-71.7,-111.23,49.999,10.9989999,0,270,prone,unhurt,team1/2,hit,0,0,50,11,,,,ordinary
mode,0.1,team1/2,team1,blue,0,0,50,11,0,0,standing,dead,,scared,,,,,,,,ordinary
`
	if got := exported(t, duel(t), "out.CSV", Options{Only: "events"}); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestEveryFormatHoldsTheSameSamplesAndEvents(t *testing.T) {
	const people, last = 8, 1504
	rec := Record(t, Header(people), Frames(people, last))
	stored, err := rec.Events(0, last)
	Must(t, err)
	for options, want := range map[Options][2]int{
		{}: {152 * people, len(stored)}, {Only: "events"}: {0, len(stored)},
		{Only: "tracks", Every: 1}: {1505 * people, 0}, {Only: "tracks", Every: math.MaxInt32}: {2 * people, 0},
	} {
		lines, err := csv.NewReader(strings.NewReader(exported(t, rec, "a.csv", options))).ReadAll()
		Must(t, err)
		file := strings.NewReader(exported(t, rec, "a.parquet", options))
		rows, err := parquet.Read[row](file, file.Size())
		Must(t, err)
		if len(rows) != want[0]+want[1] || len(lines) != len(rows)+1 {
			t.Fatalf("%+v: %d rows and %d lines, want %v", options, len(rows), len(lines), want)
		}
		for i, r := range rows {
			if l := lines[i+1]; l[0] != r.Kind || l[2] != r.Person || l[5] != decimal(&r.X) || l[13] != r.Other || l[18] != decimal(r.TargetLon) {
				t.Fatalf("%+v: row %d is %q and %+v", options, i, l, r)
			}
		}
		if got := countFeatures(t, exported(t, rec, "a.geojson", options)); got != want {
			t.Errorf("%+v: GeoJSON has %v, want %v", options, got, want)
		}
	}
}

// countFeatures returns the numbers of track samples and of events.
func countFeatures(t *testing.T, text string) (counts [2]int) {
	collection, err := geojson.UnmarshalFeatureCollection([]byte(text))
	Must(t, err)
	if collection.ExtraMembers["credit"] != Header(0).Plan.Credit {
		t.Errorf("the credit is %v", collection.ExtraMembers["credit"])
	}
	for _, f := range collection.Features {
		if at := f.Geometry.Bound().Center(); math.Abs(at.Lon()-11) > 0.01 || math.Abs(at.Lat()-50) > 0.01 {
			t.Fatalf("a feature lies at %v", at)
		}
		if line, ok := f.Geometry.(orb.LineString); !ok {
			counts[1]++
		} else if len(line) == len(f.Properties["times"].([]any)) {
			counts[0] += len(line)
		}
	}
	return counts
}

func TestTracksAreTheSameInGroupsOfAnySize(t *testing.T) {
	s := everySecond(t, Record(t, Header(7), Frames(7, 95)))
	collect := func(maxPoints int) (all []any) {
		Must(t, s.eachTrack(maxPoints, func(g geometry, properties any) error {
			all = append(all, g, properties)
			return nil
		}))
		return all
	}
	if whole := collect(pointsAtOnce); len(whole) != 14 || !reflect.DeepEqual(whole, collect(35)) || !reflect.DeepEqual(whole, collect(1)) {
		t.Error("the tracks depend on how many are held at once")
	}
}

func TestTrackShapesFollowRFC7946(t *testing.T) {
	for want, line := range map[string][]position{
		`[{"type":"LineString","coordinates":[[1,2],[1,2]]},[0,0]]`:                                        {{1, 2}},
		`[{"type":"MultiLineString","coordinates":[[[179,0],[180,1]],[[-180,1],[-177,4]]]},[[0,2],[2,8]]]`: {{179, 0}, {-177, 4}},
	} {
		shape, times := trackShape(line, []float64{0, 8})
		if got, err := json.Marshal([]any{shape, times}); err != nil || string(got) != want {
			t.Errorf("got %s, %v", got, err)
		}
	}
}

func TestARecordingWithNoStepsExportsNothing(t *testing.T) {
	rec := Record(t, Header(4), Frames(4, -1))
	if got := countFeatures(t, exported(t, rec, "a.geojson", Options{})); got != [2]int{} {
		t.Errorf("got %v", got)
	}
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	Write(t, "run.csv", Header(4), Frames(4, 20))
	rec := Open(t, "run.csv")
	Must(t, os.WriteFile("old.csv", []byte("precious"), 0o666))
	Must(t, os.Link("run.csv", "link.csv"))
	for path, options := range map[string]Options{
		"old.csv": {}, "./run.csv": {Replace: true}, "link.csv": {Replace: true}, "a.xlsx": {},
		"no/a.csv": {}, "a.csv": {Only: "people"}, "b.csv": {Every: -1},
	} {
		if _, err := To(rec, path, options); !errors.Is(err, record.ErrBadInput) || errors.Is(err, fs.ErrExist) != (path == "old.csv") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	entries, _ := os.ReadDir(".")
	if old, _ := os.ReadFile("old.csv"); string(old) != "precious" || len(entries) != 3 {
		t.Errorf("old.csv holds %q and the folder %v", old, entries)
	}
	_, err := To(rec, "old.csv", Options{Replace: true})
	if now, _ := os.ReadFile("old.csv"); err != nil || !strings.HasPrefix(string(now), "kind,") {
		t.Errorf("with Replace, got %v and %q", err, now)
	}
}
