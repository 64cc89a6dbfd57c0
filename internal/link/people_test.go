package link

import (
	"encoding/binary"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/trace"
)

func TestCrowdTurnsToDensityAndLosesNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corner := func() geo.Vec {
			return geo.Vec{X: rapid.Float64Range(-5e4, 5e4).Draw(t, "x"), Y: rapid.Float64Range(-5e4, 5e4).Draw(t, "y")}
		}
		box, people := geo.BoxOf(corner(), corner()).Pad(1), rapid.SampledFrom([]int{2, mostDots, mostDots + 1}).Draw(t, "people")
		c, view := newCrowd(box, 0), View{}
		for who := range people - 1 {
			c.add(int32(who), trace.Pose{At: box.Min.Lerp(box.Max, float64(who)/float64(people))})
		}
		c.add(int32(people), trace.Pose{At: box.Max})
		c.add(-1, trace.Pose{At: box.Max.Add(geo.North)})
		if c.draw(&view, false); people <= mostDots {
			if view.Density != nil || len(view.Civilians.Who) != 4*people {
				t.Fatalf("%d people are not so many dots", people)
			}
			return
		}
		for at := 0; at < len(view.Density.Counts); at += 4 {
			people -= int(binary.LittleEndian.Uint32(view.Density.Counts[at:]))
		}
		if people != 0 || max(view.Density.Cols, view.Density.Rows) > mostCells+2 {
			t.Fatalf("%d are missing from %d by %d cells", people, view.Density.Cols, view.Density.Rows)
		}
	})
}
