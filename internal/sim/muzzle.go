package sim

import (
	"math"
	"slices"

	"picket/internal/param"
	"picket/mind"
)

var checksWithin = param.Declare("shoot.checks_fire", 12, 0, 15, "m", param.Assumed, "Distance within which he cannot fail to see a friend step in front of his weapon, and so does not pull the trigger.")

const (
	// inHisSights is the tangent of the angle, either side of the barrel, within which he does so.
	inHisSights = 0.1
	// atTheMuzzle is the distance at which even one who does not monitor his team does so.
	atTheMuzzle = 2
)

// muzzleCrossed reports whether a friend is right in front of someone who is about to fire.
// He meant to fire some steps ago, and in a doorway or a moving line that is long enough for one to get there.
func (w *World) muzzleCrossed(id mind.ID, aim *mind.Aim) bool {
	me := &w.Bodies[id]
	within := w.rules.params[checksWithin]
	direction, reach := me.At.Toward(aim.At), min(max(within*w.Minds[id].Traits.Monitor, min(within, atTheMuzzle)), me.At.Dist(aim.At))
	w.scratch.near = w.crowd.within(me.At.Vec, reach+longestStep, w.scratch.near[:0])
	return slices.ContainsFunc(w.scratch.near, func(who mind.ID) bool {
		other := &w.Bodies[who]
		offset := other.At.Sub(me.At.Vec)
		along := offset.Dot(direction)
		return along > 0 && along < reach && math.Abs(offset.Cross(direction)) < max(w.rules.build.Width*0.75, along*inHisSights) && other.Health.Alive() &&
			w.relation(me, other) <= mind.Friend && other.Posture <= me.Posture && w.terrain.Walls(me.At, other.At, 1) == 0
	})
}
