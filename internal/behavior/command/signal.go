package command

import (
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var signalLevel = param.Declare("command.signal_level", 114, 0, 200, "points", param.Assumed,
	"Level of a plan, a report upward or a call for fire. It is just under that of an order to his own team.")

// answerEvery keeps a commander from spending all his time on acknowledgements.
const answerEvery = 5 * mind.Second

// WantsToSignal is the level of the demon that speaks to other leaders.
func (c *Commander) WantsToSignal(t *pandemonium.Turn) float64 {
	switch {
	case !c.Leads():
	case t.Continuing() && !c.Percept.Said:
		// What he has begun gives way only to an order.
		return c.Params[signalLevel] + 1
	case c.calling() || c.planOwed() >= 0 || c.Uplink.Owed && c.Held < len(c.Posts):
		return c.Params[signalLevel]
	}
	return 0
}

func (c *Commander) calling() bool {
	return c.Fight != nil && c.Fight.Calls > 0 && c.Percept.Now >= c.Fight.Awaits
}

// planOwed returns the highest level at which he has a plan to give, or -1.
func (c *Commander) planOwed() int {
	for level := c.Held - 1; level >= 0; level-- {
		if s := c.Posts[level].Staff; s.Owed || s.AnswerOwed && c.Percept.Now-s.Spoke > answerEvery {
			return level
		}
	}
	return -1
}

// Signal calls for fire, gives a plan or reports, in that order.
func (c *Commander) Signal(t *pandemonium.Turn) pandemonium.Progress {
	if c.Intent.Speech != mind.Silent {
		return pandemonium.Idle
	}
	if t.Continuing() && !c.Percept.Said {
		c.Intent.Speech = mind.GoOn
		return pandemonium.Working
	}
	signal := &mind.Signal{Radio: c.Unit.Radio}
	if level := c.planOwed(); c.calling() {
		at := c.situation(c.Held - 1).EnemyAt
		signal.Barrage = &at
	} else if level >= 0 {
		signal.Element, signal.Plan = c.Posts[level].Element, c.plan(&c.Posts[level])
		signal.Brief = !c.Posts[level].Staff.Owed
	} else if c.Held == len(c.Posts) {
		// The fight for which he meant to call has ended since he shrieked, and he has nobody to report to.
		return pandemonium.Idle
	} else {
		sitrep := c.sitrep(c.Held - 1)
		sitrep.Urgent = c.Uplink.Unanswered != 0
		signal.Brief = c.Uplink.News < c.Uplink.Sent && c.Percept.Now-c.Uplink.Sent < c.Params.Steps(reportEvery)
		signal.Element, signal.Sitrep = c.Posts[c.Held].Element, &sitrep
	}
	if !c.Begin(t, mind.Message{Signal: signal, Report: c.PointOut()}) {
		c.finishSignal()
		return pandemonium.Idle
	}
	return pandemonium.Working
}

func (c *Commander) plan(post *Post) *mind.Plan {
	s := post.Staff
	plan := &mind.Plan{Rank: post.Part, Mission: post.Mission, Parts: make([]mind.Assignment, len(s.Parts))}
	for i := range s.Parts {
		part := &s.Parts[i]
		plan.Parts[i] = mind.Assignment{Mission: part.Task, Answered: part.Heard, Asked: part.Asks > 0}
	}
	return plan
}

// finishSignal settles his debt for the signal in his intent, as far as nothing has changed since he began it.
func (c *Commander) finishSignal() {
	signal, now := c.Intent.Message.Signal, c.Percept.Now
	switch {
	case signal.Barrage != nil:
		if f := c.Fight; f != nil {
			// Mortars that never answer are not worth calling again.
			if f.Calls, f.Awaits = f.Calls-1, now+2*mind.Second; f.Calls == 0 {
				c.Barrages++
			}
		}
	case signal.Sitrep != nil:
		c.Uplink.Sent, c.Uplink.Owed = now, signal.Sitrep.Sent < c.Uplink.News || signal.Sitrep.Serial != c.Uplink.Told.Serial
	default:
		if level := c.levelOf(signal.Element); level < c.Held {
			c.Posts[level].Staff.gave(signal.Plan, now)
		}
	}
}

func (c *Commander) levelOf(element int32) (level int) {
	for level < len(c.Posts) && c.Posts[level].Element != element {
		level++
	}
	return level
}

func (c *Commander) hearSignal(from mind.ID, signal *mind.Signal) {
	switch level := c.levelOf(signal.Element); {
	case signal.Barrage != nil:
		if f := c.Fight; f != nil && from == c.ID {
			c.Barrages += min(f.Calls, 1)
			f.Calls, f.Awaits = 0, c.Percept.Now+c.Params.Steps(mortarWait)
		}
	case level == len(c.Posts):
	case signal.Plan != nil:
		c.hearPlan(level, from, signal.Plan)
	case signal.Sitrep != nil && level < c.Held && signal.Sitrep.Part != c.Posts[level].Part:
		staff := c.Posts[level].Staff
		part := &staff.Parts[signal.Sitrep.Part]
		// Word that his base of fire is losing makes him judge the fight at once.
		if signal.Sitrep.Outfought && !part.Report.Outfought && part.Role == firing && level == c.Held-1 && c.Fight != nil {
			c.Fight.Alarm()
		}
		part.hear(from, signal.Sitrep)
		staff.AnswerOwed = staff.AnswerOwed || signal.Sitrep.Urgent
	}
}

// recordAssignment notes a task for the record.
func (c *Commander) recordAssignment(part *Part) {
	to := part.Report.At.Vec
	if places := part.Task.Places; part.Task.Task == mind.Support {
		to = part.Task.Enemy
	} else if len(places) > 0 {
		to = places[len(places)-1].Vec
	}
	c.Record(trace.Assigned, part.Leader, to, part.Task.Task.String())
}
