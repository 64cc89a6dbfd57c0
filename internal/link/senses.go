package link

import (
	"slices"

	"picket/geo"
	"picket/internal/sim"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/mind"
	"picket/trace"
)

// senses says what the people through whose eyes a moment is seen could see and hear. It has none of them if the scenario cannot be read.
type senses struct {
	people  []trace.Pose
	scene   *terrain.Scene
	witness *sim.Witness
}

func (m *moment) newSenses() *senses {
	if m.setup == nil {
		return &senses{}
	}
	s := &senses{scene: m.setup.Map.NewScene(nil)}
	for _, who := range m.as {
		if pose := m.poses[who]; pose.Health.Alive() {
			if s.people = append(s.people, pose); pose.Floor != 0 && s.scene.Admit(mind.BuildingOf(pose.Floor)) {
				m.setDoors(s.scene, mind.BuildingOf(pose.Floor))
			}
		}
	}
	s.witness = sim.NewWitness(m.setup, m.step, s.scene, m.clouds())
	return s
}

// setDoors makes those of a building stand as the chronicle has left them.
func (m *moment) setDoors(scene *terrain.Scene, building int32) {
	house := scene.Admitted(building)
	states := map[string]plan.DoorState{"opened": plan.Open, "breached": plan.Open, "shut": plan.Shut, "locked": plan.Locked}
	for _, e := range m.past.lasting {
		for i := 0; e.Kind == trace.Door && i < len(house.Openings); i++ {
			o := &house.Openings[i]
			if o.Kind == mind.Door && same(o.At, e.To) && house.Storeys[mind.StoreyOf(house.Rooms[o.Rooms[0]].Middle.Floor)].Level == e.Level {
				scene.SetDoor(building, int32(i), states[e.Detail])
			}
		}
	}
}

// anyLevel is for a point of which only the place on the map is known.
const anyLevel = 1 << 10

// spot returns the place to look at, for something on a level that reaches so many metres from a point. Indoors he sees only his own floor.
func (s *senses) spot(pose trace.Pose, at geo.Vec, level int, reach float64) (_ geo.Spot, ok bool) {
	at = at.Along(at.Toward(pose.At), min(reach, at.Dist(pose.At)))
	building, metres := s.scene.BuildingNear(at)
	if building < 0 || metres > 0 {
		return geo.Spot{Vec: at}, level == 0 || level == anyLevel
	}
	house := s.scene.Admitted(building)
	ok = pose.Floor != 0 && building == mind.BuildingOf(pose.Floor) && house != nil && mind.StoreyOf(pose.Floor) < len(house.Storeys)
	return geo.Spot{Vec: at, Floor: pose.Floor}, ok && (level == anyLevel || level == house.Storeys[mind.StoreyOf(pose.Floor)].Level)
}

// sight is something to be seen.
type sight struct {
	at    geo.Vec
	level int
	// reach is how far it stands out from its point, and within how near he must be, unless that is 0.
	reach, within float64
	flash         bool
}

// inWall is the reach of what lies in a wall, such as a door or the end of a round.
const inWall = 0.5

func (s *senses) see(thing sight) bool {
	return slices.ContainsFunc(s.people, func(pose trace.Pose) bool {
		if thing.within > 0 && pose.At.Dist(thing.at) > thing.within {
			return false
		}
		spot, ok := s.spot(pose, thing.at, thing.level, thing.reach)
		return ok && s.witness.Sees(pose, spot, thing.flash)
	})
}

// feel reports whether something happened within so many metres of one of them, with no wall between.
func (s *senses) feel(at geo.Vec, metres float64) bool {
	return slices.ContainsFunc(s.people, func(pose trace.Pose) bool {
		if pose.At.Dist(at) > metres {
			return false
		}
		spot, ok := s.spot(pose, at, anyLevel, inWall)
		return ok && s.scene.Walls(geo.Spot{Vec: pose.At, Floor: pose.Floor}, spot, 1) == 0
	})
}

func (s *senses) hear(speaker geo.Spot) bool {
	return slices.ContainsFunc(s.people, func(pose trace.Pose) bool { return s.witness.Hears(pose, speaker) })
}
