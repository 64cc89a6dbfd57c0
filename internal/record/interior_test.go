package record_test

import (
	"database/sql"
	"path/filepath"
	"testing"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/mind"
)

func TestTheEventLogGivesLevelAndRoom(t *testing.T) {
	db, err := sql.Open("sqlite", Record(t, Header(8), Raid()).Path())
	Must(t, err)
	defer func() { Must(t, db.Close()) }()
	var got string
	Must(t, db.QueryRow(`SELECT group_concat(kind || ' ' || coalesce(level || ' ' || room, 'outside'), ', ')
		FROM event_log WHERE kind IN ('door', 'hit', 'surrender')`).Scan(&got))
	if want := "door outside, door 0 hall, hit 0 kitchen, surrender 1 bedroom"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPointIsInTheSmallestRoomAroundItOrElseTheNearest(t *testing.T) {
	in, floor := House(), mind.FloorOf(0, 0)
	in.Rooms = append(in.Rooms, mind.Room{Name: "larder", Area: 1, Middle: geo.Spot{Floor: floor}, Outline: []geo.Vec{{X: 15, Y: 11}, {X: 17, Y: 11}, {X: 16, Y: 12}}})
	for want, at := range map[string]geo.Vec{"larder": {X: 16, Y: 11.5}, "kitchen": {X: 15.1, Y: 11.9}, "parlour": {X: 20.4, Y: 15}} {
		if got := in.Locate(floor, at); got.Room != want {
			t.Errorf("%v is in %v, want %s", at, got, want)
		}
	}
	if got := (record.Interiors{0: in}).Of(0).Locate(0, geo.Vec{X: 16, Y: 11.5}); got != nil {
		t.Errorf("the ground outdoors is in %v", got)
	}
}

func TestAnInteriorThatLeadsNowhereIsRefused(t *testing.T) {
	w, err := record.Create(filepath.Join(t.TempDir(), "run"), Header(1), false)
	Must(t, err)
	in := House()
	in.Openings[0].Rooms[0] = 6
	if w.Interior(in) == nil {
		t.Error("a door into no room was recorded")
	}
	Must(t, w.Close(nil))
}
