package osm

import (
	"math/rand/v2"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func TestMultipolygons(t *testing.T) {
	const building = "type=multipolygon|building=yes"
	for name, c := range map[string]struct {
		draw                    func(s *scene)
		buildings, parts, holes int
		area                    float64
	}{
		"wrong roles": {func(s *scene) {
			s.relation(building, -s.box("", 0, 0, 40, 40), s.box("", 10, 10, 30, 30))
		}, 1, 1, 1, 1200},
		"island in the courtyard": {func(s *scene) {
			s.relation(building, s.box("", 15, 15, 25, 25), s.box("", 0, 0, 40, 40), s.box("", 10, 10, 30, 30))
		}, 1, 2, 1, 1300},
		"courtyards that share a side": {func(s *scene) {
			s.relation(building, s.box("", 0, 0, 40, 40), -s.box("", 10, 10, 20, 30), -s.box("", 20, 10, 30, 30))
		}, 1, 1, 1, 1200},
		"parts that touch at a corner": {func(s *scene) {
			s.relation(building, s.box("", 0, 0, 10, 10), s.box("", 10, 10, 20, 20))
		}, 1, 2, 0, 200},
		"member listed twice": {func(s *scene) {
			outer := s.box("", 0, 0, 40, 40)
			s.relation(building, outer, outer)
		}, 1, 1, 0, 1600},
		"tags on the outer way": {func(s *scene) {
			s.relation("type=multipolygon", -s.box("", 10, 10, 30, 30), s.box("building=yes", 0, 0, 40, 40))
		}, 1, 1, 1, 1200},
		"tags on everything": {func(s *scene) {
			s.relation(building, s.way("building=yes", 0, 0, 40, 0, 40, 40), s.way("building=yes", 0, 0, 0, 40, 40, 40),
				-s.box("building=yes", 10, 10, 30, 30))
		}, 1, 1, 1, 1200},
		"another building fills the hole": {func(s *scene) {
			s.relation(building, s.box("", 0, 0, 40, 40), -s.box("building=chapel", 10, 10, 30, 30))
		}, 2, 1, 1, 1200},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(100)
			c.draw(s)
			p := s.plan(t)
			parts := p.Buildings[0].Parts
			expect(t, "counts", []int{len(p.Buildings), len(parts), len(parts[0].Holes), len(p.Skipped)}, []int{c.buildings, c.parts, c.holes, 0})
			expectNear(t, "area", areaOf(parts), c.area)
		})
	}
}

func TestCroppedBuildingsAndLines(t *testing.T) {
	s := newScene(100)
	s.way("building=yes", 0, 0, 10, 0, gone, gone, 0, 10, 0, 0)
	s.way("building=yes", 20, 0, 30, 0, 30, 10)
	s.relation("type=multipolygon|building=yes", s.box("", 40, 0, 60, 20), -999)
	s.way("building=yes", 70, 0, 80, 0, 70, 0)
	s.way("highway=path", 0, 50, 10, 50, gone, gone, 20, 50, gone, gone, 30, 50, 45, 50)
	s.way("highway=path", 0, 60, gone, gone)
	p := s.plan(t)
	expect(t, "counts", []int{len(p.Buildings), len(p.Streets)}, []int{0, 2})
	expectNear(t, "length", lengthOf(p.Streets[0].Line)+lengthOf(p.Streets[1].Line), 25)
	expect(t, "skipped", p.Skipped, map[string]int{skipIncomplete: 3, skipShapeless: 1, skipMissingNodes: 1})
}

// shoreTown is 2 km square, with its one house in the north-west.
func shoreTown() *scene {
	s := newScene(1000)
	s.box("building=house", -800, 800, -790, 810)
	return s
}

// coastScene has sea to the south, with an island in it.
func coastScene() *scene {
	s := shoreTown()
	s.way("natural=coastline", 0, 0, 1500, 0)
	s.way("natural=coastline", gone, gone, -900, 0, 0, 0)
	s.box("natural=coastline", 0, -600, 200, -400)
	return s
}

