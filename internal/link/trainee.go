package link

import (
	"cmp"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/mind"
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

// These only choose what is drawn, in metres. What he can act on comes from his percepts.
const (
	// A round or a burst is noticed whichever way he faces if it lands this close, and a round's strike is seen up to strikeSeen.
	closeShot, closeBlast, strikeSeen = 5, 30, 50
	// tracer is how much is drawn of a shot whose start he knows, and not its end.
	tracer = 10
)

// perceived returns as much of an event as the view may show. It never gives away where someone else truly is.
func (m *moment) perceived(e trace.Event) (_ trace.Event, ok bool) {
	if m.as == nil {
		return e, true
	}
	switch own := m.own(e.Who); {
	case e.Kind == trace.Hit || e.Kind == trace.Struck:
		e.Other, e.To = trace.Nobody, e.At
		return e, own
	case e.Kind == trace.Blast || e.Kind == trace.Impact:
		e.Who, e.At = trace.Nobody, e.To
		return e, m.senses.feel(e.To, closeBlast) || m.senses.see(sight{at: e.To, level: anyLevel, reach: inWall, flash: true})
	case e.Kind == trace.Shot:
		return m.perceivedShot(e)
	case own:
		return e, true
	case e.Kind == trace.Throw:
		e.Who, e.At = trace.Nobody, e.To
		return e, m.senses.see(sight{at: e.To, level: anyLevel, within: strikeSeen})
	case e.Kind == trace.Report || e.Kind == trace.Order || e.Kind == trace.Call:
		believed, known := m.belief(e.Who)
		heard := known && believed.Relation == "teammate" && m.senses.hear(geo.Spot{Vec: e.At, Floor: m.poses[e.Who].Floor})
		e.At = believed.At
		return e, heard
	}
	return e, false
}

// perceivedShot keeps a shot's start if he has just seen or heard the shooter, and its end if he could notice that.
func (m *moment) perceivedShot(e trace.Event) (_ trace.Event, ok bool) {
	believed, known := m.belief(e.Who)
	own, way := m.own(e.Who), e.At.Toward(e.To)
	// A recording has his beliefs only as of his last decision.
	seen := own || known && believed.Source == "seen" &&
		(believed.Step >= e.Step-mind.ReviewEvery || m.senses.see(sight{at: e.At, level: anyLevel, flash: true}))
	heard := known && believed.Source == "heard" && believed.Step >= e.Step
	end := sight{at: e.To, level: anyLevel, reach: inWall, within: strikeSeen}
	if seen {
		end.within = 0
	}
	landed := m.senses.feel(e.To, closeShot) || m.senses.see(end)
	if e.Other, e.Detail = trace.Nobody, ""; !own {
		e.At = believed.At
	}
	switch {
	case !seen && !heard:
		e.Who, e.At = trace.Nobody, e.To
	case !landed && seen:
		e.To = e.At.Along(way, tracer)
	case !landed:
		e.To = e.At
	}
	return e, seen || heard || landed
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
