package osm

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// All in metres.
const (
	// margin lets people walk round a building at the edge.
	margin = 10
	// longestStep is more than any building's width or straight stretch of street.
	longestStep = 5000
	// Woods and water within sceneryReach widen a map, if they are no larger than it or than modestScenery.
	sceneryReach, modestScenery = 500, 3000
)

var errNothingToImport = errors.New("the file has no buildings, streets, barriers, water, woods or places with positions " +
	`(GeoJSON needs OpenStreetMap tags as properties, such as "building": "yes"; an Overpass query needs "out geom" or the nodes of its ways)`)

// survey holds the extents of the features, by how much say they have in the bounds.
type survey struct {
	buildings []geo.Box
	// anchors are buildings, streets, walls and points. Scenery can run on far beyond a download.
	anchors, scenery []geo.Box
}

// chooseBounds returns the centre of the map and its edge.
func chooseBounds(features []feature, stated [][2]point) (geo.LatLon, geo.Box, error) {
	middle := medianPoint(features).degrees()
	trial := geo.NewFrame(middle)
	s := surveyOf(features, trial)
	if len(s.anchors) == 0 {
		s.anchors = s.scenery
	}
	if len(s.anchors) == 0 {
		return middle, geo.Box{}, errNothingToImport
	}
	if math.Abs(middle.Lat) > maxLatitude {
		return middle, geo.Box{}, fmt.Errorf("the map lies beyond latitude %d, too near the pole", maxLatitude)
	}
	core := mainCluster(s.anchors)
	box, fits := statedBox(stated, trial, s.anchors, core)
	if !fits {
		box = withScenery(core, s.scenery).Pad(margin)
	}
	chosen := box
	for _, building := range s.buildings {
		if holds(core, building) || chosen.Overlaps(building) {
			box = union(box, building.Pad(margin))
		}
	}
	if size := box.Size(); max(size.X, size.Y) > maxExtent {
		return middle, box, fmt.Errorf("the map is %.0f km by %.0f km, and the limit is %d km each way: %s", size.X/1000, size.Y/1000, maxExtent/1000, cutAdvice)
	}
	// Rounding makes the result independent of the trial frame.
	low, high := rounded(trial.Unproject(box.Min)), rounded(trial.Unproject(box.Max))
	origin := rounded(trial.Unproject(box.Centre()))
	frame := geo.NewFrame(origin)
	return origin, geo.BoxOf(frame.Project(low), frame.Project(high)), nil
}

func rounded(p geo.LatLon) geo.LatLon {
	const steps = 2 * unitsPerDegree // the middle of two positions falls on a half unit
	return geo.LatLon{Lat: math.Round(p.Lat*steps) / steps, Lon: math.Round(p.Lon*steps) / steps}
}

func union(a, b geo.Box) geo.Box { return a.Extend(b.Min).Extend(b.Max) }

func medianPoint(features []feature) point {
	var lats, lons []int32
	for i := range features {
		if runs := features[i].runs; len(runs) > 0 {
			lats, lons = append(lats, runs[0][0].lat), append(lons, runs[0][0].lon)
		}
	}
	if len(lats) == 0 {
		return point{}
	}
	slices.Sort(lats)
	slices.Sort(lons)
	return point{lats[len(lats)/2], lons[len(lons)/2]}
}

func surveyOf(features []feature, frame geo.Frame) survey {
	metres := projector{frame: frame}
	s := survey{buildings: make([]geo.Box, 0, len(features)), anchors: make([]geo.Box, 0, len(features))}
	for i := range features {
		f := &features[i]
		if len(f.runs) == 0 {
			continue
		}
		lines := metres.linesOf(f)
		box := boxOfLines(lines)
		if (f.cover == buildingCover || f.enclosing && isRoom(f.tags)) && box.Size().Len() < longestStep {
			s.buildings, s.anchors = append(s.buildings, box), append(s.anchors, box)
			continue
		}
		_, isStreet := streetOf(f.tags)
		barrier, isBarrier := barrierOf(f.tags)
		_, isPlace := placeOf(f.tags)
		switch {
		case f.kind == wayKind && (isStreet || isBarrier && barrier.Material < plan.River), isPlace && box.Min == box.Max:
			s.anchors = appendStretches(s.anchors, lines)
		case f.kind != nodeKind && (isStreet || isBarrier || isPlace || f.cover != noCover || isCoast(f.tags)):
			s.scenery = append(s.scenery, box)
		}
	}
	return s
}

// appendStretches adds the extents of the lines, broken where they leap to a stray node.
func appendStretches(boxes []geo.Box, lines [][]geo.Vec) []geo.Box {
	for _, line := range lines {
		from := 0
		for i := 1; i <= len(line); i++ {
			if i == len(line) || line[i-1].Dist(line[i]) > longestStep {
				boxes, from = append(boxes, geo.BoxOf(line[from:i]...)), i
			}
		}
	}
	return boxes
}

// statedBox returns the file's own bounds, and whether they fit the data: they
// hold at least half of it, and are not mostly empty.
func statedBox(stated [][2]point, frame geo.Frame, anchors []geo.Box, core geo.Box) (geo.Box, bool) {
	box := geo.BoxOf()
	for _, corners := range stated {
		own := geo.Box{Min: frame.Project(corners[0].degrees()), Max: frame.Project(corners[1].degrees())}
		if own.Min.X < own.Max.X && own.Min.Y < own.Max.Y && own.Overlaps(core) {
			box = union(box, own)
		}
	}
	inside := 0
	for _, anchor := range anchors {
		if box.Overlaps(anchor) {
			inside++
		}
	}
	roomy := box.Size().Len() > max(4*core.Size().Len(), 2*longestStep)
	return box, 2*inside >= len(anchors) && !roomy
}

// withScenery widens the core to the woods, water and other areas that belong to it.
func withScenery(core geo.Box, scenery []geo.Box) geo.Box {
	reach, largest := core.Pad(sceneryReach), max(modestScenery, core.Size().Len())
	for _, box := range scenery {
		if reach.Overlaps(box) && box.Size().Len() <= largest {
			core = union(core, box)
		}
	}
	return core
}
