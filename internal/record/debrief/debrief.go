// Package debrief writes the review of a run as one HTML file, which needs no network and runs no script.
package debrief

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"sync"

	"picket/internal/picture"
	"picket/internal/record"
	"picket/internal/record/review"
	"picket/internal/record/story"
	"picket/trace"
)

// What a handout has room for.
const (
	mostMoments  = 24
	mostUnits    = 24
	mostCommands = 200
)

//go:embed debrief.html
var source string

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("debrief").Funcs(template.FuncMap{
		"clock":   story.Clock,
		"percent": func(part, whole int) string { return fmt.Sprintf("%.2f%%", 100*float64(part)/float64(max(whole, 1))) },
		"tenths":  func(x float64) string { return fmt.Sprintf("%.1f", x) },
	}).Parse(source))
})

// page is what the template is filled from.
type page struct {
	*record.Header
	Outcome  *review.Outcome
	Colours  map[string]string
	Units    []review.UnitOutcome
	Commands []review.Told
	Moments  []moment
	Found    int
	Knew     []knew
	// KnownUnits counts the units of which an enemy knew.
	KnownUnits int
	Comparison *comparison

	Maps []*sketch
	// Sides include those of outside entities. Of the people who were Present, so many are Drawn.
	Sides          []string
	Drawn, Present int
	// floors have sketches of their own, and FloorsOverlaid counts those that are drawn on the ground's for lack of room.
	floors         []int32
	FloorsOverlaid int
}

type moment struct {
	review.Moment
	Number int
	// Mind is whose decision is told, and Why the gist of it.
	Mind string
	Why  []string
	// floor is the one that he was on.
	floor int32
}

// Write writes the debrief of a run. If other is not nil, such as a branch's parent, the run is compared with it.
func Write(w io.Writer, run, other *review.Review) error {
	rec := run.Recording()
	everyone := slices.Concat(rec.Header().Roster, rec.Header().Outsiders)
	p := &page{Header: rec.Header(), Colours: picture.SideColours(everyone)}
	for _, person := range everyone {
		if !slices.Contains(p.Sides, person.Side) {
			p.Sides = append(p.Sides, person.Side)
		}
	}
	var err error
	if p.Outcome, err = run.Outcome(); err != nil {
		return err
	}
	p.Units, p.Commands = p.Busiest(p.Outcome.Units), p.Outcome.Commands[:min(len(p.Outcome.Commands), mostCommands)]
	if err := errors.Join(p.addMoments(run), p.addKnowledge(run), p.addComparison(run, other)); err != nil {
		return err
	}
	if err := p.draw(rec); err != nil {
		return err
	}
	return layout().Execute(w, p)
}

// Busiest returns the units that lost or fired most, if there is not room for all.
func (*page) Busiest(units []review.UnitOutcome) []review.UnitOutcome {
	if len(units) <= mostUnits {
		return units
	}
	units = slices.Clone(units)
	slices.SortStableFunc(units, func(a, b review.UnitOutcome) int {
		return cmp.Or(cmp.Compare(b.Members-b.Unhurt, a.Members-a.Unhurt), cmp.Compare(b.Shots, a.Shots), cmp.Compare(b.Mission, a.Mission))
	})
	return units[:mostUnits]
}

func (p *page) addMoments(run *review.Review) error {
	timeline, err := run.Timeline(review.Span{Limit: mostMoments})
	if err != nil {
		return err
	}
	p.Found = timeline.Found
	for i, m := range timeline.Moments {
		told := moment{Moment: m, Number: i + 1, Mind: p.NameOf(m.Who)}
		step := m.Step
		// Being hit is no decision. What explains it is what he was doing just before.
		if m.Kind == string(trace.Hit) {
			step = max(step-1, 0)
		}
		if told.Mind != "" && m.Kind != string(trace.Mission) {
			head, err := run.Head(told.Mind, step, "")
			if err != nil {
				return err
			}
			told.Why = head.Why
		}
		p.Moments = append(p.Moments, told)
	}
	return nil
}
