package osm

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestLevels(t *testing.T) {
	for text, want := range map[string][]int{
		"": {0}, "level=EG": {0}, "level=1;0": {0, 1}, "level=-2--1": {-2, -1}, "level=-1-1": {-1, 0, 1}, "level=2-0": {0, 1, 2},
		"level=0;0.5;1": {0, 1}, "level=1.5": {1}, "level=-0.5": {-1}, "level=0|repeat_on=2-3; 5": {0, 2, 3, 5}, "level=−1": {-1},
		"level=0-999999999": {0},
	} {
		expect(t, text, storeysOf(levelsOf(tagList(text))), want)
	}
}

// school has two floors, and a kiosk beside it that is mapped only as rooms.
func school() *scene {
	s := newScene(0)
	s.node("entrance=main|door=no|width=2", 0, 5)
	s.node("door=hinged|level=0|repeat_on=1|locked=yes", 5, 4)
	s.node("window=yes|level=1", 10, 0)
	s.node("door=yes|level=7", 5, 2)
	s.box("building=school", 0, 0, 20, 10)
	s.box("indoor=corridor|level=0;1", 0, 4, 16, 6)
	s.box("indoor=room|level=0|repeat_on=1|ref=A1", 0, 0, 16, 4)
	s.box("indoor=room|level=0.5", 1, 1, 3, 3)
	s.box("indoor=room|stairs=yes|level=0-1", 16, 0, 20, 10)
	s.relation("type=multipolygon|indoor=room|name=Hall|level=0", s.way("", 0, 6, 16, 6, 16, 10), s.way("", 0, 6, 0, 10, 16, 10), -s.box("", 7, 7, 8, 8))
	s.way("highway=steps|indoor=yes|level=0;0.5", 2, 5, 4, 5)
	s.box("indoor=room|name=Kiosk", 40, 0, 44, 4)
	s.box("indoor=room|name=Store", 44, 0, 48, 2)
	s.box("indoor=area|level=0", 60, 0, 90, 4)
	return s
}

func TestIndoorTags(t *testing.T) {
	s := school()
	p := s.plan(t)
	var got []string
	for _, b := range p.Buildings {
		for _, floor := range b.Interior.Floors {
			line := fmt.Sprintf("%s %d:", b.Use, floor.Level)
			for _, room := range floor.Rooms {
				line += fmt.Sprintf(" %s %q %.0f,", room.Kind, room.Name, room.Area())
			}
			for _, door := range floor.Doors {
				line += fmt.Sprintf(" door %d %g,", door.State, door.Width)
			}
			got = append(got, fmt.Sprint(line, " windows ", len(floor.Windows), ", stairs ", len(floor.Stairs)))
		}
	}
	expect(t, "floors", got, []string{
		`school 0: room "Hall" 63, hallway "" 32, room "A1" 64, stairwell "" 40, door 3 2, door 2 0, windows 0, stairs 2`,
		`school 1: hallway "" 32, room "A1" 64, stairwell "" 40, door 2 0, windows 1, stairs 0`,
		`yes 0: room "Kiosk" 16, room "Store" 8, windows 0, stairs 0`,
	})
	expectNear(t, "the kiosk's footprint", p.Buildings[1].Parts[0].Area(), 28)
	expect(t, "skipped", []int{p.Skipped[skipHalfLevel], p.Skipped[skipHomeless]}, []int{1, 1})
	for name, content := range map[string][]byte{"out geom": s.overpassJSON(true), "turbo": s.geoJSON(turboStyle), "ogr2ogr": s.geoJSON(ogrStyle)} {
		expect(t, name, mustRead(t, content).Buildings, p.Buildings)
	}
}

func TestRoomsAloneMakeAMap(t *testing.T) {
	s := newScene(0)
	s.box("indoor=room", 0, 0, 5, 5)
	s.box("indoor=room|level=1", 0, 0, 5, 5)
	s.box("indoor=level|level=0", -1, -1, 9, 9)
	b := s.plan(t).Buildings[0]
	expectNear(t, "footprint", b.Parts[0].Area(), 100)
	expect(t, "levels", b.Levels, 2)
}

func TestHullHoldsItsPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points := []geo.Vec{{}, {X: 1}, {Y: 1}}
		for _, n := range rapid.SliceOf(rapid.IntRange(0, 399)).Draw(t, "points") {
			points = append(points, geo.Vec{X: float64(n%20 - 10), Y: float64(n/20 - 10)})
		}
		for a, b := range (plan.Polygon{Outer: hull(slices.Clone(points))}).Edges() {
			if a == b || slices.ContainsFunc(points, func(p geo.Vec) bool { return b.Sub(a).Cross(p.Sub(a)) < 0 }) {
				t.Fatalf("a point is outside the edge from %v to %v", a, b)
			}
		}
	})
}
