package osm

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
)

type jsonObject = map[string]any

func (t tags) asJSON() jsonObject {
	out := jsonObject{}
	for _, x := range t {
		out[x.key] = x.value
	}
	return out
}

func (s *scene) positions(way int64) (line []any) {
	for _, ref := range s.objects[way-1].refs {
		line = append(line, s.objects[ref-1].at.degrees())
	}
	return line
}

// overpassJSON writes "out body", or "out geom", which leaves out what has no tags.
func (s *scene) overpassJSON(inline bool) []byte {
	var elements []any
	for _, o := range s.objects {
		e := jsonObject{"type": kindNames[o.kind], "id": o.id, "tags": o.tags.asJSON(), "nodes": o.refs}
		if o.kind == nodeKind {
			e["lat"], e["lon"] = o.at.degrees().Lat, o.at.degrees().Lon
		}
		var members []any
		for _, m := range o.members {
			entry := jsonObject{"type": "way", "ref": m.ref, "role": roleOf(m)}
			if members = append(members, entry); inline {
				entry["geometry"] = s.positions(m.ref)
			}
		}
		if e["members"] = members; inline {
			e["geometry"] = s.positions(o.id)
		}
		if !inline || o.tags != nil {
			elements = append(elements, e)
		}
	}
	out, _ := json.Marshal(jsonObject{"version": 0.6, "osm3s": jsonObject{"copyright": "ODbL"}, "elements": elements})
	return out
}

// geoStyle returns the id and properties that one program writes for an object.
type geoStyle func(o object, isArea bool) (any, jsonObject)

func turboStyle(o object, _ bool) (any, jsonObject) {
	properties, id := o.tags.asJSON(), fmt.Sprintf("%s/%d", kindNames[o.kind], o.id)
	properties["@id"], properties["@relations"] = id, []any{jsonObject{"role": "outer"}}
	return id, properties
}

func nestedStyle(o object, _ bool) (any, jsonObject) {
	return nil, jsonObject{"type": kindNames[o.kind], "id": o.id, "tags": o.tags.asJSON(), "meta": jsonObject{}}
}

func ogrStyle(o object, isArea bool) (any, jsonObject) {
	var pairs []string
	for _, x := range o.tags.without("name") {
		pairs = append(pairs, fmt.Sprintf("%q=>%q", x.key, x.value))
	}
	properties := jsonObject{"osm_id": strconv.Itoa(int(o.id)), "name": o.tags.get("name"), "building": nil, "other_tags": strings.Join(pairs, ",")}
	if isArea && o.kind == wayKind {
		properties["osm_way_id"], properties["osm_id"] = properties["osm_id"], nil
	}
	return 7, properties
}

// geoJSON writes the scene. A relation must have two ways for its outline and then one hole.
func (s *scene) geoJSON(style geoStyle) []byte {
	line := func(refs ...int64) (out [][]float64) {
		for _, ref := range refs {
			at := s.objects[ref-1].at.degrees()
			out = append(out, []float64{at.Lon, at.Lat, 300})
		}
		return out
	}
	var features []any
	for _, o := range s.objects {
		if o.tags == nil {
			continue
		}
		way := func(i int) []int64 { return s.objects[o.members[i].ref-1].refs }
		var shape string
		var coordinates any
		switch {
		case o.kind == nodeKind:
			shape, coordinates = "Point", line(o.id)[0]
		case o.kind == relationKind:
			shape, coordinates = "MultiPolygon", []any{[]any{append(line(way(0)...), line(way(1)[1])...), line(way(2)...)}}
		case o.refs[0] == o.refs[len(o.refs)-1]:
			shape, coordinates = "Polygon", []any{line(o.refs...)}
		default:
			shape, coordinates = "LineString", line(o.refs...)
		}
		id, properties := style(o, strings.HasSuffix(shape, "Polygon"))
		features = append(features, jsonObject{
			"type": "Feature", "id": id, "properties": properties, "geometry": jsonObject{"type": shape, "coordinates": coordinates},
		})
	}
	out, _ := json.Marshal(jsonObject{
		"type": "FeatureCollection", "features": features, "crs": jsonObject{"properties": jsonObject{"name": "urn:ogc:def:crs:OGC:1.3:CRS84"}},
	})
	return out
}

