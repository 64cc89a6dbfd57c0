package sim

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/mind"
	"picket/trace"
)

// Witness applies the rules of sight and of voices to a moment that has no World, such as one of a recording.
type Witness struct{ world World }

// NewWitness returns one for a step, at which the doors and the smoke stand as given.
func NewWitness(s *setup.Setup, step mind.Tick, scene *terrain.Scene, clouds []Cloud) *Witness {
	witness := &Witness{World{setup: s, rules: newRules(s), terrain: scene}}
	w := &witness.world
	w.Now, w.Clouds = step, slices.SortedFunc(slices.Values(clouds), func(a, b Cloud) int { return cmp.Compare(a.At.X, b.At.X) })
	w.followSun()
	return witness
}

func bodyIn(pose trace.Pose) *Body {
	return &Body{At: geo.Spot{Vec: pose.At, Floor: pose.Floor}, Facing: pose.Facing, Posture: pose.Posture, Fired: mind.Never}
}

// Sees reports whether someone could see a person who stood at a spot. A flash shows in the dark.
func (witness *Witness) Sees(pose trace.Pose, at geo.Spot, flash bool) bool {
	w, me, thing := &witness.world, bodyIn(pose), &Body{At: at, Fired: mind.Never}
	if flash {
		thing.Fired = w.Now
	}
	l, offset := looking{worker: &worker{world: w}, me: me, fieldEdge: w.rules.fieldEdge}, at.Sub(pose.At)
	if offset.Dot(offset) > w.rules.eyeshot2[outerRing] || !l.inField(offset) || w.lit(me, thing) == 0 || w.smoky(pose.At, at.Vec) {
		return false
	}
	_, share := l.showing(thing)
	return share > 0
}

// Hears reports whether someone could hear the voice of a person at a spot.
func (witness *Witness) Hears(pose trace.Pose, at geo.Spot) bool {
	w := &witness.world
	return pose.At.Dist(at.Vec) <= w.rules.params[voiceRange] && w.carries(&Body{At: at}, bodyIn(pose))
}
