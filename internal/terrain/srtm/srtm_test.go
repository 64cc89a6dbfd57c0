package srtm

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/shareddata"
	"picket/internal/terrain/plan"
)

// ground gives a height for a position in steps of 3 arc-seconds from a reference corner.
type ground func(east, north float64) float64

// slope is a plane that is steeper northward than eastward, so that a flipped grid shows.
func slope(east, north float64) float64 { return east + 2*north }

// tileOf samples the ground for the tile that lies some degrees from the reference corner.
func tileOf(perDegree int, offset corner, g ground) []byte {
	data := make([]byte, 0, tileBytes(perDegree))
	step := float64(coarsePerDegree) / float64(perDegree)
	for row := perDegree; row >= 0; row-- {
		for col := range perDegree + 1 {
			height := g(float64(col+offset.lon*perDegree)*step, float64(row+offset.lat*perDegree)*step)
			data = binary.BigEndian.AppendUint16(data, uint16(int16(math.Round(height))))
		}
	}
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func zipped(t *testing.T, name string, data []byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	entry, err := archive.Create(name)
	must(t, err)
	_, err = entry.Write(data)
	must(t, err)
	must(t, archive.Close())
	return out.Bytes()
}

func gzipped(t *testing.T, data []byte) []byte {
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, err := packer.Write(data)
	must(t, err)
	must(t, packer.Close())
	return out.Bytes()
}

func square(half float64) geo.Box { return geo.BoxOf(geo.Vec{}).Pad(half) }

func load(t *testing.T, origin geo.LatLon, bounds geo.Box, paths ...string) *plan.Heights {
	t.Helper()
	h, err := Load(paths, origin, bounds)
	must(t, err)
	covered := geo.BoxOf(h.SouthWest, positionOf(h, len(h.Metres)-1)).Pad(1e-6)
	if len(h.Metres) != h.Cols*h.Rows || !covered.Contains(bounds.Min) || !covered.Contains(bounds.Max) {
		t.Fatalf("%d samples in %d by %d cover %v, want %v", len(h.Metres), h.Cols, h.Rows, covered, bounds)
	}
	return h
}

func positionOf(h *plan.Heights, i int) geo.Vec {
	return h.SouthWest.Add(geo.Vec{X: float64(i%h.Cols) * h.Spacing.X, Y: float64(i/h.Cols) * h.Spacing.Y})
}

// expectGround compares every sample with the ground at its position.
func expectGround(t *testing.T, h *plan.Heights, origin geo.LatLon, reference corner, g ground, tolerance float64) {
	t.Helper()
	frame := geo.NewFrame(origin)
	for i, got := range h.Metres {
		at := frame.Unproject(positionOf(h, i))
		want := g(math.Remainder(at.Lon-float64(reference.lon), 360)*coarsePerDegree, (at.Lat-float64(reference.lat))*coarsePerDegree)
		if !(math.Abs(float64(got)-want) <= tolerance) {
			t.Fatalf("height at %v is %v, want %v", at, got, want)
		}
	}
}

func TestHeightsLieWhereTheNameSays(t *testing.T) {
	data := tileOf(coarsePerDegree, corner{}, slope)
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]corner{
		"N50E011.hgt": {50, 11}, "s34w071.HGT": {-34, -71}, "S01E000.hgt": {-1, 0}, "N00W001.SRTMGL3.hgt": {0, -1}, "N64W180 (1).hgt": {64, -180},
	} {
		path := write(t, t.TempDir(), name, data)
		for range 5 {
			origin := geo.LatLon{Lat: float64(c.lat) + 0.1 + 0.8*random.Float64(), Lon: float64(c.lon) + 0.1 + 0.8*random.Float64()}
			expectGround(t, load(t, origin, square(3000*random.Float64()), path), origin, c, slope, 1e-3)
		}
	}
}

func TestPackedTilesGiveTheSameHeights(t *testing.T) {
	data, origin := tileOf(coarsePerDegree, corner{}, slope), geo.LatLon{Lat: 50.5, Lon: 11.5}
	want := load(t, origin, square(1000), write(t, t.TempDir(), "N50E011.hgt", data))
	for name, packed := range map[string][]byte{
		"N50E011.SRTMGL1.hgt.zip": zipped(t, "tiles/n50e011.HGT", data),
		"n50e011.HGT.GZ":          gzipped(t, data),
	} {
		if got := load(t, origin, square(1000), write(t, t.TempDir(), name, packed)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s differs from the bare tile", name)
		}
	}
}

func TestDirectoryOfTilesAcrossTheEquatorAndAntimeridian(t *testing.T) {
	dir, reference := t.TempDir(), corner{-1, 179}
	for name, offset := range map[string]corner{"S01E179.hgt": {0, 0}, "S01W180.hgt": {0, 1}, "N00E179.hgt": {1, 0}, "N00W180.hgt": {1, 1}} {
		write(t, dir, name, tileOf(coarsePerDegree, offset, slope))
	}
	write(t, dir, "notes.txt", nil)
	write(t, dir, "N10E010.hgt", []byte("not needed, so never read"))
	for _, origin := range []geo.LatLon{{Lat: 0.001, Lon: 179.999}, {Lat: -0.002, Lon: -179.995}} {
		expectGround(t, load(t, origin, square(2000), dir), origin, reference, slope, 1e-3)
	}
}

