package sim

import (
	"slices"

	"picket/geo"
	"picket/internal/town"
	"picket/mind"
)

var forRoom = mind.For("own room")

// beingCleared returns the buildings that someone is clearing, or is about to go into to clear.
func (w *World) beingCleared() (buildings []int32) {
	for _, team := range w.presences() {
		if inside := w.Minds[team.Who].Inside; inside != nil && inside.Duty.Task == mind.Clear && !slices.Contains(buildings, inside.Building) {
			buildings = append(buildings, inside.Building)
		}
	}
	return buildings
}

// findOccupants adds the civilians who are in a building to those who are to be given bodies, each in a room of his own choosing.
// They are at most one for each room, so that the rooms stay passable; the rest are taken to have got out of the way.
func (w *World) findOccupants(building int32, people []town.Passerby, spots []geo.Spot) ([]town.Passerby, []geo.Spot) {
	house := w.terrain.Admitted(building)
	room := min(len(house.Rooms), int(w.rules.params[mostBodies])-w.civilianBodies()-len(people))
	for _, body := range w.Bodies[w.soldiers():] {
		if mind.BuildingOf(body.At.Floor) == building && !body.outsider() {
			room--
		}
	}
	for _, person := range w.town.EmbodyIndoors(building, room) {
		people, spots = append(people, person), append(spots, house.Rooms[int(person.Dice.Uniform(forRoom, 0)*float64(len(house.Rooms)))].Middle)
	}
	return people, spots
}
