package osm

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// kindKeys are the keys that say what an object is, the most telling first.
var kindKeys = []string{
	"amenity", "shop", "tourism", "leisure", "historic", "office", "craft", "healthcare", "emergency", "military",
	"place", "railway", "aeroway", "highway", "public_transport", "waterway", "natural", "man_made", "power",
	"building", "landuse", "barrier",
}

// otherNameKeys may each hold several names, separated by semicolons.
var otherNameKeys = []string{"official_name", "short_name", "alt_name", "loc_name", "int_name", "old_name"}

// notLanguages follow "name:" in keys whose value is not a name.
var notLanguages = []string{"etymology", "source", "note", "signed", "prefix", "suffix", "pronunciation", "wikidata", "left", "right"}

func kindOf(t tags) string {
	for _, key := range kindKeys {
		if t.has(key) {
			return key + "=" + t.get(key)
		}
	}
	return ""
}

// cleanName composes accents, and makes a name safe to print on one line.
func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || unicode.IsControl(r) })
	return norm.NFC.String(strings.Join(words, " "))
}

func namesOf(t tags) []string {
	var names []string
	add := func(name string) {
		if name = cleanName(name); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	add(t.get("name"))
	for _, x := range t {
		if len(names) == maxNames {
			break
		}
		key, language, _ := strings.Cut(x.key, ":")
		if key != "name" && !slices.Contains(otherNameKeys, key) || strings.Contains(language, ":") || slices.Contains(notLanguages, language) {
			continue
		}
		for name := range strings.SplitSeq(x.value, ";") {
			if len(names) < maxNames {
				add(name)
			}
		}
	}
	return names
}

// placeOf returns a place without its position, if the tags describe one.
func placeOf(t tags) (plan.Place, bool) {
	names := namesOf(t)
	if names == nil && !t.has("amenity") && !t.has("shop") && !t.has("office") && !t.has("craft") && !t.is("place", "square") {
		return plan.Place{}, false
	}
	if t.is("type", "route", "route_master", "superroute", "network", "boundary", "restriction") {
		return plan.Place{}, false
	}
	kind := kindOf(t)
	// A street that carries a boundary is still a street.
	if (t.has("route") || t.has("boundary")) && (kind == "" || strings.HasPrefix(kind, "place=")) {
		return plan.Place{}, false
	}
	if kind == "highway=pedestrian" && (t.has("area") || t.is("type", "multipolygon")) {
		kind = "place=square"
	}
	return plan.Place{Names: names, Kind: kind, Hours: cleanName(t.get("opening_hours"))}, true
}

func (b *builder) addPlace(f *feature) {
	place, ok := placeOf(f.tags)
	if !ok || len(f.runs) == 0 {
		return
	}
	lines := b.linesOf(f)
	_, isStreet := streetOf(f.tags)
	if f.enclosing && (!isStreet || f.tags.has("area") || f.kind == relationKind) {
		whole, _ := b.outline(f, lines)
		if parts := b.clipArea(whole); len(parts) > 0 {
			place.At, place.Extent = plan.Polygon{Outer: parts[0].Outer}.Middle(), boxOfLines(closedLines(ringsOf(parts)))
			b.plan.Places = append(b.plan.Places, place)
			return
		}
	}
	pieces := clipLines(lines, b.plan.Bounds)
	for _, line := range lines {
		if len(line) == 1 && b.plan.Bounds.Contains(line[0]) {
			pieces = append(pieces, line)
		}
	}
	if len(pieces) > 0 {
		longest := slices.MaxFunc(pieces, func(a, b []geo.Vec) int { return cmp.Compare(lengthOf(a), lengthOf(b)) })
		place.At, place.Extent = halfway(longest), boxOfLines(pieces)
		b.plan.Places = append(b.plan.Places, place)
	}
}