func TestMixedResolutionsUseTheFinest(t *testing.T) {
	dir, origin := t.TempDir(), geo.LatLon{Lat: 50.5, Lon: 12}
	write(t, dir, "N50E011.SRTMGL3.hgt", tileOf(coarsePerDegree, corner{}, slope))
	write(t, dir, "N50E011.hgt", tileOf(finePerDegree, corner{}, slope))
	write(t, dir, "N50E012.hgt", tileOf(coarsePerDegree, corner{0, 1}, slope))
	h := load(t, origin, square(1000), dir)
	if math.Abs(h.Spacing.Y-30.9) > 0.1 {
		t.Errorf("spacing is %v, want one arc-second", h.Spacing)
	}
	expectGround(t, h, origin, corner{50, 11}, slope, 0.34) // the fine tile is rounded to whole metres
}

func TestSlightOverhangCarriesTheEdgeOn(t *testing.T) {
	path := write(t, t.TempDir(), "N50E011.hgt", tileOf(coarsePerDegree, corner{}, slope))
	origin := geo.LatLon{Lat: 50.008, Lon: 11.5} // 890 m north of the tile's edge
	extended := func(east, north float64) float64 { return slope(east, max(north, 0)) }
	expectGround(t, load(t, origin, square(1100), path), origin, corner{50, 11}, extended, 1e-3)
	if _, err := Load([]string{path}, origin, square(1200)); err == nil || !strings.Contains(err.Error(), "needs N49E011.hgt (given: N50E011.hgt)") {
		t.Errorf("a large overhang gave %v", err)
	}
}

func TestVoidsAreFilledFromTheirRims(t *testing.T) {
	holed := func(east, north float64) float64 {
		if math.Abs(east-600) <= 3 && math.Abs(north-600) <= 3 {
			return math.MinInt16
		}
		return slope(east, north)
	}
	path, origin := write(t, t.TempDir(), "N50E011.hgt", tileOf(coarsePerDegree, corner{}, holed)), geo.LatLon{Lat: 50.5, Lon: 11.5}
	h := load(t, origin, square(1000), path)
	frame := geo.NewFrame(origin)
	for i, got := range h.Metres {
		at := frame.Unproject(positionOf(h, i))
		east, north := math.Round((at.Lon-11)*coarsePerDegree), math.Round((at.Lat-50)*coarsePerDegree)
		low, high := slope(east, north), slope(east, north)
		// A fill stays within the heights of the rim, and by symmetry is exact in the middle.
		if holed(east, north) < 0 && (east != 600 || north != 600) {
			low, high = slope(596, 596), slope(604, 604)
		}
		if !(float64(got) >= low-1e-3 && float64(got) <= high+1e-3) {
			t.Fatalf("height at %v, %v is %v, want %v to %v", east, north, got, low, high)
		}
	}
	if _, err := Load([]string{path}, origin, square(20)); err == nil || !strings.Contains(err.Error(), "only voids") {
		t.Errorf("a map inside a void gave %v", err)
	}
}

func TestBadTilesAreNamed(t *testing.T) {
	data := tileOf(coarsePerDegree, corner{}, slope)
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"N50E011.hgt", data[:1000], "it has 1000"},
		{"N50E011.hgt", nil, "it has 0"},
		{"heights.hgt", data, "must give its position"},
		{"S50W011.hgt", data, "needs N50E011.hgt"},
		{"N50E011.hgt.zip", []byte("<html>Please log in</html>"), "not a valid zip file"},
		{"N50E011.hgt.zip", zipped(t, "N51E011.hgt", nil), "holds no N50E011.hgt"},
		{"N50E011.hgt.gz", gzipped(t, data)[:500], "cannot unpack"},
		{"N50E011.hgt.gz", gzipped(t, make([]byte, 30<<20)), "it has more"},
	} {
		_, err := Load([]string{write(t, t.TempDir(), c.name, c.data)}, geo.LatLon{Lat: 50.5, Lon: 11.5}, square(100))
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.name) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
	if _, err := Load([]string{t.TempDir()}, geo.LatLon{}, square(100)); err == nil || !strings.Contains(err.Error(), "no SRTM tiles") {
		t.Errorf("an empty directory gave %v", err)
	}
}

func TestRealTiles(t *testing.T) {
	for _, c := range []struct {
		place     string
		at        geo.LatLon
		low, high float32
	}{
		{"Neudrossenfeld", geo.LatLon{Lat: 50.017, Lon: 11.5}, 300, 380},
		{"Mont Agel", geo.LatLon{Lat: 43.775, Lon: 7.426}, 950, 1170},
		{"the sea off Monaco", geo.LatLon{Lat: 43.71, Lon: 7.47}, 0, 0},
	} {
		h := load(t, c.at, square(1500), shareddata.Path(t, "maps"))
		if got := h.Metres[h.Rows/2*h.Cols+h.Cols/2]; !(got >= c.low && got <= c.high) {
			t.Errorf("%s is at %v m, want %v to %v", c.place, got, c.low, c.high)
		}
	}
}
