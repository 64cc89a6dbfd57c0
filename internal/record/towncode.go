package record

import (
	"slices"

	"picket/trace"
)

// codeTown is the stored layout of a town.
func codeTown(c *coder, t *trace.Town) {
	c.text(&t.Model)
	for _, names := range []*[]string{&t.Variables, &t.Goals, &t.Actions, &t.Groups, &t.Sides} {
		list(c, names, (*coder).text)
	}
	list(c, &t.Points, (*coder).position)
	list(c, &t.Sites, func(c *coder, s *trace.Site) {
		c.text(&s.Name)
		c.text(&s.Use)
		c.position(&s.At)
		c.figure(&s.Radius)
		integer(c, &s.District)
	})
	list(c, &t.Districts, func(c *coder, d *trace.District) {
		c.text(&d.Name)
		c.position(&d.Centre)
	})
	list(c, &t.Residents, func(c *coder, r *trace.Resident) {
		integer(c, &r.Home)
		integer(c, &r.Work)
		since(c, &r.Start, r.Home)
		integer(c, &r.Group)
		integer(c, &r.Horizon)
	})
	list(c, &t.Weights, (*coder).single)
}

// whole reports whether every index in a town leads somewhere. A resident may lack a workplace.
func whole(t *trace.Town) bool {
	return len(t.Weights) == len(t.Goals)*len(t.Residents) && !slices.ContainsFunc(t.Residents, func(r trace.Resident) bool {
		return !within(r.Home, t.Sites) || !within(r.Start, t.Sites) || int(r.Work) >= len(t.Sites) || !within(int32(r.Group), t.Groups)
	})
}

func within[T any](i int32, items []T) bool { return i >= 0 && int(i) < len(items) }

// Census is the counts of a trace.Census, without anyone's position.
type Census struct {
	Step int32
	trace.Census
}

func codeCensus(c *coder, n *Census) {
	integer(c, &n.Step)
	list(c, &n.Doing, integer)
	for _, count := range []*int32{&n.Walking, &n.Fleeing, &n.Sheltering, &n.Dead} {
		integer(c, count)
	}
	list(c, &n.Districts, func(c *coder, d *trace.DistrictCensus) {
		integer(c, &d.Residents)
		integer(c, &d.Occupancy)
		c.figure(&d.Risk)
		list(c, &d.Attitudes, (*coder).figure)
	})
}
