package sim

import (
	"cmp"
	"maps"

	"picket/engine"
	"picket/geo"
	"picket/internal/param"
	"picket/internal/terrain/nav"
	"picket/mind"
	"picket/trace"
)

var arrival = param.Declare("engine.arrival", 0.5, 0, 5, "m", param.Assumed, "In minds-only runs, a body that its engine stops this close to where it was heading is taken to be there.")

const (
	// fastestOnFoot is in metres a second. Anyone faster is being carried, which is no work.
	fastestOnFoot = 8.0
	// stillAfter is how long, in seconds, someone of whom there is no news is taken to keep moving.
	stillAfter = 0.45
	// wallError is how far, in metres, an engine's walls may be from the map's.
	wallError = 1.5
)

// Report takes in a batch that has been checked, as the outcome of the step that has just ended.
func (w *World) Report(b *engine.Batch) {
	c, events, opened := w.Ceded, len(w.frame.Events), len(w.frame.Opened)
	if c.Clock, c.Batches = float64(w.Now)/trace.StepsPerSecond, c.Batches+1; b.Time != nil {
		c.Clock = *b.Time
	}
	for i := range b.Percepts {
		w.reportBody(&b.Percepts[i])
	}
	w.crowd.refresh(w)
	w.placeSpeakers()
	for i := range b.Shots {
		w.reportShot(&b.Shots[i])
	}
	for _, blast := range b.Blasts {
		w.reportBlast(blast)
	}
	for i := range b.Percepts {
		w.reportKit(&b.Percepts[i])
		w.reportHealth(&b.Percepts[i])
		w.reportSenses(&b.Percepts[i])
	}
	c.Events, c.Opened = append(c.Events, w.frame.Events[events:]...), append(c.Opened, w.frame.Opened[opened:]...)
	w.frame.Events, w.frame.Opened = w.frame.Events[:events], w.frame.Opened[:opened]
}

func (w *World) reportBody(p *engine.Percept) {
	body, mirror := &w.Bodies[*p.Who], &w.Ceded.People[*p.Who]
	if p.At != nil {
		w.place(body, mirror, p.At)
	}
	if p.Facing != nil {
		mirror.OwnFacing, body.Facing = true, direction(*p.Facing)
	}
	if p.Posture != nil && body.Health.Alive() {
		mirror.OwnPosture = true
		w.pose(body, *p.Posture)
	}
	if p.Hindered != nil {
		if mirror.OwnHindered, body.Gait.Hindered = true, 0; *p.Hindered {
			body.Gait.Hindered = 1
		}
	}
	if len(p.Body) > 0 {
		if mirror.Signals == nil {
			mirror.Signals = map[string]float64{}
		}
		maps.Copy(mirror.Signals, p.Body)
	}
}

// direction leaves a unit vector exactly as it is.
func direction(v geo.Vec) geo.Vec {
	if length2 := v.Dot(v); length2 > 1-1e-9 && length2 < 1+1e-9 {
		return v
	}
	return v.Unit()
}

func (w *World) pose(body *Body, posture trace.Posture) {
	if posture != body.Posture {
		body.Posture, body.Changed = posture, w.Now
	}
}

// place puts a body on the mesh, as near as can be to where the engine has it.
func (w *World) place(body *Body, mirror *Mirror, at *engine.Place) {
	floor, seconds := *cmp.Or(at.Floor, &body.At.Floor), w.Ceded.Clock-mirror.Placed
	if seconds > 0 {
		body.Velocity = at.Sub(mirror.Reported).Scale(1 / seconds)
	}
	if at.Vec != mirror.Reported || floor != body.At.Floor {
		body.At, body.Changed = w.spotNear(body.At, at.Vec, floor), w.Now
	}
	if !(body.Velocity.Len() < 2*fastestOnFoot) {
		body.Velocity = geo.Vec{}
	}
	// From is where he was when his work was last reckoned.
	if flesh := &w.Flesh[body.ID]; body.At.Dist(flesh.From) > fastestOnFoot*mind.Seconds(bodiesEvery) {
		flesh.From, flesh.Elevation = body.At.Vec, w.terrain.Underfoot(body.At)
	}
	mirror.Reported, mirror.Placed = at.Vec, w.Ceded.Clock
}

