package sim

import (
	"fmt"
	"testing"

	"picket/geo"
	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/internal/shareddata"
	"picket/internal/terrain"
	"picket/mind"
	"picket/trace"
)

func TestOnRealMaps(t *testing.T) {
	if testing.Short() {
		t.Skip("loads whole cities")
	}
	for file, tile := range map[string]string{
		"village-neudrossenfeld.osm": "N50E011.hgt.zip", "town-monaco.osm.pbf": "N43E007.hgt.zip", "city-vancouver.osm.pbf": "",
		"city-queens-village.osm.pbf": "", "indoor-massy-station.osm.pbf": "", "indoor-tu-dortmund.osm": "",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			var tiles []string
			if tile != "" {
				tiles = append(tiles, shareddata.Path(t, "maps/"+tile))
			}
			ground, err := setup.LoadMap(shareddata.Path(t, "maps/"+file), tiles)
			if err != nil {
				t.Fatal(err)
			}
			t.Run("200 random team moves arrive", func(t *testing.T) { movesArrive(t, ground) })
			t.Run("a quiet hour-long patrol never stalls", func(t *testing.T) { patrolNeverStalls(t, ground) })
			t.Run("firefights keep out of walls", func(t *testing.T) {
				w := start(t, loadOn(t, ground, "duration: 5m\n"+scenes.On(ground, 3).Firefights(10)), Options{Seed: 3})
				if finish(t, w, physics(t, w)); w.Stuck != 0 {
					t.Errorf("%d stuck", w.Stuck)
				}
			})
		})
	}
}

func movesArrive(t *testing.T, ground *terrain.Map) {
	draw := scenes.On(ground, 1)
	for move := range 200 {
		text := "duration: 4h\nuntil: units.team0.mission != 'active'\n" + draw.Moves(1, 600)
		w := start(t, loadOn(t, ground, text), Options{Seed: uint64(move)})
		if move%10 == 0 {
			finish(t, w, physics(t, w))
		}
		finish(t, w)
		wantAllDone(t, w)
		for i, body := range w.Bodies {
			if distance := body.At.Dist(w.setup.Units[0].Mission.Places[0].Vec); distance > 25 {
				t.Errorf("%s is %.0f m short", w.roster[i].Name, distance)
			}
		}
		if t.Failed() {
			t.Fatalf("move %d:\n%s", move, text)
		}
	}
}

func patrolNeverStalls(t *testing.T, ground *terrain.Map) {
	draw := scenes.On(ground, 2)
	w := start(t, loadOn(t, ground, fmt.Sprintf("duration: 1h\nunits: {alpha: {type: squad, at: %s, mission: {patrol: [%s, %s, %[1]s], loop: true}}}",
		scenes.Place(draw.Spot()), scenes.Place(draw.Spot()), scenes.Place(draw.Spot()))), Options{})
	walked, possible := make([]float64, len(w.Bodies)), 0.0
	events := finish(t, w, func() {
		pace := w.rules.build.WalkSpeed
		for i := range w.Flesh {
			pace = min(pace, w.Flesh[i].Signals.Walk)
		}
		if possible += pace * mind.StepSeconds; w.Now%(120*mind.Second) == 1 {
			possible = pace * mind.StepSeconds
		}
		for i, body := range w.Bodies {
			if body.Velocity != (geo.Vec{}) {
				walked[i] += body.Velocity.Len() * mind.StepSeconds
			}
			// Two minutes at a walk are 168 m on the level, and less on a hill; a halt at a place may take 45 s of them.
			if w.Now%(120*mind.Second) == 0 {
				if walked[i] < 80*possible/168 {
					t.Fatalf("%s walked only %.0f m of %.0f in the two minutes to step %d", w.roster[i].Name, walked[i], possible, w.Now)
				}
				walked[i] = 0
			}
		}
	})
	if changes := only(events, trace.Mode); len(changes) > 0 || w.Stuck > 0 {
		t.Errorf("%d stuck, and changes of mode: %v", w.Stuck, changes)
	}
}
