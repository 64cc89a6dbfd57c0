package command

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	silentFor = param.Declare("command.silent_for", 30, 5, 3600, "s", param.Assumed,
		"Time without an answer after which a commander is given up for lost, and the next in line takes over. Without radios, it is ten times as long.")
)

// Succession is whom he takes to hold a post. The appointed commander is followed by the leaders of its parts, in order.
type Succession struct {
	// Rank is as in a Plan, and Holder who last spoke for the post, if he is not given up.
	Rank   int32
	Holder mind.ID
	// Heard is when he last spoke, and Challenged when a junior first claimed the post after that, or 0.
	Heard, Challenged mind.Tick
}

// watchSuperior passes his superior's post down the line when its holder is dead or does not answer, and takes it in his turn.
func (c *Commander) watchSuperior() {
	now := c.Percept.Now
	for c.Held < len(c.Posts) {
		post := &c.Posts[c.Held]
		patience := c.Params.Steps(silentFor)
		if !c.Unit.Radio {
			patience *= 10
		}
		// One who has lost his own team leader, and not seen him fall, knows that it may be he who is cut off.
		if !c.Commander() && int(c.ID-c.Unit.First-c.Unit.Chart[c.Team].First) > c.Picture.Dead {
			patience *= 4
		}
		holder := c.Strangers.Find(post.Holder)
		if holder != nil && !holder.Health.Active() || c.Uplink.Unanswered != 0 && now-max(c.Uplink.Unanswered, post.Heard) > patience {
			post.Rank, post.Holder, post.Heard = post.Rank+1, mind.Nobody, now
			c.Uplink.Owed, c.Uplink.Unanswered = true, now
		}
		if post.Rank < post.Part {
			return
		}
		c.takeCommand()
	}
}

// takeCommand takes the next post up.
func (c *Commander) takeCommand() {
	post := &c.Posts[c.Held]
	element := &c.Unit.Chart[post.Element]
	post.Rank, post.Holder, post.Staff = post.Part, c.ID, c.newStaff(element, post.Part < 0)
	c.Held, c.Uplink, c.Fight = c.Held+1, Uplink{}, nil
	if post.Part >= 0 {
		c.Record(trace.Succeeded, c.Unit.First+element.First, c.Percept.At.Vec, "")
	}
}

// standDown gives up his posts from a level upward.
func (c *Commander) standDown(level int) {
	for ; c.Held > level; c.Held-- {
		post := &c.Posts[c.Held-1]
		post.Staff, post.Rank, post.Holder, post.Heard = nil, -1, mind.Nobody, c.Percept.Now
		c.Uplink, c.Fight = Uplink{Owed: true}, nil
	}
}

// tasked takes a mission from above the unit. It comes to the most senior who lives, and so tells him that he is.
func (c *Commander) tasked(mission *mind.Mission) {
	for c.Held < len(c.Posts) {
		c.takeCommand()
	}
	// A successor is told the mission again, and may know better how far it has got.
	if top := c.missionAt(c.Held - 1); mission.Serial > top.Serial {
		*top = *mission
	}
}

// hearPlan obeys the most senior who speaks for a post.
func (c *Commander) hearPlan(level int, from mind.ID, plan *mind.Plan) {
	post, now := &c.Posts[level], c.Percept.Now
	if level < c.Held && plan.Rank >= post.Part {
		// Someone has given him up for lost.
		post.Staff.Owed = true
		return
	}
	if level >= c.Held && plan.Rank > post.Rank && post.Holder != mind.Nobody {
		// The claim may come from someone who is merely cut off, so the holder has time to deny it.
		if post.Challenged == 0 {
			if post.Challenged = now; level == c.Held && c.Uplink.Unanswered == 0 {
				c.Uplink.Owed, c.Uplink.Unanswered, c.Uplink.News = true, now, now
			}
		}
		if now-post.Challenged < c.Params.Steps(reportEvery) {
			return
		}
	}
	c.standDown(level)
	post.Mission, post.Succession = plan.Mission, Succession{plan.Rank, from, now, 0}
	// A plan from higher up is for his superior, whose place he may have to take.
	if c.accept(level-1, plan.Parts[post.Part].Mission); level == c.Held {
		c.Uplink.answered(&plan.Parts[post.Part])
	}
}
