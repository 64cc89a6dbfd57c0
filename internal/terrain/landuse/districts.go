package landuse

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const fewestDistricts, mostDistricts = 4, 40

// districtKinds are the places that make districts, the largest first.
var districtKinds = []string{"place=suburb", "place=town", "place=village", "place=quarter", "place=neighbourhood", "place=hamlet"}

// DistrictAt returns the index of the district that holds p.
func (t *Town) DistrictAt(p geo.Vec) int32 {
	best, least := 0, math.Inf(1)
	for i, d := range t.Districts {
		if distance := d.Centre.Dist2(p); distance < least {
			best, least = i, distance
		}
	}
	return int32(best)
}

// divide takes the map's named quarters as districts if they share the sites out well, and otherwise makes its own.
func (t *Town) divide(p *plan.Plan) {
	named := namedDistricts(p)
	t.Districts = slices.Clone(named)
	if len(named) < fewestDistricts || slices.Max(t.assign()) > len(t.Sites)*3/4 || len(t.Districts) < fewestDistricts {
		count := geo.Clamp(math.Sqrt(float64(len(t.Sites)))/8, fewestDistricts, mostDistricts)
		t.Districts = halve(slices.Clone(t.Sites), min(int(count), len(t.Sites)))
		const rounds = 8 // of Lloyd's algorithm
		for range rounds {
			t.recentre(t.assign())
		}
		t.assign()
		t.nameDistricts(p, named)
	}
}

func namedDistricts(p *plan.Plan) []District {
	const apart = 150 // metres
	var found []District
	for _, kind := range districtKinds {
		for _, place := range p.Places {
			if place.Kind == kind && len(place.Names) > 0 && len(found) < mostDistricts &&
				!slices.ContainsFunc(found, func(d District) bool { return d.Name == place.Names[0] || d.Centre.Dist(place.At) < apart }) {
				found = append(found, District{place.Names[0], place.At})
			}
		}
	}
	return found
}

// assign puts each site in its district, drops the districts that get none, and counts the sites of the rest.
func (t *Town) assign() []int {
	counts := make([]int, len(t.Districts))
	for i := range t.Sites {
		t.Sites[i].District = t.DistrictAt(t.Sites[i].At)
		counts[t.Sites[i].District]++
	}
	if empty := slices.Index(counts, 0); empty >= 0 {
		t.Districts = slices.Delete(t.Districts, empty, empty+1)
		return t.assign()
	}
	return counts
}

// halve cuts the sites across their longer side, again and again, into so many equal districts.
func halve(sites []Site, count int) []District {
	box := geo.BoxOf()
	for _, s := range sites {
		box = box.Extend(s.At)
	}
	if count == 1 {
		return []District{{Centre: box.Centre()}}
	}
	axis := geo.North
	if box.Size().X > box.Size().Y {
		axis = axis.Right()
	}
	slices.SortFunc(sites, func(a, b Site) int {
		return cmp.Or(cmp.Compare(a.At.Dot(axis), b.At.Dot(axis)), cmp.Compare(a.At.Cross(axis), b.At.Cross(axis)))
	})
	cut := len(sites) * (count / 2) / count
	return append(halve(sites[:cut], count/2), halve(sites[cut:], count-count/2)...)
}

// recentre moves each district's centre to the mean position of its sites, given how many it has.
func (t *Town) recentre(counts []int) {
	clear(t.Districts)
	for _, s := range t.Sites {
		d := &t.Districts[s.District]
		d.Centre = d.Centre.Along(s.At, 1/float64(counts[s.District]))
	}
}
