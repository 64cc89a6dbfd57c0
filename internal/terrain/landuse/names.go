package landuse

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"picket/geo"
	"picket/internal/terrain/plan"
)

var compass = [...]string{"North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"}

// nameDistricts calls each after a quarter in it, its main street, a named site or its side of the map: the first that is free.
func (t *Town) nameDistricts(p *plan.Plan, quarters []District) {
	choices := make([][]string, len(t.Districts))
	for _, q := range quarters {
		i := t.DistrictAt(q.Centre)
		choices[i] = append(choices[i], q.Name)
	}
	for i, paved := range t.streetAreas(p) {
		choices[i] = append(choices[i], slices.SortedFunc(maps.Keys(paved), func(a, b string) int {
			return cmp.Or(cmp.Compare(paved[b], paved[a]), cmp.Compare(a, b))
		})...)
	}
	for _, s := range t.Sites {
		if s.Name != "" {
			choices[s.District] = append(choices[s.District], s.Name)
		}
	}
	taken := map[string]bool{}
	for i := range t.Districts {
		d := &t.Districts[i]
		side := compass[int(d.Centre.Sub(p.Bounds.Centre()).Bearing()+22.5)/45%len(compass)]
		names := append(choices[i], side)
		for n := 2; d.Name == ""; n++ {
			if free := slices.IndexFunc(names, func(name string) bool { return !taken[name] }); free >= 0 {
				d.Name, taken[names[free]] = names[free], true
			}
			names = []string{side + " " + strconv.Itoa(n)}
		}
	}
}

// streetAreas returns, for each district, the area of each named street in it, counting for less far from its centre.
func (t *Town) streetAreas(p *plan.Plan) []map[string]float64 {
	const fading = 200 // metres
	areas := make([]map[string]float64, len(t.Districts))
	for i := range areas {
		areas[i] = map[string]float64{}
	}
	for _, s := range p.Streets {
		for i := 1; i < len(s.Line) && s.Name != ""; i++ {
			middle := geo.BoxOf(s.Line[i-1], s.Line[i]).Centre()
			d := t.DistrictAt(middle)
			areas[d][s.Name] += s.Width * s.Line[i-1].Dist(s.Line[i]) / (fading + middle.Dist(t.Districts[d].Centre))
		}
	}
	return areas
}
