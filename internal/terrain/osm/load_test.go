package osm

import (
	"bytes"
	"compress/gzip"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain/plan"
)

const village = "village-neudrossenfeld.osm"

func mustLoad(t *testing.T, path string) *plan.Plan {
	t.Helper()
	p, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	checkPlan(t, p)
	return p
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return out.Bytes()
}

func TestRealMaps(t *testing.T) {
	// The counts are osmium's complete building polygons.
	buildings := map[string]float64{
		village: 728, "town-monaco.osm.pbf": 23327, "city-vancouver.osm.pbf": 29992, "city-queens-village.osm.pbf": 49777,
	}
	seas := map[string][2]geo.LatLon{ // a wet point and a dry one
		"town-monaco.osm.pbf":    {{Lat: 43.72, Lon: 7.45}, {Lat: 43.7392, Lon: 7.4275}},
		"city-vancouver.osm.pbf": {{Lat: 49.29, Lon: -123.2}, {Lat: 49.283, Lon: -123.12}},
	}
	paths, _ := filepath.Glob(filepath.Join(shareddata.Path(t, "maps"), "*.osm*"))
	for _, path := range paths {
		name := filepath.Base(path)
		want, counted := buildings[name]
		delete(buildings, name)
		t.Run(name, func(t *testing.T) {
			if testing.Short() && strings.HasPrefix(name, "city") {
				t.Skip("large")
			}
			p := mustLoad(t, path)
			if got := float64(len(p.Buildings)); got == 0 || counted && math.Abs(got-want) > 0.03*want {
				t.Errorf("got %v buildings, want %v", got, want)
			}
			if points, ok := seas[name]; ok {
				wet := func(at geo.LatLon) bool { return encloses(ringsOf(p.Water), geo.NewFrame(p.Origin).Project(at)) }
				expect(t, "water at sea and in town", []bool{wet(points[0]), wet(points[1])}, []bool{true, false})
			}
		})
	}
	expect(t, "maps not found", len(buildings), 0)
}

func TestFilesWrittenByOsmiumAgree(t *testing.T) {
	if _, err := exec.LookPath("osmium"); err != nil {
		t.Skip("osmium is not installed")
	}
	source := shareddata.Path(t, "maps/"+village)
	convert := func(name, command string) *plan.Plan {
		path := filepath.Join(t.TempDir(), "village-neudrossenfeld."+name)
		if out, err := exec.Command("osmium", append(strings.Fields(command), source, "-o", path)...).CombinedOutput(); err != nil {
			t.Fatalf("osmium %s: %v: %s", command, err, out)
		}
		return mustLoad(t, path)
	}
	want := mustLoad(t, source)
	for _, c := range [][2]string{
		{"osm.pbf", "cat"}, {"osm.gz", "cat"}, {"osm.bz2", "cat"}, {"pbf", "cat -f pbf,pbf_dense_nodes=false,pbf_compression=lz4"},
		{"pbf", "add-locations-to-ways"}, {"osm", "add-locations-to-ways"},
	} {
		if !reflect.DeepEqual(convert(c[0], c[1]), want) {
			t.Errorf("%v gives another plan", c)
		}
	}
	// GeoJSON states no bounds, so it has another origin and keeps more of the long roads.
	for _, command := range []string{"export", "export -u type_id", "export -f geojsonseq -a type,id"} {
		got := convert("geojson", command)
		expect(t, command, []int{len(got.Buildings), len(got.Streets), len(got.Barriers), len(got.Water)},
			[]int{len(want.Buildings), len(want.Streets), len(want.Barriers), len(want.Water)})
		for i := 0; command != "export" && i < min(len(got.Buildings), len(want.Buildings)); i++ {
			a, b := got.Buildings[i], want.Buildings[i]
			expectNear(t, a.ID, areaOf(a.Parts), areaOf(b.Parts))
			a.Parts, b.Parts = nil, nil
			expect(t, command, a, b)
		}
	}
}

func TestContentDecidesTheFormat(t *testing.T) {
	clean := town().xml()
	want := mustRead(t, clean)
	want.Name = "St. Anton"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(
		append([]byte(`<?xml version="1.0" encoding="UTF-16"?>`), clean...))
	for extension, content := range map[string][]byte{
		"":         clean,
		".OSM":     append([]byte("\uFEFF\r\n"), bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))...),
		".xml":     utf16,
		".osm":     gzipped(clean),
		".osm.gz":  clean,
		".pbf.gz":  gzipped(town().pbf(pbfStyle{})),
		".geojson": town().pbf(pbfStyle{}),
	} {
		path := filepath.Join(t.TempDir(), want.Name+extension)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		expect(t, extension, mustLoad(t, path), want)
	}
	expect(t, "credit", want.Credit, "© OpenStreetMap contributors, ODbL")
}

