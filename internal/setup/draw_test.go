package setup

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"picket/geo"
)

func TestDrawnShapesBlockAndOpen(t *testing.T) {
	m := load(t, `map:
  draw:
    buildings:
      - outline: [[0, 0], [0, 30], [30, 30], [30, 0], [0, 0]]
        holes: [[[10, 10], [20, 10], [20, 20], [10, 20]]]
    walls: [{line: [[-50, -10], [-50, 10]]}]
    water: [{x: 100, y: 0, width: 10, depth: 60}]
    woods: [{x: 0, y: -80, width: 20, depth: 20}]
    streets:
      - {line: [[80, 0], [120, 0]], bridge: true, name: Long Bridge}
      - {line: [[15, -5], [15, 15]], width: 3, passage: true}
`).Map
	for p, want := range map[geo.Vec]bool{{X: 5, Y: 5}: false, {X: 12, Y: 18}: true, {X: -50}: false, {X: 100}: true, {X: 100, Y: 20}: false} {
		if _, moved := m.Usable(p); (moved == 0) != want {
			t.Errorf("%v moved %g m", p, moved)
		}
	}
	if b := m.Plan.Buildings[0].Parts[0]; len(b.Outer) != 4 || twiceArea(b.Outer) != 1800 || twiceArea(b.Holes[0]) != -200 {
		t.Errorf("the building is %v", b)
	}
	if at, err := m.Find("long bridge"); at != (geo.Vec{X: 100}) || !m.InWood(geo.Vec{Y: -80}) {
		t.Errorf("the bridge is at %v, %v; or the wood is missing", at, err)
	}
}

func TestWrongShapes(t *testing.T) {
	_, err := Load("s.yaml", []byte(`map:
  draw:
    size: [100, 100]
    buildings:
      - outline: [[0, 0], [10, 10], [10, 0], [0, 10]]
      - outline: [[0, 0], [1, 1], [2, 2]]
      - {x: 20, y: 20, width: 9, depth: 9, holes: [[[0, 0], [1, 0], [1, 1]]]}
      - {x: 80, y: 80, width: 9, depth: 9}
    streets: [{line: [[1, 1], [1, 1]], name: Dot}]
`), ".")
	expect(t, err, "5:9: an outline of this shape crosses itself", "6:9: an outline of this shape encloses nothing", "7:9: a hole", "8:9: this shape is outside", "no length")
}

func TestOpenGroundHoldsWhatIsPlacedOnIt(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	for range 30 {
		var points []any
		for range 10 {
			points = append(points, dice.IntN(4000)-2000)
		}
		s := load(t, fmt.Sprintf(`map: {draw: {}}
places: {p: [%d, %d]}
units: {a: {at: [%d, %d], scatter: 300, mission: {move: [%d, %d]}}, b: {positions: [[%d, %d]]}}
events: [{at: 1, order: a, mission: {defend: [%d, %d]}}]`, points...))
		if len(s.Notes) > 0 || !s.Map.Plan.Bounds.Pad(-300).Contains(s.Units[0].At.Vec) {
			t.Errorf("%v on %v: %v", points, s.Map.Plan.Bounds, s.Notes)
		}
	}
}
