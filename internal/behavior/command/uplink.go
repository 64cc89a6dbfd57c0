package command

import (
	"picket/internal/behavior/ooda"
	"picket/internal/param"
	"picket/mind"
)

var (
	reportEvery = param.Declare("command.report_every", 10, 3, 600, "s", param.Assumed, "Time between a leader's reports in a fight, and between his tries at one that is not answered.")
	fightRange  = param.Declare("command.fight_range", 250, 10, 2000, "m", param.Assumed, "Distance within which an enemy who is not firing at him makes a fight for a leader.")
)

// fightLingers is how long a fight outlasts the last sign of it.
const fightLingers = 25 * mind.Second

// Uplink is the state of his reporting to his superior.
type Uplink struct {
	// Told and Engaged are what he last had to say, and Sent is when he said it.
	Told    mind.Standing
	Engaged bool
	Sent    mind.Tick
	Owed    bool
	// Unanswered is when he first had news to which no answer has come, or 0; News is when he last had.
	Unanswered, News mind.Tick
	// Briefed is set once he has heard a plan.
	Briefed bool
}

// considerReporting owes a report for news, for a new mission, and now and then in a fight.
func (c *Commander) considerReporting() {
	u, now, every := &c.Uplink, c.Percept.Now, c.Params.Steps(reportEvery)
	standing, engaged := c.standing(c.Held-1), c.situation(c.Held-1).Engaged
	if standing.Serial != u.Told.Serial {
		u.Owed, u.Told = true, mind.Standing{Outcome: mind.Outcome{Serial: standing.Serial}, Outfought: u.Told.Outfought}
	}
	quiet := now - c.Posts[c.Held].Heard
	// With no first plan, or no word in a fight or long after his part has failed, he wonders whether his commander lives.
	anxious := u.Unanswered == 0 && (engaged && quiet > 3*every || standing.Status == mind.Failed && quiet > 12*every || !u.Briefed && quiet > 2*every && c.Posts[len(c.Posts)-1].Mission.Task != mind.Hold)
	if standing != u.Told || engaged != u.Engaged || anxious {
		if u.Owed, u.Told, u.Engaged, u.News = true, standing, engaged, now; u.Unanswered == 0 {
			u.Unanswered = now
		}
	}
	if (engaged || u.Unanswered != 0) && now-u.Sent > every {
		u.Owed = true
	}
}

func (u *Uplink) answered(assignment *mind.Assignment) {
	if u.Briefed, u.Owed = true, u.Owed || assignment.Asked; assignment.Answered >= u.News {
		u.Unanswered = 0
	}
}

// sitrep returns the report of what he leads at a level.
func (c *Commander) sitrep(level int) mind.Sitrep {
	return mind.Sitrep{Part: c.Posts[level+1].Part, Sent: c.Percept.Now, Standing: c.standing(level), Situation: c.situation(level)}
}

func (c *Commander) standing(level int) mind.Standing {
	mission := c.missionAt(level)
	s := mind.Standing{Outcome: mind.Outcome{Serial: mission.Serial, Status: mission.Status}}
	if level >= 0 {
		if staff := c.Posts[level].Staff; staff.Serial == mission.Serial {
			s.Arrived, s.Closing = staff.Arrived, staff.closing()
		}
	} else if c.Serial == mission.Serial {
		s.Arrived, s.Closing = c.Gathered, mission.Charging()
	}
	s.Outfought = level == c.Held-1 && c.Fight != nil && c.Fight.Verdict == ooda.Losing
	return s
}

// situation returns his belief about what he leads at a level.
func (c *Commander) situation(level int) mind.Situation {
	if level >= 0 {
		return c.Posts[level].Staff.Situation
	}
	p, picture := c.Percept, &c.Picture
	// Those whom he has yet to set eyes on are still on his strength.
	unseen := 0
	if !c.Commander() {
		unseen = c.Unit.Chart[c.Team].Size() - picture.Size - picture.Gone
	}
	s := mind.Situation{At: p.At, Strength: picture.Size + unseen, Armed: picture.Armed + unseen, Fired: max(p.Volley, p.Fired)}
	s.Exchanged = max(s.Fired, c.Nerve.Shot)
	// An enemy of whom he has only been told is someone else's fight.
	near := picture.TargetRange < c.Params[fightRange] && p.Now-max(picture.Saw, s.Exchanged) < fightLingers
	if s.Engaged = c.InContact() && p.Now-picture.Sensed < fightLingers && (near || p.Now-c.Nerve.Shot < fightLingers); s.Engaged {
		s.Sensed, s.EnemyAt, s.Enemies = picture.Sensed, c.EnemyGroup(), picture.Enemies
		s.EnemyFloor = c.Target().Floor
		s.Suppression, s.EnemySuppression = c.Nerve.Suppression, c.Estimate.Suppression(&c.Nerve, c.Params)
		s.Firepower = c.Estimate.Firepower(picture.Enemies, c.Unit)
	}
	return s
}
