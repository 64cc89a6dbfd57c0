package link

import (
	"cmp"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// soldiersNamed returns, in order, the soldiers who are named or whose units are. Unlike Simulation.People, it serves a recording too.
func (r *Run) soldiersNamed(names []string) (soldiers []int32, err error) {
	if len(names) == 0 {
		return nil, nil
	}
	found := map[string]bool{}
	for _, name := range names {
		found[strings.ToLower(name)] = false
	}
	for who, person := range r.Header.Roster {
		for _, name := range []string{strings.ToLower(person.Name), strings.ToLower(person.Unit)} {
			if _, wanted := found[name]; wanted {
				found[name], soldiers = true, append(soldiers, int32(who))
			}
		}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return !found[strings.ToLower(name)] }); i >= 0 {
		return nil, record.BadInput("there is no soldier or unit %q", names[i])
	}
	return slices.Compact(soldiers), nil
}

// own reports whether someone is one of those through whose eyes the moment is seen.
func (m *moment) own(who int32) bool {
	_, found := slices.BinarySearch(m.as, who)
	return found
}

// knows reports whether the view may show what someone did: he is one of its own, or a teammate.
func (m *moment) knows(who int32) bool {
	return m.as == nil || m.own(who) || slices.ContainsFunc(m.contacts, func(c trace.Contact) bool { return c.Who == who && c.Relation == "teammate" })
}

// near reports whether a point is within so many metres of one of the view's own.
func (m *moment) near(at geo.Vec, metres float64) bool {
	return slices.ContainsFunc(m.as, func(who int32) bool { return m.poses[who].At.Dist(at) <= metres })
}

// perceived returns as much of an event as the view may show. It never gives away where someone else truly is.
func (m *moment) perceived(e trace.Event) (_ trace.Event, ok bool) {
	// These only choose what is drawn. What he can act on comes from his percepts.
	const earshot, closeShot, blastHeard = 30, 5, 300
	if m.as == nil {
		return e, true
	}
	believed, known := m.belief(e.Who)
	switch e.Kind {
	case trace.Hit, trace.Struck:
		e.Other, e.To = trace.Nobody, e.At
		return e, m.own(e.Who)
	case trace.Blast, trace.Impact:
		e.Who, e.At = trace.Nobody, e.To
		return e, m.near(e.To, blastHeard)
	case trace.Shot:
		if e.Other, e.Detail = trace.Nobody, ""; m.own(e.Who) {
			return e, true
		}
		inView := known && believed.Source == "seen" && believed.Step > m.step-recentSteps
		if e.At = believed.At; !known {
			e.Who, e.At = trace.Nobody, e.To
		}
		return e, inView || m.near(e.To, closeShot)
	case trace.Report, trace.Order, trace.Call:
		if m.own(e.Who) {
			return e, true
		}
		heard := m.knows(e.Who) && m.near(e.At, earshot)
		e.At = believed.At
		return e, heard
	}
	return e, m.own(e.Who)
}

// belief returns the freshest that the view's own hold about someone.
func (m *moment) belief(who int32) (freshest trace.Contact, known bool) {
	for _, c := range m.contacts {
		if c.Who == who && (!known || c.Step > freshest.Step) {
			freshest, known = c, true
		}
	}
	return freshest, known
}

// narrow completes the view of a trainee.
func (m *moment) narrow(view *View) {
	const smokeSeen = 200
	view.Smoke = slices.DeleteFunc(view.Smoke, func(c Cloud) bool { return !m.near(c.At, smokeSeen) })
	view.Info.Taken = slices.DeleteFunc(view.Info.Taken, func(name string) bool {
		return !slices.ContainsFunc(m.as, func(who int32) bool { return m.run.Header.Roster[who].Name == name })
	})
	var poses []trace.Pose
	for _, who := range m.as {
		poses = append(poses, m.poses[who])
	}
	view.Soldiers = packPoses(m.as, poses)
	slices.SortStableFunc(m.contacts, func(a, b trace.Contact) int { return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(b.Step, a.Step)) })
	for i, c := range m.contacts {
		if !m.own(c.Who) && (i == 0 || m.contacts[i-1].Who != c.Who) {
			view.Contacts = append(view.Contacts, Belief{c.Who, centimetres(c.At), c.Floor, c.Relation, c.Source, c.Health, c.Step})
		}
	}
}
