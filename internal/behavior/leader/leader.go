// Package leader runs a unit's mission on the goal stack, and turns it into
// orders. Every member carries one, and uses it while he believes that he leads.
package leader

import (
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	leadLevel  = param.Declare("lead.level", 120, 0, 200, "points", param.Assumed, "Level at which a leader attends to his mission.")
	musterTime = param.Declare("lead.muster", 6, 0, 600, "s", param.Assumed, "Time at the start in which people find out who is with them before anyone gives an order; half as long in contact.")
)

// Leader is a team member with what he needs to lead.
type Leader struct {
	team.Member
	Stack goal.Stack
	// Serial is the mission that the stack was built for.
	Serial int32
	// Since is when he last changed the order, or last saw it have an effect.
	Since mind.Tick
	// Arrived is when he reached the place that is next, or 0.
	Arrived mind.Tick
	// EnemyLosses is the count that he last knew, to tell whether a firefight is getting anywhere.
	EnemyLosses int
	// Retreats counts the times that he has been driven off in this mission.
	Retreats int
}

// WantsToLead is the level of the demon that runs the mission.
func (l *Leader) WantsToLead(t *pandemonium.Turn) float64 {
	if !l.Leads() {
		l.Stack.Depth = 0
		t.Note("not the leader")
		return 0
	}
	if muster := l.Params.Steps(musterTime); l.Percept.Now < muster/2 || l.Percept.Now < muster && !l.InContact() {
		t.Note("finding out who is with him")
		return 0
	}
	return l.Params[leadLevel]
}

// Lead reviews his goals whenever he has had a new look at things.
func (l *Leader) Lead(*pandemonium.Turn) pandemonium.Progress {
	if l.Serial != l.Mission.Serial {
		l.Serial, l.Stack.Depth, l.Arrived, l.Retreats = l.Mission.Serial, 0, 0, 0
	}
	if l.Percept.Reviewed || l.Stack.Depth == 0 {
		goals.Cycle(l, &l.Stack, l.Percept.Now)
		l.Intent.Outcome = mind.Outcome{Serial: l.Mission.Serial, Status: l.Mission.Status}
	}
	return pandemonium.Working
}

// Goals returns his goal stack as a recording stores it.
func (l *Leader) Goals() []trace.Goal { return goals.Explain(&l.Stack) }

var forGoals = mind.For("goal")

var goals = func() *goal.Set[*Leader] {
	set, err := goal.New([]string{"hold", "move", "patrol", "defend", "attack"}, append(missions(), drills()...),
		func(l *Leader) float64 { return l.Dice.Uniform(forGoals, l.Percept.Now) })
	if err != nil {
		panic(err)
	}
	return set
}()
