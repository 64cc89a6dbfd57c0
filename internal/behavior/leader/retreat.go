package leader

import (
	"picket/geo"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var (
	rallyDistance = param.Declare("lead.rally_distance", 120, 10, 2000, "m", param.Assumed, "How far back a leader who breaks contact sets the rally point.")
	attempts      = param.Declare("lead.attempts", 2, 1, 100, "times", param.Assumed, "How often a unit can be driven off before it gives up.")
	hopelessOdds  = param.Declare("lead.hopeless_odds", 2, 0.1, 1000, "ratio", param.Assumed, "Known enemies for each of his own able to shoot at which a leader who is driven off gives up at once.")
	smokeLevel    = param.Declare("smoke.level", 118, 0, 200, "points", param.Assumed, "Level at which a leader who wants smoke throws it.")
)

// RallyPoint returns where to fall back to from an enemy.
func (l *Leader) RallyPoint(from geo.Spot, enemy geo.Vec) geo.Spot {
	return l.Refuge(from, enemy, l.Params[rallyDistance])
}

// DrivenOff counts a retreat against a mission, and fails it if there is no point in trying again.
func DrivenOff(mission *mind.Mission, retreats *int, arrived bool, enemies, armed int, v param.Values) {
	*retreats++
	task := mission.Pursued()
	hopeless := float64(enemies) >= v[hopelessOdds]*float64(armed)
	abandoned := (task == mind.Defend || task == mind.Ambush) && arrived || task >= mind.Support
	if task != mind.Hold && (hopeless || abandoned || float64(*retreats) >= v[attempts]) {
		mission.Status = mind.Failed
	}
}

// mustBreakContact holds when he has decided on it, or is too scared to decide, or has nobody left who can shoot.
func (l *Leader) mustBreakContact(chosen bool) float64 {
	helpless := !chosen && l.InContact() && l.Picture.Armed == 0 && !l.Commander()
	// The sound of a fight that he has left behind is no reason to keep running.
	safe := l.Picture.TargetRange > 2*l.Params[rallyDistance] && l.Percept.Now-l.Nerve.Shot > 10*mind.Second
	return When(l.retreating() || l.BreakingOff && !chosen || (l.Mode() == team.Scared || helpless) && !safe, 100)
}

// retreating reports whether he is on his way to a rally point that he chose under his present mission.
func (l *Leader) retreating() bool {
	return l.Marching() && l.Order.Retreat && l.Order.Mission.Serial == l.Mission.Serial && l.Percept.At.Dist(l.Order.To.Vec) > 2*gathered
}

func (l *Leader) breakContact() {
	// A mission that fails takes this goal off the stack with it, and holding takes it up again.
	if l.retreating() {
		return
	}
	if !l.BreakingOff {
		l.Rally = l.RallyPoint(l.Percept.At, l.Picture.EnemyCentre)
	}
	DrivenOff(&l.Mission, &l.Retreats, l.Arrived != 0, l.Picture.Enemies, l.Picture.Armed, l.Params)
	l.Arrived, l.BreakingOff = 0, false
	l.retreat(l.Rally)
}

func (l *Leader) fallBack() { l.retreat(l.Mission.Place()) }

func (l *Leader) retreat(rally geo.Spot) {
	l.Screen = l.Percept.Now
	l.give(mind.Order{Formation: mind.Column, Pace: l.RunSpeed, To: rally, Facing: l.Facing(rally.Vec, l.enemy()), Retreat: true})
}

// WantsSmoke is the level of the demon that screens a move across open ground.
func (l *Leader) WantsSmoke(*pandemonium.Turn) float64 {
	const worthWhile, tooClose = 10 * mind.Second, 25
	now := l.Percept.Now
	return When(l.Screen != 0 && l.Percept.Smoke > 0 && now-l.Screen < worthWhile && now-l.Nerve.Shot < worthWhile &&
		l.Percept.At.Dist(l.enemy()) > tooClose, l.Params[smokeLevel])
}

// ThrowSmoke puts it between the enemy and the way that he is about to go.
func (l *Leader) ThrowSmoke(*pandemonium.Turn) pandemonium.Progress {
	const ahead, screen = 10, 12
	way := l.Percept.At.Along(l.Percept.At.Toward(l.Order.To.Vec), ahead)
	if l.Order.Retreat {
		way = l.Percept.At.Vec
	}
	l.Screen, l.Intent.Smoke, l.Intent.SmokeAt = 0, true, way.Along(way.Toward(l.enemy()), screen)
	return pandemonium.Done
}
