package command

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/mind/goal"
)

// Staff is what the holder of a post knows and has planned.
type Staff struct {
	Parts []Part
	Stack goal.Stack
	// Serial is the mission that the stack was built for.
	Serial int32
	// Situation sums up his parts' reports and what he perceives himself.
	Situation mind.Situation

	// Arrived is set while his element is gathered at the mission's place.
	Arrived bool
	// Bypassing is set while he presses on in spite of the present fight.
	Bypassing bool
	// Prepared is set once he has thought of a base of fire for an attack. Stalking is set while one is
	// on its way to a position, for the Moves-th time in this fight. BaseReady is when it last had an excuse for not firing.
	Prepared, Stalking bool
	Moves              int
	BaseReady          mind.Tick
	// Contested is set once he has fought an enemy on the place that he is to attack.
	Contested bool
	// WarnedOf is where he last prepared for an enemy on a warning alone.
	WarnedOf   geo.Vec
	Stronghold Stronghold
	// SentTo is the place that he last formed a base of fire at, on orders.
	SentTo geo.Spot
	// Staged is when the first part of his assault reached the place for its last rush, or 0.
	Staged mind.Tick
	// Sprung is when there was first firing during this mission, or 0.
	Sprung   mind.Tick
	Retreats int

	// Owed is set while he has a plan to give, and AnswerOwed while a report waits for one. Spoke is when he last gave one.
	Owed, AnswerOwed bool
	Spoke            mind.Tick
	// Station is what he means to do himself, once he has no part to go and find.
	Station  mind.Mission
	Visiting bool
}

// role is a part's share in a fight.
type role uint8

const (
	uncommitted role = iota
	firing
	assaulting
)

// Part is a commander's knowledge of one element under him.
type Part struct {
	Leader mind.ID
	Task   mind.Mission
	Report mind.Sitrep
	// Heard is the date of the last report from anyone in it.
	Heard mind.Tick
	Role  role
	// Way ends where it is to fire from. Without one, it stays where it is.
	Way []geo.Spot
	// Expected is where he would go to find it, and Due when it should have carried out its task.
	Expected geo.Spot
	Due      mind.Tick
	// Asks counts his calls that it has not answered, and Asked is when he last gave it one or a task.
	Asks  int
	Asked mind.Tick
}

// mostAsks is the calls after which a silent part is counted as lost.
const mostAsks = 4

func (c *Commander) newStaff(element *mind.Element, appointed bool) *Staff {
	s := &Staff{Parts: make([]Part, len(element.Parts)), Serial: -1, Spoke: mind.Never, WarnedOf: geo.Vec{X: math.MaxFloat32}}
	for i, index := range element.Parts {
		e, at := &c.Unit.Chart[index], c.Percept.At
		if appointed {
			at = c.Unit.Starts[index]
		}
		s.Parts[i] = Part{
			Leader: c.Unit.First + e.First, Heard: -1, Expected: at, Asked: c.Percept.Now,
			Report: mind.Sitrep{Sent: -1, Situation: mind.Situation{At: at, Strength: e.Size(), Armed: e.Size()}},
		}
	}
	s.Owed = !appointed
	return s
}

func (p *Part) hear(from mind.ID, sitrep *mind.Sitrep) {
	// A straggler who takes himself for its leader gets an answer, but does not speak for it while his senior does.
	const seniorsWord = 25 * mind.Second
	if p.Heard = max(p.Heard, sitrep.Sent); sitrep.Sent < p.Report.Sent || from > p.Leader && p.Report.Sent >= 0 && sitrep.Sent-p.Report.Sent < seniorsWord {
		return
	}
	p.Leader, p.Report, p.Asks, p.Expected = from, *sitrep, 0, sitrep.At
	if places := p.Task.Places; p.acknowledged() && len(places) > 0 && !p.ended() {
		p.Expected = places[len(places)-1]
	}
}

