package osm

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// hstorePair matches one "key"=>"value" of ogr2ogr's other_tags.
var hstorePair = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"=>"((?:[^"\\]|\\.)*)"`)

var hstoreEscapes = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// tags finds the feature's tags wherever the exporting program put them.
func (f *geoFeature) tags() tags {
	if nested, ok := f.Properties["tags"].(map[string]any); ok && f.Properties["id"] != nil {
		return tagsOf(nested) // osmtogeojson: the other properties are not tags
	}
	t := tagsOf(f.Properties)
	for i, x := range t { // tables in GIS programs often have columns such as NAME
		if lower := strings.ToLower(x.key); f.Properties[lower] == nil && !strings.Contains(lower, ":") {
			t[i].key = lower
		}
	}
	for _, key := range []string{"tags", "other_tags", "all_tags"} {
		switch packed := f.Properties[key].(type) {
		case map[string]any:
			t = append(t, tagsOf(packed)...)
		case string:
			for _, pair := range hstorePair.FindAllStringSubmatch(packed, -1) {
				t = append(t, tag{hstoreEscapes.Replace(pair[1]), hstoreEscapes.Replace(pair[2])})
			}
		}
	}
	return t.sorted()
}

// typedID matches "way/123", and osmium's "w123".
var typedID = regexp.MustCompile(`^(node/|way/|relation/|[nwra])(-?\d+)$`)

// identity returns the OpenStreetMap object that the feature was exported
// from. A bare number is not enough: editors number features as they please.
func (f *geoFeature) identity(shape kind) (objectID, bool) {
	property := func(key string) string { return tagText(f.Properties[key]) }
	if shape == wayKind && strings.HasPrefix(f.Geometry.Type, "Multi") {
		shape = relationKind // ogr2ogr gives ways an osm_way_id in that layer
	}
	candidates := []string{
		tagText(f.ID), property("@id"), property("id"), property("full_id"),
		cmp.Or(property("@type"), property("osm_type"), property("type")) + "/" + cmp.Or(property("@id"), property("osm_id"), property("id")),
		"w" + property("osm_way_id"),
		kindNames[shape] + "/" + property("osm_id"),
	}
	for _, text := range candidates {
		match := typedID.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		id, err := strconv.ParseInt(match[2], 10, 64)
		if err != nil {
			continue
		}
		if match[1] == "a" { // osmium's area ids are twice a way's, or twice a relation's plus one
			return objectID{wayKind + kind(id&1), id / 2}, true
		}
		return objectID{kind(strings.IndexByte("nwr", text[0])), id}, true
	}
	return objectID{}, false
}

// tellingKeys, with kindKeys, tell apart two objects that have the same shape.
var tellingKeys = []string{"name", "height", "min_height", "level", "layer", "landcover", "entrance", "ford", "indoor", "repeat_on", "door", "window"}

// contentID makes a negative id from an object's meaning and set of points. It
// does not depend on the object's place in the file, or on where a ring starts.
func contentID(o *object) int64 {
	points := append([]point{o.at}, o.line...)
	for _, m := range o.members {
		points = append(points, m.line...)
	}
	slices.SortFunc(points, comparePoints)
	var content []byte
	for _, p := range slices.Compact(points) {
		content = binary.AppendVarint(binary.AppendVarint(content, int64(p.lat)), int64(p.lon))
	}
	for _, t := range o.tags {
		if slices.Contains(kindKeys, t.key) || slices.Contains(tellingKeys, t.key) {
			content = append(content, t.key+"="+cleanName(t.value)+"\n"...)
		}
	}
	hash := fnv.New64a()
	hash.Write(content)
	return -int64(hash.Sum64()>>1) - 1
}
