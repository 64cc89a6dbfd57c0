package osm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

type geoFeature struct {
	Type       string         `json:"type"`
	ID         any            `json:"id"`
	Geometry   *geometry      `json:"geometry"`
	Properties map[string]any `json:"properties"`
}

type geometry struct {
	Type        string          `json:"type"`
	Coordinates json.RawMessage `json:"coordinates"`
	Geometries  []geometry      `json:"geometries"`
}

// referenceSystem is the "crs" member of older GeoJSON, which GIS programs still write.
type referenceSystem struct {
	Properties struct{ Name string }
}

const reprojectAdvice = "GeoJSON must hold longitude then latitude in WGS 84; convert it with ogr2ogr -t_srs EPSG:4326"

// geographicSystem matches WGS 84, and the continental datums within two metres of it.
var geographicSystem = regexp.MustCompile(`(?i)(CRS:?84h?|\b(4326|4979|4258|4269|4283|7844))$`)

func (s referenceSystem) check() error {
	if name := s.Properties.Name; name != "" && !geographicSystem.MatchString(name) {
		return fmt.Errorf("the coordinates are in %.80s: %s", name, reprojectAdvice)
	}
	return nil
}

// addFeature stores a feature as the objects that it would be in OpenStreetMap.
func (d *dataset) addFeature(f *geoFeature) error {
	if f.Geometry == nil {
		return nil
	}
	objects, err := f.Geometry.objects()
	if err != nil {
		return err
	}
	t := f.tags()
	if kindOf(t) == "" && namesOf(t) == nil && !t.has("indoor") && f.Geometry.Type != "Point" {
		d.untagged++
	}
	for _, o := range objects {
		o.tags = slices.Clone(t)
		o.content = contentID(&o)
		o.id = o.content
		// An object of a simpler kind than its shape has been reworked, and is no longer that object.
		if id, known := f.identity(o.kind); known && id.kind >= o.kind {
			o.adopt(id)
		}
		if strings.HasSuffix(f.Geometry.Type, "Polygon") {
			// osmium writes a closed way as a polygon and again as a line. The line keeps the direction.
			o.version = -1
			if o.kind == relationKind && !o.tags.is("type", "boundary") {
				o.tags = append(o.tags.without("type"), tag{"type", "multipolygon"})
			}
		}
		if err := d.add(&o); err != nil {
			return err
		}
	}
	return nil
}

// adopt gives a shape the id that it was exported from.
func (o *object) adopt(id objectID) {
	if id.kind == relationKind && o.kind == wayKind {
		o.members, o.line = []member{{kind: wayKind, line: o.line}}, nil
	}
	o.kind, o.id = id.kind, id.id
}

// objects returns the geometry as nodes, ways and relations with no id or tags.
func (g *geometry) objects() ([]object, error) {
	var lines [][][]float64
	var err error
	switch g.Type {
	case "Point":
		lines = [][][]float64{{nil}}
		err = json.Unmarshal(g.Coordinates, &lines[0][0])
	case "MultiPoint", "LineString":
		lines = [][][]float64{nil}
		err = json.Unmarshal(g.Coordinates, &lines[0])
	case "MultiLineString", "Polygon":
		err = json.Unmarshal(g.Coordinates, &lines)
	case "MultiPolygon":
		var polygons [][][][]float64
		err = json.Unmarshal(g.Coordinates, &polygons)
		lines = slices.Concat(polygons...)
	case "GeometryCollection":
		return g.collection()
	default:
		return nil, fmt.Errorf("%.40q is not a GeoJSON geometry type", g.Type)
	}
	// A null among the numbers would be decoded as 0.
	if err != nil || bytes.Index(g.Coordinates, []byte("null")) > 0 {
		return nil, fmt.Errorf("the coordinates are not numbers nested as a %s needs", g.Type)
	}
	members := make([]member, len(lines))
	for i, positions := range lines {
		members[i].kind = wayKind
		if members[i].line, err = lineOf(positions, strings.HasSuffix(g.Type, "Polygon")); err != nil {
			return nil, err
		}
	}
	return shaped(g.Type, members), nil
}

func (g *geometry) collection() ([]object, error) {
	var all []object
	for i := range g.Geometries {
		if g.Geometries[i].Type == g.Type {
			return nil, errors.New("a GeometryCollection inside another is not supported")
		}
		objects, err := g.Geometries[i].objects()
		if err != nil {
			return nil, err
		}
		all = append(all, objects...)
	}
	return all, nil
}

func shaped(geometryType string, members []member) (objects []object) {
	if strings.HasSuffix(geometryType, "Polygon") && len(members) > 1 {
		return []object{{kind: relationKind, at: nowhere, members: members}}
	}
	for _, m := range members {
		if !strings.HasSuffix(geometryType, "Point") {
			objects = append(objects, object{kind: wayKind, at: nowhere, line: m.line})
			continue
		}
		for _, p := range m.line {
			objects = append(objects, object{kind: nodeKind, at: p})
		}
	}
	return objects
}

func lineOf(positions [][]float64, closed bool) ([]point, error) {
	line := make([]point, 0, len(positions))
	for _, position := range positions {
		if len(position) == 0 {
			continue // an empty geometry
		}
		if len(position) == 1 {
			return nil, errors.New("a position needs a longitude and a latitude")
		}
		p, err := pointAt(position[1], position[0])
		if err != nil {
			return nil, fmt.Errorf("%w: %s", err, reprojectAdvice)
		}
		line = append(line, p)
	}
	if closed && len(line) > 0 && line[0] != line[len(line)-1] {
		line = append(line, line[0])
	}
	return line, nil
}
