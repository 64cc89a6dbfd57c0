package geo

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestGeocentricKnownPoints(t *testing.T) {
	for _, c := range []struct {
		at     LatLon
		height float64
		want   Geocentric
	}{
		{LatLon{0, 0}, 0, Geocentric{6378137, 0, 0}},
		{LatLon{0, -90}, 10, Geocentric{0, -6378147, 0}},
		{LatLon{-90, 0}, 0, Geocentric{0, 0, -6356752.314}},
		{LatLon{53 + 48./60 + 33.82/3600, 2 + 7./60 + 46.38/3600}, 73, Geocentric{3771793.968, 140253.342, 5124304.349}},
	} {
		if got := c.at.Geocentric(c.height); got.Along(c.want, -1).Len() > 0.002 {
			t.Errorf("%v is at %v, want %v", c.at, got, c.want)
		}
	}
}

func TestGeocentricRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := LatLon{rapid.Float64Range(-90, 90).Draw(t, "lat"), rapid.Float64Range(-180, 180).Draw(t, "lon")}
		height := rapid.Float64Range(-12_000, 100_000).Draw(t, "height")
		point := at.Geocentric(height)
		back, backHeight := point.Geodetic()
		if back.Geocentric(backHeight).Along(point, -1).Len() > 1e-4 || math.Abs(backHeight-height) > 1e-4 {
			t.Fatalf("%v at %g m came back as %v at %g m", at, height, back, backHeight)
		}
	})
}
