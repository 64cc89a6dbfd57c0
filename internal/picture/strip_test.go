package picture

import (
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"picket/internal/record"
	"picket/trace"
)

// feed gives a run a reading of each of some people every 0.8 s.
func feed(r *Run, from, to int32, people ...int32) {
	f := trace.Frame{Poses: make([]trace.Pose, len(r.cast.roster))}
	for _, who := range people {
		f.Readings = append(f.Readings, trace.Reading{Who: who})
	}
	for f.Step = from; f.Step <= to; f.Step += 8 {
		r.Frame(&f)
	}
}

func TestEachCommanderGetsARowThatHisSuccessorContinues(t *testing.T) {
	r := platoonAttack()
	page := r.Draw().(*image.RGBA)
	for i, unit := range r.cast.units {
		top := pageHeight + i*stripHeight
		plane, chart := image.Rect(planeLeft, top+30, planeLeft+planeSide, top+360), image.Rect(gaugesLeft, top+90, gaugesRight, top+360)
		if pixelsOf(page.SubImage(plane), unit.colour) == 0 || pixelsOf(page.SubImage(chart), unit.colour) < 1000 {
			t.Errorf("the plane or the gauges of %s are missing", unit.name)
		}
	}
	guard := r.cast.units[1].journal
	if parts := spells(guard.series()); len(parts) != 2 || guard.decided.step != 1900 || guard.decided.Who != 29 {
		t.Errorf("%d spells, and the last decision %+v", len(parts), guard.decided)
	}
	if barrage := guard.notches.kept[0]; barrage.kind != trace.Impact || barrage.until-barrage.step != 80 {
		t.Errorf("nine rounds should make one barrage, got %+v", guard.notches.kept)
	}
}

func TestTheBusiestPairIsOfDifferentSidesUnlessTheCallerChooses(t *testing.T) {
	r := gather(24, -1)
	feed(r, 0, 80, 0, 8, 12)
	feed(r, 88, 160, 0, 8)
	feed(r, 168, 168, 8)
	if units := r.cast.units; !slices.Equal(r.featured(), []*group{units[2], units[3]}) {
		t.Errorf("got %s and %s", r.featured()[0].name, r.featured()[1].name)
	}
	if err := r.Follow("team1/1", "team6/1", "team1/1"); err != nil {
		t.Fatal(err)
	}
	for names, words := range map[string]string{
		"taem2/1": `did you mean "team2/1"?`, "team2/3": "the commander of team2 is team2/1", "team2": `its commander, "team2/1"`,
		"": "first member of a unit", "team1/1,team2/1,team3/1,team4/1,team5/1": "room for 4",
	} {
		if err := r.Follow(strings.Split(names, ",")...); !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), words) {
			t.Errorf("%q: got %v", names, err)
		}
	}
	if got := r.Draw().Bounds().Dy(); got != pageHeight+stripHeight+noFightHeight {
		t.Errorf("one who fought and one who did not made a page %d high", got)
	}
}

func TestLullsAreCutFromTheTimeAxis(t *testing.T) {
	r := gather(4, -1)
	for fight := range int32(12) {
		feed(r, 1000*fight*fight, 1000*fight*fight+200, 0)
	}
	axis := newTimeAxis(r.cast.units, 100, 1100)
	last := axis.spans[len(axis.spans)-1]
	if n := len(axis.spans); n < 2 || n > maxCuts+1 || axis.x(0) != 100 || math.Abs(axis.x(last.to)-1100) > 1e-6 || !slices.IsSorted(axis.ticks()) {
		t.Errorf("got %+v", axis)
	}
}

func TestOneWildReadingIsDrawn(t *testing.T) {
	r := gather(4, -1)
	r.Frame(&trace.Frame{Poses: make([]trace.Pose, 4), Events: []trace.Event{{Kind: trace.Course}}, Readings: []trace.Reading{
		{Who: 99}, {Gauges: trace.Gauges{Shock: 1e9}, Plane: trace.Plane{Circle: 1e9, Tolerance: -5}},
	}})
	if got := r.Draw().Bounds().Dy(); got != pageHeight+stripHeight {
		t.Errorf("the page is %d high", got)
	}
}

func TestReadingsOfThousandsOfUnitsStayBounded(t *testing.T) {
	r := gather(10_000, -1)
	if err := r.Follow("team9/1"); err != nil {
		t.Fatal(err)
	}
	var commanders []int32
	for _, unit := range r.cast.units {
		commanders = append(commanders, unit.Commander)
	}
	feed(r, 0, 3000, commanders[:20]...)
	feed(r, 3008, 6000, commanders[8:]...)
	kept := 0
	for _, j := range r.journals.all {
		kept += len(j.readings.kept)
	}
	if followed := r.followed[0].journal.readings; kept > readingsInAll || followed.every != 1 {
		t.Errorf("kept %d readings, and one in %d of the commander followed", kept, followed.every)
	}
}
