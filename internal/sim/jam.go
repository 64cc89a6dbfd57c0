package sim

import (
	"picket/geo"
	"picket/mind"
)

const (
	// squeezeAfter is how long he waits for someone in his way, and queueFor how much longer than one who is going the same way.
	squeezeAfter = mind.Second / 2
	queueFor     = 3 * mind.Second
	squeezeFor   = 3
	yieldFor     = mind.Second / 2
	// archedAfter is how long he is wedged within archWidth of a corner before all within archDepth give him room.
	archedAfter          = 6 * mind.Second
	archWidth, archDepth = 0.6, 3.0
)

// negotiate breaks a jam. Two who meet in a gap squeeze past each other; of
// two who wedge side by side in its mouth, one backs off.
func (w *World) negotiate(id, blocker mind.ID, toward geo.Vec) {
	me, other := &w.Bodies[id], &w.Bodies[blocker]
	if me.Gait.Hindered < squeezeAfter || other.Gait.Yielding >= w.Now {
		return
	}
	if me.Gait.Trying > archedAfter && me.At.Dist(toward) < archWidth {
		w.clearArch(id)
		return
	}
	apart := me.At.Toward(other.At.Vec)
	will := &w.Wills[blocker]
	moving := other.thinks() && will.Speed > 0
	// He queues behind someone who is going his way, but not for ever.
	leaving := moving && other.At.Toward(will.Toward).Dot(apart) > 0.2 && me.Gait.Trying < other.Gait.Trying+queueFor
	gain := me.At.Dist(toward) - other.At.Dist(toward)
	// Close to a corner, passing him gains nothing toward it but may well lead round it: he tries both ways in turn.
	if me.Gait.Trying/mind.Second%2 == 0 {
		gain = other.At.Sub(me.At.Vec).Dot(me.At.Toward(toward))
	}
	_, open := w.terrain.MeshOf(me.At.Floor).Cast(me.At, other.At.Vec)
	switch {
	case leaving:
	case open && (gain > 0.25 || !other.thinks()):
		if w.Now < other.Gait.Squeezing {
			return
		}
		me.At, other.At = other.At, me.At
		me.Gait.Squeezing, other.Gait.Squeezing, other.Changed = w.Now+squeezeFor, w.Now+squeezeFor, w.Now
		me.Gait.Hindered, other.Gait.Hindered = squeezeAfter, max(other.Gait.Hindered, 1)
	case !moving || me.Gait.Trying >= other.Gait.Trying:
		w.askWay(id, blocker)
	}
}

// clearArch makes a whole crowd step back from one who is wedged in the mouth of a gap. One at a time, none would have room to.
func (w *World) clearArch(id mind.ID) {
	for _, who := range w.Senses[id].Neighbours {
		if other := &w.Bodies[who]; other.thinks() && other.At.Floor == w.Bodies[id].At.Floor && other.At.Dist(w.Bodies[id].At.Vec) < archDepth {
			w.askWay(id, who)
			other.Gait.Yielding = w.Now + 3*yieldFor
		}
	}
}

// askWay makes someone back away from the one who asks.
func (w *World) askWay(asker, who mind.ID) {
	other := &w.Bodies[who]
	if !other.thinks() || other.Gait.Yielding >= w.Now {
		return
	}
	other.Gait.Yielding, other.Gait.YieldTo, other.Gait.Hindered = w.Now+yieldFor, asker, 1
	other.Gait.Away = w.Bodies[asker].At.Toward(other.At.Vec)
}

// backOff gives way, and passes the request on to whoever is behind.
func (w *World) backOff(id mind.ID) {
	body := &w.Bodies[id]
	length := 0.5 * min(w.rules.build.WalkSpeed, w.rules.build.TopSpeed(body.Health, w.Flesh[id].Signals.Run)) * mind.StepSeconds
	if blocker := w.weave(id, body.Gait.Away, length, 0); blocker != mind.Nobody && blocker != body.Gait.YieldTo {
		w.askWay(id, blocker)
	}
}
