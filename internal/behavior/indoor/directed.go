package indoor

import (
	"picket/geo"
	"picket/mind"
	"picket/mind/pandemonium"
)

// HeadFor plans the next step toward a spot that a trainee has pointed out, and reports whether he is in its room.
// He explores if he does not know the way. A spot in another building is reached by way of the outside.
func (f *Fighter) HeadFor(t *pandemonium.Turn, goal geo.Spot, speed float64) (inRoom bool) {
	room := int32(mind.Outside)
	if mind.BuildingOf(goal.Floor) == f.Building {
		room = f.Terrain.RoomAt(goal)
	}
	if room == f.Scene.Room {
		return true
	}
	f.Plan = Plan{}
	if f.reach(room, speed, func(int32) float64 { return 0 }); f.Plan.Deed.Kind != mind.NoDeed && !f.Percept.Busy {
		t.Wake("handle")
	}
	if f.Plan.Speed > 0 {
		t.Wake("move")
	}
	return false
}
