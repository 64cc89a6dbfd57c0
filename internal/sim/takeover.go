package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/terrain/nav"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// Driver is who decides what a person does.
type Driver uint8

// The drivers. A person who has been taken is a Trainee's until he is sent a raw intent.
const (
	OwnMind Driver = iota
	Trainee
	RawIntents
)

// Steer is a raw intent or a direction for someone who has been taken.
type Steer struct {
	Who       mind.ID
	Raw       *mind.Intent
	Direction mind.Direction
}

// Apart returns a copy that shares nothing with its sender, for the nth of several who are sent to one point.
func (s Steer) Apart(n int) Steer {
	d := &s.Direction
	for _, point := range []**geo.Vec{&d.Go, &d.Face, &d.Fire, &d.Grenade, &d.Smoke} {
		if *point != nil {
			*point = new(**point)
		}
	}
	if d.Go != nil {
		spacing := 2.5
		if d.Floor != 0 {
			spacing = 0.8
		}
		*d.Go = d.Go.Along(geo.Heading(goldenAngle*float64(n)), spacing*math.Sqrt(float64(n)))
	}
	if s.Raw != nil {
		if s.Raw = new(*s.Raw); s.Raw.Message.Order != nil {
			s.Raw.Message.Order = new(*s.Raw.Message.Order)
		}
	}
	return s
}

// Taken reports whether a soldier has been taken over.
func (w *World) Taken(id mind.ID) bool { return w.Wills[id].Driver != OwnMind }

// Take stops a soldier where he is, to wait for directions or intents.
func (w *World) Take(id mind.ID) {
	if w.watchTaken(id); !w.Taken(id) {
		w.drive(id, Trainee)
	}
}

// Release gives a soldier back to his own mind, which has gone on perceiving meanwhile.
func (w *World) Release(id mind.ID) {
	w.drive(id, OwnMind)
	delete(w.perceived, id)
}

func (w *World) drive(id mind.ID, driver Driver) {
	person, will := &w.Minds[id], &w.Wills[id]
	if will.Driver == driver {
		return
	}
	will.Driver, will.Action, w.Senses[id].Startled = driver, mind.Action{}, true
	person.Memory, person.Directed, person.Post.Chosen = pandemonium.Memory{}, nil, false
	if driver != OwnMind {
		person.Directed = &behavior.Directed{Posture: w.Bodies[id].Posture}
	}
}

// CheckSteer says what is wrong with a steer, if anything.
func (w *World) CheckSteer(s *Steer) error {
	d := &s.Direction
	points := []*geo.Vec{d.Go, d.Face, d.Fire, d.Grenade, d.Smoke}
	if raw := s.Raw; raw != nil {
		points = append(points, &raw.Toward, &raw.Face, &raw.Aim.At, &raw.SmokeAt, &raw.Deed.At.Vec, &raw.Message.Report.At, &raw.Message.Report.Velocity,
			&geo.Vec{X: raw.Speed, Y: raw.Narrowing}, &geo.Vec{X: raw.Aim.Height, Y: raw.Aim.Steadiness})
		if order := raw.Message.Order; order != nil {
			points = append(points, &order.To.Vec, &order.Facing, &geo.Vec{X: order.Pace})
		}
	}
	const farthest = 1e6
	switch {
	case slices.ContainsFunc(points, func(p *geo.Vec) bool { return p != nil && !(math.Abs(p.X) <= farthest && math.Abs(p.Y) <= farthest) }):
		return errors.New("a number is not between -1,000,000 and 1,000,000")
	case s.Raw != nil && *d != mind.Direction{}:
		return errors.New("a raw intent cannot go with a direction")
	case s.Raw != nil:
		return w.checkRaw(s.Raw)
	case !slices.Contains([]string{"", "standing", "kneeling", "prone"}, d.Posture):
		return fmt.Errorf("posture must be standing, kneeling or prone, not %q", d.Posture)
	case !slices.Contains([]string{"", "free", "hold"}, d.Weapons):
		return fmt.Errorf("weapons must be free or hold, not %q", d.Weapons)
	case d.Floor != 0 && !w.hasFloor(d.Floor):
		return fmt.Errorf("the map has no floor %d", d.Floor)
	}
	return nil
}