func TestJSONDialectsMatchXML(t *testing.T) {
	s := town()
	for name, content := range map[string][]byte{
		"out body": s.overpassJSON(false), "out geom": s.overpassJSON(true),
		"overpass turbo": s.geoJSON(turboStyle), "osmtogeojson": s.geoJSON(nestedStyle), "ogr2ogr": s.geoJSON(ogrStyle),
	} {
		expect(t, name, mustRead(t, content), s.plan(t))
	}
}

func TestOverpassCentresAndGaps(t *testing.T) {
	p := mustRead(t, `{"elements": [
		{"type": "way", "id": 1, "center": {"lat": 50, "lon": 11}, "tags": {"shop": "bakery"}},
		{"type": "way", "id": 2, "tags": {"highway": "path"}, "geometry":
			[{"lat": 50, "lon": 11}, {"lat": 50, "lon": 11.001}, null, {"lat": 50, "lon": 11.002}, {"lat": 50, "lon": 11.003}]},
		{"type": "count", "id": 0, "tags": {"total": "2"}}]}`)
	expect(t, "places and streets", []int{len(p.Places), len(p.Streets)}, []int{1, 2})
}

func geoFile(features ...string) string {
	return "{\"type\": \"FeatureCollection\", \"features\": [\n" + strings.Join(features, ",\n") + "]}"
}

func drawn(properties, shape, coordinates string) string {
	return fmt.Sprintf(`{"type": "Feature", "properties": {%s}, "geometry": {"type": %q, "coordinates": %s}}`, properties, shape, coordinates)
}

const triangle = "[[[11, 50], [11.0002, 50], [11, 50.0002]]]"

func TestHandDrawnGeoJSON(t *testing.T) {
	features := []string{
		drawn(`"id": 1, "Building": true, "height": 12.5, "NAME": 7, "colours": [1]`, "Polygon", triangle),
		drawn(`"building": false`, "Polygon", triangle),
		drawn(`"id": "w1", "barrier": "wall"`, "MultiLineString", "[[[11, 50], [11.001, 50]], [[11, 50.001], [11.001, 50.001]]]"),
		drawn(`"osm_id": 5, "highway": "path"`, "LineString", "[[11, 50], [11.001, 50]]"),
		drawn(`"osm_id": 5, "highway": "path"`, "LineString", "[[11.002, 50], [11.003, 50]]"),
		`{"type": "Feature", "properties": null, "geometry": null}`,
	}
	p := mustRead(t, geoFile(features...))
	expect(t, "counts", []int{len(p.Buildings), len(p.Barriers), len(p.Streets)}, []int{1, 2, 2})
	expect(t, "height", p.Buildings[0].Height, 12.5)
	expect(t, "names", p.Places[0].Names, []string{"7"})
	expect(t, "skipped", p.Skipped, map[string]int{skipUntagged: 1})
	features[0], features[3], features[4] = features[4], features[0], features[3]
	expect(t, "as a sequence in another order", mustRead(t, "\x1e"+strings.Join(features, "\n\x1e")), p)
}

func TestBadJSON(t *testing.T) {
	good := drawn(`"building": "yes"`, "Polygon", triangle)
	for content, want := range map[string]string{
		`{"crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::25832"}}, "features": []}`: "EPSG::25832: GeoJSON must hold longitude",
		`{"elements": [], "remark": "runtime error: out of memory"}`:                       "incomplete: runtime error: out of memory",

		geoFile(good, drawn("", "Point", "[679000, 5543000]")): "line 3: feature 2: latitude 5543000, longitude 679000 is not a position in degrees: GeoJSON must",
		geoFile(drawn("", "Polygon", "[[11, 50]]")):            "line 2: feature 1: the coordinates are not numbers nested as a Polygon needs",
		geoFile(drawn("", "Point", "[null, 50]")):              "the coordinates are not numbers",
		geoFile(drawn("", "Circle", "[11, 50]")):               `"Circle" is not a GeoJSON geometry type`,
		geoFile(drawn("", "Polygon", triangle)):                "GeoJSON needs OpenStreetMap tags",
		geoFile(good, "{\n\n\"type\": Feature}", good):         "line 5: the JSON is malformed",
		geoFile(good, `{"properties": 3}`):                     `line 3: "properties" cannot be a JSON number`,
		geoFile(good, good)[:250]:                              "line 3: the file ends too soon",
		`{"features": 3}`:                                      `"features" must be a list`,
		`{"a": ` + strings.Repeat("[", 20000):                  "max depth",
	} {
		expectError(t, content, want)
	}
}
