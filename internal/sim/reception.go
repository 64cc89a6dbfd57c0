package sim

import (
	"picket/geo"
	"picket/internal/param"
	"picket/trace"
)

var (
	wallDamps = param.Declare("radio.wall", 0.15, 0, 10, "share", param.Assumed, "How much longer each wall in the way makes a signal's path seem. A floor, or a building passed through, counts as two.")
	hillDamps = param.Declare("radio.hill", 10, 0.1, 10_000, "m", param.Assumed, "Height of ground above the line between two radios that halves their range.")
)

// radioReach returns the distance at which no signal would get through what lies between two spots.
func (w *World) radioReach(from, to geo.Spot) float64 {
	// Past this many walls, a signal goes over the roofs.
	const mostWalls = 10
	v := w.rules.params
	walls := float64(v[wallDamps] * float64(min(w.terrain.Walls(from, to, mostWalls), mostWalls)))
	return v[radioRange] / (1 + walls + w.ridge(from, to)/v[hillDamps])
}

// ridge returns the most by which the ground rises above the line between two people's heads.
func (w *World) ridge(from, to geo.Spot) (height float64) {
	const samples = 64
	head := w.rules.build.Eye[trace.Standing]
	start, end := w.terrain.Underfoot(from)+head, w.terrain.Underfoot(to)+head
	for i := 1; i < samples; i++ {
		along := float64(float64(i) / samples)
		height = max(height, w.terrain.Ground(from.Lerp(to.Vec, along))-start-float64((end-start)*along))
	}
	return height
}
