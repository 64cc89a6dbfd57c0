package dis

import (
	"picket/geo"
	"picket/internal/link/dis/pdu"
)

// earth places a map in DIS's geocentric axes. Elevations are above sea level.
type earth struct {
	frame geo.Frame
	geoid float64
}

func (e earth) location(at geo.Vec, elevation float64) geo.Geocentric {
	return e.frame.Unproject(at).Geocentric(elevation + e.geoid)
}

// local is the inverse of location. It fails for a point that is nowhere near the Earth's surface.
func (e earth) local(location geo.Geocentric) (at geo.Vec, elevation float64, ok bool) {
	if radius := location.Len(); !(radius > 6.3e6 && radius < 6.5e6) {
		return at, 0, false
	}
	p, height := location.Geodetic()
	return e.frame.Project(p), height - e.geoid, true
}

// orientation returns that of someone upright who faces a direction on the map.
func (e earth) orientation(at, facing geo.Vec) pdu.Euler {
	east, north, up := e.frame.Unproject(at).Axes()
	forward, down := geo.Geocentric{}.Along(east, facing.X).Along(north, facing.Y), geo.Geocentric{}.Along(up, -1)
	return pdu.Axes{Forward: forward, Right: down.Cross(forward), Down: down}.Euler()
}

// level returns the parts of vectors that lie east and north at a point.
func (e earth) level(at geo.Vec, vectors ...geo.Geocentric) (parts [2]geo.Vec) {
	east, north, _ := e.frame.Unproject(at).Axes()
	for i, v := range vectors {
		parts[i] = geo.Vec{X: v.Dot(east), Y: v.Dot(north)}
	}
	return parts
}
