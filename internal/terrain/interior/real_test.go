package interior_test

import (
	"testing"

	"picket/internal/shareddata"
	"picket/internal/terrain"
	"picket/internal/terrain/osm"
	"picket/mind"
)

func load(tb testing.TB, file string) *terrain.Map {
	tb.Helper()
	p, err := osm.Load(shareddata.Path(tb, "maps/"+file))
	if err != nil {
		tb.Fatal(err)
	}
	m, err := terrain.New(p)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestRealFootprints(t *testing.T) {
	const each = 150
	for i, file := range []string{"village-neudrossenfeld.osm", "town-monaco.osm.pbf", "city-vancouver.osm.pbf", "city-queens-village.osm.pbf"} {
		t.Run(file, func(t *testing.T) {
			if testing.Short() && i > 0 {
				t.Skip("a large map")
			}
			m := load(t, file)
			var built, rooms, fewPosts int
			var footprints, floors float64
			for n := range each {
				index := int32(n * len(m.Plan.Buildings) / each)
				b := m.Interior(index)
				if b == nil {
					continue
				}
				if err := fault(m, b); err != nil {
					t.Errorf("%s: %v", m.Plan.Buildings[index].ID, err)
				}
				built++
				for _, part := range m.Plan.Buildings[index].Parts {
					footprints += part.Area() * float64(len(b.Storeys))
				}
				for _, room := range b.Rooms {
					if floors += room.Area; room.Kind == mind.Chamber && room.Area >= 10 {
						if rooms++; len(room.Posts) < 4 {
							fewPosts++
						}
					}
				}
			}
			t.Logf("%d of %d have interiors, whose rooms cover %.2f %% of their floors; %d of %d ordinary rooms have under 4 posts",
				built, each, 100*floors/footprints, fewPosts, rooms)
			if built < each*85/100 || floors < 0.97*footprints || fewPosts > rooms/100 {
				t.Error("want interiors in 85 %, 97 % covered, and 1 % short of posts at most")
			}
		})
	}
}
