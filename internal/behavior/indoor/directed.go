package indoor

import (
	"picket/geo"
	"picket/mind"
	"picket/mind/pandemonium"
)

// HeadFor plans the next step toward a spot that a trainee has pointed out, and reports whether he is in its room.
// If he does not know the way, he tries the doors that lie toward it. A spot in another building is reached by way of the outside.
func (f *Fighter) HeadFor(t *pandemonium.Turn, goal geo.Spot, speed float64) (inRoom bool) {
	room := int32(mind.Outside)
	if mind.BuildingOf(goal.Floor) == f.Building {
		room = f.Terrain.RoomAt(goal)
	}
	if room == f.Scene.Room {
		return true
	}
	f.Plan = Plan{}
	anyRoom := func(int32) float64 { return 0 }
	if !f.Map.knows(room) || !f.travel(room, speed, anyRoom) {
		f.exploreBy(speed, anyRoom, func(o *mind.Opening, beyond int32) float64 {
			const heed, eachStorey = 3, 100
			storeys := mind.StoreyOf(f.house.Rooms[beyond].Middle.Floor) - mind.StoreyOf(goal.Floor)
			return float64(heed*o.At.Dist(goal.Vec)) + float64(eachStorey*max(storeys, -storeys))
		})
	}
	if f.Plan.Deed.Kind != mind.NoDeed && !f.Percept.Busy {
		t.Wake("handle")
	}
	if f.Plan.Speed > 0 {
		t.Wake("move")
	}
	return false
}
