// Package srtm reads ground elevation from SRTM tiles (.hgt files).
package srtm

import (
	"errors"
	"fmt"
	"math"

	"picket/geo"
	"picket/internal/terrain/plan"
)

const (
	// maxOverhang is how far, in metres, a map may reach past the given tiles.
	// The heights at their edge are carried on across that strip.
	maxOverhang = 250
	// maxSamples allows a map of 100 km by 100 km at one arc-second up to latitude 70.
	maxSamples = 32_000_000
)

// Load returns the ground heights over bounds, which is in metres from origin.
// Each path is a tile (.hgt, .hgt.zip or .hgt.gz) or a directory of tiles.
// Only the tiles that the map touches are read.
//
// The result keeps the samples of the finest tile, without smoothing them.
func Load(paths []string, origin geo.LatLon, bounds geo.Box) (*plan.Heights, error) {
	files, err := findFiles(paths)
	if err != nil {
		return nil, err
	}
	frame := geo.NewFrame(origin)
	whole := areaOf(frame, origin, bounds)
	if !whole.plausible() {
		return nil, errors.New("the map is too large or too near a pole to be given elevation")
	}
	inset := geo.Vec{X: min(maxOverhang, bounds.Size().X/4), Y: min(maxOverhang, bounds.Size().Y/4)}
	inner := areaOf(frame, origin, geo.Box{Min: bounds.Min.Add(inset), Max: bounds.Max.Sub(inset)})
	if err := checkCover(files, inner.corners()); err != nil {
		return nil, err
	}
	m, err := readMosaic(files, whole.corners())
	if err != nil {
		return nil, err
	}
	return m.crop(frame, whole)
}

// area is a box in degrees. Its longitudes run on past 180 rather than wrap.
type area struct{ south, west, north, east float64 }

func areaOf(frame geo.Frame, origin geo.LatLon, box geo.Box) area {
	low, high := frame.Unproject(box.Min), frame.Unproject(box.Max)
	unwrap := func(lon float64) float64 { return lon + float64(360*math.Round((origin.Lon-lon)/360)) }
	return area{low.Lat, unwrap(low.Lon), high.Lat, unwrap(high.Lon)}
}

func (a area) plausible() bool {
	const widestDegrees = 10
	return a.south >= -90 && a.south <= a.north && a.north <= min(90, a.south+widestDegrees) &&
		a.west >= -360 && a.west <= a.east && a.east <= min(360, a.west+widestDegrees)
}

// corners returns the tiles that the area touches.
func (a area) corners() (all []corner) {
	for lat := int(math.Floor(a.south)); lat <= int(math.Floor(a.north)); lat++ {
		for lon := int(math.Floor(a.west)); lon <= int(math.Floor(a.east)); lon++ {
			all = append(all, corner{lat, lon})
		}
	}
	return all
}

// crop returns the samples that cover the area.
func (m *mosaic) crop(frame geo.Frame, a area) (*plan.Heights, error) {
	perDegree := float64(m.perDegree)
	west, south := int(math.Floor(a.west*perDegree)), int(math.Floor(a.south*perDegree))
	h := &plan.Heights{
		Cols: int(math.Floor(a.east*perDegree)) - west + 2,
		Rows: int(math.Floor(a.north*perDegree)) - south + 2,
	}
	if h.Cols*h.Rows > maxSamples {
		return nil, fmt.Errorf("the map needs more than %d million elevation samples: use tiles of 3 arc-seconds", maxSamples/1_000_000)
	}
	position := func(col, row int) geo.Vec {
		return frame.Project(geo.LatLon{Lat: float64(south+row) / perDegree, Lon: float64(west+col) / perDegree})
	}
	h.SouthWest = position(0, 0)
	h.Spacing = position(1, 1).Sub(h.SouthWest)
	h.Metres = make([]float32, 0, h.Cols*h.Rows)
	for row := range h.Rows {
		for col := range h.Cols {
			h.Metres = append(h.Metres, m.height(west+col, south+row))
		}
	}
	if !fillVoids(h) {
		return nil, fmt.Errorf("%s: there are no heights where the map lies, only voids", m.tiles[0].path)
	}
	return h, nil
}
