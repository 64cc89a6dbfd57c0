package picture

import (
	"bytes"
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/record/recordtest"
	"picket/trace"
)

func gatherTown(soldiers int, last int32, events ...trace.Event) *Run {
	h := recordtest.WithTown(recordtest.Header(soldiers), 800)
	r := NewRun(h.Name, h.Plan, h.Roster, h.Places)
	r.AddTown(h.Town, h.Start)
	for f := range recordtest.TownFrames(h.Town, last, 0.5, 1) {
		f.Poses = make([]trace.Pose, soldiers)
		f.Events = slices.DeleteFunc(slices.Clone(events), func(e trace.Event) bool { return e.Step != f.Step })
		r.Frame(f)
	}
	return r
}

func TestATownIsDrawnTheSameEveryTime(t *testing.T) {
	for _, size := range [][2]int{{0, -1}, {0, 0}, {0, 3000}, {4, 3000}} {
		r := gatherTown(size[0], int32(size[1]), trace.Event{Step: 9, Kind: trace.Hazard, Who: trace.Nobody, At: xy(200, 200), To: xy(260, 200)})
		first, second := r.Draw().(*image.RGBA), r.Draw().(*image.RGBA)
		if !bytes.Equal(first.Pix, second.Pix) {
			t.Errorf("%v: two pictures differ", size)
		}
		below := first.SubImage(image.Rect(0, pageHeight, pageWidth, first.Rect.Dy()))
		if shown := pixelsOf(below, actionColours[0]) > 10_000 && pixelsOf(below, incidentPens[trace.Hazard].colour) > 0; shown != (size[1] > 0) {
			t.Errorf("%v: activity and hazard shown: %v", size, shown)
		}
	}
}

func TestTheTimelineTellsOfTheTown(t *testing.T) {
	r := gatherTown(1, 700,
		trace.Event{Step: 1, Kind: trace.Hazard, Who: trace.Nobody, At: xy(-30, 0), Detail: "red"},
		trace.Event{Step: 2, Kind: trace.Hit, Who: 17, Other: 0, Detail: "dead"},
		trace.Event{Step: 3, Kind: trace.Tip, Who: 5, Other: trace.Nobody, Detail: "blue"},
		trace.Event{Step: 4, Kind: trace.Tip, Who: 6, Other: trace.Nobody, Detail: "blue"},
		trace.Event{Step: 5, Kind: trace.Crowd, Who: trace.Nobody, At: xy(300, 500), Detail: "protests against red"},
	)
	var got []string
	moments, _ := r.story.Best(10)
	for _, m := range moments {
		got = append(got, r.story.Sentence(m))
	}
	want := []string{"hazard by red at well", "civilian/17 is killed by team1/1", "civilian/5 informs blue", "crowd protests against red in North"}
	if !slices.Equal(got, want) || r.town.peak.crowd != 2 || r.town.peak.step != 600 {
		t.Errorf("got %q and the peak %+v", got, r.town.peak)
	}
}

func TestDistrictsShareOutTheGround(t *testing.T) {
	box := geo.Box{Max: xy(100, 100)}
	rapid.Check(t, func(t *rapid.T) {
		var districts []trace.District
		for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, 9999), 1, 12, rapid.ID).Draw(t, "centres") {
			districts = append(districts, trace.District{Centre: xy(float64(n%100), float64(n/100))})
		}
		area := 0.0
		for i, d := range districts {
			ring := cell(districts, i, box)
			for k, p := range ring {
				area += p.Cross(ring[(k+1)%len(ring)]) / 2
				if slices.ContainsFunc(districts, func(o trace.District) bool { return p.Dist(o.Centre) < p.Dist(d.Centre)-1e-6 }) {
					t.Fatalf("the corner %v of district %d is another's", p, i)
				}
			}
		}
		if math.Abs(area-10_000) > 1e-6 {
			t.Fatalf("the cells cover %v", area)
		}
	})
}
