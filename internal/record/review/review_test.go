package review_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/record/review"
	"picket/trace"
)

// The lookout is beyond sight and hearing, and white is at peace with everyone.
const fight = `map: {draw: {size: [2000, 2000]}}
duration: 3m
sides: {white: {neutral: [blue, red]}}
units:
  alpha: {side: blue, type: platoon, at: {x: 0, y: -200}, mission: {attack: {x: 0, y: 0}}}
  guard: {side: red, size: 5, morale: high, at: {x: 0, y: 0}, facing: south}
  lookout: {side: blue, size: 2, at: {x: 950, y: 950}}
  medics: {side: white, size: 2, at: {x: 100, y: -200}}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, path string) *record.Recording {
	rec := must(record.Open(path))
	t.Cleanup(func() { _ = rec.Close() })
	return rec
}

func start(t *testing.T) (*picket.Simulation, string) {
	dir := t.TempDir()
	file, path := filepath.Join(dir, "fight.yaml"), filepath.Join(dir, "fight.picket")
	if err := os.WriteFile(file, []byte(fight), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(picket.New(must(picket.Load(file)), 1, picket.Options{Record: path})), path
}

func TestAReviewAgreesWithItsRun(t *testing.T) {
	run, path := start(t)
	summary := must(run.Run(context.Background()))
	rec := open(t, path)
	r, events := review.Of(rec), must(rec.Events(0, rec.LastStep()))
	for name, check := range map[string]func(*testing.T){
		"outcome":     func(t *testing.T) { checkOutcome(t, r, summary) },
		"key moments": func(t *testing.T) { checkMoments(t, r, events) },
		"search":      func(t *testing.T) { checkSearch(t, r, events) },
		"who knew":    func(t *testing.T) { checkKnowledge(t, r) },
		"head":        func(t *testing.T) { checkHead(t, r) },
		"branch":      func(t *testing.T) { checkBranch(t, r) },
		"bad input":   func(t *testing.T) { checkRefusals(t, r) },
	} {
		t.Run(name, check)
	}
}

func checkOutcome(t *testing.T, r *review.Review, summary *picket.Summary) {
	o := must(r.Outcome())
	for _, u := range o.Units {
		s := summary.Units[u.Name]
		want := review.Losses{Members: s.Members, Unhurt: s.Unhurt, Wounded: s.Wounded, Dead: s.Dead, Surrendered: s.Surrendered, Shots: s.Shots, Fratricide: s.Fratricide}
		if u.Losses != want || u.Status != s.Mission {
			t.Errorf("%+v, but the run says %+v", u, s)
		}
	}
	red := o.Sides[1]
	if o.Digest != summary.Digest || len(o.Units) != 4 || o.Sides[0].Members != 30 || len(red.Falls) != 5-red.Unhurt || red.Unhurt == 5 {
		t.Errorf("got %+v", o)
	}
}

func checkMoments(t *testing.T, r *review.Review, events []trace.Event) {
	moments := must(r.Timeline(review.Span{Limit: 30})).Moments
	for _, kind := range []trace.EventKind{trace.Shot, trace.Hit} {
		first := events[slices.IndexFunc(events, func(e trace.Event) bool { return e.Kind == kind && (kind == trace.Shot || e.Detail == "dead") })]
		if !slices.ContainsFunc(moments, func(m review.Moment) bool { return m.Step == first.Step && m.Who == first.Who }) {
			t.Fatalf("the first %s, at %d, is not among %+v", kind, first.Step, moments)
		}
	}
	if !slices.ContainsFunc(moments, func(m review.Moment) bool { return strings.HasSuffix(m.Text, " sights guard") }) {
		t.Fatalf("nobody sights guard in %+v", moments)
	}
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.Int32Range(0, 1300).Draw(t, "from")
		to, limit := from+rapid.Int32Range(0, 1300).Draw(t, "length"), rapid.IntRange(1, 60).Draw(t, "limit")
		got, shots := must(r.Timeline(review.Span{From: from, To: &to, Limit: limit})), 0
		for _, e := range events {
			if e.Kind == trace.Shot && e.Step >= from && e.Step <= to {
				shots++
			}
		}
		for _, n := range got.Fire {
			shots -= n
		}
		for _, m := range got.Moments {
			if m.Step < from || m.Step > to {
				t.Fatalf("%+v is out of order, or outside the span", m)
			}
			from = m.Step
		}
		if shots != 0 || len(got.Moments) != min(limit, got.Found) {
			t.Fatalf("%d shots are not counted, and %d of %d moments are told", shots, len(got.Moments), got.Found)
		}
	})
}

func checkSearch(t *testing.T, r *review.Review, events []trace.Event) {
	if all := must(r.Events(review.Search{})); all.Total != len(events) || len(all.Events) != 50 {
		t.Fatalf("%d of %d events, with %d on the page", all.Total, len(events), len(all.Events))
	}
	// Among 28, alpha/1 and alpha/2 are the starts of other names.
	rapid.Check(t, func(t *rapid.T) {
		who, limit := rapid.Int32Range(0, 32).Draw(t, "who"), rapid.IntRange(1, 30).Draw(t, "limit")
		search := review.Search{Text: "  -Stopped FIRED " + r.Recording().Header().NameOf(who), Kinds: []string{"shot", "hit"}, Limit: limit}
		var want, got []int32
		for _, e := range events {
			if e.Kind == trace.Shot && e.Detail != "stopped" && (e.Who == who || e.Other == who) {
				want = append(want, e.Step)
			}
		}
		for ; search.Offset <= len(want); search.Offset += limit {
			for _, e := range must(r.Events(search)).Events {
				got = append(got, e.Step)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if len(want) > 0 {
			search.Step = new(rapid.SampledFrom(want).Draw(t, "step"))
			if page := must(r.Events(search)); !slices.ContainsFunc(page.Events, func(e review.Told) bool { return e.Step == *search.Step }) {
				t.Fatalf("the page of step %d is %+v", *search.Step, page)
			}
		}
	})
}

// checkKnowledge reads every decision in full, which the index does not.
func checkKnowledge(t *testing.T, r *review.Review) {
	rec, k, ways := r.Recording(), must(r.WhoKnew("GUARD")), map[string]bool{}
	for _, person := range k.People {
		want, got := map[string]int32{}, map[string]int32{}
		for d, err := range rec.DecisionsBack(person.Who, rec.LastStep()) {
			for _, c := range must(d, err).Beliefs.Contacts {
				if rec.Header().Person(c.Who).Unit == "guard" {
					want[c.Source] = d.Step
				}
			}
		}
		for _, l := range person.Learned {
			got[l.Source], ways[l.Source] = l.Step, true
			of := slices.IndexFunc(rec.Header().Roster, func(p trace.Person) bool { return p.Name == l.Of })
			if off := must(rec.Poses(l.Step))[of].At.Dist(l.At) - l.ErrorMetres; off < -0.051 || off > 0.051 {
				t.Errorf("the error of %+v is itself %g m out", l, off)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s first knew at %v, want %v", person.Name, got, want)
		}
	}
	if len(k.People) != 28 || k.Unaware != 2 || len(ways) != 3 || !slices.Equal(slices.Sorted(slices.Values(must(r.Known()))), []string{"alpha", "guard"}) {
		t.Errorf("%d people knew by %v, %d were unaware, and %v were known", len(k.People), ways, k.Unaware, must(r.Known()))
	}
}

func checkHead(t *testing.T, r *review.Review) {
	early := must(r.Head("alpha/1", 2, ""))
	known := slices.DeleteFunc(early.Decision.Beliefs.Contacts, func(c explain.Contact) bool { return c.Relation != record.Enemy })
	if len(early.Unknown) == 0 || len(early.Unknown)+len(known) != 5 {
		t.Errorf("of five enemies, he knows of %+v and not of %+v", known, early.Unknown)
	}
	knower := must(r.WhoKnew("guard")).People[0]
	first := knower.Learned[0]
	head := must(r.Head(knower.Name, first.Step, ""))
	if slices.ContainsFunc(head.Unknown, func(s review.Stranger) bool { return s.Name == first.Of }) || len(head.Options) < 2 {
		t.Errorf("he knows of %s, yet has %+v and the options %v", first.Of, head.Unknown, head.Options)
	}
	for _, kind := range head.Options {
		for _, option := range kind.Names {
			if asked, err := r.Head(knower.Name, first.Step, option); err != nil || len(asked.WhyNot.Reasons) == 0 {
				t.Errorf("%q was offered, and has no answer: %v", option, err)
			}
		}
	}
}

func checkBranch(t *testing.T, parent *review.Review) {
	for _, order := range []string{"", `{"move":[{"x":0,"y":-600}],"loop":false,"pace":"run"}`} {
		path := filepath.Join(filepath.Dir(parent.Recording().Path()), "branch"+order[:min(len(order), 1)]+".picket")
		run := must(picket.Resume(parent.Recording().Path(), 5, picket.Options{Record: path}))
		if order != "" {
			must(0, run.Command(picket.Command{Unit: "alpha", Mission: order}))
		}
		must(run.Run(context.Background()))
		branch := open(t, path)
		if from := must(branch.Parent()); *from != (record.Parent{Path: "fight.picket", Step: 50}) {
			t.Errorf("its parent is %+v", from)
		}
		c := must(review.Compare(parent, review.Of(branch)))
		switch same := reflect.DeepEqual(c.Runs[0], c.Runs[1]); {
		case order == "" && (c.Parted != nil || !same):
			t.Errorf("with no order, they differ: %+v", c)
		case order != "" && (c.Parted == nil || *c.Parted != 51 || same || c.Runs[1].Moments[0].Text != "order to alpha: move (x 0, y -600), pace run"):
			t.Errorf("with an order, got %+v", c)
		}
	}
}

func checkRefusals(t *testing.T, r *review.Review) {
	fails := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		`did you mean "guard"`:  fails(r.WhoKnew("guardd")),
		"runs forward":          fails(r.Timeline(review.Span{From: 10, To: new(int32(5))})),
		"an offset from 0":      fails(r.Events(review.Search{Offset: -1})),
		"outside the recording": fails(r.Head("alpha/1", 99999, "")),
	} {
		if !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnIndexThatFollowsARunEndsAsOneMadeAfterwards(t *testing.T) {
	index, whole := new(review.Index), ""
	// Each longer run repeats the last, and ends where a chunk does, so their recordings are one as it grows.
	for _, steps := range []int{50, 250, 300, 617} {
		run, path := start(t)
		for step := range steps {
			if step == 250 {
				must(0, run.Command(picket.Command{Take: []string{"lookout"}}))
			}
			must(0, run.Step())
		}
		must(0, run.Close())
		must(index.Of(open(t, path)).Outcome())
		whole = path
	}
	answers := func(r *review.Review) []any {
		return []any{must(r.Outcome()), must(r.Timeline(review.Span{})), must(r.Events(review.Search{Limit: 1000})), must(r.WhoKnew("alpha"))}
	}
	got, want := answers(index.Of(open(t, whole))), answers(review.Of(open(t, whole)))
	if !reflect.DeepEqual(got, want) || want[0].(*review.Outcome).Commands[0].Text != "lookout taken over" {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
