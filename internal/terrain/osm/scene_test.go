package osm

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// scene is a small map drawn in metres, which can be written in each format.
type scene struct {
	frame   geo.Frame
	objects []object
	nodeIDs map[point]int64
	// half is half the side of the stated bounds, or 0 for none.
	half float64
}

func newScene(half float64) *scene {
	return &scene{frame: geo.NewFrame(geo.LatLon{Lat: 50, Lon: 11}), nodeIDs: map[point]int64{}, half: half}
}

// gone, as both coordinates, is a node that the file lacks.
const gone = math.MaxFloat64

// tagList reads "key=value|key=value".
func tagList(text string) (t tags) {
	for pair := range strings.SplitSeq(text, "|") {
		if key, value, ok := strings.Cut(pair, "="); ok {
			t = append(t, tag{key, value})
		}
	}
	return t
}

func (s *scene) point(x, y float64) point {
	at := s.frame.Unproject(geo.Vec{X: x, Y: y})
	p, _ := pointAt(at.Lat, at.Lon)
	return p
}

func (s *scene) add(o object) int64 {
	o.id = int64(len(s.objects) + 1)
	s.objects = append(s.objects, o)
	return o.id
}

func (s *scene) node(text string, x, y float64) int64 {
	if x == gone {
		return 1e9
	}
	p := s.point(x, y)
	if s.nodeIDs[p] == 0 {
		s.nodeIDs[p] = s.add(object{at: p, tags: tagList(text)})
	}
	return s.nodeIDs[p]
}

func (s *scene) way(text string, xy ...float64) int64 {
	var refs []int64
	for i := 0; i < len(xy); i += 2 {
		refs = append(refs, s.node("", xy[i], xy[i+1]))
	}
	return s.add(object{kind: wayKind, at: nowhere, tags: tagList(text), refs: refs})
}

// box adds an anticlockwise closed way.
func (s *scene) box(text string, west, south, east, north float64) int64 {
	return s.way(text, west, south, east, south, east, north, west, north, west, south)
}

// relation takes way ids, negated for the role "inner".
func (s *scene) relation(text string, ways ...int64) {
	var members []member
	for _, id := range ways {
		members = append(members, member{kind: wayKind, ref: max(id, -id), inner: id < 0})
	}
	s.add(object{kind: relationKind, at: nowhere, tags: tagList(text), members: members})
}

func roleOf(m member) string {
	if m.inner {
		return "inner"
	}
	return "outer"
}

func (s *scene) xml() []byte {
	var out bytes.Buffer
	out.WriteString("<osm>\n")
	if s.half > 0 {
		low, high := s.point(-s.half, -s.half).degrees(), s.point(s.half, s.half).degrees()
		fmt.Fprintf(&out, `<bounds minlat="%v" minlon="%v" maxlat="%v" maxlon="%v"/>`, low.Lat, low.Lon, high.Lat, high.Lon)
	}
	for _, o := range s.objects {
		fmt.Fprintf(&out, `<%s id="%d" version="%d" visible="%t"`, kindNames[o.kind], o.id, o.version, !o.deleted)
		if o.kind == nodeKind {
			fmt.Fprintf(&out, ` lat="%v" lon="%v"`, o.at.degrees().Lat, o.at.degrees().Lon)
		}
		out.WriteString(">")
		for _, ref := range o.refs {
			fmt.Fprintf(&out, `<nd ref="%d"/>`, ref)
		}
		for _, m := range o.members {
			fmt.Fprintf(&out, `<member type="way" ref="%d" role="%s"/>`, m.ref, roleOf(m))
		}
		for _, t := range o.tags {
			fmt.Fprintf(&out, `<tag k="%s" v="`, t.key)
			_ = xml.EscapeText(&out, []byte(t.value))
			out.WriteString(`"/>`)
		}
		fmt.Fprintf(&out, "</%s>\n", kindNames[o.kind])
	}
	return append(out.Bytes(), "</osm>\n"...)
}

func (s *scene) plan(t *testing.T) *plan.Plan {
	t.Helper()
	return mustRead(t, s.xml())
}

// at returns where a point of the scene lies in a plan.
func (s *scene) at(p *plan.Plan, x, y float64) geo.Vec {
	return geo.NewFrame(p.Origin).Project(s.point(x, y).degrees())
}

// town has some of everything, and only what every format can hold.
func town() *scene {
	s := newScene(0)
	s.node("amenity=cafe|name=Café «Ω» & 茶", 5, 90)
	s.node("barrier=gate", 50, 60)
	s.box("building=house|height=7", 0, 0, 10, 10)
	s.relation("type=multipolygon|building=school|name=School",
		s.way("", 20, 0, 60, 0, 60, 40), s.way("", 20, 0, 20, 40, 60, 40), -s.box("", 30, 10, 50, 30))
	s.way("highway=residential|name=High Street", -20, 50, 40, 52, 100, 50)
	s.way("barrier=fence", 0, 60, 50, 60, 90, 60)
	s.box("natural=water", 70, 0, 90, 20)
	s.box("landuse=forest", 70, 70, 120, 120)
	return s
}

func mustRead[T string | []byte](t *testing.T, content T) *plan.Plan {
	t.Helper()
	p, err := read(bytes.NewReader([]byte(content)))
	if err != nil {
		t.Fatal(err)
	}
	checkPlan(t, p)
	return p
}

func expectError[T string | []byte](t *testing.T, content T, want string) {
	t.Helper()
	if _, err := read(bytes.NewReader([]byte(content))); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// expectNear allows 1 %, since positions are rounded to about a centimetre.
func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= math.Abs(want)/100) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// checkPlan checks what the users of a plan rely on.
func checkPlan(t *testing.T, p *plan.Plan) {
	t.Helper()
	if size := p.Bounds.Size(); !(min(size.X, size.Y) > 0 && max(size.X, size.Y) < 1.5*maxExtent) {
		t.Fatalf("bounds are %v", p.Bounds)
	}
	var lines [][]geo.Vec
	polygons := append(append([]plan.Polygon{}, p.Water...), p.Woods...)
	ids := map[string]bool{}
	for _, b := range p.Buildings {
		if ids[b.ID] || len(b.Parts) == 0 || b.Levels < 1 || !(b.Height > b.Clearance) {
			t.Fatalf("bad or repeated building %+v", b)
		}
		ids[b.ID], polygons = true, append(polygons, b.Parts...)
	}
	for _, polygon := range polygons {
		for i, ring := range ringsOf([]plan.Polygon{polygon}) {
			if len(ring) < 3 || ring[0] == ring[len(ring)-1] || ring.Area() > 0 != (i == 0) {
				t.Fatalf("ring %d of %v is short, closed or turned the wrong way", i, polygon)
			}
			lines = append(lines, ring)
		}
	}
	for _, street := range p.Streets {
		lines = append(lines, street.Line)
	}
	for _, barrier := range p.Barriers {
		lines = append(lines, barrier.Line)
	}
	for _, place := range p.Places {
		lines = append(lines, []geo.Vec{place.At, place.Extent.Min, place.Extent.Max})
	}
	for _, line := range lines {
		if len(line) < 2 || !holds(p.Bounds.Pad(1e-6), geo.BoxOf(line...)) {
			t.Fatalf("line %v is short or outside %v", line, p.Bounds)
		}
	}
}
