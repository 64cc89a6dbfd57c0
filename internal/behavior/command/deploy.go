package command

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/ground"
	"picket/internal/behavior/ooda"
	"picket/internal/param"
	"picket/mind"
)

var loadSlows = param.Declare("manoeuvre.load_slows", 0.4, 0, 1, "share", param.Assumed, "Share of the usual running speed that a leader expects to lose from no load to a full one. It is about what the bodies do lose.")

// drawnIn is the suppression at which a part is in a fight whether or not he wants it to be.
const drawnIn = 0.25

// deploy has the committed parts fire and the rest wait under cover, and puts the commander with the base of fire.
func (c *Commander) deploy() {
	s := c.post.Staff
	attacking := s.any(func(p *Part) bool { return p.Role == assaulting })
	if !s.fighting() && !attacking {
		return
	}
	// Until a part reports the contact, he does not know which is in it.
	if !s.Stalking && !s.any(func(p *Part) bool { return p.Report.Engaged || p.Role != uncommitted }) && c.Percept.Now-c.Picture.Engaged < c.Params.Steps(reportEvery) {
		return
	}
	// A squad or more is long enough on its way round for a silent base of fire to be moved.
	if s.Arrived = false; !attacking || c.large() && !s.closing() {
		c.siteBase()
	}
	// The fire is lifted from the ground that the assault is about to cross.
	c.fireOn(s.Situation.EnemyAt, !s.closing(), attacking)
}

func (c *Commander) fireOn(enemy geo.Vec, suppress, rapid bool) {
	s := c.post.Staff
	base := s.base()
	for i := range s.Parts {
		part := &s.Parts[i]
		if part.Role == uncommitted && part.Report.Engaged && part.Report.Suppression > drawnIn {
			part.Role = firing
		}
		task := mind.Mission{Task: mind.Reserve, Run: part.placed(), Enemy: enemy, Facing: c.Facing(part.firingFrom().Vec, enemy)}
		if part.Role == firing {
			task.Task, task.Suppress, task.Rapid = mind.Support, suppress, rapid
		}
		if part.Role != assaulting && !part.broken() {
			c.assign(i, task, part.Way...)
		}
	}
	if base == nil {
		return
	}
	// He follows the base of fire from report to report, and only if it is well away from where he meant to be.
	at := base.Report.At
	// Without radios he would hear nothing of it, so he walks up behind it.
	escort := !c.Unit.Radio && base.placed() && !base.arrived()
	if escort {
		at = base.firingFrom()
	}
	if station := &s.Station; station.Task != mind.Reserve || len(station.Places) == 0 || station.End().Dist(at.Vec) > c.VoiceRange/2 {
		const behind = 4
		var way []geo.Spot
		if base.placed() && base.arrived() || escort {
			way = ahead(base.Way, c.Percept.At.Vec)
			way = way[:len(way)-1]
		}
		task := mind.Mission{Task: mind.Reserve, Run: true, Enemy: enemy, Facing: c.Facing(at.Vec, enemy)}
		if escort {
			task.Run, task.After = false, c.Percept.Now+3*c.Params.Steps(passingOn)
		}
		c.station(task, append(slices.Clip(way), c.Beside(at, enemy.Toward(at.Vec).Scale(behind)))...)
	}
}

// large reports whether the parts of the highest thing that he leads are more than fire teams.
func (c *Commander) large() bool {
	return c.Held > 0 && depthOf(c.Unit.Chart, c.Posts[c.Held-1].Element) > 1
}

// eye returns his view of the ground as it lies toward the enemy of a situation.
func (c *Commander) eye(s *mind.Situation) ground.Eye {
	// Where he has met nobody, he still reckons with a sentry or two.
	const suspected, usualLoad = 2, 0.5
	return ground.Eye{
		Terrain: c.Terrain, Params: c.Params, RunSpeed: c.RunSpeed * (1 - float64(c.Params[loadSlows]*(c.Unit.Load-usualLoad))), Enemy: s.EnemyAt, Large: c.large(),
		Effectiveness: ooda.Effectiveness(s.EnemySuppression, &c.Nerve), Firepower: max(s.Firepower, new(ooda.Estimate).Firepower(suspected, c.Unit)),
	}
}

// wait has his parts take cover where they are.
func (c *Commander) wait() {
	mission := &c.post.Mission
	task := mind.Mission{Task: mind.Reserve, Enemy: mission.Enemy, Facing: mission.Facing}
	for i := range c.post.Staff.Parts {
		c.post.Staff.Parts[i].Role, c.post.Staff.Parts[i].Way = uncommitted, nil
		c.assign(i, task)
	}
	c.station(task)
}
