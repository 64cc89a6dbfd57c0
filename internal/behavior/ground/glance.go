package ground

import (
	"picket/geo"
)

// Cover is a quick look at the ground on the better flank and at the ground behind.
// Each runs from 1, for no rush at all between pieces of cover, to 0 for the longest rush.
func (e *Eye) Cover(here geo.Vec) (flank, rear float64) {
	const looks, pieceOfCover = 8, 8.0
	back, distance := e.Enemy.Toward(here), here.Dist(e.Enemy)
	zone := func(from, to geo.Vec) float64 {
		covered := 0.0
		for i := range looks {
			// The points zigzag, so that they do not all fall in one shadow.
			if e.covered(from.Lerp(to, (float64(i)+0.5)/looks).Along(back.Right(), float64(i%3-1)*pace)) {
				covered++
			}
		}
		rush := pieceOfCover * (looks - covered) / max(covered, 0.1) / e.RunSpeed
		return max(1-rush/e.Params[longestRush], 0)
	}
	for _, side := range [...]float64{1, -1} {
		out := back.Right().Scale(side * 0.35 * max(distance, 60))
		flank = max(flank, zone(here.Add(out), e.Enemy.Along(back, 0.2*distance).Add(out)))
	}
	return flank, zone(here, here.Along(back, 60))
}

// Elevation runs from 0, for an enemy a tenth of the range above, to 1 for one as far below.
func (e *Eye) Elevation(here geo.Vec) float64 {
	return geo.Clamp(0.5+5*(e.Terrain.Ground(here)-e.Terrain.Ground(e.Enemy))/max(here.Dist(e.Enemy), 1), 0, 1)
}
