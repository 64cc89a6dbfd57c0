package landuse

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain"
)

// Distances in metres.
const (
	// farthestGathering is how far anyone lives from a gathering place.
	farthestGathering = 1500.0
	// forecourt is how far from a town hall's door its crowd forms.
	forecourt = 60.0
)

// addGatherings adds the ground before each town hall, and a crossroads wherever a district or a site has no gathering place.
func (t *Town) addGatherings(m *terrain.Map, all []premises) {
	gatherings := slices.DeleteFunc(slices.Clone(t.Sites), func(s Site) bool { return !s.Gathering })
	served := func(p geo.Vec, reach float64) bool {
		return slices.ContainsFunc(gatherings, func(g Site) bool { return g.At.Dist2(p) <= reach*reach })
	}
	add := func(name string, near Site, reach float64) {
		s := t.gatheringNear(m, near, reach)
		s.Name = cmp.Or(name, t.Districts[s.District].Name+" crossroads")
		gatherings, t.Sites = append(gatherings, s), append(t.Sites, s)
	}
	for i, p := range all {
		if p.townHall && !served(t.Streets.Points[p.Door], forecourt) {
			add("Before "+cmp.Or(p.Name, "the town hall"), t.Sites[i], forecourt)
		}
	}
	for i := range int32(len(t.Districts)) {
		if !slices.ContainsFunc(gatherings, func(g Site) bool { return g.District == i }) {
			add("", central(slices.DeleteFunc(slices.Clone(t.Sites), func(s Site) bool { return s.District != i })), farthestGathering/4)
		}
	}
	for _, s := range t.Sites {
		if !served(s.At, farthestGathering) {
			// One place should serve its unserved neighbours too.
			around := slices.DeleteFunc(slices.Clone(t.Sites), func(o Site) bool {
				return o.At.Dist(s.At) > farthestGathering*2/3 || served(o.At, farthestGathering)
			})
			add("", central(around), farthestGathering/4)
		}
	}
}

// central returns the site that is nearest to the middle of them all.
func central(sites []Site) Site {
	var middle geo.Vec
	for _, s := range sites {
		middle = middle.Along(s.At, 1/float64(len(sites)))
	}
	return slices.MinFunc(sites, func(a, b Site) int { return cmp.Compare(a.At.Dist2(middle), b.At.Dist2(middle)) })
}

// gatheringNear chooses among a site's door and the crossroads of its district within reach of it.
func (t *Town) gatheringNear(m *terrain.Map, near Site, reach float64) Site {
	points := t.Streets.Points
	door := points[near.Door]
	doors, candidates := []int32{near.Door}, []geo.Vec{door}
	for _, p := range t.Streets.Crossroads {
		if points[p].Dist2(door) <= reach*reach && t.DistrictAt(points[p]) == near.District {
			doors, candidates = append(doors, p), append(candidates, points[p])
		}
	}
	best, radius := roomiest(m, door, candidates)
	return Site{Use: Square, At: candidates[best], Radius: radius, Door: doors[best], District: near.District, Gathering: true}
}
