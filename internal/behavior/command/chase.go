package command

import (
	"slices"

	"picket/geo"
	"picket/mind"
)

// awaits reports whether a part owes him word.
func (c *Commander) awaits(part *Part) bool {
	now := c.Percept.Now
	silent := now-part.Report.Sent > 3*c.Params.Steps(reportEvery)
	overdue := len(part.Task.Places) > 0 && now > part.Due && !part.arrived() && !part.ended()
	// Telling a part to wait is not worth leaving the fight for.
	unheard := !part.acknowledged() && (c.Unit.Radio || part.Task.Task != mind.Reserve)
	return !part.lost() && (unheard || silent && (overdue || part.Report.Engaged && c.Unit.Radio))
}

// chase asks again those who owe him word. Without radios he goes to the nearest, unless he has a fire team to lead.
func (c *Commander) chase(level int) {
	s, now, here, every := c.Posts[level].Staff, c.Percept.Now, c.Percept.At, c.Params.Steps(reportEvery)
	var visit *geo.Spot
	for i := range s.Parts {
		part := &s.Parts[i]
		if !c.awaits(part) {
			continue
		}
		if c.Unit.Radio || !c.Commander() {
			if now-max(part.Asked, s.Spoke) >= every {
				part.Asks, part.Asked, s.Owed = part.Asks+1, now, true
			}
			continue
		}
		c.lookFor(part)
		if !s.Visiting && now-part.Asked < every {
			continue
		}
		if here.Dist(part.Expected.Vec) >= c.VoiceRange/3 {
			if visit == nil || here.Dist(part.Expected.Vec) < here.Dist(visit.Vec) {
				visit = &part.Expected
			}
		} else if now-part.Asked >= every {
			// If it is not where he sent it, it may never have left.
			if part.Asks, part.Asked, s.Owed = part.Asks+1, now, true; part.Asks == mostAsks-1 {
				part.Expected = part.Report.At
			}
		} else if s.Visiting {
			// He waits for the answer before he goes on to another.
			return
		}
	}
	switch {
	case c.visiting(level + 1):
	case visit != nil:
		errand := c.Mission
		s.Visiting = true
		if c.revise(&errand, mind.Mission{Task: mind.Move, Run: true}, []geo.Spot{*visit}) {
			c.accept(-1, errand)
		}
	case s.Visiting && !s.any(c.awaits):
		station := &c.Posts[0].Staff.Station
		s.Visiting, station.Serial = false, max(now, c.Mission.Serial+1)
		c.accept(-1, *station)
	}
}

// lookFor corrects where he expects a part by what he can see of its leader.
func (c *Commander) lookFor(part *Part) {
	seen := c.Strangers.Find(part.Leader)
	if seen != nil && seen.Health.Alive() && c.Percept.Now-seen.When < c.Params.Steps(reportEvery) && seen.At.Dist(part.Expected.Vec) > c.VoiceRange/3 {
		part.Expected = c.Terrain.Nearest(c.Percept.At, seen.At)
	}
}

// visiting reports whether he has gone to find a part of any of his posts from a level upward.
func (c *Commander) visiting(level int) bool {
	return slices.ContainsFunc(c.Posts[level:c.Held], func(p Post) bool { return p.Staff.Visiting })
}