// spotNear keeps to the ground that he was on, unless the point is well clear of it.
func (w *World) spotNear(from geo.Spot, point geo.Vec, floor int32) geo.Spot {
	w.admit(mind.BuildingOf(floor))
	mesh := w.terrain.MeshOf(floor)
	if floor == from.Floor {
		if spot, open := mesh.Cast(from, point); open {
			return spot
		}
		if spot, found := mesh.Nearest(point, mesh.Region(from)); found && spot.Dist(point) < wallError {
			return spot
		}
	}
	if spot, found := mesh.Nearest(point, nav.AnyRegion); found {
		return spot
	}
	return from
}

func (w *World) reportKit(p *engine.Percept) {
	body := &w.Bodies[*p.Who]
	body.Rounds, body.Smoke, body.Grenades = *cmp.Or(p.Rounds, &body.Rounds), *cmp.Or(p.Smoke, &body.Smoke), *cmp.Or(p.Grenades, &body.Grenades)
	body.Loaded = min(body.Loaded, body.Rounds)
	if p.Stoppage != nil && *p.Stoppage != body.Stoppage {
		body.Stoppage, w.Senses[body.ID].Startled = *p.Stoppage, true
	}
}

// reportHealth lets wounds heal, but nobody takes back a surrender or a death.
func (w *World) reportHealth(p *engine.Percept) {
	body := &w.Bodies[*p.Who]
	if p.Health == nil || !body.Health.Alive() {
		return
	}
	// Its words for the dead and for prisoners leave out their wounds.
	health := *p.Health | body.Health&trace.Surrendered
	if !p.Health.Active() {
		health |= body.Health
	}
	switch worse := health &^ body.Health; {
	case worse&^trace.Surrendered != 0 && p.HitBy != nil:
		w.hurt(body.ID, *p.HitBy, w.Bodies[*p.HitBy].At.Vec, health)
	case worse&^trace.Surrendered != 0:
		w.suffer(body.ID, health)
		w.emit(trace.Hit, body.ID, mind.Nobody, body.At.Vec, health.String())
	case worse != 0:
		w.emit(trace.Surrender, body.ID, mind.Nobody, body.At.Vec, "")
	}
	body.Health = health
}

// presume fills in whatever the engine has left unsaid about how the last step went.
func (w *World) presume() {
	for i := range w.Ceded.People {
		body, mirror, will := &w.Bodies[i], &w.Ceded.People[i], &w.Wills[i]
		if w.Ceded.Clock-mirror.Placed > stillAfter {
			body.Velocity = geo.Vec{}
		}
		if !body.thinks() {
			continue
		}
		wants := will.Speed > 0 && !body.rooted()
		// Minds walk to within centimetres of a corner, and few engines do.
		if wants && body.Changed < w.Now && mirror.Reported.Dist(will.Toward) < w.rules.params[arrival] {
			body.At = w.spotNear(body.At, will.Toward, body.At.Floor)
		}
		if !mirror.OwnFacing {
			w.turn(body, will.Face)
		}
		if !mirror.OwnPosture && wants {
			w.pose(body, trace.Standing)
		} else if !mirror.OwnPosture {
			w.pose(body, will.Posture)
		}
		if !mirror.OwnHindered {
			presumeGait(body, wants, will.Speed)
		}
		overrideSignals(&w.Flesh[i].Signals, mirror.Signals)
	}
	w.crowd.refresh(w)
}

// presumeGait allows a second for a body to turn and get going.
func presumeGait(body *Body, wants bool, speed float64) {
	gait := &body.Gait
	if gait.Trying++; !wants || body.At.Dist(gait.Mark) > 0.2*min(speed, 1) {
		gait.Trying, gait.Mark = 0, body.At.Vec
	}
	gait.Hindered = max(gait.Trying-mind.Second, 0)
}
