package setup

import (
	"cmp"
	"slices"
	"strings"

	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

const (
	// mostLandmarks bounds the names tried: each is a search of the whole map.
	mostLandmarks = 150
	// landmarkReach is how near in metres a walker must get to a landmark.
	landmarkReach = 25
)

// wellKnown lists the kinds of place that people steer by, best known first.
// An entry that ends in = stands for any value of its tag.
var wellKnown = []string{
	"amenity=townhall", "amenity=fire_station", "amenity=police", "amenity=place_of_worship",
	"railway=station", "amenity=school", "amenity=library", "amenity=post_office", "amenity=hospital",
	"historic=", "tourism=", "amenity=", "leisure=", "shop=", "building=",
}

func obscurity(p plan.Place) int {
	rank := slices.IndexFunc(wellKnown, func(kind string) bool {
		return p.Kind == kind || strings.HasSuffix(kind, "=") && strings.HasPrefix(p.Kind, kind)
	})
	if rank < 0 {
		return len(wellKnown)
	}
	return rank
}

// landmarks returns places that their name alone finds and that can be walked
// to, the best known first, and among those the nearest to the map's middle.
func landmarks(m *terrain.Map) []stop {
	bounds := m.Plan.Bounds
	ranks := make([][]plan.Place, len(wellKnown)+1)
	for _, p := range m.Plan.Places {
		if len(p.Names) > 0 && writable(p.Names[0]) && len(p.Names[0]) <= scenario.MaxName && bounds.Contains(p.At) {
			rank := obscurity(p)
			ranks[rank] = append(ranks[rank], p)
		}
	}
	for _, equals := range ranks {
		slices.SortStableFunc(equals, func(a, b plan.Place) int {
			return cmp.Compare(a.At.Dist2(bounds.Centre()), b.At.Dist2(bounds.Centre()))
		})
	}
	places := slices.Concat(ranks...)
	var stops []stop
	for _, p := range places[:min(len(places), mostLandmarks)] {
		at, err := m.Find(p.Names[0])
		if err != nil || !bounds.Contains(at) {
			continue
		}
		if spot, moved := m.Usable(at); moved <= landmarkReach {
			stops = append(stops, stop{p.Names[0], spot})
		}
	}
	return stops
}
