package link

import (
	"errors"
	"path"
	"strings"

	"picket/internal/record"
	"picket/internal/record/debrief"
	"picket/internal/record/review"
)

// TimelineParams asks for the key moments of a run, or of a stretch of it.
type TimelineParams struct {
	Run string `json:"run"`
	review.Span
}

// EventsParams searches a run's events.
type EventsParams struct {
	Run string `json:"run"`
	review.Search
}

// WhoKnewParams names a soldier or a unit. The default is the unit that its enemies first knew of.
type WhoKnewParams struct {
	Run string `json:"run"`
	Of  string `json:"of,omitempty"`
}

// WhoKnew is what was known of one soldier or unit.
type WhoKnew struct {
	// Known names the units of which some enemy knew. Knowledge is absent if there is none, and none was asked for.
	Known     List[string]      `json:"known"`
	Knowledge *review.Knowledge `json:"knowledge,omitempty"`
}

// CompareParams names a run, and a recording in the served folder to set beside it. The default for a branch is its parent's.
type CompareParams struct {
	Run  string `json:"run"`
	With string `json:"with,omitempty"`
}

// Compared holds the other run and then this one. With no other run it holds this one alone.
type Compared struct {
	review.Comparison
	// With is the other's recording.
	With string `json:"with,omitempty"`
}

// Debrief is a whole web page.
type Debrief struct {
	HTML string `json:"html"`
}

func init() {
	RegisterQuery("timeline", "Returns the key moments of a run so far.", func(c *Client, p TimelineParams) (*review.Timeline, error) {
		return reviewed(c, p.Run, nil, func(r *review.Review) (*review.Timeline, error) { return r.Timeline(p.Span) })
	})
	RegisterQuery("events", "Returns a page of a run's events as sentences.", func(c *Client, p EventsParams) (*review.Page, error) {
		return reviewed(c, p.Run, nil, func(r *review.Review) (*review.Page, error) { return r.Events(p.Search) })
	})
	RegisterQuery("head", "Returns what explain does, with the options to ask about and the enemies whom he did not know of.", func(c *Client, p ExplainParams) (*review.Head, error) {
		return reviewed(c, p.Run, p.Step, func(r *review.Review) (*review.Head, error) {
			if p.Step == nil {
				p.Step = new(r.Recording().LastStep())
			}
			return r.Head(p.Who, *p.Step, p.WhyNot)
		})
	})
	RegisterQuery("who_knew", "Says when each enemy of a soldier or unit first knew of it, how, and how wrong he was.", whoKnew)
	RegisterQuery("compare", "Returns a run's outcome beside that of its parent or another recording, and where they part.", compare)
	RegisterQuery("debrief", "Returns the debrief of a run so far, as picket debrief writes it.", func(c *Client, p CompareParams) (Debrief, error) {
		var page strings.Builder
		err := withBoth(c, p, func(run, other *review.Review, _ string) error { return debrief.Write(&page, run, other) })
		return Debrief{page.String()}, err
	})
}

// reviewed asks a question that needs a run's recording up to a step, or with nil all of it.
func reviewed[T any](c *Client, id string, step *int32, ask func(*review.Review) (T, error)) (answer T, err error) {
	run, err := c.Hub.Run(id)
	if err != nil {
		return answer, err
	}
	if step == nil {
		step = new(run.Info().Step)
	}
	err = run.RecordingTo(*step, func(recording *record.Recording) (err error) {
		answer, err = ask(run.review.Of(recording))
		return err
	})
	return answer, err
}

func whoKnew(c *Client, p WhoKnewParams) (WhoKnew, error) {
	return reviewed(c, p.Run, nil, func(r *review.Review) (w WhoKnew, err error) {
		if w.Known, err = r.Known(); p.Of == "" && len(w.Known) > 0 {
			p.Of = w.Known[0]
		}
		if err == nil && p.Of != "" {
			w.Knowledge, err = r.WhoKnew(p.Of)
		}
		return w, err
	})
}

func compare(c *Client, p CompareParams) (compared Compared, err error) {
	err = withBoth(c, p, func(run, other *review.Review, with string) error {
		comparison, err := review.Compare(other, run)
		if err == nil {
			compared = Compared{*comparison, with}
		}
		return err
	})
	return compared, err
}

// withBoth gives use a run and the one to compare it with, which is nil if none was named and it has no parent in the served folder.
func withBoth(c *Client, p CompareParams, use func(run, other *review.Review, with string) error) error {
	run, err := c.Hub.Run(p.Run)
	if err != nil {
		return err
	}
	with, err := run.comparedWith(p.With)
	if err != nil {
		return err
	}
	both := func(other *review.Review) error {
		return run.reviewing(func(own *review.Review) error { return use(own, other, with) })
	}
	if with == "" {
		return both(nil)
	}
	switch open := c.Hub.holding(with); {
	case open == run:
		return run.reviewing(func(same *review.Review) error { return use(same, same, with) })
	case open != nil && open.ID < run.ID:
		return open.reviewing(both)
	case open != nil:
		// Two recordings are always taken in the order of their ids, so that no two comparisons wait for each other.
		return run.reviewing(func(own *review.Review) error {
			return open.reviewing(func(other *review.Review) error { return use(own, other, with) })
		})
	}
	file, err := c.Hub.Folder.Find(with)
	if err != nil {
		return err
	}
	other, err := record.Open(file)
	if err != nil {
		return err
	}
	return errors.Join(both(new(review.Index).Of(other)), other.Close())
}

func (r *Run) reviewing(use func(*review.Review) error) error {
	return r.Recording(func(recording *record.Recording) error { return use(r.review.Of(recording)) })
}

// comparedWith returns the name that was asked for, or else that of the run's parent if it is still in the served folder.
func (r *Run) comparedWith(asked string) (name string, err error) {
	if asked != "" {
		return asked, nil
	}
	err = r.RecordingTo(0, func(recording *record.Recording) error {
		parent, err := recording.Parent()
		if parent == nil {
			return err
		}
		name = path.Join(path.Dir(r.tape.name), parent.Path)
		return nil
	})
	if r.parent != nil {
		name = r.parent.Recording
	}
	if _, gone := r.hub.Folder.Find(name); gone != nil {
		name = ""
	}
	return name, err
}
