package picture

import (
	"image"
	"slices"
	"testing"

	"picket/internal/record/recordtest"
	"picket/internal/terrain/plan"
	"picket/mind"
	"picket/trace"
)

func raid() *Run {
	h := recordtest.Header(8)
	r := NewRun(h.Name, h.Plan, h.Roster, nil)
	r.AddInterior(recordtest.House())
	for f := range recordtest.Raid() {
		r.Frame(f)
	}
	return r
}

func TestARaidIsKeptByStorey(t *testing.T) {
	r := raid()
	h := r.houses[0]
	if want := []clearing{{1, 120}, {4, 295}}; !slices.Equal(h.cleared, want) {
		t.Errorf("cleared %v, want %v", h.cleared, want)
	}
	if h.doors[0] != breached || h.doors[1] != plan.Open || h.doors[5] != plan.Locked || h.Doors[0] != plan.Locked {
		t.Errorf("the doors went from %v to %v", h.Doors, h.doors)
	}
	down, up := &h.storeys[0], &h.storeys[1]
	if got := []int{down.shots.seen, up.shots.seen, down.throws.seen, up.throws.seen, r.shots.seen, r.throws.seen}; !slices.Equal(got, []int{0, 2, 2, 0, 1, 0}) {
		t.Errorf("shots and throws downstairs, upstairs and outside: %v", got)
	}
	for _, part := range r.tracks()[0].outdoors() {
		if end := part[len(part)-1]; end.Y > 10.6 {
			t.Errorf("the outdoor track runs on to %v", end)
		}
	}
	var told []string
	for _, m := range h.story.Moments {
		told = append(told, h.story.Sentence(m))
	}
	for _, want := range []string{"team1/1 breaches a door", "team2/1 is killed by a grenade of team1/1", "team1/1 takes team2/2 prisoner"} {
		if !slices.Contains(told, want) {
			t.Errorf("%q is not among %q", want, told)
		}
	}
	if got := r.cast.units[1].losses(r.poses); got != "2 unhurt, 0 wounded, 1 dead, 1 gave up" {
		t.Errorf("the defenders ended %q", got)
	}
}

func TestEachStoreyShowsItsOwnDoorsAndPeople(t *testing.T) {
	r := raid()
	h, blue := r.houses[0], r.cast.sides[0].colour
	for storey, want := range []bool{false, true} {
		if drawn := r.drawStorey(h, storey, xy(700, 600), nil).pixels; (pixelsOf(drawn, blue) > 100) != want {
			t.Errorf("storey %d has %d pixels of the attacker", storey, pixelsOf(drawn, blue))
		}
	}
	unlocked := recordtest.House()
	clear(unlocked.Doors)
	if pixelsOf(Floors(r.plan, h.Interior), lockInk) < pixelsOf(Floors(r.plan, unlocked), lockInk)+100 {
		t.Error("locked doors look like shut ones")
	}
	if page := r.Draw(); pixelsOf(page.(*image.RGBA).SubImage(image.Rect(0, pageHeight, pageWidth, page.Bounds().Dy())), flash) < 200 {
		t.Error("the sheet shows no blast")
	}
}

func TestOnlyTheBusiestBuildingsGetSheets(t *testing.T) {
	h := recordtest.Header(5)
	h.Plan.Buildings = slices.Repeat(h.Plan.Buildings, 6)
	r, f := NewRun("", h.Plan, h.Roster, nil), &trace.Frame{Events: []trace.Event{{Kind: trace.Shot, Who: 4, Other: trace.Nobody}}}
	for i := range int32(6) {
		in := recordtest.House()
		in.Index = i
		r.AddInterior(in)
		f.Poses = append(f.Poses, trace.Pose{Floor: mind.FloorOf(i, 0)})
	}
	f.Poses = f.Poses[:5]
	r.Frame(f)
	if sheets := r.sheets(); len(r.entered()) != 5 || len(sheets) != maxSheets || sheets[0].Index != 4 {
		t.Errorf("%d entered and %d sheets, the first of building %d", len(r.entered()), len(sheets), sheets[0].Index)
	}
}
