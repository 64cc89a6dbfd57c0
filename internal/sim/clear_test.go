package sim

import (
	"fmt"
	"testing"

	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/internal/shareddata"
	"picket/mind"
)

// indoorPhysics returns a watcher that fails if anyone is outside the room that the mesh has him in, or stands on a neighbour.
func indoorPhysics(tb testing.TB, w *World) func() {
	return func() {
		for i := 0; i < len(w.Bodies) && w.Now%mind.Second == 0; i++ {
			body := &w.Bodies[i]
			if house, room := w.roomOf(body); house != nil && house.RoomAt(body.At.Floor, body.At.Vec) != room {
				tb.Fatalf("step %d: person %d at %v is not in %s", w.Now, i, body.At, house.Rooms[room].Name)
			}
		}
	}
}

func TestEveryClearOfARealBuildingComesToAnEnd(t *testing.T) {
	each := 100
	if testing.Short() {
		each = 3
	}
	for _, file := range []string{"village-neudrossenfeld.osm", "town-monaco.osm.pbf", "city-vancouver.osm.pbf"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			ground, err := setup.LoadMap(shareddata.Path(t, "maps/"+file), nil)
			if err != nil {
				t.Fatal(err)
			}
			draw, outcomes := scenes.On(ground, 1), map[string]int{}
			for run := 0; run < each; {
				units, building, found := draw.Siege([]string{"team", "team", "squad"}[run%3], 1+run%2)
				if !found {
					continue
				}
				run++
				w := start(t, loadOn(t, ground, "duration: 6h\nuntil: units.blue.mission != 'active'\n"+units), Options{Seed: uint64(run)})
				finish(t, w, indoorPhysics(t, w))
				blue, red := w.Facts().Units[0], w.Facts().Units[1]
				if outcomes[fmt.Sprint(blue.Mission, " against ", red.Mission)]++; blue.Mission == "active" || w.Stuck > 0 {
					t.Errorf("building %d with seed %d: %s after %v s, with %d stuck\n%s", building, run, blue.Mission, blue.MissionSeconds, w.Stuck, units)
				}
			}
			if t.Log(outcomes); 2*outcomes["done against failed"] < each {
				t.Errorf("outcomes: %v", outcomes)
			}
		})
	}
}
