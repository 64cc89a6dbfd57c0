package geo

import "math"

// The WGS 84 ellipsoid.
const equatorRadius, eccentricity2 = 6378137, 6.69437999014e-3

// Geocentric is a point or a direction in metres from the Earth's centre: toward 0 N 0 E, 0 N 90 E and the North Pole.
type Geocentric struct{ X, Y, Z float64 }

// Geocentric returns the point at a height above the ellipsoid.
func (p LatLon) Geocentric(height float64) Geocentric {
	sinLat, cosLat := SinCos(p.Lat)
	sinLon, cosLon := SinCos(p.Lon)
	normal := equatorRadius / math.Sqrt(1-float64(eccentricity2*sinLat*sinLat))
	fromAxis := (normal + height) * cosLat
	return Geocentric{fromAxis * cosLon, fromAxis * sinLon, (float64(normal*(1-eccentricity2)) + height) * sinLat}
}

// Geodetic is the inverse of LatLon.Geocentric, for points that are not deep inside the Earth.
func (g Geocentric) Geodetic() (p LatLon, height float64) {
	fromAxis := Vec{g.X, g.Y}.Len()
	// The normal through the point crosses the axis below the centre. Each round finds that crossing 150 times better.
	up, root := Vec{fromAxis, g.Z / (1 - eccentricity2)}.Unit(), 0.0
	for range 4 {
		root = math.Sqrt(1 - float64(eccentricity2*up.Y*up.Y))
		up = Vec{fromAxis, g.Z + eccentricity2*equatorRadius*up.Y/root}.Unit()
	}
	return LatLon{Atan2(up.Y, up.X), Atan2(g.Y, g.X)}, up.Dot(Vec{fromAxis, g.Z}) - float64(equatorRadius*root)
}

// Axes returns the unit vectors that point east, north and up at p.
func (p LatLon) Axes() (east, north, up Geocentric) {
	sinLat, cosLat := SinCos(p.Lat)
	sinLon, cosLon := SinCos(p.Lon)
	return Geocentric{-sinLon, cosLon, 0}, Geocentric{-sinLat * cosLon, -sinLat * sinLon, cosLat}, Geocentric{cosLat * cosLon, cosLat * sinLon, sinLat}
}

// Along returns g plus s times a direction.
func (g Geocentric) Along(direction Geocentric, s float64) Geocentric {
	return Geocentric{g.X + float64(direction.X*s), g.Y + float64(direction.Y*s), g.Z + float64(direction.Z*s)}
}

// Dot returns the scalar product.
func (g Geocentric) Dot(h Geocentric) float64 {
	return float64(g.X*h.X) + float64(g.Y*h.Y) + float64(g.Z*h.Z)
}

// Cross returns the vector product.
func (g Geocentric) Cross(h Geocentric) Geocentric {
	return Geocentric{Vec{g.Y, g.Z}.Cross(Vec{h.Y, h.Z}), Vec{g.Z, g.X}.Cross(Vec{h.Z, h.X}), Vec{g.X, g.Y}.Cross(Vec{h.X, h.Y})}
}

// Len returns the length.
func (g Geocentric) Len() float64 { return math.Sqrt(g.Dot(g)) }
