package leader

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
)

var (
	patience      = param.Declare("lead.patience", 20, 1, 3600, "s", param.Assumed, "Time in a firefight without a known enemy loss after which a leader presses on with his mission.")
	boundTime     = param.Declare("lead.bound", 20, 1, 600, "s", param.Assumed, "How long he then advances before going to ground again.")
	closeRange    = param.Declare("lead.close_range", 40, 0, 300, "m", param.Assumed, "He halts to fight an enemy who has just shown himself this close, however impatient.")
	deployRange   = param.Declare("attack.deploy_range", 200, 0, 2000, "m", param.Assumed, "Distance from the place at which an attack changes from column to wedge.")
	rallyDistance = param.Declare("lead.rally_distance", 120, 10, 2000, "m", param.Assumed, "How far back a scared leader sets the rally point.")
	attempts      = param.Declare("lead.attempts", 2, 1, 100, "times", param.Assumed, "How often a unit can be driven off before it gives up.")
	hopelessOdds  = param.Declare("lead.hopeless_odds", 2, 0.1, 1000, "ratio", param.Assumed, "Known enemies for each of his own able to shoot at which a leader who is driven off gives up at once.")
)

// stillFacing is the cosine of the angle by which the enemy may move round a line before it is ordered anew.
const stillFacing = 0.77

// drills are the ways of pursuing a mission, most pressing first. Each ends in an order.
func drills() []goal.Operator[*Leader] {
	return []goal.Operator[*Leader]{
		{Name: "withdraw", Score: (*Leader).mustWithdraw, Start: (*Leader).withdraw},
		{Name: "advance", Score: (*Leader).mustAdvance, Start: (*Leader).advance},
		{Name: "engage", Score: (*Leader).mustEngage, Start: (*Leader).engage, Apply: (*Leader).keepEngaging},
		{Name: "march", Score: (*Leader).mustMarch, Start: (*Leader).march, Apply: (*Leader).keepMarching},
		{Name: "secure", Score: func(*Leader, bool) float64 { return 10 }, Start: (*Leader).secure},
	}
}

// give speaks an order from where he stands.
func (l *Leader) give(order mind.Order) {
	order.From, l.Since = l.Percept.At, l.Percept.Now
	l.Give(order)
}

func (l *Leader) mustWithdraw(chosen bool) float64 {
	if chosen {
		return when(l.Marching() && l.Percept.At.Dist(l.Order.To.Vec) > 2*gathered || l.Mode() == team.Scared, 100)
	}
	return when(l.Mode() == team.Scared || l.InContact() && l.Picture.Armed == 0, 100)
}

func (l *Leader) withdraw() {
	l.Retreats++
	hopeless := float64(l.Picture.Enemies) >= l.Params[hopelessOdds]*float64(l.Picture.Armed)
	abandoned := l.task() == mind.Defend && l.Arrived != 0
	if l.task() != mind.Hold && (hopeless || abandoned || float64(l.Retreats) >= l.Params[attempts]) {
		l.Mission.Status = mind.Failed
	}
	rally := l.Refuge(l.Params[rallyDistance])
	l.Arrived = 0
	l.give(mind.Order{Formation: mind.Column, Pace: l.RunSpeed, To: rally, Facing: l.facing(rally.Vec, l.Picture.EnemyCentre), Retreat: true})
}

// mustAdvance keeps a firefight that is getting nowhere from holding up the mission for ever.
func (l *Leader) mustAdvance(chosen bool) float64 {
	p, since := &l.Picture, l.Percept.Now-l.Since
	if !l.InContact() || l.Arrived != 0 {
		return 0
	}
	// A unit told to run somewhere, or given a new mission in mid-fight, sets off without waiting.
	hurried := l.task() == mind.Move && l.Mission.Run || l.Mission.Serial > l.Order.Mission.Serial && l.Ordered
	if p.TargetRange > l.WeaponRange || hurried {
		return 70
	}
	if chosen {
		met := p.TargetRange < l.Params[closeRange] && l.Percept.Now-p.Threatened < mind.Second && since > 5*mind.Second
		return when(since < l.Params.Steps(boundTime) && !met, 70)
	}
	return when(l.Ordered && l.Order.Pace == 0 && l.Since >= p.Engaged && since > l.Params.Steps(patience), 70)
}

func (l *Leader) advance() { l.moveOn(mind.Wedge) }

func (l *Leader) mustEngage(bool) float64 { return when(l.InContact(), 60) }

func (l *Leader) engage() {
	at := l.Percept.At
	if l.task() == mind.Defend && l.Arrived != 0 {
		at = l.place()
	}
	l.EnemyLosses = l.Picture.EnemyLosses
	l.give(mind.Order{Formation: mind.Line, To: at, Facing: l.facing(at.Vec, l.Picture.EnemyCentre)})
}

func (l *Leader) keepEngaging() {
	if l.Picture.EnemyLosses > l.EnemyLosses {
		l.Since = l.Percept.Now
	}
	l.EnemyLosses = l.Picture.EnemyLosses
	outflanked := l.facing(l.Order.To.Vec, l.Picture.EnemyCentre).Dot(l.Order.Facing) < stillFacing
	if outflanked && l.Percept.Now-l.Order.Issued > 10*mind.Second {
		since := l.Since
		l.engage()
		l.Since = since
	}
}

func (l *Leader) mustMarch(bool) float64 { return when(l.Arrived == 0, 40) }

// marchingFormation is the wedge when enemy is expected, and otherwise the column.
func (l *Leader) marchingFormation() mind.Formation {
	if l.task() == mind.Attack && l.Percept.At.Dist(l.place().Vec) < l.Params[deployRange] {
		return mind.Wedge
	}
	return mind.Column
}

func (l *Leader) march() { l.moveOn(l.marchingFormation()) }

func (l *Leader) keepMarching() {
	deploy := !l.Mission.Forced && l.Order.Formation == mind.Column && l.marchingFormation() == mind.Wedge
	if deploy || l.Order.To != l.place() {
		l.march()
	}
}

func (l *Leader) moveOn(formation mind.Formation) {
	if l.Mission.Forced {
		formation = l.Mission.Marching
	}
	pace := l.WalkSpeed
	if l.Mission.Run {
		// Short of a full run, so that those behind can close up.
		pace = 0.8 * l.RunSpeed
	}
	l.give(mind.Order{Formation: formation, Pace: pace, To: l.place(), Facing: l.facing(l.Percept.At.Vec, l.place().Vec)})
}

// secure halts the team: in a coil, or in a line if the mission gives a final direction.
func (l *Leader) secure() {
	order := mind.Order{Formation: mind.Coil, To: l.Percept.At, Facing: l.Order.Facing}
	if l.Arrived != 0 && l.Percept.At.Dist(l.place().Vec) < l.VoiceRange/2 {
		order.To = l.place()
		if l.Order.Pace > 0 && l.March.Direction != (geo.Vec{}) {
			order.Facing = l.March.Direction
		}
		if l.lastLeg() && !l.Mission.Loop && l.Mission.Facing != (geo.Vec{}) {
			order.Formation, order.Facing = mind.Line, l.Mission.Facing
		}
	}
	// The end of a mission changes the goal but not the halt.
	if standing := &l.Order; l.Ordered && standing.Issuer == l.ID && standing.Pace == 0 &&
		standing.Formation == order.Formation && standing.To == order.To && standing.Facing == order.Facing {
		return
	}
	l.give(order)
}

// facing returns the direction between two points, or the present order's if they coincide.
func (l *Leader) facing(from, to geo.Vec) geo.Vec {
	if from == to {
		return l.Order.Facing
	}
	return from.Toward(to)
}
