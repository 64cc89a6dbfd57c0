package osm

import (
	"cmp"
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
	switch t.get(key) {
	case "", "no", "No", "NO", "false", "0":
		return false
	}
	return true
}

func (t tags) without(key string) tags {
	return slices.DeleteFunc(slices.Clone(t), func(x tag) bool { return x.key == key })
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

const foot, inch = 0.3048, 0.0254

var metresPerUnit = map[string]float64{
	"": 1, "m": 1, "m.": 1, "м": 1, "meter": 1, "meters": 1, "metre": 1, "metres": 1, "cm": 0.01, "mm": 0.001,
	"'": foot, "′": foot, "ft": foot, "foot": foot, "feet": foot, `"`: inch, "in": inch,
}

// measure returns a length in metres, or a count. Of a list or a range it takes
// the first. It is 0 where the tag is absent, unreadable or above limit.
func (t tags) measure(key string, limit float64) float64 {
	text := t.get(key)
	if text == "" {
		return 0
	}
	text = strings.TrimLeft(text, "~≈ ")
	if end := strings.IndexAny(text, ";-"); end >= 0 {
		text = text[:end]
	}
	number, unit, rest := cutQuantity(text)
	metres := float64(number * metresPerUnit[unit])
	if inches, _, _ := cutQuantity(rest); metresPerUnit[unit] == foot {
		metres += float64(inches * inch)
	}
	if metres > limit {
		return 0
	}
	return metres
}

// cutQuantity splits a number and its unit off the front of the text.
func cutQuantity(text string) (number float64, unit, rest string) {
	rest = strings.TrimLeft(text, "0123456789.,")
	digits := text[:len(text)-len(rest)]
	if digits == "" {
		return 0, "", ""
	}
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err != nil {
		return 0, "", ""
	}
	end := strings.IndexAny(rest, "0123456789")
	if end < 0 {
		end = len(rest)
	}
	return number, strings.ToLower(strings.TrimSpace(rest[:end])), rest[end:]
}
