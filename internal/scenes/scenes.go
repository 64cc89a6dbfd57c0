// Package scenes writes seeded scenarios for any map. Tests and benchmarks share them.
package scenes

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain"
	"picket/mind"
)

// Scenes draws places on one map.
type Scenes struct {
	ground *terrain.Map
	random *rand.Rand
}

// On returns scenes for a map.
func On(ground *terrain.Map, seed uint64) *Scenes {
	return &Scenes{ground, rand.New(rand.NewPCG(seed, 0))}
}

// Spot returns a place to stand near a random building, so that scenes fall where the town is.
func (s *Scenes) Spot() geo.Spot {
	p := s.ground.Plan
	size := p.Bounds.Size()
	point := p.Bounds.Min.Add(geo.Vec{X: size.X * s.random.Float64(), Y: size.Y * s.random.Float64()})
	if len(p.Buildings) > 0 {
		point = p.Buildings[s.random.IntN(len(p.Buildings))].Parts[0].Outer[0]
	}
	return s.around(point, 0, 30)
}

func (s *Scenes) around(centre geo.Vec, least, most float64) geo.Spot {
	spot, _ := s.ground.Usable(centre.Along(geo.Heading(360*s.random.Float64()), least+(most-least)*s.random.Float64()))
	return spot
}

// Place writes a spot as a scenario does.
func Place(spot geo.Spot) string { return fmt.Sprintf("{x: %.2f, y: %.2f}", spot.X, spot.Y) }

// Moves returns the units of a scenario in which so many teams of one side each move up to so far, as the crow flies.
func (s *Scenes) Moves(teams int, distance float64) string {
	var text strings.Builder
	text.WriteString("units:\n")
	for i := range teams {
		from := s.Spot()
		fmt.Fprintf(&text, "  team%d: {size: %d, at: %s, mission: {move: %s}}\n",
			i, 3+s.random.IntN(7), Place(from), Place(s.around(from.Vec, distance/10, distance)))
	}
	return text.String()
}

// Firefights returns the units of a scenario with so many fights of 14: a squad attacks
// five defenders whom its leader can see, from 60 to 200 m away if the map has such a view.
func (s *Scenes) Firefights(fights int) string {
	var text strings.Builder
	text.WriteString("units:\n")
	for i := range fights {
		var from, to geo.Spot
		for range 1000 {
			from = s.Spot()
			to = s.around(from.Vec, 60, 200)
			if hidden, foliage := s.ground.Sight(from, 1.6, to); hidden == 0 && foliage == 0 && from.Dist(to.Vec) >= 60 {
				break
			}
		}
		fmt.Fprintf(&text, "  blue%d: {side: blue, type: squad, at: %s, mission: {attack: %s}}\n", i, Place(from), Place(to))
		fmt.Fprintf(&text, "  red%d: {side: red, size: 5, at: %s, facing: %s, mission: {defend: %[2]s}}\n", i, Place(to), Place(from))
	}
	return text.String()
}

// Approach returns a place that can be fired on from 60 m or more, and a start about so far from it on that side.
func (s *Scenes) Approach(distance float64) (from, to geo.Spot) {
	for range 1000 {
		to = s.Spot()
		view := s.around(to.Vec, 80, 160)
		from, _ = s.ground.Usable(to.Along(to.Toward(view.Vec), distance))
		if hidden, foliage := s.ground.Sight(view, 1.6, to); hidden == 0 && foliage == 0 && view.Dist(to.Vec) >= 60 && from.Dist(to.Vec) > 0.9*distance {
			break
		}
	}
	return from, to
}

// Attack returns the units of a scenario in which blue has one order, to attack the place that red defends 350 m away.
// Each is described by keys such as "type: platoon".
func (s *Scenes) Attack(blue, red string) string {
	from, to := s.Approach(350)
	return fmt.Sprintf("units:\n  blue: {side: blue, %s, at: %s, mission: {attack: %s}}\n  red: {side: red, %s, at: %[3]s, facing: %[2]s, mission: {defend: %[3]s}}\n",
		blue, Place(from), Place(to), red)
}

// Siege returns the units of a scenario in which some of a unit clear a random building that so many defend, and that building's index.
// The attackers start close by. It is false if the building drawn has no interior.
func (s *Scenes) Siege(attackers string, defenders int) (text string, building int32, found bool) {
	building = int32(s.random.IntN(len(s.ground.Plan.Buildings)))
	house := s.ground.Interior(building)
	if house == nil {
		return "", building, false
	}
	inside := house.Rooms[s.random.IntN(len(house.Rooms))].Middle
	place := fmt.Sprintf("{building: %s}", Place(inside))
	return fmt.Sprintf("units:\n  blue: {side: blue, type: %s, at: %s, mission: {clear: %s}}\n  red: {side: red, size: %d, at: %[3]s, mission: {defend: %[3]s}}\n",
		attackers, Place(s.around(inside.Vec, 20, 40)), place, defenders), building, true
}

// RoomFight returns the units of a fight of 14 on one floor of a random building of 6 to 40 rooms a storey: a squad has come in by the door, and five hold the rooms.
func (s *Scenes) RoomFight() string {
	for {
		house := s.ground.Interior(int32(s.random.IntN(len(s.ground.Plan.Buildings))))
		if house == nil || len(house.Rooms) < 6*len(house.Storeys) || house.Storeys[0].Level != 0 {
			continue
		}
		at := func(spot geo.Spot) string { return fmt.Sprintf("{x: %.2f, y: %.2f, floor: 0}", spot.X, spot.Y) }
		ground := slices.DeleteFunc(slices.Clone(house.Rooms), func(room mind.Room) bool { return mind.StoreyOf(room.Middle.Floor) != 0 })
		slices.SortStableFunc(ground, func(a, b mind.Room) int { return cmp.Compare(b.Area, a.Area) })
		floor := fmt.Sprintf("{building: %s, floor: 0}", Place(ground[0].Middle))
		return fmt.Sprintf("units:\n  blue: {type: squad, at: %s, mission: {clear: %s}}\n  red: {side: red, size: 5, at: %s, mission: {defend: %[2]s}}\n",
			at(ground[0].Middle), floor, at(ground[1].Middle))
	}
}
