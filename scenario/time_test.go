package scenario

import (
	"testing"
	"time"
)

func TestDurations(t *testing.T) {
	for _, text := range []string{"5400", "5400s", "90m", "90 Min", "1h30m", "1 hour 30 minutes", "1.5h", "1:30:00", "'5400.0'", "0.0625d"} {
		if got := parse(t, "map: a.osm\nduration: "+text).Duration.Value; got != 90*time.Minute {
			t.Errorf("%s is %v", text, got)
		}
	}
}

func TestDates(t *testing.T) {
	for _, text := range []string{
		"2027-06-14 19:30", "2027-06-14T19:30:00", "2027-06-14t19:30:00.000Z", "2027-06-14 19:30+02:00", "2027/6/14 19:30",
		"14.06.2027 19:30", "14/06/2027, 19:30", "6/14/2027 7:30 pm", "14 June 2027 19:30", "Jun 14th, 2027 7:30PM", "Monday, 14 June 2027 19:30",
	} {
		if got := parse(t, "map: a.osm\nstart: "+text).Start; got.Time != time.Date(2027, 6, 14, 19, 30, 0, 0, time.UTC) {
			t.Errorf("%s is %v", text, got)
		}
	}
	for text, want := range map[string]string{"7:30": "2000-06-21 07:30:00", "3/3/2027": "2027-03-03 12:00:00"} {
		if got := parse(t, "map: a.osm\nstart: "+text).Start.Format(time.DateTime); got != want {
			t.Errorf("%s is %s", text, got)
		}
	}
}
