package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

func TestTheCrowdFindsWhatBruteForceFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	point := func(spread float64) geo.Vec {
		return geo.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}.Scale(spread)
	}
	bodies := make([]Body, 400)
	for i := range bodies {
		bodies[i].At.Vec = point(120)
	}
	var kept, fresh crowd
	w := &World{state: state{Bodies: bodies}, rules: rules{params: param.Defaults()}}
	kept.rebuild(w)
	for round := range 500 {
		for i := range bodies {
			bodies[i].At.Vec = bodies[i].At.Add(point(0.4))
		}
		kept.refresh(w)
		if fresh.rebuild(w); !slices.Equal(kept.members, fresh.members) || !slices.Equal(kept.starts, fresh.starts) {
			t.Fatal("the order depends on history")
		}
		from, reach, direction := point(200), 300*random.Float64(), geo.Heading(float64(round%24*15)+float64(round%5)*0.3)
		within, beside := kept.within(from, reach, nil), kept.beside(from, direction, reach, 5, nil)
		for i, body := range bodies {
			offset := body.At.Sub(from)
			if slices.Contains(within, mind.ID(i)) != (offset.Len() <= reach) {
				t.Fatalf("within is wrong about %v", body.At)
			}
			along := offset.Dot(direction)
			if along >= 0 && along <= reach && math.Abs(offset.Cross(direction)) <= 5 && !slices.Contains(beside, mind.ID(i)) {
				t.Fatalf("beside missed %v", body.At)
			}
		}
	}
}
