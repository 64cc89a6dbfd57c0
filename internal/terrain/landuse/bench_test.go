package landuse

import (
	"math/rand/v2"
	"testing"

	"picket/internal/terrain/streets"
)

func BenchmarkOf(b *testing.B) {
	for _, file := range []string{"village-neudrossenfeld.osm", "town-monaco.osm.pbf", "city-vancouver.osm.pbf"} {
		b.Run(file, func(b *testing.B) {
			m := realMap(b, file)
			for b.Loop() {
				Of(m)
			}
		})
	}
}

// BenchmarkWalks takes trips of 0.2 to 4 km between Vancouver's doors, each with a zone of 60 to 150 m on its way.
func BenchmarkWalks(b *testing.B) {
	type trip struct {
		from, to int32
		zones    []streets.Zone
	}
	town := Of(realMap(b, "city-vancouver.osm.pbf"))
	r, dice := town.Streets.NewRouter(), rand.New(rand.NewPCG(1, 2))
	var trips []trip
	var path []int32
	for len(trips) < 50_000 {
		from, to := town.Sites[dice.IntN(len(town.Sites))].Door, town.Sites[dice.IntN(len(town.Sites))].Door
		if way, metres, _ := r.Route(from, to, nil); metres >= 200 && metres <= 4000 {
			trips = append(trips, trip{from, to, []streets.Zone{{At: town.Streets.Points[way[dice.IntN(len(way))]], Radius: 60 + 90*dice.Float64()}}})
		}
	}
	run := func(name string, walk func(trip)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				walk(trips[i%len(trips)])
			}
		})
	}
	run("Metres", func(t trip) { r.Metres(t.from, t.to) })
	run("Route", func(t trip) { path, _, _ = r.Route(t.from, t.to, path[:0]) })
	run("Around", func(t trip) { path, _, _ = r.Around(t.from, t.to, t.zones, path[:0]) })
	run("Nearest", func(t trip) { town.Streets.Nearest(town.Streets.Points[t.from].Lerp(t.zones[0].At, 0.01)) })
}
