package command

import (
	"picket/internal/behavior/leader"
	"picket/mind"
)

func (c *Commander) mustSendIn(bool) float64 { return leader.When(c.post.Mission.Indoors != nil, 110) }

// sendIn passes a task in a building down as it is: inside, each team finds its own way. Only so many can work in
// one building, so a commander of three parts or more has them clear it one after another, while the rest wait near.
func (c *Commander) sendIn() {
	const waitOff = 60
	s, mission := c.post.Staff, c.post.Mission
	place := mission.Place()
	facing := c.Facing(c.Percept.At.Vec, place.Vec)
	waiting, wait := c.Beside(place, facing.Scale(-waitOff)), mind.Mission{Task: mind.Move, Regardless: true}
	for i := range s.Parts {
		if s.Parts[i].Role, s.Parts[i].Way = uncommitted, nil; mission.Task != mind.Clear || len(s.Parts) <= 2 || i == 0 {
			c.send(i)
		} else {
			c.assign(i, wait, c.berth(i, waiting, facing, mind.Coil))
		}
	}
	if mission.Task == mind.Clear {
		c.station(wait, waiting)
	} else {
		c.station(mission, mission.Places...)
	}
}

func (c *Commander) send(index int) {
	part, mission := &c.post.Staff.Parts[index], c.post.Mission
	// Whatever it was doing before, this is a new task.
	part.Role, part.Task.Status, mission.Regardless = assaulting, mind.Failed, true
	c.assign(index, mission, mission.Places...)
}

// keepSendingIn ends a clearing once a part has been through the building and none is still at work, or else sends the next.
func (c *Commander) keepSendingIn() {
	s, mission := c.post.Staff, &c.post.Mission
	if s.any(func(p *Part) bool { return p.Role == assaulting && !p.lost() && !p.ended() }) {
		return
	}
	if s.any(func(p *Part) bool { return p.Role == assaulting && p.ended() && !p.broken() }) {
		mission.Status = mind.Done
		return
	}
	for i := range s.Parts {
		if s.Parts[i].Role == uncommitted && s.Parts[i].able() {
			c.send(i)
			return
		}
	}
	// A commander who is defending holds out with or without his parts.
	if mission.Task == mind.Clear || c.Mission.Status == mind.Failed {
		mission.Status = mind.Failed
	}
}
