package scenario

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"picket/internal/suggest"
)

// decoder fills Go values from nodes, as their types and tags direct.
type decoder struct {
	Report
	layouts map[reflect.Type]*layout
	// places and types hold what has been defined so far, by folded name.
	places    map[string]bool
	types     map[string]Unit
	typeNames []string
	armoury   armoury
	kits      catalogue[Kit]
	munitions catalogue[Munition]
	lost      losses
	// eventLists are the files named under events.
	eventLists []EventList
	// nesting counts the lists of elements that are being resolved.
	nesting int
	// damage counts the values that could not be read.
	damage int
	// written is nil unless the values read are to be listed.
	written []Written
}

// losses records what faults have left unread: the paths of values, and the
// folded names found in keys that are unknown.
type losses struct{ paths, names map[string]bool }

func (l losses) include(key, name string) bool { return l.paths[key] || l.names[Fold(name)] }

func newDecoder(file string) *decoder {
	d := &decoder{Report: Report{File: file}, layouts: map[reflect.Type]*layout{}, places: map[string]bool{}, types: map[string]Unit{}}
	d.lost = losses{map[string]bool{}, map[string]bool{}}
	d.armoury = armoury{index: map[string]int{}, defined: map[string]bool{}}
	d.kits, d.munitions = newCatalogue[Kit]("kits", "kit"), newCatalogue[Munition]("munitions", "munition")
	d.defineStandardTypes()
	return d
}

// reader is a type that can be written in several ways, or has checks of its own.
type reader interface {
	read(d *decoder, n *node, path string)
}

func (d *decoder) fault(n *node, path, format string, args ...any) {
	d.faultAt(n.source(path), format, args...)
}

func (d *decoder) faultAt(at Source, format string, args ...any) {
	d.damage++
	d.lost.paths[at.Path] = true
	d.Add(at, format, args...)
}

// wrong reports a value that is not of the kind wanted.
func (d *decoder) wrong(n *node, path, wanted string) {
	advice := ""
	if key, value, found := strings.Cut(n.text, ":"); found && len(key) > 1 && value != "" && strings.Contains(wanted, "keys") {
		advice = "; a key needs a space after its colon"
	}
	d.fault(n, path, "%s must be %s, not %v%s", label(path), wanted, n, advice)
}

// value reads n into v. What cannot be read keeps its default.
func (d *decoder) value(n *node, path string, v reflect.Value, r rule) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	before := d.damage
	target := v.Addr().Interface()
	d.list(n, path, target)
	custom, isReader := target.(reader)
	switch {
	case d.full():
		d.damage++
	case n.kind == refused:
		d.damage++
		d.lost.paths[path] = true
	case isReader:
		custom.read(d, n, path)
	case v.Kind() == reflect.Struct:
		d.fields(n, path, target)
	case v.Kind() == reflect.Slice:
		d.items(n, path, v)
	case v.Kind() == reflect.String:
		d.word(n, path, v, r)
	case v.Kind() == reflect.Bool:
		d.truth(n, path, v)
	default:
		d.number(n, path, v, r)
	}
	if located, ok := target.(interface{ locate(Source) }); ok {
		at := n.source(path)
		at.Broken = d.damage > before
		located.locate(at)
	}
}

// into reads n into what pointer points at.
func (d *decoder) into(n *node, path string, pointer any) {
	d.value(n, path, reflect.ValueOf(pointer).Elem(), rule{})
}

func (d *decoder) items(n *node, path string, slice reflect.Value) {
	if n.kind != list {
		d.wrong(n, path, "a list, in [ ] or with a - before each item")
		return
	}
	slice.Set(reflect.MakeSlice(slice.Type(), len(n.items), len(n.items)))
	for i, item := range n.items {
		d.value(item, join(path, strconv.Itoa(i)), slice.Index(i), rule{})
	}
}

// choices holds the lists that oneof tags name. Skill and morale go from worst to best.
var choices = map[string][]string{
	"skill":     {"untrained", "trained", "veteran", "elite"},
	"morale":    {"low", "average", "good", "high"},
	"formation": {"coil", "line", "column", "wedge"},
	"mode":      {"ordinary", "expected"},
	"part":      {"torso", "head", "limbs"},
	"pace":      {"walk", "run"},
	"generator": {"town"},
	"profile":   {"novice", "regular", "expert", "fanatic"},
	"room":      {"room", "hallway", "stairwell"},
	"door":      {"shut", "open", "locked", "gap"},
}

// synonyms gives a second name to a few choices.
var synonyms = map[string]string{"column": "staggered column", "shut": "closed", "hallway": "corridor"}

// spellings returns words and their synonyms.
func spellings(words []string) []string {
	all := slices.Clone(words)
	for _, word := range words {
		if synonym, has := synonyms[word]; has {
			all = append(all, synonym)
		}
	}
	return all
}

func (d *decoder) word(n *node, path string, v reflect.Value, r rule) {
	if r.words == nil {
		if n.kind != scalar {
			d.wrong(n, path, "text")
		}
		v.SetString(n.text)
		return
	}
	if n.kind != scalar {
		d.wrong(n, path, series(r.words, "or"))
		return
	}
	for _, word := range r.words {
		if given := standardKey(n.text); given == word || given != "" && given == standardKey(synonyms[word]) {
			v.SetString(word)
			return
		}
	}
	d.fault(n, path, "unknown %s %v%s", label(path), n, DidYouMean(suggest.Closest(n.text, spellings(r.words)), r.words))
}

func (d *decoder) truth(n *node, path string, v reflect.Value) {
	if yes, ok := parseTruth(n.text); ok {
		v.SetBool(yes)
	} else {
		d.wrong(n, path, "true or false")
	}
}

func parseTruth(text string) (yes, ok bool) {
	switch Fold(text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

func (d *decoder) number(n *node, path string, v reflect.Value, r rule) {
	x, ok := parseNumber(n.text)
	if ok && (v.CanFloat() || x == math.Trunc(x)) && (!r.bounded || x >= r.least && x <= r.most) {
		v.Set(reflect.ValueOf(x).Convert(v.Type()))
		return
	}
	wanted := "a number"
	if !v.CanFloat() {
		wanted = "a whole number"
	}
	if r.bounded {
		wanted += " from " + strconv.FormatFloat(r.least, 'f', -1, 64) + " to " + strconv.FormatFloat(r.most, 'f', -1, 64)
	}
	if r.bounded && r.least == r.most {
		wanted = strconv.FormatFloat(r.least, 'f', -1, 64)
	}
	if !ok && strings.Contains(n.text, ",") {
		wanted += ", with a point for decimals and no commas"
	}
	d.wrong(n, path, wanted)
}

// parseNumber reads a finite number, quoted or not. Word processors turn a
// hyphen into a minus sign.
func parseNumber(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}
