package sim

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	beatenArea  = param.Declare("suppression.beaten_area", 20, 1, 100, "m", param.Assumed, "Radius, round the place fired at, within which people share a burst's suppression.")
	coverSpares = param.Declare("suppression.cover", 0.58, 0, 1, "share", param.Calibrated, "Suppression spared by cover that hides all of a kneeling person from the direction of the fire.")
	blindWeight = param.Declare("suppression.blind_weight", 0.1, 0, 1, "share", param.Assumed, "Suppression of blind fire, and of fire on the run, as a share of aimed fire's.")
	smokeWeight = param.Declare("suppression.through_smoke", 0.4, 0, 1, "share", param.Assumed, "The same for fire through smoke.")
)

// Shelter is the share of a person that was last found to be hidden from a direction. It stands until he moves.
type Shelter struct {
	At, From geo.Vec
	Share    float64
}

// suppress shares a burst's scaled energy, by the shooter's skill, among each enemy side's people in the beaten area and those nearly hit.
// How often he dares to fire supplies the rest of Eq 8.
func (w *World) suppress(id mind.ID, aim *mind.Aim, struck geo.Spot, rounds int) {
	shooter, v, missed, centre := &w.Bodies[id], w.rules.params, w.scratch.missed, struck.Vec
	beaten := append(w.crowd.within(centre, v[beatenArea], w.scratch.near[:0]), missed...)
	w.scratch.near = beaten
	beaten = slices.DeleteFunc(beaten, func(who mind.ID) bool {
		body := &w.Bodies[who]
		// In a building, the beaten area is the room.
		return !body.Health.Active() || w.relation(body, shooter) != mind.Enemy ||
			struck.Floor|body.At.Floor != 0 && !slices.Contains(missed, who) && w.terrain.Walls(struck, body.At, 1) > 0
	})
	if len(beaten) == 0 {
		return
	}
	slices.Sort(beaten)
	beaten = slices.Compact(beaten)

	const running = 0.2
	accuracy := mind.Quality(int(shooter.Skill))
	if aim.Blind || aim.Steadiness < running {
		accuracy *= v[blindWeight]
	} else if w.smoky(shooter.At.Vec, centre) {
		accuracy *= v[smokeWeight]
	}
	energy := float64(rounds) * w.setup.Weapons[shooter.Weapon].Suppression(shooter.At.Dist(centre)) * accuracy * shooter.Odds.Weight()
	var group [math.MaxUint8 + 1]uint16
	for _, who := range beaten {
		group[w.Bodies[who].Side]++
	}
	for _, who := range beaten {
		body, close := &w.Bodies[who], slices.Contains(missed, who)
		each := energy / float64(group[body.Side])
		sheltered := w.sheltered(body, shooter.At)
		// Rounds on the far side of a building tell him nothing, and do not trouble him.
		if sheltered == 1 && !close && w.terrain.Walls(geo.Spot{Vec: centre.Along(centre.Toward(body.At.Vec), 0.5), Floor: struck.Floor}, body.At, 2) > 1 {
			continue
		}
		sound := mind.Sound{Noise: mind.Incoming, Weapon: shooter.Weapon, Weight: float32(each * (1 - float64(v[coverSpares]*sheltered))), Accuracy: float32(accuracy)}
		if close {
			sound.Noise = mind.NearMiss
		}
		w.sound(who, id, sound)
	}
}

// sheltered returns the share of a kneeling person at a body's place that is hidden from fire. Each shoulder counts for half, so a corner does.
func (w *World) sheltered(body *Body, from geo.Spot) float64 {
	const sameDirection = 0.995
	known, direction, build := &body.Shelter, body.At.Toward(from.Vec), &w.rules.build
	if known.At == body.At.Vec && known.From.Dot(direction) > sameDirection {
		return known.Share
	}
	*known = Shelter{At: body.At.Vec, From: direction}
	for _, side := range [...]float64{-0.4, 0.4} {
		shoulder := geo.Spot{Vec: body.At.Along(direction.Right(), side*build.Width), Floor: body.At.Floor}
		known.Share += float64(min(w.terrain.Shelter(from, build.Eye[trace.Kneeling], shoulder)/build.Height[trace.Kneeling], 1) / 2)
	}
	return known.Share
}
