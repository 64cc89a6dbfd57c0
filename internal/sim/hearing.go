package sim

import (
	"math/bits"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	gunfireRange  = param.Declare("hearing.gunfire", 400, 0, 2000, "m", param.Assumed, "Distance within which a shot tells a listener where an enemy roughly is.")
	footstepRange = param.Declare("hearing.footsteps", 8, 0, 12, "m", param.Assumed, "Distance within which a moving enemy is heard, if no wall is between.")
	placingError  = param.Declare("hearing.error", 0.1, 0, 1, "share", param.Assumed, "Standard error in placing a sound, as a share of its distance.")
	presence      = param.Declare("morale.leader_within", 25, 0, 500, "m", param.Assumed, "Distance within which a leader is with his people, and lends them his morale and recovery.")

	forSoundEast  = mind.For("sound east")
	forSoundNorth = mind.For("sound north")
)

// mostSounds bounds what one person takes in between two thoughts.
const mostSounds = 32

// listening keeps the nearest sound of one look.
type listening struct {
	who       mind.ID
	noise     mind.Noise
	distance2 float64
}

// listenTo considers whether an enemy has been audible since the last look that reached as far as him.
func (w *World) listenTo(l *listening, me *Body, other *member, distance2 float64) {
	v := w.rules.params
	if age := w.Now - other.fired; age <= 1<<outerRing && distance2 < v[gunfireRange]*v[gunfireRange] {
		// A look of a smaller ring has had its chance at an older shot.
		if ring := bits.Len32(uint32(age - 1)); ring == 0 || distance2 > w.rules.earshot2[ring-1] {
			*l = listening{other.who, mind.Gunfire, distance2}
			return
		}
	}
	if distance2 < v[footstepRange]*v[footstepRange] {
		if body := &w.Bodies[other.who]; body.Velocity != (geo.Vec{}) && w.terrain.Walls(me.At, body.At, 1) == 0 {
			*l = listening{other.who, mind.Footsteps, distance2}
		}
	}
}

// sound lets a listener guess where a noise came from.
func (w *World) sound(listener, source mind.ID, sound mind.Sound) {
	me, other, senses := &w.Bodies[listener], &w.Bodies[source], &w.Senses[listener]
	if len(senses.Sounds) >= mostSounds || !me.thinks() || w.rules.deaf {
		return
	}
	// The first sound of danger is acted on at once; more of the same can wait for his next review.
	senses.Startled = senses.Startled || w.Now-senses.Alarmed > 2*mind.Second || senses.Alarmed == 0
	senses.Alarmed = w.Now
	// The error holds for some seconds, so that a run of noises does not average out to the truth.
	dice, occasion := me.Dice.About(other.Dice), w.Now/(5*mind.Second)
	wrong := geo.Vec{X: dice.Normal(forSoundEast, occasion), Y: dice.Normal(forSoundNorth, occasion)}
	sound.Who, sound.Floor, sound.At = other.ID, other.At.Floor, other.At.Along(wrong, w.rules.params[placingError]*me.At.Dist(other.At.Vec))
	senses.Sounds = append(senses.Sounds, sound)
}

// leaderBeside returns the most senior of a person's own appointed leaders who is alive and close enough to be heard, or Nobody.
func (w *World) leaderBeside(id mind.ID) mind.ID {
	me, beside, reach := &w.Bodies[id], mind.Nobody, w.rules.params[presence]
	unit := &w.briefs[me.Unit]
	for element := me.Team - w.Units[me.Unit].FirstTeam; element >= 0; element = unit.Chart[element].Parent {
		if who := unit.First + unit.Chart[element].First; who != id && w.Bodies[who].thinks() && w.Bodies[who].At.Dist2(me.At.Vec) < reach*reach {
			beside = who
		}
	}
	return beside
}
