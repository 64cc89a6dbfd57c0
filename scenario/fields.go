package scenario

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"picket/internal/suggest"
)

// rule is what a field's tags say about its key.
type rule struct {
	key, doc    string
	field       reflect.StructField
	words       []string
	bounded     bool
	least, most float64
	required    bool
}

// layout is what a struct's tags say about its keys.
type layout struct {
	rules []rule
	keys  []string
	// forms are groups of keys, of which exactly one must be given.
	forms [][]string
}

func layoutOf(t reflect.Type) *layout {
	l := new(layout)
	form := ""
	for _, field := range reflect.VisibleFields(t) {
		tag := field.Tag
		if tag.Get("doc") == "" {
			continue
		}
		r := rule{key: tag.Get("json"), doc: tag.Get("doc"), field: field, words: choices[tag.Get("oneof")], required: tag.Get("required") != ""}
		_, err := fmt.Sscan(tag.Get("range"), &r.least, &r.most)
		r.bounded = err == nil
		l.rules, l.keys = append(l.rules, r), append(l.keys, r.key)
		if next := tag.Get("form"); next != "" && next == form {
			l.forms[len(l.forms)-1] = append(l.forms[len(l.forms)-1], r.key)
		} else if form = next; form != "" {
			l.forms = append(l.forms, []string{r.key})
		}
	}
	return l
}

// fields reads a mapping into the struct that pointer points at, and returns
// the values that were given, by key. A key with no value counts as left out.
func (d *decoder) fields(n *node, path string, pointer any) map[string]*node {
	v := reflect.ValueOf(pointer).Elem()
	l := d.layouts[v.Type()]
	if l == nil {
		l = layoutOf(v.Type())
		d.layouts[v.Type()] = l
	}
	if n.kind != mapping && n.kind != null {
		d.wrong(n, path, fmt.Sprintf("keys and values, such as {%s: ...}", l.example()))
		return nil
	}
	given := make(map[string]*node, len(n.keys))
	var unknown []int
	for _, i := range d.distinct(n, path, standardKey) {
		switch key := standardKey(n.keys[i].text); {
		case !slices.Contains(l.keys, key):
			// Editors find a JSON file's schema under this key.
			if key != "$schema" || path != "" {
				unknown = append(unknown, i)
			}
		case n.items[i].kind != null:
			given[key] = n.items[i]
		}
	}
	// A misspelt key is read as the key it resembles, so that what it defines
	// is not reported missing and the faults inside it are found.
	var guessed []string
	for _, i := range unknown {
		if d.full() {
			break
		}
		if guess := d.unknownKey(n.keys[i], n.items[i], path, l); guess != "" && given[guess] == nil && n.items[i].kind != null {
			given[guess], guessed = n.items[i], append(guessed, guess)
		} else {
			d.stray(n.keys[i], n.items[i])
		}
	}
	for _, r := range l.rules {
		if value := given[r.key]; value != nil {
			before, at := len(d.Faults), join(path, r.key)
			d.value(value, at, v.FieldByIndex(r.field.Index), r)
			if slices.Contains(guessed, r.key) {
				// A value that does not suit the guess only shows that the guess was wrong.
				kept := slices.DeleteFunc(d.Faults[before:], func(f Fault) bool { return f.Path == at })
				d.Faults = d.Faults[:before+len(kept)]
			}
		}
	}
	if len(unknown) == len(guessed) {
		d.checkPresence(n, path, l, given, len(guessed) == 0)
	}
	return given
}

func (l *layout) example() string {
	if i := slices.IndexFunc(l.rules, func(r rule) bool { return r.required }); i >= 0 {
		return l.keys[i]
	}
	return l.keys[0]
}

// distinct returns the indices of a mapping's keys, and reports those that repeat.
func (d *decoder) distinct(n *node, path string, fold func(string) string) []int {
	indices := make([]int, 0, len(n.keys))
	seen := make(map[string]*node, len(n.keys))
	for i, key := range n.keys {
		folded := fold(key.text)
		switch first := seen[folded]; {
		case first == nil:
			seen[folded], indices = key, append(indices, i)
		case first.line == key.line:
			d.fault(key, join(path, folded), "%q is given twice", key.text)
		default:
			d.fault(key, join(path, folded), "%q is given twice: here and on line %d", key.text, first.line)
		}
	}
	return indices
}

// unknownKey reports a key, and returns the one that it resembles, if any.
func (d *decoder) unknownKey(key, value *node, path string, l *layout) (guess string) {
	at := join(path, key.text)
	switch {
	case value.kind == null && isDigits(key.text):
		d.fault(key, at, "stray number %s; write decimals with a point, not a comma", key.text)
	case value.kind == null && strings.ContainsAny(key.text, ":="):
		d.fault(key, at, "%q has no value; put a colon and a space after the key", key.text)
	default:
		guess = suggest.Closest(key.text, l.keys)
		d.fault(key, at, "unknown key %q in %s%s", key.text, label(path), DidYouMean(guess, l.keys))
	}
	return guess
}

// stray remembers the names that an unread key may have been meant to define:
// its own, if it is wrongly indented, and those inside it.
func (d *decoder) stray(key, value *node) {
	if value.kind == mapping {
		d.lost.names[Fold(key.text)] = true
	}
	for _, inner := range value.keys {
		d.lost.names[Fold(inner.text)] = true
	}
}

// checkPresence reports required keys that are missing, and forms that are
// missing, incomplete or mixed. If a key was guessed, a mix may be the guess's fault.
func (d *decoder) checkPresence(n *node, path string, l *layout, given map[string]*node, certain bool) {
	for _, r := range l.rules {
		if r.required && given[r.key] == nil {
			d.fault(n, join(path, r.key), "%s needs the key %q", label(path), r.key)
		}
	}
	var chosen []string
	first := ""
	for _, form := range l.forms {
		if i := slices.IndexFunc(form, func(key string) bool { return given[key] != nil }); i >= 0 {
			if chosen != nil {
				if certain {
					d.exclusive(path, given, first, form[i])
				}
				return
			}
			chosen, first = form, form[i]
		}
	}
	if chosen == nil && l.forms != nil && path != injected {
		forms := make([]string, len(l.forms))
		for i, form := range l.forms {
			forms[i] = "{" + strings.Join(form, ", ") + "}"
		}
		d.fault(n, path, "%s needs one of %s", label(path), series(forms, "or"))
	}
	if missing := slices.DeleteFunc(slices.Clone(chosen), func(key string) bool { return given[key] != nil }); len(missing) > 0 {
		d.fault(given[first], path, "%s has %s, so it also needs %s", label(path), first, series(missing, "and"))
	}
}

// exclusive reports two keys that cannot go together, if both were given.
func (d *decoder) exclusive(path string, given map[string]*node, a, b string) {
	if given[a] != nil && given[b] != nil {
		d.fault(later(given[a], given[b]), path, "%s has both %s and %s; keep one", label(path), a, b)
	}
}

// later returns the one of two clashing values that was written last. A set
// comes after the file. Either may be nil.
func later(a, b *node) *node {
	if b == nil || a != nil && b.set == "" && (a.set != "" || a.line > b.line) {
		return a
	}
	return b
}
