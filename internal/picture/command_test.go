package picture

import (
	"image"
	"slices"
	"strings"
	"testing"

	"picket/internal/record/recordtest"
	"picket/trace"
)

func platoonAttack() *Run {
	h, frames := recordtest.Flanking(9)
	r := NewRun(h.Name, h.Plan, h.Roster, h.Places)
	for f := range frames {
		r.Frame(f)
	}
	return r
}

func TestTheMapShowsThePlanAndTheLegendOnlyWhatIsThere(t *testing.T) {
	r := platoonAttack()
	tasks := r.shownTasks()
	if len(tasks) != 3 || tasks[0].at.Y > -100 || tasks[2].at.Dist(tasks[2].To) > 15 || lengthOf(tasks[2].way.kept) < 200 {
		t.Fatalf("want two bases of fire that stayed and an assault that went round, got %+v", tasks)
	}
	maps := r.Draw().(*image.RGBA).SubImage(image.Rect(0, 0, mapsWidth, pageHeight))
	if pixelsOf(maps, flash) == 0 || len(r.fightLegend(nil)) != 4 || len(gather(8, 100).fightLegend(nil)) != 0 {
		t.Errorf("%d pixels of impacts, and %d entries for them and the rest", pixelsOf(maps, flash), len(r.fightLegend(nil)))
	}
	if r.rounds < 3*r.shots.seen/2 {
		t.Errorf("%d rounds made %d lines of fire", r.rounds, r.shots.seen)
	}
}

func TestATaskPassesToASuccessorAndEndsWithTheNext(t *testing.T) {
	r := gather(4, -1)
	for step, e := range []trace.Event{
		{Kind: trace.Assigned, Who: 3, Other: 2, Detail: "support"},
		{Kind: trace.Assigned, Other: 1, Detail: "assault", To: xy(500, 0)},
		{Kind: trace.Succeeded, Who: 2, Other: 1},
		{Kind: trace.Assigned, Other: 1, Detail: "withdraw"},
		{Kind: trace.Assigned, Other: 99, Detail: "assault"},
	} {
		r.Frame(&trace.Frame{Step: int32(step), Poses: []trace.Pose{2: {At: xy(float64(step), 7)}, 3: {}}, Events: []trace.Event{e}})
	}
	if tasks := r.shownTasks(); len(tasks) != 1 || tasks[0].at != xy(2, 7) || !tasks[0].over || r.cast.units[0].Commander != 0 {
		t.Errorf("got %d tasks, the last %+v", len(tasks), tasks[len(tasks)-1])
	}
}

func TestTheTimelinePrefersCommandersToFormations(t *testing.T) {
	r := platoonAttack()
	moments, _ := r.story.Best(13)
	var lines []string
	for _, m := range moments {
		lines = append(lines, r.story.Sentence(m))
	}
	for _, want := range []string{
		"alpha/1 rejects the course: assault", "alpha/1 sees that he is winning", "alpha/1 decides to assault", "alpha/1 sends alpha/20 to assault",
		"alpha/1 calls for mortars", "guard/2 takes command from guard/1", "guard/2 decides to defend",
	} {
		if !slices.Contains(lines, want) {
			t.Errorf("%q is missing from %q", want, lines)
		}
	}
	if strings.Contains(strings.Join(lines, ""), "formation") {
		t.Errorf("a formation took a place in %q", lines)
	}
}
