package sim

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	weaponReach = param.Declare("weapon.overshoot", 200, 0, 3000, "m", param.Assumed, "How far beyond its target a round is followed.")
	nearMiss    = param.Declare("weapon.near_miss", 2.5, 0.5, 20, "m", param.Assumed, "A round that passes or lands this close is a near miss.")
	spreads     = [4]param.Key{
		param.Declare("aim.untrained", 26, 0, 200, "mrad", param.Assumed, "Standard error of aim in combat, each way, standing and steady, with a rifle."),
		param.Declare("aim.trained", 16, 0, 200, "mrad", param.Assumed, "The same for the trained."),
		param.Declare("aim.veteran", 13, 0, 200, "mrad", param.Assumed, "The same for veterans."),
		param.Declare("aim.elite", 10, 0, 200, "mrad", param.Assumed, "The same for the elite."),
	}
	support   = param.Declare("aim.posture_gain", 0.15, 0, 0.45, "share", param.Assumed, "Error removed by kneeling; twice as much when prone.")
	areaError = param.Declare("aim.area", 2, 1, 20, "factor", param.Assumed, "How much greater the error is at a place where nobody shows. Blind fire doubles it again.")
	wildest   = param.Declare("aim.wildest", 90, 0, 500, "mrad", param.Assumed, "The most to which anything raises the error.")

	jamChance = param.Declare("weapon.jam", 0.002, 0, 1, "probability", param.Assumed, "Chance that a weapon jams in place of a burst.")

	forJamming   = mind.For("jam")
	forAimAcross = mind.For("aim across")
	forAimUp     = mind.For("aim up")
)

// mostRounds is the longest burst. Each of its rounds has an occasion of its own for the dice.
const mostRounds = 20

// ready reports whether a person can fire.
func (w *World) ready(body *Body) bool {
	return body.Rounds > 0 && body.Health&(trace.FirepowerWound|trace.Surrendered) == 0 && w.Now-body.Fired >= mind.FastestFire && !body.busy() && body.Stoppage == mind.NoStoppage
}

// stopped reports whether pulling the trigger gives only a click or a jam. That is how he finds out.
func (w *World) stopped(id mind.ID) bool {
	body, detail := &w.Bodies[id], "click"
	if body.Loaded == 0 {
		body.Stoppage = mind.Click
	} else if body.Dice.Chance(w.rules.params[jamChance], forJamming, w.Now) {
		body.Stoppage, detail = mind.Jam, "jam"
	} else {
		return false
	}
	w.Senses[id].Startled = true
	w.emit(trace.Weapon, id, mind.Nobody, body.At.Vec, detail)
	return true
}

// round is a straight flight from a muzzle at elevation z, which ends after so many metres.
type round struct {
	from          geo.Spot
	z, slope, end float64
	direction     geo.Vec
	victim        mind.ID
}

// lay returns the flight of a round with no error.
func (w *World) lay(body *Body, aim *mind.Aim, distance float64) round {
	posture := body.Posture
	if aim.Blind {
		posture = min(posture, trace.Kneeling)
	}
	r := round{from: body.At, z: w.terrain.Underfoot(body.At) + w.rules.build.Eye[posture], direction: body.At.Toward(aim.At), victim: mind.Nobody}
	r.slope = (w.terrain.Underfoot(geo.Spot{Vec: aim.At, Floor: aim.Floor}) + aim.Height - r.z) / distance
	return r
}

// spread returns the standard error of a shot, in radians.
func (w *World) spread(body *Body, aim *mind.Aim) float64 {
	v := w.rules.params
	spread := v[spreads[body.Skill]] / 1000 * w.setup.Weapons[body.Weapon].Spread * (1 - float64(v[support]*float64(body.Posture)))
	if aim.Target == mind.Nobody {
		spread *= v[areaError]
	}
	if aim.Blind {
		spread *= 2
	}
	return min(spread/geo.Clamp(aim.Steadiness, 0.05, 1), max(v[wildest]/1000, v[spreads[body.Skill]]/1000))
}

// fire pulls a soldier's trigger.
func (w *World) fire(id mind.ID, aim *mind.Aim) {
	shooter := &w.Bodies[id]
	distance := shooter.At.Dist(aim.At)
	if !(distance > 0.01 && distance < 1e5 && math.Abs(aim.Height) < 1e3 && aim.Steadiness == aim.Steadiness) || aim.Floor != 0 && w.terrain.MeshOf(aim.Floor) == nil || w.muzzleCrossed(id, aim) || w.stopped(id) {
		return
	}
	target := aim.Target
	if outsider := uint32(target-trace.FirstOutsider) < uint32(len(w.Outside.All)); target < 0 || target >= w.soldiers() && !outsider {
		target = mind.Nobody
	}
	count := min(int32(w.setup.Weapons[shooter.Weapon].Burst), shooter.Loaded)
	shooter.Fired, shooter.Rounds, shooter.Loaded = w.Now, shooter.Rounds-count, shooter.Loaded-count
	w.Units[shooter.Unit].Shots += int(count)
	w.shoot(id, aim, target, count)
}

