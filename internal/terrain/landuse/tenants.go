package landuse

import (
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// doorway is how far outside its building, in metres, a business may be drawn.
const doorway = 12.0

// useOf returns the use of a kind of place, or "" if people have no business there.
func useOf(kind string) string {
	key, value, _ := strings.Cut(kind, "=")
	if slices.Contains(kindKeys, key) {
		return kindUses[value]
	}
	if value == "vacant" {
		return ""
	}
	return keyUses[key]
}

// tenantsOf lists, by building, the businesses in it or just outside it.
func tenantsOf(p *plan.Plan) map[int][]*plan.Place {
	type part struct {
		plan.Polygon
		building int
	}
	var parts []part
	for i, b := range p.Buildings {
		for _, polygon := range b.Parts {
			parts = append(parts, part{polygon, i})
		}
	}
	index := byBox(p.Bounds, len(parts), func(i int) geo.Box { return geo.BoxOf(parts[i].Outer...).Pad(doorway) })
	tenants := map[int][]*plan.Place{}
	for i := range p.Places {
		place := &p.Places[i]
		use := useOf(place.Kind)
		if use == "" {
			continue
		}
		host, least := -1, doorway
		if use == Market {
			least = 0 // one that is not indoors is a square
		}
		for _, j := range index.In(index.CellAt(place.At)) {
			if d := distanceTo(parts[j].Polygon, place.At); d <= least {
				host, least = parts[j].building, d
			}
		}
		if host >= 0 {
			tenants[host] = append(tenants[host], place)
		}
	}
	return tenants
}

// distanceTo is 0 for a point inside the polygon.
func distanceTo(polygon plan.Polygon, p geo.Vec) float64 {
	if polygon.Contains(p) {
		return 0
	}
	least := 2 * doorway
	for a, b := range polygon.Edges() {
		least = min(least, p.Dist(a.Lerp(b, p.ShareAlong(a, b))))
	}
	return least
}
