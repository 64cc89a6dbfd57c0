package record_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/trace"
)

// walked works out where a trip has led by a step, by distance and not by the times of its corners.
func walked(t *trace.Town, trip trace.Trip, step int32) geo.Vec {
	var line []geo.Vec
	for _, point := range trip.Path {
		line = append(line, t.Points[point])
	}
	if trip.To >= 0 {
		line = append(line, t.Sites[trip.To].Standing(trip.Who))
	}
	at, left := trip.From, float64(trip.Speed)*record.Seconds(step-trip.Step)
	for _, next := range line {
		if len(trip.Path) > 0 && at.Dist(next) > left {
			return at.Along(at.Toward(next), left)
		}
		at, left = next, left-at.Dist(next)
	}
	return at
}

// checkTown compares a recording at a step with the frames up to it.
func checkTown(t rapid.TB, rec *record.Recording, frames []*trace.Frame, step, who int32) {
	town := rec.Header().Town
	want, alive := make([]geo.Vec, len(town.Residents)), slices.Repeat([]bool{true}, len(town.Residents))
	for i, r := range town.Residents {
		want[i] = town.Sites[r.Start].Standing(int32(i))
	}
	var choice *trace.Choice
	for _, f := range frames[:step+1] {
		for _, b := range f.Bystanders {
			want[b.Who], alive[b.Who] = b.At, b.Health.Alive()
		}
		for _, trip := range f.Trips {
			want[trip.Who] = walked(town, trip, step)
		}
		for i, c := range f.Choices {
			if c.Who == who {
				choice = &f.Choices[i]
			}
		}
	}
	poses, err := rec.CivilianPoses(step)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range poses {
		// A body is stored every other step, in which it moves 0.25 m.
		if p.At.Dist(want[i]) > 0.26 || p.Health.Alive() != alive[i] {
			t.Fatalf("at step %d civilian %d is %+v, want %v and alive %v", step, i, p, want[i], alive[i])
		}
	}
	if pose, err := rec.PoseOf(who, step); err != nil || pose != poses[who] {
		t.Fatalf("at step %d civilian %d alone is %+v, %v, and among all %+v", step, who, pose, err, poses[who])
	}
	if got, err := rec.ChoiceAt(who, step); err != nil || !reflect.DeepEqual(got, choice) {
		t.Fatalf("at step %d got the choice %+v, %v, want %+v", step, got, err, choice)
	}
}

func TestSeekingFindsEveryCivilian(t *testing.T) {
	const civilians, last = 9000, 6500
	h := WithTown(Header(0), civilians)
	frames := slices.Collect(TownFrames(h.Town, last, 7, 1))
	rec := Record(t, h, slices.Values(frames))
	if !reflect.DeepEqual(rec.Header().Town, h.Town) {
		t.Error("the town differs")
	}
	rapid.Check(t, func(t *rapid.T) {
		checkTown(t, rec, frames, last-rapid.Int32Range(0, last).Draw(t, "steps back"), rapid.Int32Range(0, civilians-1).Draw(t, "who"))
	})
	var trips []trace.Trip
	for leg, err := range rec.Legs() {
		if Must(t, err); leg.Body == nil {
			trips = append(trips, leg.Trip)
		}
	}
	trips = trips[civilians:]
	for _, f := range frames {
		if len(f.Trips) > 0 && !reflect.DeepEqual(trips[:len(f.Trips)], f.Trips) {
			t.Fatalf("the trips of step %d differ", f.Step)
		}
		trips = trips[len(f.Trips):]
	}
	censuses, err := rec.Censuses()
	want := *frames[600].Census
	want.AtSite, want.Walkers = nil, nil
	if err != nil || len(censuses) != 12 || !reflect.DeepEqual(censuses[1], record.Census{Step: 600, Census: want}) {
		t.Errorf("got the censuses %+v, %v", censuses, err)
	}
	_, err = rec.LegAt(civilians, 0)
	wantBadInput(t, err, "no civilian/9001")
}

func TestAnUnfinishedTownIsReadableAsFarAsItGoes(t *testing.T) {
	h, path := WithTown(Header(0), 300), filepath.Join(t.TempDir(), "run")
	w, err := record.Create(path, h, false)
	Must(t, err)
	frames := slices.Collect(TownFrames(h.Town, 3333, 1, 2))
	for _, f := range frames {
		Must(t, w.Frame(f))
	}
	rec := Open(t, path)
	for rec.LastStep() < 3000 {
		time.Sleep(50 * time.Millisecond)
		rec = Open(t, path)
	}
	checkTown(t, rec, frames, rec.LastStep(), 7)
	if w.Frame(&trace.Frame{Step: 3334, Trips: []trace.Trip{{Step: 3334, Path: []int32{1 << 20}}}}) == nil {
		t.Error("a trip off the town's points was accepted")
	}
	Must(t, w.Close(nil))
}

func TestAnEmptyDayTakesLittleRoomAndItsLogNamesCivilians(t *testing.T) {
	const day = 864_000
	rec := Record(t, WithTown(Header(0), 5), func(yield func(*trace.Frame) bool) {
		for f := new(trace.Frame); f.Step < day && yield(f); {
			f.Step++
		}
		yield(&trace.Frame{Step: day, Events: []trace.Event{
			{Step: day, Kind: trace.Tip, Who: 4, Other: trace.Nobody}, {Step: day, Kind: trace.Hazard, Who: trace.Nobody, Other: trace.Nobody},
		}})
	})
	if info, err := os.Stat(rec.Path()); err != nil || info.Size() > 150_000 {
		t.Errorf("the file is %+v, %v", info, err)
	}
	db, err := sql.Open("sqlite", rec.Path())
	Must(t, err)
	var names string
	Must(t, errors.Join(db.QueryRow("SELECT group_concat(coalesce(person, '-')) FROM event_log").Scan(&names), db.Close()))
	if names != "civilian/5,-" {
		t.Errorf("the log names %s", names)
	}
}