func (p *Part) acknowledged() bool { return p.Report.Serial == p.Task.Serial }
func (p *Part) lost() bool         { return p.Asks > mostAsks }
func (p *Part) ended() bool        { return p.acknowledged() && p.Report.Status != mind.Active }
func (p *Part) broken() bool       { return p.acknowledged() && p.Report.Status == mind.Failed }
func (p *Part) arrived() bool {
	return p.acknowledged() && (p.Report.Arrived || p.Report.Status == mind.Done)
}

// able reports whether it can be given a share in a fight.
func (p *Part) able() bool { return !p.lost() && !p.broken() && p.Report.Armed > 0 }

func (s *Staff) any(test func(*Part) bool) bool {
	for i := range s.Parts {
		if test(&s.Parts[i]) {
			return true
		}
	}
	return false
}

func (s *Staff) closing() bool {
	return s.any(func(p *Part) bool {
		return p.clearing() || p.Task.Task == mind.Assault && !p.Task.Staging && !p.broken() && (len(p.Task.Places) == 1 || p.acknowledged() && p.Report.Closing)
	})
}

// gave notes that a plan has been spoken, and whether it is still the whole of what he has to say.
func (s *Staff) gave(plan *mind.Plan, now mind.Tick) {
	s.Owed, s.AnswerOwed, s.Spoke = false, false, now
	for i, assignment := range plan.Parts {
		part := &s.Parts[i]
		s.Owed = s.Owed || assignment.Mission.Serial != part.Task.Serial
		s.AnswerOwed = s.AnswerOwed || part.Report.Urgent && part.Report.Sent > assignment.Answered
	}
}

// revise gives a task a new serial and its places, unless the old one will do.
func (c *Commander) revise(old *mind.Mission, task mind.Mission, places []geo.Spot) bool {
	const enemyMoved = 25
	if old.Task == task.Task && old.Status != mind.Failed && old.Suppress == task.Suppress && old.Staging == task.Staging && old.Rapid == task.Rapid && old.After >= task.After &&
		(old.Enemy.Dist(task.Enemy) < enemyMoved || c.Percept.Now-old.Serial < c.Params.Steps(reportEvery)) && slices.Equal(old.Places, places) {
		return false
	}
	// Serials come from the clock, so that a successor's differ from those given before.
	task.Serial, task.Places = max(c.Percept.Now, old.Serial+1), slices.Clone(places)
	*old = task
	return true
}

// assign gives a task to a part of the present post. With no places, it is for wherever the part is.
func (c *Commander) assign(index int, task mind.Mission, places ...geo.Spot) {
	s := c.post.Staff
	part := &s.Parts[index]
	if part.broken() {
		part.Task.Status = mind.Failed
	}
	inTouch := part.acknowledged()
	if !c.revise(&part.Task, task, places) {
		return
	}
	const slowestPace, grace = 1.0, 30 * mind.Second
	// A stream of new tasks must not put off for ever his chasing of a part that has heard none of them.
	if inTouch {
		part.Asked = c.Percept.Now
	}
	// It cannot have gone far toward its old place.
	if c.Percept.Now-part.Report.Sent < 2*grace {
		part.Expected = part.Report.At
	}
	part.Due, s.Owed = max(c.Percept.Now, task.After)+grace, true
	for from := part.Report.At; len(places) > 0; from, places = places[0], places[1:] {
		part.Due += mind.Tick(from.Dist(places[0].Vec) / slowestPace * float64(mind.Second))
	}
	c.recordAssignment(part)
	if index == int(c.post.Part) {
		c.accept(c.levelOf(c.post.Element)-1, part.Task)
	}
}

// station sets what an appointed commander does himself. A successor stays with his own team.
func (c *Commander) station(task mind.Mission, places ...geo.Spot) {
	if s := c.post.Staff; c.post.Part < 0 && c.revise(&s.Station, task, places) && !c.visiting(0) {
		c.accept(-1, s.Station)
	}
}
