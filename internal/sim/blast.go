package sim

import (
	"picket/geo"
	"picket/internal/body"
	"picket/mind"
	"picket/trace"
)

var forFragment = mind.For("fragment")

// charge is the suppression at a burst, and the distances by which that and the chance of a hit have fallen to nothing.
type charge struct {
	weight, suppresses, hits float64
	effect
}

// exposed returns the share of a standing person that a burst can reach, if so much of one so tall is hidden.
// Fragments fly straight, but a blast spares only someone who is wholly behind cover.
func (c charge) exposed(tall, hidden, standing float64) float64 {
	if c.energy == body.Blast && hidden < tall {
		return 1
	}
	return max(tall-hidden, 0) / standing
}

// blast falls on friend and enemy alike. Cover counts if it lies toward the burst.
// share is how much of the one who set it off was still in the fight.
func (w *World) blast(by mind.ID, at geo.Spot, c charge, share float64) {
	const burstHeight, throughWalls = 0.3, 0.1
	v, build := w.rules.params, &w.rules.build
	w.alarmTown(&w.Bodies[by], at.Vec, at.Vec)
	w.scratch.near = w.crowd.within(at.Vec, max(c.suppresses, c.hits), w.scratch.near[:0])
	for _, who := range w.scratch.near {
		body := &w.Bodies[who]
		if !body.Health.Alive() {
			continue
		}
		distance, hidden := body.At.Dist(at.Vec), w.terrain.Shelter(at, burstHeight, body.At)
		sheltered := min(hidden/build.Height[trace.Kneeling], 1)
		weight := share * c.weight * (1 - distance/c.suppresses) * (1 - float64(v[coverSpares]*sheltered))
		if sheltered == 1 && at.Floor|body.At.Floor != 0 {
			weight *= throughWalls
		}
		if weight > 0 {
			w.hearBlast(who, mind.Sound{Noise: mind.Blast, At: at.Vec, Floor: at.Floor, Weight: float32(weight)})
		}
		near := max(1-distance/c.hits, 0)
		chance := near * near * c.exposed(build.Height[body.Posture], hidden, build.Height[trace.Standing])
		if w.setup.Expected {
			w.expose(who, by, at.Vec, share*chance*w.injures(body, c.effect))
		} else if w.setup.Casualties && body.Dice.Chance(chance, forFragment, w.Now) {
			w.wound(who, by, at.Vec, c.effect, w.Now*mostRounds)
		}
	}
}

// hearBlast gives a person a sound that comes from nobody.
func (w *World) hearBlast(who mind.ID, sound mind.Sound) {
	if senses := &w.Senses[who]; w.Bodies[who].thinks() && !w.rules.deaf {
		sound.Who = mind.Nobody
		senses.Sounds, senses.Startled = append(senses.Sounds, sound), true
	}
}
