package picture

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/record/recordtest"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/town"
)

func square(x, y, half float64) plan.Ring { return corners(around(xy(x, y), half)) }

func courtyardPlan() *plan.Plan {
	yard := square(0, 0, 10)
	slices.Reverse(yard)
	return &plan.Plan{
		Bounds:    around(geo.Vec{}, 100),
		Buildings: []plan.Building{{Parts: []plan.Polygon{{Outer: square(0, 0, 20), Holes: []plan.Ring{yard}}}}},
		Water:     []plan.Polygon{{Outer: square(0, 70, 10)}},
		Woods:     []plan.Polygon{{Outer: square(70, 0, 10)}},
		Streets: []plan.Street{
			{Line: []geo.Vec{xy(-90, -50), xy(90, -50)}, Width: 6},
			{Line: []geo.Vec{xy(-90, -70), xy(90, -70)}, Width: 6, Crossing: plan.Tunnel},
		},
	}
}

func (v *view) colourAt(p geo.Vec) color.Color {
	return color.NRGBAModel.Convert(v.pixels.At(int(v.at(p).X), int(v.at(p).Y)))
}

func pixelsOf(img image.Image, colour color.NRGBA) (n int) {
	pixels, want := img.(*image.RGBA), color.RGBA(colour)
	for y := pixels.Rect.Min.Y; y < pixels.Rect.Max.Y; y++ {
		for x := pixels.Rect.Min.X; x < pixels.Rect.Max.X; x++ {
			if pixels.RGBAAt(x, y) == want {
				n++
			}
		}
	}
	return n
}

func TestTerrainIsDrawnWhereItLies(t *testing.T) {
	v := newView(courtyardPlan(), around(geo.Vec{}, 120), 480, 480)
	for at, want := range map[geo.Vec]color.NRGBA{
		xy(15, 0): building, xy(0, 0): ground, xy(0, 70): water, xy(70, 0): woods,
		xy(0, -50): street, xy(0, -70): ground, xy(110, 0): beyond,
	} {
		if got := v.colourAt(at); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestShapesFarLargerThanTheViewStillShow(t *testing.T) {
	p := &plan.Plan{Bounds: around(geo.Vec{}, 1e7), Water: []plan.Polygon{{Outer: square(0, 5e6, 5e6)}}}
	v := newView(p, around(geo.Vec{}, 10), 400, 400)
	if north, south := v.colourAt(xy(0, 5)), v.colourAt(xy(0, -5)); north != water || south != ground {
		t.Errorf("north is %v and south %v, want water and ground", north, south)
	}
}

func TestHillsAreLitFromTheNorthWest(t *testing.T) {
	p := &plan.Plan{Bounds: around(geo.Vec{}, 100), Ground: &plan.Heights{SouthWest: xy(-100, -100), Spacing: xy(10, 10), Cols: 21, Rows: 21}}
	for i := range 21 * 21 {
		p.Ground.Metres = append(p.Ground.Metres, float32(30-2*xy(float64(i%21), float64(i/21)).Dist(xy(10, 10))))
	}
	v := newView(p, p.Bounds, 200, 200)
	lit, shaded := v.colourAt(xy(-40, 40)).(color.NRGBA), v.colourAt(xy(40, -40)).(color.NRGBA)
	if lit.R <= ground.R || shaded.R >= ground.R {
		t.Errorf("north-west slope %v, level ground %v, south-east slope %v", lit, ground, shaded)
	}
}

func TestMapShowsTheRouteAndWhatIsCutOff(t *testing.T) {
	p := courtyardPlan()
	plain := Map(p, MapOptions{})
	if with := Map(p, MapOptions{Route: []geo.Vec{xy(-40, 30), xy(40, 30)}}); pixelsOf(plain, routeLine) > 0 || pixelsOf(with, routeLine) < 1000 {
		t.Error("the route's colour should appear with a route, and only then")
	}
	tinted := Map(p, MapOptions{CutOff: slices.Values([][3]geo.Vec{{xy(-10, -10), xy(10, -10), xy(10, 10)}})})
	// 200 square metres at about 7.5 pixels to the metre.
	if lost := pixelsOf(plain, ground) - pixelsOf(tinted, ground); lost < 10_000 || lost > 12_500 {
		t.Errorf("%d pixels were tinted, want about 11,200", lost)
	}
}

func TestSaveWritesAPNGAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	img := Map(&plan.Plan{}, MapOptions{})
	recordtest.Must(t, Save(filepath.Join(dir, "map.png"), img))
	file, err := os.Open(filepath.Join(dir, "map.png"))
	recordtest.Must(t, err)
	got, err := png.Decode(file)
	recordtest.Must(t, err)
	recordtest.Must(t, file.Close())
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || got.Bounds() != img.Bounds() {
		t.Errorf("the folder holds %v and the picture is %v", entries, got.Bounds())
	}
}

func BenchmarkMapOf50000Buildings(b *testing.B) {
	p, err := town.Generate(50_000, 1)
	recordtest.Must(b, err)
	for b.Loop() {
		Map(p, MapOptions{})
	}
}