// shoot follows each round of a burst until a wall, the ground or a person of any side stops it.
func (w *World) shoot(id mind.ID, aim *mind.Aim, target mind.ID, count int32) {
	shooter, v := &w.Bodies[id], w.rules.params
	distance := shooter.At.Dist(aim.At)
	w.alarmTown(shooter, shooter.At.Vec, aim.At)
	laid, spread := w.lay(shooter, aim, distance), w.spread(shooter, aim)
	var buffer [mostRounds]round
	burst, farthest, widest := buffer[:count], 0.0, 0.0
	for i := range burst {
		r, occasion := &burst[i], w.Now*mostRounds+mind.Tick(i)
		across := float64(spread * shooter.Dice.Normal(forAimAcross, occasion))
		*r = laid
		r.direction = laid.direction.Along(laid.direction.Right(), across).Unit()
		r.slope += float64(spread * shooter.Dice.Normal(forAimUp, occasion))
		r.end = w.terrain.Flight(r.from, r.z, r.direction, r.slope, distance+v[weaponReach])
		farthest, widest = max(farthest, r.end), max(widest, float64(math.Abs(across)*r.end))
	}
	// The crowd still has people where they stood before this step.
	w.scratch.near = w.crowd.beside(laid.from.Vec, laid.direction, farthest, widest+v[nearMiss]+longestStep, w.scratch.near[:0])
	w.scratch.missed = w.scratch.missed[:0]
	for i := range burst {
		r := &burst[i]
		missed := len(w.scratch.missed)
		if w.follow(id, r); w.setup.Expected && !w.passesClose(shooter, spread*distance, i) {
			w.scratch.missed = w.scratch.missed[:missed]
		}
		result := "miss"
		if r.victim != mind.Nobody {
			result = "hit"
		} else if r.end < distance-w.rules.build.Width {
			result = "stopped"
		}
		w.emit(trace.Shot, id, target, r.from.Along(r.direction, r.end), result)
	}
	// Where no round got there, it matters whether that was bad aim or a wall.
	if laid.end = distance; farthest < distance {
		laid.end = w.terrain.Flight(laid.from, laid.z, laid.direction, laid.slope, distance)
	}
	w.suppress(id, aim, w.terrain.Reached(laid.from, laid.z, laid.direction, laid.slope, laid.end), int(count))
	if w.setup.Expected {
		w.spray(id, &laid, spread, distance+v[weaponReach], int(count))
	}
	for i := range burst {
		if victim := burst[i].victim; victim != mind.Nobody && w.Bodies[victim].Health.Alive() {
			w.wound(victim, id, shooter.At.Vec, w.shotEffect(shooter, burst[i].end), w.Now*mostRounds+mind.Tick(i))
		}
	}
}

// follow ends a round at the first person in its way, and notes those whom it nearly hits.
func (w *World) follow(shooter mind.ID, r *round) {
	near, build, passed := w.rules.params[nearMiss], &w.rules.build, w.scratch.passed[:0]
	for _, who := range w.scratch.near {
		other := &w.Bodies[who]
		offset := other.At.Sub(r.from.Vec)
		along, wide := offset.Dot(r.direction), math.Abs(offset.Cross(r.direction))
		if wide > near || along <= 0 || who == shooter || !other.Health.Alive() {
			continue
		}
		// Indoors, a round on the other side of a wall or a floor is no near miss.
		if r.from.Floor|other.At.Floor != 0 && w.terrain.Walls(w.terrain.Reached(r.from, r.z, r.direction, r.slope, max(min(along, r.end-0.05), 0)), other.At, 1) > 0 {
			continue
		}
		height, top := r.z+float64(r.slope*along)-w.terrain.Underfoot(other.At), build.Height[other.Posture]
		if height > -near && height < top+near {
			passed = append(passed, pass{who, along})
		}
		if along < r.end && height >= 0 && height <= top && 2*wide <= build.Width && w.setup.Casualties && !w.setup.Expected {
			r.victim, r.end = who, along
		}
	}
	for _, p := range passed {
		if p.along < r.end+near {
			w.scratch.missed = append(w.scratch.missed, p.who)
		}
	}
	w.scratch.passed = passed
}

// pass is a round going by one person.
type pass struct {
	who   mind.ID
	along float64
}

// wound hits someone with a round or a fragment that came from a point.
func (w *World) wound(id, by mind.ID, from geo.Vec, e effect, occasion mind.Tick) {
	if w.spared(id, by, from, e, occasion) {
		return
	}
	victim := &w.Bodies[id]
	w.hurt(id, by, from, w.rules.build.Hit(victim.Health, victim.Dice.About(w.Bodies[by].Dice), occasion))
}

func (w *World) hurt(id, by mind.ID, from geo.Vec, health trace.Health) {
	victim, shooter := &w.Bodies[id], &w.Bodies[by]
	if !shooter.outsider() && w.relation(shooter, victim) <= mind.Friend {
		w.Units[shooter.Unit].Fratricide++
	}
	if victim.outsider() {
		w.strike(id, by, from)
		return
	}
	w.suffer(id, health)
	if victim.Unit < 0 {
		if !shooter.outsider() {
			w.Units[shooter.Unit].CiviliansHit++
		}
		w.town.Wound(victim.ID-w.soldiers(), victim.At.Vec, victim.Health, w.blamed(shooter))
	}
	w.emit(trace.Hit, id, shooter.ID, from, victim.Health.String())
}

func (w *World) suffer(id mind.ID, health trace.Health) {
	victim := &w.Bodies[id]
	victim.Health, w.Senses[id].Startled = health, true
	if !health.Alive() {
		victim.Posture, victim.Velocity, victim.Changed, victim.Speech.Left = trace.Prone, geo.Vec{}, w.Now, 0
		if w.town != nil {
			w.town.Bloodshed(victim.At.Vec)
		}
	}
}
