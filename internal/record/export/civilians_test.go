package export

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb/geojson"

	"picket/geo"
	"picket/internal/record/recordtest"
	"picket/trace"
)

func TestCiviliansAreExportedAsFarAsTheyWent(t *testing.T) {
	rec := recordtest.Record(t, recordtest.WithTown(recordtest.Header(0), 1), func(yield func(*trace.Frame) bool) {
		for step := range int32(301) {
			f := &trace.Frame{Step: step}
			switch {
			case step == 10:
				f.Trips = []trace.Trip{{Step: step, From: geo.Vec{Y: 5}, Path: []int32{0, 1}, Speed: 1, To: 1}}
				f.Events = []trace.Event{{Step: step, Kind: trace.Hazard, Who: trace.Nobody, Other: trace.Nobody}, {Step: step, Kind: trace.Tip, Other: trace.Nobody}}
			case step >= 160 && step < 176:
				f.Bystanders = []trace.Bystander{{Pose: trace.Pose{At: geo.Vec{X: 10, Y: float64(step - 160)}, Facing: geo.North}}}
			case step == 176:
				f.Trips = []trace.Trip{{Step: step, From: geo.Vec{X: 10, Y: 15}, Path: []int32{0}, Speed: 10, To: -1}}
			}
			yield(f)
		}
	})
	var table, features bytes.Buffer
	recordtest.Must(t, writeCSV(&table, everySecond(t, rec).eachRow))
	rows, err := csv.NewReader(&table).ReadAll()
	recordtest.Must(t, err)
	var got []string
	for _, r := range rows[1:] {
		got = append(got, strings.Join(strings.Fields(strings.Join([]string{r[0], r[1], r[2], r[5], r[6], r[14]}, " ")), " "))
	}
	want := []string{
		"hazard 1 0 0", "tip 1 civilian/1 0 0", "trip 0 civilian/1 0 5 home",
		"trip 1 civilian/1 0 5 Market", "corner 6 civilian/1 0 0", "corner 16 civilian/1 10 0",
		"track 16 civilian/1 10 0", "track 17 civilian/1 10 10", "track 17.6 civilian/1 10 15",
		"trip 17.6 civilian/1 10 15", "corner 19.4 civilian/1 0 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got the rows\n%s", strings.Join(got, "\n"))
	}
	recordtest.Must(t, writeGeoJSON(&features, everySecond(t, rec)))
	collection, err := geojson.UnmarshalFeatureCollection(features.Bytes())
	recordtest.Must(t, err)
	got = nil
	for _, f := range collection.Features {
		got = append(got, f.Properties.MustString("kind")+" "+f.Geometry.GeoJSONType())
	}
	if !slices.Equal(got, []string{"trip LineString", "trip LineString", "track LineString", "trip LineString", "hazard Point", "tip Point"}) {
		t.Errorf("got the features %q", got)
	}
}
