package terrain

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func BenchmarkNew(b *testing.B) {
	drawn := &plan.Plan{Buildings: []plan.Building{house(-9, -9, 0, 0), house(5, 5, 20, 15)}, Barriers: []plan.Barrier{wall(1, -30, 20, 30, 20)}}
	b.Run("drawn", func(b *testing.B) {
		for b.Loop() {
			build(b, drawn)
		}
	})
	b.Run("queens", func(b *testing.B) {
		p := queens.load(b)
		for b.Loop() {
			build(b, p)
		}
	})
}

// A small fight asks about the same few lines, step after step. A large one has too
// many for the processor's caches and branch tables.
const fewPairs, pairs = 1 << 6, 1 << 13

func BenchmarkQueries(b *testing.B) {
	for _, source := range []realMap{village, monaco, queens} {
		b.Run(source.file, func(b *testing.B) {
			m, buf := build(b, source.load(b)), make([]geo.Cover, 0, 8)
			run := func(name string, metres float64, query func(from, to geo.Spot)) {
				var from, to [pairs]geo.Spot
				r := rand.New(rand.NewPCG(1, 1))
				for i := range pairs {
					for ok := false; !ok; {
						from[i] = m.nearBuilding(r)
						to[i], ok = m.around(r, from[i].Vec, metres)
					}
				}
				for _, count := range []int{fewPairs, pairs} {
					b.Run(fmt.Sprintf("%s/pairs=%d", name, count), func(b *testing.B) {
						for i := 0; b.Loop(); i = (i + 1) & (count - 1) {
							query(from[i], to[i])
						}
					})
				}
			}
			run("Sight15", 15, func(from, to geo.Spot) { m.Sight(from, 1.6, to) })
			run("Sight150", 150, func(from, to geo.Spot) { m.Sight(from, 1.6, to) })
			run("Walls30", 30, func(from, to geo.Spot) { m.Walls(from, to, 3) })
			run("Flight", 50, func(from, to geo.Spot) { m.Flight(from, m.Ground(from.Vec)+1.5, from.Toward(to.Vec), 0, 500) })
			run("Covers10", 100, func(from, to geo.Spot) { m.Covers(from, 10, to.Vec, buf) })
			run("Ground", 1, func(from, _ geo.Spot) { m.Ground(from.Vec) })
			run("InWood", 1, func(from, _ geo.Spot) { m.InWood(from.Vec) })
		})
	}
}
