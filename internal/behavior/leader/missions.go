package leader

import (
	"picket/internal/param"
	"picket/mind"
)

var (
	gatherTime = param.Declare("lead.gather", 45, 0, 3600, "s", param.Assumed, "Longest that a leader waits at a place for his people to close up.")
	heldRadius = param.Declare("attack.held_radius", 120, 5, 1000, "m", param.Assumed, "An attack is done only when no known enemy is within this distance of the place.")
	heldTime   = param.Declare("attack.held_time", 10, 0, 3600, "s", param.Assumed, "How long the place must be held so.")
)

// gathered is how far out of his place a teammate may be and still count as present.
const gathered = 4.0

// HeldRadius returns how far from its place an attack must have cleared the enemy.
func (l *Leader) HeldRadius() float64 { return l.Params[heldRadius] }

// holding reports whether the mission is one of staying at its place.
func (l *Leader) holding() bool {
	task := l.Mission.Pursued()
	return task == mind.Defend || task == mind.Ambush || task == mind.Support || task == mind.Reserve
}

// noteArrival keeps Arrived true to where he is. Taking cover close by is not leaving.
func (l *Leader) noteArrival() {
	place := l.Mission.Place()
	distance := l.Percept.At.Dist(place.Vec)
	marched := l.Ordered && l.Order.Pace > 0 && l.March.Over && l.Order.To == place
	// Someone who has gone to cover beside the place is holding it, unless he is on his way in.
	beside := l.holding() && l.Mission.LastLeg() && (l.InContact() || l.Mission.Task >= mind.Support) && distance < l.VoiceRange/4 && (!l.Marching() || l.Order.To != place)
	switch {
	case l.Arrived == 0 && (distance < 1 || marched && distance < gathered || beside):
		l.Arrived = max(l.Percept.Now, 1)
	case distance > l.VoiceRange/2 && !l.InContact():
		l.Arrived = 0
	}
	l.Gathered = l.Arrived != 0 && (l.Gathered || l.closedUp())
}

// closedUp reports whether the team is with him at the place, or has had long enough to get there.
func (l *Leader) closedUp() bool {
	waited := l.Percept.Now - l.Arrived
	lag, all := l.Lag()
	return waited > l.Params.Steps(gatherTime) || !l.Talk.Owed && waited > 3*mind.Second && all && lag < gathered
}

func (l *Leader) visitPlaces() {
	if l.noteArrival(); l.Gathered {
		if l.Mission.Reached(); l.Mission.Status == mind.Active {
			l.Arrived, l.Gathered = 0, false
		}
	}
}

func (l *Leader) takePlace() {
	l.noteArrival()
	resisted := l.InContact() && l.Picture.TargetAt.Dist(l.Mission.Place().Vec) < l.Params[heldRadius]
	if resisted && l.Arrived != 0 {
		l.Arrived = l.Percept.Now
	}
	if l.Gathered && l.Percept.Now-l.Arrived >= l.Params.Steps(heldTime) {
		l.Mission.Status = mind.Done
	}
}

// closeIn goes from bound to bound. The last rush is done as soon as he stands on the place with no
// enemy in sight there. An assault fails when more than half of the team is out of it.
func (l *Leader) closeIn() {
	const breather = 4 * mind.Second
	l.noteArrival()
	switch p, near := &l.Picture, l.Params[closeRange]; {
	case !l.Commander() && 2*(p.Size-p.Hurt) < p.Size+p.Dead && l.Percept.Now-l.Nerve.Shot < 2*breather:
		l.Mission.Status = mind.Failed
	case l.Arrived == 0:
	// A commander has no order to give at a halt, and must not get ahead of those who do.
	case l.Commander() && l.Percept.Now-l.Arrived < breather:
	case !l.Mission.Charging():
		l.Mission.Reached()
		l.Arrived = 0
	case !l.InContact() || l.Picture.TargetRange > near || l.Percept.Now-l.Picture.Saw > 5*mind.Second:
		l.Mission.Status = mind.Done
	}
}

// takePosition goes by way of any other places to the last, and stays there.
func (l *Leader) takePosition() {
	if l.noteArrival(); l.Arrived != 0 && !l.Mission.LastLeg() {
		l.Mission.Reached()
		l.Arrived, l.Gathered = 0, false
	}
}

// springAmbush is done when fire has been opened and no enemy is left to fight.
func (l *Leader) springAmbush() {
	if l.noteArrival(); l.Arrived != 0 && l.Sprung() && !l.InContact() {
		l.Mission.Status = mind.Done
	}
}
