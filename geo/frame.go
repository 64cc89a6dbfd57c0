package geo

import "math"

// LatLon is a position on the WGS 84 ellipsoid, in degrees.
type LatLon struct {
	Lat float64 `json:"lat"`
	Lon float64 `json:"lon"`
}

// Frame lays a flat grid of metres on the Earth around a map's centre. East-west
// distances are off by about 0.02 % for each kilometre north or south of it at
// middle latitudes.
type Frame struct {
	origin    LatLon
	perDegree Vec
}

// NewFrame returns the frame whose (0, 0) is origin.
func NewFrame(origin LatLon) Frame {
	sin, cos := SinCos(origin.Lat)
	w := 1 - float64(eccentricity2*sin*sin)
	normal := equatorRadius / math.Sqrt(w) * radiansPerDegree
	return Frame{origin, Vec{normal * cos, normal * (1 - eccentricity2) / w}}
}

// Project returns p in metres east and north of the origin.
func (f Frame) Project(p LatLon) Vec {
	return Vec{float64(wrap(p.Lon-f.origin.Lon) * f.perDegree.X), float64((p.Lat - f.origin.Lat) * f.perDegree.Y)}
}

// Unproject is the inverse of Project.
func (f Frame) Unproject(v Vec) LatLon {
	return LatLon{f.origin.Lat + v.Y/f.perDegree.Y, wrap(f.origin.Lon + v.X/f.perDegree.X)}
}

// wrap keeps a longitude within 180 degrees, so that a map may span the antimeridian.
func wrap(degrees float64) float64 {
	if degrees > 180 {
		return degrees - 360
	}
	if degrees < -180 {
		return degrees + 360
	}
	return degrees
}
