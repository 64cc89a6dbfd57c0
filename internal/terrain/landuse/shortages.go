package landuse

import "slices"

// fillShortages gives a use to some sites wherever the tags name under a quarter of the usual number.
// Large buildings are likelier to be chosen.
func fillShortages(all []premises) {
	for _, need := range []struct {
		use      string
		oneIn    int
		capacity func(*premises) float32
	}{
		{Home, 2, func(p *premises) float32 { return p.Homes }},
		{Shop, 60, func(p *premises) float32 { return p.Errands }},
		{Eatery, 100, func(p *premises) float32 { return p.Seats }},
		{Office, 15, func(p *premises) float32 { return p.Jobs }},
	} {
		type candidate struct {
			*premises
			merit int
		}
		var lacking []candidate
		for i := range all {
			if p := &all[i]; need.capacity(p) == 0 {
				merit := int(min(p.footprint, largestHouse)+1) * (1 + lot(p.id, need.use, 100))
				if p.Use != Home {
					merit -= 1000 * largestHouse // businesses come last
				}
				lacking = append(lacking, candidate{p, merit})
			}
		}
		have, usual := len(all)-len(lacking), 1+len(all)/need.oneIn
		if 4*have >= usual {
			continue
		}
		slices.SortStableFunc(lacking, func(a, b candidate) int { return b.merit - a.merit })
		for _, p := range lacking[:usual-have] {
			p.add(need.use, max(trades[need.use].unit, min(p.footprint, largestHouse)/2, 100))
			if need.use != Home && (p.Use == Home || p.Serving == Hours{} || need.use == Eatery) {
				p.Use = need.use
				p.Working, p.Serving = hoursOf(p.id, p.Use, "", "")
			}
		}
	}
}
