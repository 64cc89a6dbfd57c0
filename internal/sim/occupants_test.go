package sim

import (
	"fmt"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/scenes"
	"picket/mind"
	"picket/trace"
)

// clearAtNight has a team clear a house with people asleep in it, of a town in which it is the same house every time.
func clearAtNight(t *testing.T, civilians int, seed uint64) *World {
	t.Helper()
	ground := generated(t, 20, 3)
	text := "start: 2027-06-14 02:00\nduration: 20m\ncasualties: false\nparameters: {profile.regular.mistakes: 0}\n"
	probe, residents := start(t, loadOn(t, ground, text+"civilians: 400"), Options{Seed: seed}), 0
	building := int32(-1)
	for residents < 5 {
		building++
		residents = len(probe.town.EmbodyIndoors(building, 5))
	}
	if civilians > 0 {
		text += fmt.Sprintf("civilians: %d\n", civilians)
	}
	house := ground.Interior(building)
	return start(t, loadOn(t, ground, text+fmt.Sprintf("units:\n  team: {grenades: 20, at: %s, mission: {clear: {building: %s}}}\n",
		scenes.Place(house.Openings[house.Outer[0]].Ends[1]), scenes.Place(house.Rooms[0].Middle))), Options{Seed: seed})
}

// suspectEveryRoom has the first unit believe that the enemy is wherever it has not yet been.
func suspectEveryRoom(w *World) {
	for i := range w.Units[0].End {
		for room := 0; w.Minds[i].Inside != nil && room < len(w.Minds[i].Inside.Map.Rooms); room++ {
			note := &w.Minds[i].Inside.Map.Rooms[room]
			note.Held = note.Cleared == 0
		}
	}
}

func TestOccupantsHaveBodiesWhileTheirHouseIsClearedAndAreSparedGrenades(t *testing.T) {
	for _, civilians := range []int{0, 400} {
		w, most, thrown := clearAtNight(t, civilians, 1), 0, 0
		for !w.Ended && w.Units[0].Status == mind.Active {
			step(t, w)
			// They come under suspicion once the team is well inside.
			if inside := w.Minds[0].Inside; inside != nil && (inside.Scene.Civilians || civilians == 0) {
				suspectEveryRoom(w)
				thrown += len(only(w.frame.Events, trace.Throw))
			}
			most = max(most, len(w.Bystanders))
		}
		runUntil(t, w, w.Now+30*mind.Second)
		wantAllDone(t, w)
		if occupied := civilians > 0; most > 0 != occupied || thrown > 0 == occupied || w.Minds[0].Inside.Scene.Civilians != occupied || len(w.Bystanders) != 0 {
			t.Errorf("in a town of %d, %d had bodies and %d still do; %d grenades were thrown", civilians, most, len(w.Bystanders), thrown)
		} else if occupied {
			everyoneIsSomewhere(t, w)
		}
	}
}

func TestHeHoldsFireForANeutralInTheLineButNotForOneBehindAWall(t *testing.T) {
	for at, holds := range map[geo.Vec]bool{{X: 11, Y: 5.1}: true, {X: 7, Y: 6.8}: false} {
		w := inCottage(t, "shut", fmt.Sprintf(`
duration: 20s
casualties: false
parameters: {profile.expert.mistakes: 0}
sides: {white: {neutral: [blue, red]}}
units:
  team: {size: 1, profile: expert, grenades: 0, at: {x: 14, y: 4, floor: 0}, facing: west, mission: {clear: Cottage}, operators: {charge: off, hide: off, clear: off}}
  dummy: {side: red, size: 1, inert: true, at: {x: 9, y: 6, floor: 0}}
  resident: {side: white, size: 1, inert: true, at: {x: %v, y: %v, floor: 0}}
`, at.X, at.Y), 1)
		// He is kept from stepping to where he would have a clear line.
		post := w.Bodies[0].At
		shots := slices.DeleteFunc(only(finish(t, w, func() { w.Bodies[0].At = post }), trace.Shot), func(e trace.Event) bool { return e.Step < 2*mind.Second })
		if len(shots) == 0 != holds {
			t.Errorf("with a neutral at %v he fired %d rounds", at, len(shots))
		}
	}
}
