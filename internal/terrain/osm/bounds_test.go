package osm

import (
	"testing"

	"picket/geo"
)

// hamlet adds ten houses that span 190 m from x eastward.
func (s *scene) hamlet(x float64) {
	for i := range 10 {
		s.box("building=house", x+float64(20*i), 0, x+float64(20*i+10), 10)
	}
}

func TestBounds(t *testing.T) {
	const bare = 190 + 2*margin
	for name, c := range map[string]struct {
		stated    float64
		draw      func(s *scene)
		width     float64
		buildings int
	}{
		"none stated":                 {0, func(*scene) {}, bare, 10},
		"stated":                      {500, func(s *scene) { s.way("highway=trunk", 0, 50, 3000, 50) }, 1000, 10},
		"building past stated bounds": {500, func(s *scene) { s.box("building=barn", 600, 0, 620, 10) }, 1120 + margin, 11},
		"stated far too wide":         {40000, func(*scene) {}, bare, 10},
		"stated far too small":        {1, func(*scene) {}, bare, 10},
		"stray node":                  {0, func(s *scene) { s.node("name=Far", 30000, 0) }, bare, 10},
		"stray building":              {0, func(s *scene) { s.box("building=yes", 0, 9e5, 10, 9e5+10) }, bare, 10},
		"street with a stray node":    {0, func(s *scene) { s.way("highway=path", 0, 20, 100, 20, 7e4, 20) }, bare, 10},
		"ferry":                       {0, func(s *scene) { s.way("route=ferry|name=F", 0, 20, 1000, 20, 2e5, 20) }, bare, 10},
		"huge forest":                 {0, func(s *scene) { s.box("landuse=forest", 0, 20, 2e5, 2e5) }, bare, 10},
		"pond nearby":                 {0, func(s *scene) { s.box("natural=water", 300, 0, 400, 50) }, 400 + 2*margin, 10},
		"two hamlets":                 {0, func(s *scene) { s.hamlet(20000) }, 20000 + bare, 20},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(c.stated)
			s.hamlet(0)
			c.draw(s)
			p := s.plan(t)
			expectNear(t, "width", p.Bounds.Size().X, c.width)
			expect(t, "buildings", len(p.Buildings), c.buildings)
			expect(t, "origin in the middle", p.Bounds.Centre().Len() < 0.02, true)
		})
	}
}

func TestMapsThatCannotBeLaidFlat(t *testing.T) {
	s := newScene(0)
	s.hamlet(0)
	s.hamlet(150_000)
	expectError(t, s.xml(), "the map is 150 km by 0 km, and the limit is 100 km")
	expectError(t, `<osm><node id="1" lat="90" lon="0"><tag k="name" v="Pole"/></node></osm>`, "too near the pole")
}

func TestAcrossTheAntimeridian(t *testing.T) {
	s := newScene(0)
	s.frame = geo.NewFrame(geo.LatLon{Lat: -16.8, Lon: 180})
	s.hamlet(-105)
	p := s.plan(t)
	expectNear(t, "width", p.Bounds.Size().X, 190+2*margin)
	for _, b := range p.Buildings {
		expectNear(t, b.ID, areaOf(b.Parts), 100)
	}
	expect(t, "buildings", len(p.Buildings), 10)
}
