package sim

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	fuseTime      = param.Declare("grenade.fuse", 3, 0.1, 10, "s", param.Assumed, "Time from a grenade's landing to its burst.")
	throwError    = param.Declare("grenade.error", 0.06, 0, 1, "share", param.Assumed, "Standard error of a trained person's throw, as a share of its length.")
	grenadeReach  = param.Declare("grenade.hits_within", 8, 0, 100, "m", param.Assumed, "Distance by which its chance of hitting a standing person has fallen, with the square, from certain to nothing.")
	grenadeWeight = param.Declare("grenade.suppression", 0.6, 0, 2, "suppression", param.Assumed, "Its suppression at the burst, which falls to nothing half as far again.")
	rockHits      = param.Declare("grenade.rock_wounds", 0.1, 0, 1, "probability", param.Assumed, "Chance that a rock which lands within a metre of someone hurts his arm.")

	forThrowEast, forThrowNorth, forRock = mind.For("throw east"), mind.For("throw north"), mind.For("rock")
)

// Grenade is one that has landed.
type Grenade struct {
	Thrower mind.ID
	At      geo.Spot
	Bursts  mind.Tick
	// Weight is the thrower's when he threw it.
	Weight float64
}

// throw lands a grenade or a rock. All who see it land know only that something has.
func (w *World) throw(id mind.ID, deed *mind.Deed) {
	const noticedWithin = 10
	body, v, aim := &w.Bodies[id], w.rules.params, deed.At
	length := min(body.At.Dist(aim.Vec), v[throwRange])
	wrong := geo.Vec{X: body.Dice.Normal(forThrowEast, w.Now), Y: body.Dice.Normal(forThrowNorth, w.Now)}
	aim.Vec = body.At.Along(body.At.Toward(aim.Vec), length).Along(wrong, v[throwError]*length*mind.Quality(1)/mind.Quality(int(body.Skill)))
	at, what := w.terrain.Throw(body.At, w.rules.build.Eye[trace.Standing], aim), "rock"
	if deed.Kind == mind.ThrowGrenade {
		body.Grenades, what = body.Grenades-1, "grenade"
		w.Grenades = append(w.Grenades, Grenade{id, at, w.Now + v.Steps(fuseTime), body.Odds.Weight()})
	}
	w.emitLanding(trace.Throw, id, at, what)
	w.scratch.near = w.crowd.within(at.Vec, noticedWithin, w.scratch.near[:0])
	for _, who := range w.scratch.near {
		other := &w.Bodies[who]
		if other.At.Floor != at.Floor || w.terrain.Walls(at, other.At, 1) > 0 || who == id && deed.Kind == mind.ThrowRock {
			continue
		}
		w.hearBlast(who, mind.Sound{Noise: mind.Thrown, At: at.Vec, Floor: at.Floor})
		if deed.Kind == mind.ThrowRock && other.Health == trace.Unhurt && other.At.Dist(at.Vec) < 1 && w.setup.Casualties && !w.setup.Expected && other.Dice.Chance(v[rockHits], forRock, w.Now) {
			w.hurt(who, id, body.At.Vec, trace.FirepowerWound)
		}
	}
}

func (w *World) emitLanding(kind trace.EventKind, thrower mind.ID, at geo.Spot, detail string) {
	w.emit(kind, thrower, mind.Nobody, at.Vec, detail)
	w.frame.Events[len(w.frame.Events)-1].ToFloor = at.Floor
}

// burst sets off the grenades whose time has come.
func (w *World) burst() {
	for _, g := range w.Grenades {
		if g.Bursts <= w.Now {
			w.emitLanding(trace.Blast, g.Thrower, g.At, "")
			w.blast(g.Thrower, g.At, w.chargeOf(&w.setup.Units[w.Bodies[g.Thrower].Unit].Grenade), g.Weight)
		}
	}
	w.Grenades = slices.DeleteFunc(w.Grenades, func(g Grenade) bool { return g.Bursts <= w.Now })
}
