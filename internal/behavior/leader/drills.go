package leader

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/goal"
)

var (
	patience    = param.Declare("lead.patience", 20, 1, 3600, "s", param.Assumed, "Time in a firefight without a known enemy loss after which a leader presses on with his mission.")
	boundTime   = param.Declare("lead.bound", 20, 1, 600, "s", param.Assumed, "How long he then advances before going to ground again.")
	closeRange  = param.Declare("lead.close_range", 40, 0, 300, "m", param.Assumed, "He halts to fight an enemy who has just shown himself this close, however impatient.")
	deployRange = param.Declare("attack.deploy_range", 200, 0, 2000, "m", param.Assumed, "Distance from the place at which an attack changes from column to wedge.")
)

// stillFacing is the cosine of the angle by which the enemy may move round a line before it is ordered anew.
const stillFacing = 0.77

// drills are the ways of pursuing a mission, most pressing first. Each ends in an order.
func drills() []goal.Operator[*Leader] {
	return []goal.Operator[*Leader]{
		{Name: "break contact", Score: (*Leader).mustBreakContact, Start: (*Leader).breakContact},
		{Name: "fall back", Score: (*Leader).mustRush, Start: (*Leader).fallBack},
		{Name: "rush", Score: (*Leader).mustRush, Start: (*Leader).rush, Apply: (*Leader).keepRushing},
		{Name: "bound", Score: (*Leader).mustBound, Start: (*Leader).bound, Apply: (*Leader).keepBounding},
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

// due reports whether he has somewhere to go, and his turn to set off has come.
func (l *Leader) due() bool { return l.Arrived == 0 && l.Percept.Now >= l.Mission.After }

// mustRush holds until he is there. On the way to a place to fire from, one where he meets the enemy's fire at short range will do.
func (l *Leader) mustRush(bool) float64 {
	const lately = 10 * mind.Second
	met := l.Mission.Task == mind.Support && l.InContact() && l.Picture.TargetRange < 2.5*l.Params[closeRange] && l.Percept.Now-min(l.Picture.Saw, l.Nerve.Shot) < lately
	return When(l.due() && !met, 80)
}

func (l *Leader) rush() { l.moveOn(mind.Column) }

func (l *Leader) keepRushing() {
	if l.Order.To != l.Mission.Place() {
		l.rush()
	}
}

// mustBound holds on the way round, unless he runs into an enemy.
func (l *Leader) mustBound(bool) float64 {
	met := l.InContact() && l.Picture.TargetRange < l.Params[closeRange]/2 && l.Percept.Now-l.Picture.Saw < 3*mind.Second
	return When(l.due() && !l.Mission.Charging() && !met, 80)
}

func (l *Leader) bound() {
	l.Screen = l.Percept.Now
	l.rush()
}

func (l *Leader) keepBounding() {
	if l.Order.To != l.Mission.Place() {
		l.bound()
	}
}

// mustAdvance keeps a firefight that is getting nowhere from holding up the mission for ever.
func (l *Leader) mustAdvance(chosen bool) float64 {
	p, since := &l.Picture, l.Percept.Now-l.Since
	if !l.InContact() || !l.due() {
		return 0
	}
	if l.Mission.Task == mind.Assault && !chosen && (l.Order.Formation == mind.Column || l.Order.Mission.Serial != l.Mission.Serial) {
		return When(l.Mission.Charging(), 70)
	}
	// A unit told to run somewhere, or given a new mission in mid-fight, sets off without waiting.
	hurried := l.Mission.Pursued() == mind.Move && l.Mission.Run ||
		l.Mission.Serial != l.Order.Mission.Serial && l.Ordered && (l.Independent() || l.Mission.Regardless)
	if p.TargetRange > l.WeaponRange || hurried {
		return 70
	}
	if chosen {
		near := l.Params[closeRange]
		if l.Mission.Task == mind.Assault {
			near /= 4
		}
		met := p.TargetRange < near && l.Percept.Now-p.Threatened < mind.Second && since > 5*mind.Second
		return When(since < l.Params.Steps(boundTime) && !met, 70)
	}
	return When(l.Ordered && l.Order.Pace == 0 && l.Since >= p.Engaged && since > l.Params.Steps(patience), 70)
}

func (l *Leader) advance() { l.moveOn(mind.Wedge) }

func (l *Leader) mustEngage(bool) float64 { return When(l.InContact(), 60) }

func (l *Leader) engage() {
	at := l.Percept.At
	switch {
	case l.Ordered && l.Order.Pace == 0 && l.Order.Formation == mind.Line && l.Order.To.Dist(at.Vec) < l.VoiceRange/4:
		at = l.Order.To
	case l.holding() && l.Arrived != 0:
		at = l.Mission.Place()
	}
	l.EnemyLosses = l.Picture.EnemyLosses
	l.give(mind.Order{Formation: mind.Line, To: at, Facing: l.Facing(at.Vec, l.Picture.EnemyCentre)})
}

func (l *Leader) keepEngaging() {
	if l.Picture.EnemyLosses > l.EnemyLosses {
		l.Since = l.Percept.Now
	}
	l.EnemyLosses = l.Picture.EnemyLosses
	outflanked := l.Facing(l.Order.To.Vec, l.Picture.EnemyCentre).Dot(l.Order.Facing) < stillFacing
	if outflanked && l.Percept.Now-l.Order.Issued > 10*mind.Second {
		since := l.Since
		l.engage()
		l.Since = since
	}
}

func (l *Leader) mustMarch(bool) float64 { return When(l.due(), 40) }

// marchingFormation is the wedge when enemy is expected, and otherwise the column.
func (l *Leader) marchingFormation() mind.Formation {
	if task := l.Mission.Pursued(); task == mind.Assault || task == mind.Attack && l.Percept.At.Dist(l.Mission.Place().Vec) < l.Params[deployRange] {
		return mind.Wedge
	}
	return mind.Column
}

func (l *Leader) march() { l.moveOn(l.marchingFormation()) }

func (l *Leader) keepMarching() {
	deploy := !l.Mission.Forced && l.Order.Formation == mind.Column && l.marchingFormation() == mind.Wedge
	if deploy || l.Order.To != l.Mission.Place() {
		l.march()
	}
}

func (l *Leader) moveOn(formation mind.Formation) {
	if l.Mission.Forced {
		formation = l.Mission.Marching
	}
	l.give(mind.Order{Formation: formation, Pace: l.Pace(&l.Mission), To: l.Mission.Place(), Facing: l.Facing(l.Percept.At.Vec, l.Mission.Place().Vec)})
}

// Pace returns the speed at which a mission is to move.
func (l *Leader) Pace(mission *mind.Mission) float64 {
	switch {
	case mission.Charging():
		// No faster than they can fire.
		return 0.55 * l.RunSpeed
	case mission.Run:
		// Short of a full run, so that those behind can close up.
		return 0.8 * l.RunSpeed
	}
	return l.WalkSpeed
}

// secure halts the team: in a coil, or in a line if the mission gives a final direction or is to lie in wait.
func (l *Leader) secure() {
	order := mind.Order{Formation: mind.Coil, To: l.Percept.At, Facing: l.Order.Facing}
	if l.Arrived != 0 && l.Percept.At.Dist(l.Mission.Place().Vec) < l.VoiceRange/2 {
		order.To = l.Mission.Place()
		if l.Order.Pace > 0 && l.March.Direction != (geo.Vec{}) {
			order.Facing = l.March.Direction
		}
		if l.Mission.LastLeg() && !l.Mission.Loop && l.Mission.Facing != (geo.Vec{}) {
			order.Formation, order.Facing = mind.Line, l.Mission.Facing
		} else if l.Mission.Task == mind.Ambush {
			order.Formation = mind.Line
		}
	} else if l.Mission.Status == mind.Active && l.Percept.Now < l.Mission.After && !l.Marching() {
		// Waiting for their turn needs no order.
		return
	}
	// The end of a mission changes the goal but not the halt.
	if standing := &l.Order; l.Ordered && standing.Issuer == l.ID && standing.Pace == 0 && standing.Mission.Serial == l.Mission.Serial &&
		standing.Formation == order.Formation && standing.To == order.To && standing.Facing == order.Facing {
		return
	}
	l.give(order)
}

// enemy returns where he knows, or has been told, that the enemy is.
func (l *Leader) enemy() geo.Vec {
	if l.InContact() {
		return l.Picture.EnemyCentre
	}
	return l.Mission.Enemy
}

// Facing returns the direction between two points, or the present order's if they coincide.
func (l *Leader) Facing(from, to geo.Vec) geo.Vec {
	if from == to {
		return l.Order.Facing
	}
	return from.Toward(to)
}
