package terrain

import (
	"math"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestBadPlansAreRefused(t *testing.T) {
	bounds := geo.Box{}.Pad(50)
	for want, p := range map[string]*plan.Plan{
		"no area":           {},
		"from its centre":   {Bounds: bounds.Pad(math.Inf(1))},
		"at most 100 km":    {Bounds: bounds.Pad(60_000)},
		"building 2":        {Bounds: bounds, Buildings: []plan.Building{house(0, 0, 1, 1), house(0, 0, math.NaN(), 1)}},
		"street 1":          {Bounds: bounds, Streets: []plan.Street{street(plan.Passage, 0, 0, 1e30, 0)}},
		"barrier 1":         {Bounds: bounds, Barriers: []plan.Barrier{wall(math.NaN(), 0, 0, 1, 1)}},
		"has 0 samples":     {Bounds: bounds, Ground: &plan.Heights{Cols: 2, Rows: 2, Spacing: at(1, 1)}},
		"no ground to walk": {Bounds: bounds, Water: []plan.Polygon{rectangle(-60, -60, 60, 60)}},
	} {
		if _, err := New(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEmptyAndOutlyingShapesAreHarmless(t *testing.T) {
	m := build(t, &plan.Plan{
		Buildings: []plan.Building{{}, {Parts: []plan.Polygon{{}}}, house(1, 1, 1, 1), house(200, 200, 210, 210)},
		Streets:   []plan.Street{{Crossing: plan.Bridge}, street(plan.Passage, 5, 5), street(plan.Passage, 5, 5, 5, 5)},
		Barriers:  []plan.Barrier{{}, wall(2, 3, 3, 3, 3), {Material: plan.River}, wall(2, -900, 70, 900, 70)},
		Water:     []plan.Polygon{{}},
		Woods:     []plan.Polygon{{}, rectangle(-900, 300, 900, 900)},
	})
	if !m.sees(at(-40, -30), at(40, 45)) || m.InWood(at(0, 49)) || m.Solid(at(49, 49)) {
		t.Error("something stands on an empty map")
	}
}