func TestWaterAtTheEdge(t *testing.T) {
	for name, c := range map[string]struct {
		draw           func(s *scene)
		hectares       float64
		shores, losses int
	}{
		"sea with an island":   {func(s *scene) { *s = *coastScene() }, 196, 0, 0},
		"the map is an island": {func(s *scene) { s.box("natural=coastline", -900, -900, 900, 900) }, 76, 0, 0},
		"strait": {func(s *scene) {
			s.way("natural=coastline", -1100, 100, 1100, 100)
			s.way("natural=coastline", 1100, -100, -1100, -100)
		}, 40, 0, 0},
		"coast with a small gap": {func(s *scene) {
			s.way("natural=coastline", -1100, 0, 0, 0)
			s.way("natural=coastline", 30, 0, 1100, 0)
		}, 200, 0, 0},
		"coast that stops in the middle":    {func(s *scene) { s.way("natural=coastline", -1100, 0, 0, 0) }, 0, 1, 1},
		"coast that would flood the town":   {func(s *scene) { s.way("natural=coastline", 1100, 0, -1100, 0) }, 0, 1, 1},
		"lake cropped round a corner":       {func(s *scene) { s.way("natural=water", gone, gone, 950, 0, 0, 0, 0, -950, gone, gone) }, 100, 0, 0},
		"cropped lake larger than the land": {func(s *scene) { s.way("natural=water", -950, 500, 950, 500, gone, gone, -950, 500) }, 300, 0, 0},
		"river with members missing": {func(s *scene) {
			s.relation("type=multipolygon|waterway=riverbank", s.way("", -1100, 0, 1100, 0), s.way("", -1100, 50, 1100, 50), 999)
		}, 10, 0, 0},
		"islands of a missing lake": {func(s *scene) {
			s.relation("type=multipolygon|natural=water", 999, -s.box("", 0, 0, 100, 100))
		}, 0, 0, 1},
		"lake around the whole map": {func(s *scene) {
			s.relation("type=multipolygon|natural=water", s.box("", -9000, -9000, 9000, 9000), -s.box("", -900, 400, -400, 900))
		}, 375, 0, 0},
		"lake outside the map": {func(s *scene) { s.box("natural=water", 1100, 0, 1200, 100) }, 0, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := shoreTown()
			c.draw(s)
			p := s.plan(t)
			expectNear(t, "hectares", areaOf(p.Water)/1e4, c.hectares)
			expect(t, "shores and losses", []int{len(p.Barriers), len(p.Skipped)}, []int{c.shores, c.losses})
		})
	}
}

// star returns a random ring that never crosses itself.
func star(random *rand.Rand, centre geo.Vec, least, most float64) (ring plan.Ring) {
	for degrees := 0.0; degrees < 360; degrees += 5 + 25*random.Float64() {
		ring = append(ring, centre.Along(geo.Heading(degrees), least+(most-least)*random.Float64()))
	}
	return ring
}

func TestJoiningIgnoresHowRingsWereSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var j joiner
	for range 200 {
		whole := closedLines([]plan.Ring{star(random, geo.Vec{}, 60, 100), star(random, geo.Vec{}, 10, 50)})
		var pieces [][]geo.Vec
		for _, line := range whole {
			for len(line) > 1 {
				end := 1 + random.IntN(len(line)-1)
				piece := slices.Clone(line[:end+1])
				if random.IntN(2) == 0 {
					slices.Reverse(piece)
				}
				pieces, line = slices.Insert(pieces, random.IntN(len(pieces)+1), piece), line[end:]
			}
		}
		want, _ := j.join(whole)
		got, chains := j.join(pieces)
		expect(t, "rings", got, want)
		expect(t, "counts", []int{len(got), len(got[0]), len(chains)}, []int{2, len(whole[0]) - 1, 0})
	}
}

func TestClippingKeepsWhatIsInside(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	anywhere := func(reach float64) geo.Vec {
		return geo.Vec{X: 2*random.Float64() - 1, Y: 2*random.Float64() - 1}.Scale(reach)
	}
	b := builder{plan: &plan.Plan{Bounds: geo.BoxOf(geo.Vec{}).Pad(100)}}
	for range 300 {
		centre, size := anywhere(150), 20+300*random.Float64()
		rings := []plan.Ring{star(random, centre, 0.5*size, size), star(random, centre, 0.1*size, 0.4*size)}
		b.plan.Woods = b.clipArea(nest(rings))
		checkPlan(t, b.plan)
		for range 50 {
			p := anywhere(100)
			inside := slices.ContainsFunc(b.plan.Woods, func(w plan.Polygon) bool {
				return encloses([]plan.Ring{w.Outer}, p) && !encloses(w.Holes, p)
			})
			if inside != encloses(rings, p) {
				t.Fatalf("clipping %v changed %v", rings, p)
			}
		}
	}
}
