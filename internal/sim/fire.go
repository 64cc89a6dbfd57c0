package sim

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	weaponRange  = param.Declare("weapon.effective_range", 300, 1, 2000, "m", param.Assumed, "Farthest target that a rifleman fires at.")
	weaponReach  = param.Declare("weapon.overshoot", 200, 0, 3000, "m", param.Assumed, "How far beyond its target a round is followed.")
	shotInterval = param.Declare("weapon.interval", 1.5, 0.1, 60, "s", param.Assumed, "Least time between aimed rounds.")
	nearMiss     = param.Declare("weapon.near_miss", 2.5, 0.5, 20, "m", param.Assumed, "A round that passes or lands this close is noticed.")
	spreads      = [4]param.Key{
		param.Declare("aim.untrained", 26, 0, 200, "mrad", param.Assumed, "Standard error of aim in combat, each way, standing and steady."),
		param.Declare("aim.trained", 16, 0, 200, "mrad", param.Assumed, "The same for the trained."),
		param.Declare("aim.veteran", 13, 0, 200, "mrad", param.Assumed, "The same for veterans."),
		param.Declare("aim.elite", 10, 0, 200, "mrad", param.Assumed, "The same for the elite."),
	}
	support = param.Declare("aim.posture_gain", 0.15, 0, 0.45, "share", param.Assumed, "Error removed by kneeling; twice as much when prone.")

	forAimAcross = mind.For("aim across")
	forAimUp     = mind.For("aim up")
)

// pass is a round going by one person.
type pass struct {
	who   mind.ID
	along float64
}

// loaded returns the first step in which a person's weapon can fire again.
func (w *World) loaded(body *Body) mind.Tick { return body.Fired + w.rules.params.Steps(shotInterval) }

// round is a straight flight from a muzzle at elevation z.
type round struct {
	from      geo.Spot
	z, slope  float64
	direction geo.Vec
}

// launch adds the shooter's error to his aim.
func (w *World) launch(body *Body, aim *mind.Aim, distance float64) round {
	v := w.rules.params
	spread := v[spreads[w.setup.Units[body.Unit].Members[0].Skill]] / 1000 * (1 - float64(v[support]*float64(body.Posture)))
	if aim.Steadiness < 1 {
		spread /= max(aim.Steadiness, 0.05)
	}
	r := round{from: body.At, z: w.terrain.Ground(body.At.Vec) + w.rules.build.Eye[body.Posture]}
	straight := body.At.Toward(aim.At)
	r.direction = straight.Along(straight.Right(), spread*body.Dice.Normal(forAimAcross, w.Now)).Unit()
	r.slope = (w.terrain.Ground(aim.At)+aim.Height-r.z)/distance + float64(spread*body.Dice.Normal(forAimUp, w.Now))
	return r
}

// fire follows one round until a wall, the ground or a person of any side stops it.
func (w *World) fire(id mind.ID, aim *mind.Aim) {
	shooter, v, build := &w.Bodies[id], w.rules.params, &w.rules.build
	distance := shooter.At.Dist(aim.At)
	if !(distance > 0.01 && distance < 1e5 && math.Abs(aim.Height) < 1e3) {
		return
	}
	shooter.Fired = w.Now
	w.Units[shooter.Unit].Shots++
	r := w.launch(shooter, aim, distance)
	end := w.terrain.Flight(r.from, r.z, r.direction, r.slope, distance+v[weaponReach])

	victim, passed := mind.Nobody, w.scratch.passed[:0]
	// The crowd still has people where they stood before this step.
	w.scratch.near = w.crowd.beside(r.from.Vec, r.direction, end, v[nearMiss]+longestStep, w.scratch.near[:0])
	for _, who := range w.scratch.near {
		other := &w.Bodies[who]
		offset := other.At.Sub(r.from.Vec)
		along, wide := offset.Dot(r.direction), math.Abs(offset.Cross(r.direction))
		if who == id || !other.Health.Alive() || along <= 0 || wide > v[nearMiss] {
			continue
		}
		height, top := r.z+float64(r.slope*along)-w.terrain.Ground(other.At.Vec), build.Height[other.Posture]
		if height > -v[nearMiss] && height < top+v[nearMiss] {
			passed = append(passed, pass{who, along})
		}
		if along < end && height >= 0 && height <= top && 2*wide <= build.Width {
			victim, end = who, along
		}
	}
	w.scratch.passed = passed
	for _, p := range passed {
		if p.along < end+v[nearMiss] && w.relation(&w.Bodies[p.who], shooter) == mind.Enemy {
			w.sound(p.who, id, mind.NearMiss)
		}
	}

	result := "miss"
	if victim != mind.Nobody {
		result = "hit"
	} else if end < distance-build.Width {
		result = "stopped"
	}
	target := aim.Target
	if target < 0 || int(target) >= len(w.Bodies) {
		target = mind.Nobody
	}
	w.emit(trace.Shot, id, target, r.from.Along(r.direction, end), result)
	if victim != mind.Nobody {
		w.wound(victim, id)
	}
}

func (w *World) wound(id, by mind.ID) {
	victim, shooter := &w.Bodies[id], &w.Bodies[by]
	victim.Health = w.rules.build.Hit(victim.Health, victim.Dice.About(shooter.Dice), w.Now)
	w.Senses[id].Startled = true
	if !victim.Health.Alive() {
		victim.Posture, victim.Velocity, victim.Changed, victim.Speech.Left = trace.Prone, geo.Vec{}, w.Now, 0
	}
	if w.relation(shooter, victim) <= mind.Friend {
		w.Units[shooter.Unit].Fratricide++
	}
	w.emit(trace.Hit, id, by, shooter.At.Vec, victim.Health.String())
}
