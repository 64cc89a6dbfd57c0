package picture

import (
	"image"
	"testing"

	"picket/internal/record/recordtest"
	"picket/trace"
)

func marched(t *testing.T, last int32, followed ...string) *Run {
	r := gather(recordtest.TeamSize, -1)
	recordtest.Must(t, r.Follow(followed...))
	for f := range recordtest.March() {
		if f.Step <= last {
			r.Frame(f)
		}
	}
	return r
}

func TestTheMostStrainedIsDrawnOnceBodiesMatter(t *testing.T) {
	if early := marched(t, 500); early.strained() != nil {
		t.Error("a stress of 0.08 got a chart")
	}
	if shown := marched(t, 6000, "team1/1").strained(); len(shown) != 1 || shown[0].who != 0 || !shown[0].beats.kept[50].halted || shown[0].rests != 0 {
		t.Errorf("want the commander named, who waits while another rests, got %+v", shown)
	}
	r := marched(t, 6000)
	b := r.strained()[0]
	if b.who != 1 || b.rests != 1 || b.demons[b.telling()[0]] != "heat" || !b.beats.kept[12].engaged || b.beats.kept[13].engaged {
		t.Fatalf("got %+v", b)
	}
	if mean := b.beats.kept[31].shares[0].impaired; mean != 0.5 {
		t.Errorf("the decision of 5 minutes stood for the next 10 s, but they have a mean of %v", mean)
	}
	page := r.Draw().(*image.RGBA)
	if page.Rect.Dy() != pageHeight+b.height() {
		t.Fatalf("the page is %d high", page.Rect.Dy())
	}
	// The heat demon, in the first lane, acts only during the rest.
	lane := pageHeight - footerHeight + bodyHeader + heatHeight + 12 + speedHeight + partGap + laneGap
	acted := func(from, to int) int {
		const tenth = (bodyRight - bodyLeft) / 10
		return pixelsOf(page.SubImage(image.Rect(bodyLeft+from*tenth, lane, bodyLeft+to*tenth, lane+laneHeight)), actedInk)
	}
	if acted(0, 8) != 0 || acted(8, 9) < 1000 {
		t.Errorf("%d pixels before the rest and %d in it", acted(0, 8), acted(8, 9))
	}
}

func TestBodiesOfALargeLongRunStayBounded(t *testing.T) {
	const people = 400
	r := gather(people, -1)
	f := trace.Frame{Poses: make([]trace.Pose, people)}
	for who := range int32(people) {
		f.Vitals = append(f.Vitals, trace.Vitals{Who: who})
	}
	f.Vitals[people-1].Stress[1] = 0.5
	for ; f.Step < 300*mostBeats; f.Step += 100 {
		r.Frame(&f)
	}
	if b := r.strained()[0]; b.who != people-1 || len(b.beats.kept) > mostBeats || len(r.bodies) != maxBodies+1 {
		t.Errorf("person %d with %d beats, among %d logs", b.who, len(b.beats.kept), len(r.bodies))
	}
}
