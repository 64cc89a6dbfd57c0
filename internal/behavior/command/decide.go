package command

import (
	"picket/internal/behavior/leader"
	"picket/internal/behavior/ooda"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	ponderEvery = param.Declare("leader.ponder_every", 10, 1, 600, "s", param.Assumed, "Time after which a leader thinks the same course through again.")
	patience    = param.Declare("leader.patience", 150, 5, 86400, "s", param.Assumed, "Time in a fight after which a commander who must get on takes an element from the firing line to assault. After twice as long he presses on regardless.")
	impatience  = param.Declare("leader.impatience", 0.2, 0, 10, "1/min", param.Assumed, "Risk tolerance that he gains from then on.")
	dangerClose = param.Declare("mortar.danger_close", 60, 0, 1000, "m", param.Assumed, "A leader calls no mortars this close to his own people.")
	mortarWait  = param.Declare("mortar.wait", 68, 0, 600, "s", param.Calibrated, "Time after his call for which a leader tries nothing else to turn the fight.")
)

// deliberate is the step from awareness to a course of action.
func (c *Commander) deliberate(s *mind.Situation) {
	f, now := c.Fight, c.Percept.Now
	if f.Course == ooda.Assault || f.Course == ooda.BreakContact && (c.Held > 0 || c.Marching()) {
		return
	}
	if f.Verdict != f.Announced {
		if f.Announced = f.Verdict; f.Verdict != ooda.Unclear {
			c.Record(trace.Verdict, mind.Nobody, s.EnemyAt, f.Verdict.String())
		}
	}
	if overdue := c.overdue(); overdue > 0 {
		f.Plane.Tolerance += float64(c.Params[impatience] * mind.Seconds(overdue) / 60)
	}
	recognised := f.Recognised()
	beaten := recognised >= ooda.BreakContact && f.Trend < 0
	switch {
	case c.Held > 0 && !c.staff().any((*Part).able) || c.spent(s):
		c.ponder(ooda.BreakContact, s)
	case c.overdue() > 0 && f.Verdict != ooda.Losing:
		if c.ponder(ooda.Assault, s); f.Course != ooda.Assault && c.overdue() > c.Params.Steps(patience) {
			f.GivenUp = true
		}
	case recognised == ooda.Assault && f.Verdict != ooda.Losing || recognised == ooda.SupportByFire && f.Verdict < ooda.Stalemate:
		c.ponder(recognised, s)
	case f.Calls > 0 || now < f.Awaits:
	case (beaten || f.Verdict >= ooda.Stalemate) && c.reinforce(s):
	case (beaten || f.Verdict >= ooda.Stalemate) && c.Held > 0 && goesOn(&c.post.Mission) && c.reserves() > 0:
		// His last reserve will not turn the firefight, but cover may get it round.
		c.ponder(ooda.Assault, s)
	case beaten:
		c.ponder(recognised, s)
	case f.Verdict == ooda.Losing:
		c.ponder(ooda.BreakContact, s)
	case f.Verdict == ooda.Stalemate:
		c.ponder(ooda.SupportByFire, s)
	}
}

// overdue returns how long a commander who must get on has been held up beyond his patience.
func (c *Commander) overdue() mind.Tick {
	if c.Held == 0 || c.Fight == nil || !goesOn(c.missionAt(c.Held-1)) {
		return 0
	}
	return c.Percept.Now - c.Fight.Began - c.Params.Steps(patience)
}

func (c *Commander) reserves() (count int) {
	for i := range c.post.Staff.Parts {
		if part := &c.post.Staff.Parts[i]; part.Role == uncommitted && part.able() {
			count++
		}
	}
	return count
}

// reinforce tries to turn a firefight that he is not winning: with mortars, or else with another part.
func (c *Commander) reinforce(s *mind.Situation) bool {
	f, staff := c.Fight, c.staff()
	near := func(p *Part) bool { return !p.lost() && p.Report.At.Dist(s.EnemyAt) < c.Params[dangerClose] }
	safe := c.Percept.At.Dist(s.EnemyAt) > c.Params[dangerClose] && (staff == nil || !staff.any(near))
	if c.Held == len(c.Posts) && c.Unit.Radio && c.Barrages < c.Unit.Mortars && safe {
		f.Calls = mostAsks
		f.Acted()
		return true
	}
	// With three parts or more, he keeps one in hand unless he is losing.
	if staff == nil || !goesOn(&c.post.Mission) || staff.base() == nil || len(staff.Parts) > 2 && c.reserves() < 2 && f.Verdict != ooda.Losing {
		return false
	}
	if f.Pondered == ooda.Assault && c.Percept.Now-f.Considered < c.Params.Steps(ponderEvery) {
		return false
	}
	for i := range staff.Parts {
		if part := &staff.Parts[i]; part.Role == uncommitted && part.able() && c.commit(i, staff.base().firingFrom(), s.EnemyAt) {
			f.Weighed = []trace.Weighed{{Course: trace.Assault, Rejected: "he has not won the firefight, and needs the element for that"}, {Course: trace.SupportByFire}}
			f.Pondered, f.Considered = ooda.SupportByFire, c.Percept.Now
			f.Awaits = c.Percept.Now + 3*c.Params.Steps(passingOn) + param.StepsIn(2*part.Report.At.Dist(part.firingFrom().Vec)/c.RunSpeed)
			c.choose(ooda.SupportByFire, s)
			f.Acted()
			return true
		}
	}
	return false
}

// ponder thinks courses through in order of preference, from a first, and takes the first that will work.
func (c *Commander) ponder(first ooda.Course, s *mind.Situation) {
	f, now := c.Fight, c.Percept.Now
	if first == f.Pondered && now-f.Considered < c.Params.Steps(ponderEvery) {
		return
	}
	again := first == f.Pondered
	f.Pondered, f.Considered, f.Weighed = first, now, nil
	for course := first; ; course++ {
		weighed := c.imagine(course, s)
		if f.Weighed = append(f.Weighed, weighed); weighed.Rejected == "" {
			c.choose(course, s)
			return
		}
		if !again {
			c.Record(trace.Rejected, mind.Nobody, s.EnemyAt, course.String())
		}
	}
}

func (c *Commander) choose(course ooda.Course, s *mind.Situation) {
	f := c.Fight
	if course == f.Course && course != ooda.BreakContact {
		return
	}
	f.Course, f.Since, f.Objective = course, c.Percept.Now, s.EnemyAt
	c.Record(trace.Course, mind.Nobody, s.EnemyAt, course.String())
	switch staff := c.staff(); {
	case course != ooda.BreakContact:
	case staff == nil:
		c.Rally, c.BreakingOff = f.Way.Bounds[0], true
	case c.spent(s) && c.post.Mission.Pursued() != mind.Hold:
		c.post.Mission.Status = mind.Failed
	default:
		leader.DrivenOff(&c.post.Mission, &staff.Retreats, staff.Arrived, s.Enemies, s.Armed, c.Params)
	}
}
