package landuse

import (
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain"
)

// Measures of open-air sites, in metres.
const (
	widestClearing = 30.0
	// smallestSquare is the least radius of a tagged square that holds a crowd.
	smallestSquare = 3.0
)

// clearing returns the radius of the walkable disc round p, as far as rays from p show it.
func clearing(m *terrain.Map, p geo.Vec) float64 {
	const rays, least = 72, 0.01
	spot, moved := m.Usable(p)
	if moved > 0 {
		return least
	}
	radius := widestClearing
	for i := range rays {
		if end, open := m.Mesh.Cast(spot, p.Along(geo.Heading(float64(i*360/rays)), radius)); !open {
			radius = end.Dist(p)
		}
	}
	return max(least, radius*0.95)
}

// roomiest returns the candidate with the widest clearing, less a little for its distance from a wished point.
func roomiest(m *terrain.Map, wished geo.Vec, candidates []geo.Vec) (best int, radius float64) {
	most := math.Inf(-1)
	for i, p := range candidates {
		r := clearing(m, p)
		if merit := min(r, widestClearing/2) - p.Dist(wished)/10; merit > most {
			best, radius, most = i, r, merit
		}
	}
	return best, radius
}

// squares returns the tagged squares and open-air markets.
func squares(m *terrain.Map) []premises {
	var found []premises
	for _, place := range m.Plan.Places {
		use := map[string]string{"place=square": Square, "amenity=marketplace": Market}[place.Kind]
		if use == "" || use == Market && m.Solid(place.At) {
			continue
		}
		size := place.Extent.Size()
		reach := geo.Clamp(min(size.X, size.Y)/2, 10, widestClearing)
		candidates := []geo.Vec{place.At}
		for bearing := 0.0; bearing < 360; bearing += 45 {
			candidates = append(candidates, place.At.Along(geo.Heading(bearing), reach/3), place.At.Along(geo.Heading(bearing), reach*2/3))
		}
		best, radius := roomiest(m, place.At, candidates)
		p := premises{Site: Site{Use: use, At: candidates[best], Radius: min(radius, reach), Gathering: true}, id: fmt.Sprint(place.At)}
		if radius < smallestSquare || use == Square && slices.ContainsFunc(found, func(o premises) bool { return o.At.Dist(p.At) < o.Radius+p.Radius }) {
			continue
		}
		if len(place.Names) > 0 {
			p.Name = place.Names[0]
		}
		p.add(use, trades[use].unit)
		p.Working, p.Serving = hoursOf(p.id, use, place.Kind, place.Hours)
		found = append(found, p)
	}
	return found
}

func anyIndoors(all []premises) bool {
	return slices.ContainsFunc(all, func(p premises) bool { return p.outline != nil })
}

// camps returns homes in the open, on a grid, for a map without buildings.
func camps(m *terrain.Map) []premises {
	const across = 12
	var found []premises
	bounds := m.Plan.Bounds
	for i := range across * across {
		column, row := float64(i%across)+0.5, float64(i/across)+0.5
		at := bounds.Min.Add(geo.Vec{X: column * bounds.Size().X / across, Y: row * bounds.Size().Y / across})
		if _, moved := m.Usable(at); moved == 0 {
			found = append(found, camp(m, at))
		}
	}
	return found
}

func camp(m *terrain.Map, at geo.Vec) premises {
	const radius, floor = 8, 200
	p := premises{Site: Site{Use: Home, At: at, Radius: min(radius, clearing(m, at))}, id: fmt.Sprint(at), footprint: floor}
	p.add(Home, floor)
	return p
}
