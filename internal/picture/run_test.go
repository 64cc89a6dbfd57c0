package picture

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/record/recordtest"
	"picket/internal/record/story"
	"picket/trace"
)

func gather(people int, last int32) *Run {
	h := recordtest.Header(people)
	r := NewRun(h.Name, h.Plan, h.Roster, h.Places)
	for f := range recordtest.Frames(people, last) {
		r.Frame(f)
	}
	return r
}

func TestRunsOfAnySizeAreDrawnTheSameEveryTime(t *testing.T) {
	for _, size := range [][2]int{{0, 0}, {1, -1}, {1, 0}, {8, 600}, {900, 30}} {
		r := gather(size[0], int32(size[1]))
		first, second := r.Draw().(*image.RGBA), r.Draw().(*image.RGBA)
		if first.Rect != image.Rect(0, 0, 1600, 1100) || !bytes.Equal(first.Pix, second.Pix) {
			t.Errorf("%v: two pictures differ, or %v is the wrong size", size, first.Rect)
		}
		maps := first.SubImage(image.Rect(0, 0, mapsWidth, pageHeight))
		for _, side := range r.cast.sides {
			if shown := pixelsOf(maps, side.colour) > 0; shown != (size[1] >= 0) {
				t.Errorf("%v: side %s shown: %v", size, side.name, shown)
			}
		}
	}
}

func TestALongRunKeepsEvenSamplesInBoundedMemory(t *testing.T) {
	h := recordtest.Header(1)
	r := NewRun("", h.Plan, h.Roster, nil)
	for step := range int32(300_000) {
		r.Frame(&trace.Frame{Step: step, Poses: []trace.Pose{{At: xy(float64(step), 0)}}, Events: []trace.Event{
			{Step: step, Kind: trace.Shot, Other: trace.Nobody}, {Step: step, Kind: trace.Mission, Detail: "done"},
		}})
	}
	if n := len(r.samples.kept); n > 4096 || n < 2048 || len(r.shots.kept) > maxShots || len(r.story.Moments) > 20 {
		t.Fatalf("kept %d samples, %d shots and %d moments", n, len(r.shots.kept), len(r.story.Moments))
	}
	for i, sample := range r.samples.kept {
		if sample[0].X != float64(i*r.samples.every) {
			t.Fatalf("sample %d is of step %v, want %d", i, sample[0].X, i*r.samples.every)
		}
	}
}

func TestTheTimelineTellsFirstsAndCasualties(t *testing.T) {
	r := gather(8, -1)
	for step, e := range []trace.Event{
		{Kind: trace.Tasked, Detail: "patrol"},
		{Kind: trace.Report, Who: 1, Other: 2},
		{Kind: trace.Report, Who: 1, Other: 5},
		{Kind: trace.Report, Who: 2, Other: 6},
		{Kind: trace.Order, Detail: "line"},
		{Kind: trace.Order, Detail: "line"},
		{Kind: trace.Shot, Who: 4},
		{Kind: trace.Shot, Who: 5},
		{Kind: trace.Hit, Who: 3, Other: 2, Detail: "mobility wound"},
		{Kind: trace.Hit, Who: 1, Other: 4, Detail: "dead"},
		{Kind: trace.Mode, Who: 3, Detail: "scared"},
		{Kind: trace.Mission, Detail: "failed"},
	} {
		e.Step = int32(100 * step)
		r.Frame(&trace.Frame{Step: e.Step, Poses: []trace.Pose{1: {Health: trace.Dead}, 3: {Health: trace.MobilityWound}, 7: {}}, Events: []trace.Event{e}})
	}
	tell := func(n int) (lines []string) {
		moments, _ := r.story.Best(n)
		for _, m := range moments {
			lines = append(lines, story.Clock(m.Step)+" "+r.story.Sentence(m))
		}
		return lines
	}
	want := []string{
		"0:20 team1/2 reports contact with team2", "0:40 team1/1 orders formation: line", "1:00 team2/1 opens fire",
		"1:20 team1/4 is wounded by team1/3 (own side)", "1:30 team1/2 is killed by team2/1", "1:40 team1/4 turns scared",
		"1:50 team1: mission failed",
	}
	if got := tell(20); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := tell(4); !slices.Equal(got, []string{want[0], want[2], want[4], want[6]}) {
		t.Errorf("with room for four, got %q", got)
	}
	if unit := r.cast.units[0]; unit.result() != "patrol failed at 1:50" || unit.losses(r.poses) != "2 unhurt, 1 wounded, 1 dead" {
		t.Errorf("the outcome is %q and %q", unit.result(), unit.losses(r.poses))
	}
}

func TestACloseUpAppearsOnlyForASmallFight(t *testing.T) {
	route := geo.Box{Max: xy(300, 1200)}
	overview, closeUp, worthIt := split(route, around(geo.Vec{}, 50))
	if !worthIt || overview.Overlaps(closeUp) || overview.Size().Y != mapsHeight {
		t.Errorf("a tall route should have a close-up beside it: got %v, %v, %v", overview, closeUp, worthIt)
	}
	if _, _, worthIt := split(route, route.Pad(-100)); worthIt {
		t.Error("a fight along the whole route needs no close-up")
	}
}

func TestSidesGetTheirOwnColoursAndLegibleNames(t *testing.T) {
	c := newCast([]trace.Person{{Name: "甲/1", Unit: "甲", Side: "militia"}, {Unit: "b", Side: "Red"}, {Unit: "c", Side: "blue"}})
	militia, red, blue := c.sides[0].colour, c.sides[1].colour, c.sides[2].colour
	if red.R < 2*red.B || blue.B < 2*blue.R || militia == red || militia == blue {
		t.Errorf("militia is %v, red %v and blue %v", militia, red, blue)
	}
	if got := c.name(0); got != "unit 1/1" {
		t.Errorf("got the name %q", got)
	}
}

func BenchmarkRunOf10000People(b *testing.B) {
	r := gather(10_000, 600)
	for b.Loop() {
		r.Draw()
	}
}
