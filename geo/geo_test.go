package geo

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestTrigonometryAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		degrees := 1440 * (random.Float64() - 0.5)
		sin, cos := SinCos(degrees)
		wantSin, wantCos := math.Sincos(degrees * math.Pi / 180)
		if math.Abs(sin-wantSin) > 1e-13 || math.Abs(cos-wantCos) > 1e-13 {
			t.Fatalf("SinCos(%v) = %v, %v; want %v, %v", degrees, sin, cos, wantSin, wantCos)
		}
		x, y := random.NormFloat64(), random.NormFloat64()
		if got, want := Atan2(y, x), math.Atan2(y, x)*180/math.Pi; math.Abs(got-want) > 1e-11 {
			t.Fatalf("Atan2(%v, %v) = %v; want %v", y, x, got, want)
		}
	}
}

func TestBearingsRunClockwiseFromNorth(t *testing.T) {
	for bearing, want := range map[float64]Vec{0: {0, 1}, 90: {1, 0}, 180: {0, -1}, 270: {-1, 0}} {
		if got := Heading(bearing); got != want || got.Bearing() != bearing {
			t.Errorf("Heading(%v) = %v, whose bearing is %v", bearing, got, got.Bearing())
		}
	}
	if got := Heading(30).Turn(Heading(45)).Bearing(); math.Abs(got-75) > 1e-9 {
		t.Errorf("30 turned by 45 is %v", got)
	}
}

func TestFrameMeasuresTheEllipsoid(t *testing.T) {
	// On WGS 84, a degree at 45 N is 78,847 m of longitude and 111,132 m of latitude.
	got := NewFrame(LatLon{45, 7}).Project(LatLon{45.01, 7.01})
	if got.Dist(Vec{788.47, 1111.32}) > 0.02 {
		t.Errorf("got %v", got)
	}
}

func TestFrameSpansTheAntimeridian(t *testing.T) {
	frame, point := NewFrame(LatLon{-16.8, 179.999}), LatLon{-16.801, -179.999}
	v := frame.Project(point)
	back := frame.Unproject(v)
	if v.X < 200 || v.X > 220 || math.Abs(back.Lat-point.Lat) > 1e-9 || math.Abs(back.Lon-point.Lon) > 1e-9 {
		t.Errorf("%v projects to %v and back to %v", point, v, back)
	}
}

func TestExpAndLogMatchTheStandardLibrary(t *testing.T) {
	for x := -700.0; x < 700; x += 0.37 {
		if got, want := Exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-14 {
			t.Fatalf("Exp(%g) = %g, not %g", x, got, want)
		}
		if got := Log(math.Exp(x)); math.Abs(got-x) > 1e-12 {
			t.Fatalf("Log(e^%g) = %g", x, got)
		}
	}
	// Every entry of both tables, and the points between them.
	for x := -1.0; x < 1; x += 1e-3 {
		if got, want := Exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-15 || math.Abs(Log(want)-x) > 1e-15 {
			t.Fatalf("Exp(%g) = %g, not %g, whose Log is %g", x, got, want, Log(want))
		}
	}
	if Log(1) != 0 || math.Abs(Log(0x1p-1070)+1070*math.Ln2) > 1e-12 || math.Abs(Log(math.MaxFloat64)-1024*math.Ln2) > 1e-12 || !math.IsNaN(Exp(math.NaN())) {
		t.Error("Log is wrong at 1 or at an end of its range, or Exp loses a NaN")
	}
	if Exp(0) != 1 || Exp(math.Inf(-1)) != 0 || !math.IsInf(Exp(math.Inf(1)), 1) {
		t.Error("Exp is wrong at 0 or at an infinity")
	}
}