func TestOrderAndRepeatsChangeNothing(t *testing.T) {
	want, random := town().plan(t), rand.New(rand.NewPCG(3, 4))
	for range 50 {
		s := town()
		for _, o := range slices.Clone(s.objects) {
			if o.tags = nil; random.IntN(2) == 0 {
				s.objects = append(s.objects, o) // a skeleton
			}
		}
		random.Shuffle(len(s.objects), reflect.Swapper(s.objects))
		for _, o := range s.objects {
			random.Shuffle(len(o.tags), reflect.Swapper(o.tags))
			random.Shuffle(len(o.members), reflect.Swapper(o.members))
		}
		expect(t, "XML", s.plan(t), want)
		expect(t, "PBF", mustRead(t, s.pbf(pbfStyle{dense: true})), want)
	}
}

func TestOtherFilesAreToldApart(t *testing.T) {
	packed := gzipped(town().xml())
	for content, want := range map[string]string{
		"":                                      "empty",
		" \n":                                   "empty",
		"<!DOCTYPE html>\n<html lang=en>":       "web page",
		"<html><body>429</body></html>":         "web page",
		"PK\x03\x04":                            "zip archive",
		"\x89PNG\r\n":                           "PNG picture",
		"<gpx></gpx>":                           "starts with <gpx>",
		"<osmChange/>":                          "list of changes",
		"<osm/>":                                "no buildings, streets",
		`{"message": "busy"}`:                   "not a map",
		"You requested too many nodes\nor more": `"You requested too many nodes"`,
		string(packed[:len(packed)/2]):          "cut short",
		string(gzipped(packed)):                 "compressed twice",
	} {
		expectError(t, content, want)
	}
	path := filepath.Join(t.TempDir(), "cut.osm")
	if err := os.WriteFile(path, []byte("<osm>\n<node id="), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.HasPrefix(err.Error(), path+": line 2: the file ends") {
		t.Errorf("got %v", err)
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for _, whole := range [][]byte{bytes.TrimSpace(town().xml()), gzipped(town().xml()), town().pbf(pbfStyle{dense: true}), town().overpassJSON(true)} {
		for size := range len(whole) {
			if _, err := read(bytes.NewReader(whole[:size])); err == nil {
				t.Fatalf("%q was accepted", whole[:size])
			}
		}
	}
}

func TestBombIsRefusedEarly(t *testing.T) {
	megabyte := gzipped(bytes.Repeat([]byte(" "), 1<<20))
	bomb := bytes.NewReader(append(gzipped([]byte("<osm>")), bytes.Repeat(megabyte, 4000)...))
	if _, err := read(bomb); err == nil || !strings.Contains(err.Error(), "times its size") {
		t.Errorf("got %v", err)
	}
	if taken := bomb.Size() - int64(bomb.Len()); taken > bomb.Size()/20 {
		t.Errorf("read %d of %d bytes first", taken, bomb.Size())
	}
}

func TestCountLimits(t *testing.T) {
	d := newDataset()
	d.objects, d.parts = maxObjects-2, maxParts-1
	expect(t, "at the limits", d.add(&object{refs: []int64{1}}), nil)
	expect(t, "one more part", d.add(&object{refs: []int64{1}}), errTooManyParts)
	expect(t, "one more object", d.add(&object{}), errTooManyObjects)
}

func FuzzLoad(f *testing.F) {
	for _, seed := range [][]byte{
		town().xml(), gzipped(town().xml()), town().overpassJSON(false), town().overpassJSON(true), town().geoJSON(turboStyle),
		town().geoJSON(ogrStyle), coastScene().xml(), []byte(josmFile), []byte(overpassFile),
	} {
		f.Add(seed)
	}
	f.Fuzz(checkAnyInput)
}

func checkAnyInput(t *testing.T, content []byte) {
	if p, err := read(bytes.NewReader(content)); err == nil {
		checkPlan(t, p)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range []string{village, "town-monaco.osm.pbf", "city-vancouver.osm.pbf", "city-queens-village.osm.pbf"} {
		b.Run(name, func(b *testing.B) {
			path := shareddata.Path(b, "maps/"+name)
			for b.Loop() {
				if _, err := Load(path); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
