// Package leader runs a fire team's mission on the goal stack, and turns it into
// orders. Every member carries one, and uses it while he believes that he leads.
package leader

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	leadLevel  = param.Declare("lead.level", 120, 0, 200, "points", param.Assumed, "Level at which a leader attends to his mission.")
	musterTime = param.Declare("lead.muster", 6, 0, 600, "s", param.Assumed, "Time at the start in which people find out who is with them before a leader gives an order: a quarter as long in contact, and twice as long for anyone who stands in for him.")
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
	// Gathered is set once his team has closed up there.
	Gathered bool
	// EnemyLosses is the count that he last knew, to tell whether a firefight is getting anywhere.
	EnemyLosses int
	// Retreats counts the times that he has been driven off in this mission.
	Retreats int
	// Rally is where he has decided to break contact to, while BreakingOff.
	Rally       geo.Spot
	BreakingOff bool
	// Screen is when he last wanted smoke between his team and the enemy; 0 once he has thrown it.
	Screen mind.Tick
}

// WantsToLead is the level of the demon that runs the mission.
func (l *Leader) WantsToLead(t *pandemonium.Turn) float64 {
	if !l.Leads() {
		l.Stack.Depth = 0
		t.Note("not the leader")
		return 0
	}
	muster := l.Params.Steps(musterTime)
	if l.ID != l.Unit.First+l.Unit.Chart[l.Team].First {
		muster *= 2
	} else if l.InContact() {
		muster /= 4
	}
	if !l.Commander() && l.Percept.Now < muster {
		t.Note("finding out who is with him")
		return 0
	}
	return l.Params[leadLevel]
}

// Lead reviews his goals whenever he has had a new look at things.
func (l *Leader) Lead(*pandemonium.Turn) pandemonium.Progress {
	if l.Serial != l.Mission.Serial {
		l.Serial, l.Stack.Depth, l.Arrived, l.Gathered, l.Retreats, l.BreakingOff = l.Mission.Serial, 0, 0, false, 0, false
	}
	if l.Indoors {
		l.Stack.Depth = 0
	} else if l.Percept.Reviewed || l.Stack.Depth == 0 {
		goals.Cycle(l, &l.Stack, l.Percept.Now)
	}
	return pandemonium.Working
}

// Goals returns his goal stack as a recording stores it.
func (l *Leader) Goals() []trace.Goal { return goals.Explain(&l.Stack) }

var goals = Missions(map[mind.Task]Pursuit[*Leader]{
	mind.Hold:     {nil, []string{"break contact", "engage", "secure"}},
	mind.Move:     {(*Leader).visitPlaces, moving},
	mind.Patrol:   {(*Leader).visitPlaces, moving},
	mind.Defend:   {(*Leader).noteArrival, moving},
	mind.Attack:   {(*Leader).takePlace, moving},
	mind.Clear:    {(*Leader).noteArrival, moving},
	mind.Sentry:   {(*Leader).noteArrival, moving},
	mind.Roam:     {(*Leader).noteArrival, moving},
	mind.Ambush:   {(*Leader).springAmbush, moving},
	mind.Support:  {(*Leader).takePosition, rushing},
	mind.Reserve:  {(*Leader).takePosition, rushing},
	mind.Assault:  {(*Leader).closeIn, append([]string{"bound"}, moving...)},
	mind.Withdraw: {(*Leader).visitPlaces, []string{"fall back", "engage", "secure"}},
}, drills(), func(l *Leader) *mind.Mission { return &l.Mission }, (*Leader).DrawGoal)

var (
	moving  = []string{"break contact", "advance", "engage", "march", "secure"}
	rushing = []string{"break contact", "rush", "engage", "secure"}
)
