package leader

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
)

var (
	gatherTime = param.Declare("lead.gather", 45, 0, 3600, "s", param.Assumed, "Longest that a leader waits at a place for his people to close up.")
	heldRadius = param.Declare("attack.held_radius", 120, 5, 1000, "m", param.Assumed, "An attack is done only when no known enemy is within this distance of the place.")
	heldTime   = param.Declare("attack.held_time", 10, 0, 3600, "s", param.Assumed, "How long the place must be held so.")
)

// gathered is how far out of his place a teammate may be and still count as present.
const gathered = 4.0

// missions are the top of the goal stack. Exactly one applies at a time.
func missions() []goal.Operator[*Leader] {
	moving := []string{"withdraw", "advance", "engage", "march", "secure"}
	operator := func(task mind.Task, apply func(*Leader), subgoals []string) goal.Operator[*Leader] {
		return goal.Operator[*Leader]{Name: task.String(), Apply: apply, Subgoals: subgoals, Score: func(l *Leader, _ bool) float64 {
			return when(l.task() == task, 100)
		}}
	}
	return []goal.Operator[*Leader]{
		operator(mind.Hold, nil, []string{"withdraw", "engage", "secure"}),
		operator(mind.Move, (*Leader).visitPlaces, moving),
		operator(mind.Patrol, (*Leader).visitPlaces, moving),
		operator(mind.Defend, (*Leader).noteArrival, moving),
		operator(mind.Attack, (*Leader).takePlace, moving),
	}
}

func when(applies bool, score float64) float64 {
	if applies {
		return score
	}
	return 0
}

// task is what he is doing: a unit whose mission has ended holds its ground.
func (l *Leader) task() mind.Task {
	if l.Mission.Status != mind.Active {
		return mind.Hold
	}
	return l.Mission.Task
}

// place returns where the mission takes him next, or took him last.
func (l *Leader) place() geo.Spot { return l.Mission.Places[l.Mission.Leg] }

func (l *Leader) lastLeg() bool { return int(l.Mission.Leg) == len(l.Mission.Places)-1 }

// noteArrival keeps Arrived true to where he is. Taking cover close by is not leaving.
func (l *Leader) noteArrival() {
	distance := l.Percept.At.Dist(l.place().Vec)
	marched := l.Ordered && l.Order.Pace > 0 && l.March.Over && l.Order.To == l.place()
	// A defender who has gone to cover beside the place is holding it.
	holding := l.task() == mind.Defend && l.InContact() && distance < l.VoiceRange/4
	switch {
	case l.Arrived == 0 && (distance < 1 || marched && distance < gathered || holding):
		l.Arrived = max(l.Percept.Now, 1)
	case distance > l.VoiceRange/2 && !l.InContact():
		l.Arrived = 0
	}
}

// closedUp reports whether the team is with him at the place, or has had long enough to get there.
func (l *Leader) closedUp() bool {
	if l.Arrived == 0 {
		return false
	}
	waited := l.Percept.Now - l.Arrived
	lag, all := l.Lag()
	return waited > l.Params.Steps(gatherTime) || !l.Talk.Owed && waited > 3*mind.Second && all && lag < gathered
}

func (l *Leader) visitPlaces() {
	if l.noteArrival(); !l.closedUp() {
		return
	}
	if l.lastLeg() && !l.Mission.Loop {
		l.Mission.Status = mind.Done
		return
	}
	l.Mission.Leg, l.Arrived = (l.Mission.Leg+1)%int32(len(l.Mission.Places)), 0
}

func (l *Leader) takePlace() {
	l.noteArrival()
	resisted := l.InContact() && l.Picture.TargetAt.Dist(l.place().Vec) < l.Params[heldRadius]
	if resisted && l.Arrived != 0 {
		l.Arrived = l.Percept.Now
	}
	if l.closedUp() && l.Percept.Now-l.Arrived >= l.Params.Steps(heldTime) {
		l.Mission.Status = mind.Done
	}
}
