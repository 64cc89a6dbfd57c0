package command

import (
	"picket/geo"
	"picket/internal/behavior/ground"
	"picket/internal/behavior/ooda"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	assessLevel = param.Declare("leader.assess_level", 112, 0, 200, "points", param.Assumed, "Level at which a leader assesses a fight. It is above any motivator's, so he does not shoot meanwhile.")
	assessShare = param.Declare("leader.team_leader_assesses", 0.3, 0, 1, "share", param.Assumed, "Share of a fight for which a fire team's leader assesses, and does not shoot.")
	selfDefence = param.Declare("leader.self_defence", 25, 0, 500, "m", param.Assumed, "Distance within which an enemy in view makes any leader fight and not assess.")
	span        = param.Declare("leader.span", 5, 1, 200, "subordinates", param.Assumed, "Direct subordinates that a leader can handle at full speed. With more, his loop slows in proportion.")

	forSpells = mind.For("assess")
)

// Fight is a leader's loop and what has come of it.
type Fight struct {
	ooda.Loop
	// Assessed is the time that he has given to it since it last went round.
	Assessed mind.Tick
	// Began is when the fight did, or when he last had to start afresh, and Free when he was last not pinned.
	Began, Free mind.Tick
	// Flank and Rear are his glance at the cover from LookedFrom, with the enemy at LookedAt.
	Flank, Rear          float64
	LookedFrom, LookedAt geo.Vec

	// Announced is the last verdict on record.
	Announced ooda.Verdict
	Course    ooda.Course
	Since     mind.Tick
	// Pondered is the course from which he last started thinking, at Considered, and Weighed what he made of each.
	Pondered   ooda.Course
	Considered mind.Tick
	Weighed    []trace.Weighed
	// Way is the assault by Flanker on Objective, or the retreat from it, that he has chosen.
	Way       ground.Way
	Flanker   int
	Objective geo.Vec

	// Calls is how often he will yet call for mortars that have not answered. Until Awaits, he waits for them or for a part to come up.
	Calls  int
	Awaits mind.Tick
	// GivenUp is set once he has found no way to attack, and presses on regardless.
	GivenUp bool
}

// followFight starts his loop with a fight, and ends it when the fight and any manoeuvre are over.
func (c *Commander) followFight() {
	engaged := c.situation(c.Held-1).Engaged || c.Held > 0 && c.staff().Stalking
	switch f, now := c.Fight, c.Percept.Now; {
	// The loop is about ground. It has nothing to say of rooms.
	case c.Indoors || c.Held > 0 && c.missionAt(c.Held-1).Indoors != nil:
		c.Fight = nil
	case f == nil && engaged:
		c.Fight = &Fight{Loop: ooda.NewLoop(c.Own().Skill, c.Params), Began: now, Free: now, Considered: mind.Never}
	case f != nil && !engaged && (c.Held == 0 || f.Course != ooda.Assault && f.Course != ooda.BreakContact):
		c.endFight()
	}
}

func (c *Commander) endFight() {
	c.Fight = nil
	if s := c.staff(); s != nil {
		s.Stalking, s.Moves = false, 0
		for i := range s.Parts {
			s.Parts[i].Role, s.Parts[i].Way = uncommitted, nil
		}
	}
}

// reconsider drops the course that he was on.
func (f *Fight) reconsider() { f.Course, f.Pondered = ooda.Undecided, ooda.Undecided }

// WantsToAssess is the level of the demon that runs the loop.
func (c *Commander) WantsToAssess(t *pandemonium.Turn) float64 {
	if c.Fight == nil {
		return 0
	}
	now := c.Percept.Now
	if c.InContact() && c.Picture.TargetRange < c.Params[selfDefence] && now-c.Picture.Saw < 3*mind.Second {
		t.Note("the enemy is too close to think")
		return 0
	}
	const spell = 12 * mind.Second
	if c.Held == 0 && float64((now+mind.Tick(c.Dice.Uniform(forSpells, 0)*float64(spell)))%spell) >= c.Params[assessShare]*float64(spell) {
		t.Note("taking his turn as a rifleman")
		return 0
	}
	return c.Params[assessLevel]
}

// Assess goes round the loop once for each review's worth of time that he gives to it.
func (c *Commander) Assess(t *pandemonium.Turn) pandemonium.Progress {
	f, now := c.Fight, c.Percept.Now
	if f == nil {
		return pandemonium.Idle
	}
	c.Gun.Served = now
	if t.Continuing() {
		f.Assessed += c.Percept.Elapsed
	}
	share := min(c.Params[span]/float64(c.subordinates()), 1)
	t.Term("span of control (factor)", share)
	if f.Assessed < mind.ReviewEvery {
		return pandemonium.Working
	}
	f.Assessed -= mind.ReviewEvery
	situation := c.situation(c.Held - 1)
	// There is no firefight to judge until his base of fire is in it, or is caught on its way.
	if c.Held > 0 && c.staff().Stalking && situation.Suppression < stress.Pinned/2 {
		f.Began = now
		return pandemonium.Working
	}
	if !situation.Engaged {
		return pandemonium.Working
	}
	f.Turn(c.cues(&situation), &c.Nerve, float64(share*t.Performance()), c.judge, c.Params)
	// It takes no thought to know that one is pinned down, or what that means.
	if situation.Suppression < stress.Pinned {
		f.Free = now
	} else if now-f.Free > 5*mind.Second && now >= f.Awaits {
		f.Verdict = ooda.Losing
	}
	if c.Held > 0 {
		c.post = &c.Posts[c.Held-1]
	}
	c.deliberate(&situation)
	return pandemonium.Working
}

// subordinates counts those who answer to him directly, in all that he leads.
func (c *Commander) subordinates() int {
	count := c.Picture.Size - 1
	for level := range c.Held {
		count += len(c.Posts[level].Staff.Parts)
	}
	return max(count, 1)
}

func (c *Commander) cues(s *mind.Situation) ooda.Cues {
	const moved = 20
	f, eye := c.Fight, c.eye(s)
	if f.LookedFrom.Dist(s.At.Vec) > moved || f.LookedAt.Dist(s.EnemyAt) > moved || f.LookedFrom == f.LookedAt {
		f.LookedFrom, f.LookedAt = s.At.Vec, s.EnemyAt
		f.Flank, f.Rear = eye.Cover(s.At.Vec)
	}
	// The ground that matters is the ground that he may have to cross.
	cover := f.Flank
	if f.Verdict == ooda.Losing {
		cover = f.Rear
	}
	return ooda.Cues{Elevation: eye.Elevation(s.At.Vec), Load: min(c.Unit.Load+c.Strain.Largest(), 1), Cover: cover, Suppression: s.Suppression, EnemySuppression: s.EnemySuppression}
}
