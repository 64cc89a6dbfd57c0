package link_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"picket/internal/link"
	"picket/internal/record/review"
)

func TestALiveRunIsReviewedAsItsRecordingIs(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.load(meeting)
	answers := func(run string) []any {
		return []any{
			ask[review.Timeline](p, "timeline", args{"run": run}), ask[review.Page](p, "events", args{"run": run, "text": "guard"}),
			ask[link.WhoKnew](p, "who_knew", args{"run": run}), ask[link.Compared](p, "compare", args{"run": run}),
			ask[review.Head](p, "head", args{"run": run, "who": "alpha/1"}),
		}
	}
	info := p.do("step", args{"run": run, "steps": 1})
	for ; !info.Done; info = p.do("step", args{"run": run, "steps": 67}) {
		answers(run)
	}
	live := answers(run)
	p.do("close", args{"run": run})
	if later := answers(p.do("load", args{"recording": info.Recording}).Run); !reflect.DeepEqual(live, later) || live[2].(link.WhoKnew).Knowledge == nil {
		t.Errorf("live, it was\n%+v\nand later\n%+v", live, later)
	}
}

func TestABranchIsComparedOnlyWithAParentInTheServedFolder(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	parent := p.do("step", args{"run": p.load(meeting), "steps": 100})
	branch := p.do("branch", args{"run": parent.Run, "step": 20})
	p.do("order", args{"run": branch.Run, "unit": "guard", "mission": "{move: north}"})
	p.do("step", args{"run": branch.Run, "steps": 50})
	if c := ask[link.Compared](p, "compare", args{"run": branch.Run}); c.With != parent.Recording || *c.Parted != 21 || c.Runs[0].Outcome.Step != 100 {
		t.Errorf("got %+v", c)
	}
	if page := ask[link.Debrief](p, "debrief", args{"run": branch.Run}).HTML; !strings.Contains(page, "order to guard: move north") {
		t.Error("the debrief lacks the order")
	}

	p.do("close", args{"run": parent.Run})
	must(t, os.Rename(filepath.Join(s.dir, parent.Recording), filepath.Join(s.dir, "..", "moved.picket")))
	if c := ask[link.Compared](p, "compare", args{"run": branch.Run}); c.With != "" || len(c.Runs) != 1 {
		t.Errorf("with its parent gone, got %+v", c)
	}
	p.refused("compare", args{"run": branch.Run, "with": "../moved.picket"}, link.BadInput, "served folder")
}
