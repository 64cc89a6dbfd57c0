package town

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain/landuse"
	"picket/internal/terrain/streets"
	"picket/mind"
	"picket/trace"
)

// after measures some metres along a path from a start.
func after(metres float64, at geo.Vec, path []int32, points []geo.Vec) geo.Vec {
	for _, next := range path {
		leg := at.Dist(points[next])
		if metres < leg {
			return at.Lerp(points[next], metres/leg)
		}
		metres, at = metres-leg, points[next]
	}
	return at
}

func TestWalkersKeepTheirPaceHoweverOftenTheyAreRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		points := make([]geo.Vec, 20)
		for i := range points {
			points[i] = geo.Vec{X: 30 * dice.Float64(), Y: 30 * dice.Float64()}
		}
		town := Town{atlas: atlas{land: &landuse.Town{Streets: &streets.Network{Points: points}}}}
		for who := range rapid.SampledFrom([]int32{0, 1, 1024, 2100}).Draw(t, "walkers") {
			path := make([]int32, 1+dice.IntN(8))
			for i := range path {
				path[i] = dice.Int32N(int32(len(points)))
			}
			town.Walkers = append(town.Walkers, Walker{Who: who, Pace: 0.1 + 0.1*dice.Float32(), Path: path})
		}
		for _, wait := range rapid.SliceOfN(rapid.IntRange(0, 400), 1, 6).Draw(t, "waits") {
			town.Now += mind.Tick(wait)
			read := town.Positions([]trace.Walker{{Who: -1}})
			if len(read) != 1+len(town.Walkers) || read[0].Who != -1 {
				t.Fatalf("%d walkers were appended to one, giving %d that begin with %v", len(town.Walkers), len(read), read[0])
			}
			for i, w := range town.Walkers {
				want := after(float64(town.Now)*float64(w.Pace), geo.Vec{}, w.Path, points)
				if got := read[1+i]; got.Who != w.Who || got.At.Dist(want) > 1e-6 {
					t.Fatalf("at step %d walker %d is %v, not at %v", town.Now, w.Who, got, want)
				}
			}
		}
	})
}
