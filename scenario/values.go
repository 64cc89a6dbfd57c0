package scenario

import (
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is a name or a condition that is checked later, with where it was written.
type Text struct {
	Source `json:"-"`
	Value  string
}

func (t *Text) read(d *decoder, n *node, path string) { d.into(n, path, &t.Value) }

// Path is the path of a file, with forward slashes.
type Path Text

func (p *Path) read(d *decoder, n *node, path string) {
	switch {
	case n.kind != scalar || n.text == "":
		d.wrong(n, path, "the path of a file")
	case strings.ContainsFunc(n.text, unicode.IsControl):
		d.fault(n, path, "the path %v has a control character, because inside double quotes a backslash starts an escape; write it with / or in single quotes", n)
	}
	p.Value = strings.ReplaceAll(n.text, `\`, "/")
}

// List is a list whose brackets may be left out if it has one item.
type List[T any] []T

func (l *List[T]) read(d *decoder, n *node, path string) {
	if n.kind == list {
		d.items(n, path, reflect.ValueOf(l).Elem())
		return
	}
	*l = make(List[T], 1)
	d.into(n, path, &(*l)[0])
}

// Named holds values under names of the author's choice, in the order of the file.
type Named[T any] []Entry[T]

// Entry is a name and its value. Its source is that of the name.
type Entry[T any] struct {
	Source `json:"-"`
	Name   string
	Value  T
}

// definition is a value that later keys can refer to by its name.
type definition interface {
	define(d *decoder, name string, n *node, path string)
}

func (named *Named[T]) read(d *decoder, n *node, path string) {
	if n.kind != mapping {
		d.wrong(n, path, "keys and values, each key a name of your choice")
		return
	}
	indices := d.distinct(n, path, Fold)
	*named = make(Named[T], len(indices))
	for i, index := range indices {
		key, entry := n.keys[index], &(*named)[i]
		entry.Name, entry.Source = key.text, key.source(join(path, key.text))
		d.checkName(key, entry.Path)
		if defined, ok := any(&entry.Value).(definition); ok {
			defined.define(d, key.text, n.items[index], entry.Path)
		} else {
			d.into(n.items[index], entry.Path, &entry.Value)
		}
	}
}

// checkName keeps names fit for tables, and for naming people as in alpha/3.
func (d *decoder) checkName(n *node, path string) {
	switch {
	case n.text == "" || utf8.RuneCountInString(n.text) > MaxName:
		d.fault(n, path, "a name must have 1 to %d characters", MaxName)
	case strings.ContainsFunc(n.text, unicode.IsControl):
		d.fault(n, path, "the name %v has a line break or another control character", n)
	case strings.Contains(n.text, "/") && strings.TrimSuffix(path, n.text) == "units.":
		d.fault(n, path, "a unit's name cannot contain /, which numbers its members as in alpha/3")
	}
}

// Parameters are new values for model constants, under folded, dotted names.
// Values that could not be read are Broken.
type Parameters []Entry[float64]

func (p *Parameters) read(d *decoder, n *node, path string) {
	if n.kind != mapping {
		d.wrong(n, path, "keys and values, such as {sight.range: 200}")
		return
	}
	flat := new(node)
	flatten(n, "", flat, map[string]int{})
	for _, i := range d.distinct(flat, path, Fold) {
		key := flat.keys[i]
		entry := Entry[float64]{Source: key.source(join(path, key.text)), Name: key.text}
		before := d.damage
		d.into(flat.items[i], entry.Path, &entry.Value)
		entry.Broken = d.damage > before
		*p = append(*p, entry)
	}
}

// flatten adds the leaves of n to flat under dotted keys. A leaf from a set
// replaces the file's, however that was nested.
func flatten(n *node, prefix string, flat *node, index map[string]int) {
	for i, value := range n.items {
		key := *n.keys[i]
		key.text = join(prefix, Fold(key.text))
		if value.kind == mapping && len(key.text) <= MaxText {
			flatten(value, key.text, flat, index)
			continue
		}
		if value.set != "" {
			key.line, key.column, key.set = 0, 0, value.set
		}
		if at, seen := index[key.text]; seen && value.set != "" {
			flat.keys[at], flat.items[at] = &key, value
			continue
		}
		index[key.text] = len(flat.keys)
		flat.keys, flat.items = append(flat.keys, &key), append(flat.items, value)
	}
}
