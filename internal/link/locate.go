package link

import (
	"math"

	"github.com/golang/geo/s2"
	"github.com/tzneal/coordconv"

	"picket/geo"
)

// LocateParams is a point on a run's map.
type LocateParams struct {
	Run string  `json:"run"`
	X   float64 `json:"x"`
	Y   float64 `json:"y"`
}

// Location is where a point is on Earth.
type Location struct {
	geo.LatLon
	// MGRS is to the metre, as 32U PA 79158 43572.
	MGRS string `json:"mgrs"`
	// Elevation is the ground's, in metres.
	Elevation float64 `json:"elevation"`
}

func init() {
	RegisterQuery("locate", "Returns the latitude, longitude, MGRS reference and elevation of a point.", func(c *Client, p LocateParams) (Location, error) {
		const farthest = 1e6
		run, err := c.Hub.Run(p.Run)
		if err != nil {
			return Location{}, err
		}
		at := geo.Vec{X: p.X, Y: p.Y}
		if max(math.Abs(p.X), math.Abs(p.Y)) > farthest {
			return Location{}, refuse(InvalidParams, "the point is more than 1,000 km from the map")
		}
		location := Location{LatLon: geo.NewFrame(run.Header.Plan.Origin).Unproject(at)}
		if run.Scenario != nil && run.Header.Plan.Bounds.Contains(at) {
			location.Elevation = internals.Setup(run.Scenario).Map.Ground(at)
		}
		location.MGRS, err = mgrs(location.LatLon)
		return location, err
	})
}

func mgrs(at geo.LatLon) (string, error) {
	const digits = 5
	text, err := coordconv.DefaultMGRSConverter.ConvertFromGeodetic(s2.LatLngFromDegrees(at.Lat, at.Lon), digits)
	if err != nil {
		return "", refuse(InvalidParams, "the point has no MGRS reference: %v", err)
	}
	east := len(text) - 2*digits
	return text[:east-2] + " " + text[east-2:east] + " " + text[east:east+digits] + " " + text[east+digits:], nil
}
