package osm

import (
	"cmp"
	"fmt"
	"strings"
)

// jsonElement is an object in the JSON of Overpass and of the OpenStreetMap API.
type jsonElement struct {
	Type     string         `json:"type"`
	ID       int64          `json:"id"`
	Version  int32          `json:"version"`
	Visible  *bool          `json:"visible"`
	Tags     map[string]any `json:"tags"`
	Center   jsonPosition   `json:"center"`
	Nodes    []int64        `json:"nodes"`
	Geometry []jsonPosition `json:"geometry"`
	Members  []jsonElement  `json:"members"`
	Ref      int64          `json:"ref"`
	Role     string         `json:"role"`
	Lat      *float64       `json:"lat"`
	Lon      *float64       `json:"lon"`
}

type jsonPosition struct {
	Lat *float64 `json:"lat"`
	Lon *float64 `json:"lon"`
}

type jsonBounds struct{ MinLat, MinLon, MaxLat, MaxLon float64 }

func (d *dataset) addElement(e *jsonElement) error {
	k, ok := kindNamed(e.Type)
	if !ok {
		return nil // such as Overpass's areas and counts
	}
	var fault error
	points := func(positions ...jsonPosition) (line []point) {
		for _, p := range positions {
			at := nowhere
			if p.Lat != nil && p.Lon != nil {
				var err error
				at, err = pointAt(*p.Lat, *p.Lon)
				fault = cmp.Or(fault, err)
			}
			line = append(line, at)
		}
		return line
	}
	o := object{
		kind: k, id: e.ID, version: e.Version, deleted: e.Visible != nil && !*e.Visible, tags: tagsOf(e.Tags),
		at: points(cmp.Or(jsonPosition{e.Lat, e.Lon}, e.Center))[0], refs: e.Nodes, line: points(e.Geometry...),
	}
	for _, m := range e.Members {
		if m.Lat != nil {
			m.Geometry = []jsonPosition{{m.Lat, m.Lon}}
		}
		k, _ := kindNamed(m.Type)
		o.members = append(o.members, member{k, m.Ref, m.Role == "inner", points(m.Geometry...)})
	}
	if fault != nil {
		return fault
	}
	return d.add(&o)
}

// overpassFault returns the error that a remark from the Overpass server reports, if any.
func overpassFault(remark string) error {
	if !strings.Contains(remark, "error") {
		return nil
	}
	return fmt.Errorf("the Overpass server did not finish, so the map is incomplete: %.300s", strings.TrimSpace(remark))
}