func (w *World) hasFloor(floor int32) bool {
	building := mind.BuildingOf(floor)
	if floor < 0 || building < 0 || int(building) >= len(w.terrain.Plan.Buildings) {
		return false
	}
	house := w.terrain.Interior(building)
	return house != nil && mind.StoreyOf(floor) < len(house.Meshes)
}

func (w *World) checkRaw(raw *mind.Intent) error {
	said := &raw.Message
	switch {
	case raw.Posture > trace.Prone || raw.Speech > mind.GoOn || raw.Deed.Kind > mind.Capture || said.Order != nil && said.Order.Formation > mind.Wedge:
		return errors.New("there is no such posture, speech, deed or formation")
	case w.terrain.MeshOf(raw.Aim.Floor) == nil || w.terrain.MeshOf(raw.Deed.At.Floor) == nil || w.terrain.MeshOf(said.Report.Floor) == nil:
		return errors.New("nobody in this run has been sent to that floor")
	case said.Signal != nil || said.Call != nil:
		return errors.New("he can speak a report or an order, but not a signal or a call; give his unit a mission instead")
	case said.Report.Who < mind.Nobody || said.Report.Who >= w.soldiers():
		return fmt.Errorf("there is no soldier %d to report", said.Report.Who)
	}
	return nil
}

// Steer passes on a steer that has been checked, at the start of the next step.
func (w *World) Steer(s Steer) { w.Steers = append(w.Steers, s) }

func (w *World) steer(s *Steer) {
	switch body := &w.Bodies[s.Who]; {
	case !w.Taken(s.Who) || !body.thinks():
	case s.Raw != nil:
		w.drive(s.Who, RawIntents)
		w.intend(body, *s.Raw)
	default:
		w.drive(s.Who, Trainee)
		var goal geo.Spot
		if s.Direction.Go != nil {
			goal = w.standingNear(body, *s.Direction.Go, s.Direction.Floor)
		}
		w.Minds[s.Who].Directed.Direct(&s.Direction, goal)
	}
}

// standingNear returns the spot nearest to a point that someone could get to.
func (w *World) standingNear(body *Body, point geo.Vec, floor int32) geo.Spot {
	w.admit(mind.BuildingOf(floor))
	mesh, region := w.terrain.MeshOf(floor), int32(nav.AnyRegion)
	if from := body.At; floor == 0 {
		if house, _ := w.roomOf(body); house != nil {
			for _, opening := range house.Outer {
				if o := &house.Openings[opening]; o.Passable {
					from = o.Ends[1]
					break
				}
			}
		}
		region = mesh.Region(from)
	}
	if spot, found := mesh.Nearest(point, region); found {
		return spot
	}
	return body.At
}

// intend makes an intent from outside a person's will. It can ask no more of his body than his own mind could.
func (w *World) intend(body *Body, intent mind.Intent) {
	person, will, said := &w.Minds[body.ID], &w.Wills[body.ID], &intent.Message
	intent.Aim.Steadiness, intent.Narrowing = min(cmp.Or(intent.Aim.Steadiness, 1), 1), geo.Clamp(intent.Narrowing, 0, 1)
	if intent.FireAt != 0 {
		intent.FireAt = max(intent.FireAt, w.Now)
	}
	if said.Report.Who != mind.Nobody {
		said.Report.Relation, said.Report.Source, said.Report.When = w.relation(body, &w.Bodies[said.Report.Who]), mind.Seen, w.Now
		if said.Report.Threatened = mind.Never; said.Report.Relation == mind.Enemy {
			said.Report.Threatened = w.Now
		}
	}
	if told := said.Order; told != nil && body.At.Floor == 0 {
		said.Order = &mind.Order{
			Issuer: body.ID, Issued: w.Now, Formation: told.Formation, Pace: geo.Clamp(told.Pace, 0, person.RunSpeed), From: body.At,
			To: w.standingNear(body, told.To.Vec, 0), Facing: cmp.Or(told.Facing.Unit(), body.Facing), Retreat: told.Retreat, Mission: person.Mission,
		}
	} else {
		said.Order = nil
	}
	if intent.Speech == mind.Begin {
		person.Intent.Message = intent.Message
	}
	intent.Enter = false
	will.Action, will.Face, will.Posture = intent.Action, intent.Face, intent.Posture
}
