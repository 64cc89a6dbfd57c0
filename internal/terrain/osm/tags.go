package osm

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type tag struct{ key, value string }

// tags is a list rather than a map because an object has few.
type tags []tag

func compareTags(a, b tag) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Compare(a.value, b.value)
}

// sorted trims the values, drops the empty ones and orders the rest, in place.
func (t tags) sorted() tags {
	for i := range t {
		t[i].value = strings.TrimSpace(t[i].value)
	}
	t = slices.DeleteFunc(t, func(x tag) bool { return x.value == "" })
	slices.SortFunc(t, compareTags)
	return t
}

func (t tags) get(key string) string {
	for _, x := range t {
		if x.key == key {
			return x.value
		}
	}
	return ""
}

// has reports whether the key is present and not denied.
func (t tags) has(key string) bool {
	value := t.get(key)
	return value != "" && value != "no"
}

func (t tags) is(key string, values ...string) bool { return slices.Contains(values, t.get(key)) }

// negative reports whether a layer or level is below the ground, in all its values.
func (t tags) negative(key string) bool {
	for value := range strings.SplitSeq(t.get(key), ";") {
		if !strings.HasPrefix(value, "-") {
			return false
		}
	}
	return true
}

// quantity matches a number, its unit, and inches after feet. Of a list or a range it takes the first.
var quantity = regexp.MustCompile(`^[~≈]?\s*(\d*[.,]?\d+)\s*([^\d\s;-]*)\s*(?:(\d+(?:\.\d+)?)\s*(?:"|''|″|in))?\s*(?:[;-].*)?$`)

const foot, inch = 0.3048, 0.0254

var metresPerUnit = map[string]float64{
	"": 1, "m": 1, "m.": 1, "м": 1, "meter": 1, "meters": 1, "metre": 1, "metres": 1, "cm": 0.01, "mm": 0.001,
	"'": foot, "′": foot, "ft": foot, "foot": foot, "feet": foot, `"`: inch, "in": inch,
}

// measure returns a length in metres, or a count. It is 0 where the tag is
// absent, unreadable or above limit.
func (t tags) measure(key string, limit float64) float64 {
	text := t.get(key)
	if text == "" {
		return 0
	}
	match := quantity.FindStringSubmatch(strings.ToLower(text))
	if match == nil {
		return 0
	}
	// The pattern admits only numbers; an empty or endless one comes out as 0 or over the limit.
	number, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64)
	inches, _ := strconv.ParseFloat(match[3], 64)
	if metres := float64(number*metresPerUnit[match[2]]) + float64(inches*inch); metres <= limit {
		return metres
	}
	return 0
}
