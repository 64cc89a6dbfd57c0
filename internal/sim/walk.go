package sim

import (
	"math"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

const (
	// personalSpace is the closest that two people's centres come.
	personalSpace = 0.5
	// giveWay is the distance at which he starts to steer round someone ahead.
	giveWay = 1.4
	// longestStep is a stride at a run, and a squeeze past someone whom a stride another way would have touched.
	longestStep = 2.0
	// closing is more than two people can come nearer from one set of bearings to the next, running and squeezing past others.
	closing = 6.0
	// reachOfOthers is how near someone must be when he takes his bearings to get in his way before the next.
	reachOfOthers = personalSpace + closing
	// dithersAfter is how long he goes without headway before it counts as being hindered.
	dithersAfter = 2 * mind.Second
	// stuckAfter and headway define being stuck: wanting to move for so long without getting so far.
	stuckAfter = 30 * mind.Second
	headway    = 1.0
)

// Gait is the state of a person's walking.
type Gait struct {
	// Hindered counts the steps in a row that have got him little of the way.
	Hindered mind.Tick
	// Until the step Squeezing, he is getting past someone and takes no step of his own.
	Squeezing mind.Tick
	// Trying counts the steps that he has wanted to move since he left Mark.
	Mark   geo.Vec
	Trying mind.Tick
	// Until the step Yielding, he backs off in direction Away to let YieldTo through.
	Yielding mind.Tick
	Away     geo.Vec
	YieldTo  mind.ID
	Stuck    bool
}

// sidesteps are the turns that he tries when the way is blocked, to the right first.
var sidesteps = func() (turns [7]geo.Vec) {
	for i, degrees := range [...]float64{0, 25, -25, 55, -55, 85, -85} {
		turns[i] = geo.Heading(degrees)
	}
	return turns
}()

// turn brings his facing toward the intended one.
func (w *World) turn(body *Body, face geo.Vec) {
	if body.Facing == face {
		return
	}
	most := w.rules.turnStep
	if length2 := face.Dot(face); !(math.Abs(length2-1) < 1e-9) {
		if !(length2 > 0 && length2 < math.MaxFloat64) {
			return
		}
		face = face.Unit()
	}
	if body.Facing.Dot(face) >= most.Y {
		body.Facing = face
		return
	}
	if body.Facing.Cross(face) > 0 {
		most.X = -most.X
	}
	body.Facing = body.Facing.Turn(most)
}

// walk moves a person one step, never through a wall or another person.
func (w *World) walk(id mind.ID, will *Will) {
	body := &w.Bodies[id]
	gait, start := &body.Gait, body.At
	wants := will.Speed > 0 && !body.rooted()
	switch {
	case gait.Squeezing > w.Now || body.rooted():
	case gait.Yielding >= w.Now:
		w.backOff(id)
	case wants:
		w.stride(id, will)
	default:
		gait.Hindered = 0
	}

	posture := min(will.Posture, trace.Prone)
	if body.Velocity = body.At.Sub(start.Vec).Scale(trace.StepsPerSecond); gait.Squeezing > w.Now {
		body.Velocity = geo.Vec{}
	}
	if wants {
		posture = trace.Standing
	}
	if body.At != start || posture != body.Posture {
		body.Posture, body.Changed = posture, w.Now
	}

	if gait.Trying++; !wants || body.At.Dist2(gait.Mark) > headway*headway {
		gait.Trying, gait.Mark = 0, body.At.Vec
	} else if gait.Trying == stuckAfter {
		w.emit(trace.Stuck, id, mind.Nobody, will.Toward, "")
		if !gait.Stuck {
			gait.Stuck = true
			w.Stuck++
		}
	}
}

func (w *World) stride(id mind.ID, will *Will) {
	body := &w.Bodies[id]
	start, distance := body.At, body.At.Dist(will.Toward)
	if !(distance > 0 && distance < math.MaxFloat64) {
		body.Gait.Hindered++
		return
	}
	direction := will.Toward.Sub(start.Vec).Scale(1 / distance)
	speed := min(will.Speed, w.rules.build.TopSpeed(body.Health, w.Flesh[id].Signals.Run))
	speed = w.meanSpeed(id, speed)
	length := min(speed*mind.StepSeconds, distance)

	blocker := w.weave(id, direction, length, distance)
	// Dodging to and fro in front of someone is no better than standing still.
	dithering := body.Gait.Trying > dithersAfter && speed*mind.Seconds(body.Gait.Trying) > 2*headway
	if body.At.Sub(start.Vec).Dot(direction) > 0.3*length && !dithering {
		body.Gait.Hindered = 0
	} else if body.Gait.Hindered++; blocker != mind.Nobody {
		w.negotiate(id, blocker, will.Toward)
	}
}

// weave takes the step nearest to direction that keeps clear of everyone, and
// returns whoever stood in the way of the straight one.
func (w *World) weave(id mind.ID, direction geo.Vec, length, distance float64) (blocker mind.ID) {
	body := &w.Bodies[id]
	mesh := w.terrain.MeshOf(body.At.Floor)
	near := w.neighbours(id)
	direction = w.veer(body, direction, min(distance, giveWay), near)
	blocker = mind.Nobody
	for i, sidestep := range sidesteps {
		to := mesh.Slide(body.At, body.At.Along(direction.Turn(sidestep), length))
		who := w.bumps(body, to.Vec, near)
		if i == 0 {
			blocker = who
		}
		if who == mind.Nobody && (i == 0 || to.Dist2(body.At.Vec) > 0.25*length*length) {
			body.At = to
			break
		}
	}
	return blocker
}

// neighbours returns the living who are close enough to be in his way. Outsiders are not: they could never be asked to make room.
func (w *World) neighbours(id mind.ID) []mind.ID {
	near, at := w.scratch.near[:0], w.Bodies[id].At
	for _, who := range w.Senses[id].Neighbours {
		if other := &w.Bodies[who]; other.At.Dist2(at.Vec) < 2*giveWay*giveWay && other.At.Floor == at.Floor && other.Health.Alive() && !other.outsider() {
			near = append(near, who)
		}
	}
	w.scratch.near = near
	return near
}

// veer bends his course round the nearest person ahead before they touch.
func (w *World) veer(body *Body, direction geo.Vec, reach float64, near []mind.ID) geo.Vec {
	bend := geo.North
	for _, who := range near {
		other := &w.Bodies[who]
		offset := other.At.Sub(body.At.Vec)
		ahead, left := offset.Dot(direction), direction.Cross(offset)
		if ahead <= 0 || ahead >= reach || math.Abs(left) > personalSpace || other.Velocity.Dot(direction) > body.Velocity.Dot(direction) {
			continue
		}
		// Someone behind a wall is in nobody's way.
		if _, open := w.terrain.MeshOf(body.At.Floor).Cast(body.At, other.At.Vec); open {
			if reach, bend = ahead, sidesteps[1]; left < -0.05 {
				bend = sidesteps[2]
			}
		}
	}
	return direction.Turn(bend)
}

// bumps returns whom he would walk into by stepping to a point. Moving apart is always allowed.
func (w *World) bumps(body *Body, to geo.Vec, near []mind.ID) mind.ID {
	for _, who := range near {
		at := w.Bodies[who].At.Vec
		if after := to.Dist2(at); after < personalSpace*personalSpace && after < body.At.Dist2(at) {
			return who
		}
	}
	return mind.Nobody
}
