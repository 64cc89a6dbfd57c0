package scenario

import (
	"reflect"

	"go.yaml.in/yaml/v4"
)

// Written is a word or a number as a file gives it.
type Written struct {
	// Path is spelt as in faults, whatever the letter case of the file's keys.
	Path, Text string
	// Place and File say that it is read as a place, or as the path of a file.
	Place, File bool
}

// ParseWritten is Parse, and also lists the file's words and numbers.
func ParseWritten(file string, text []byte) (*Scenario, []Written, Faults) {
	d := newDecoder(file)
	d.written = []Written{}
	s, faults := d.parse(text, nil)
	return s, d.written, faults
}

// list adds a value to those that ParseWritten returns.
func (d *decoder) list(n *node, path string, target any) {
	if d.written == nil || n.kind != scalar {
		return
	}
	// A reader may hand the same value on to another.
	if last := len(d.written) - 1; last < 0 || d.written[last].Path != path {
		d.written = append(d.written, Written{Path: path, Text: n.text})
	}
	w, t := &d.written[len(d.written)-1], reflect.TypeOf(target)
	w.Place, w.File = w.Place || t == reflect.TypeFor[*Place](), w.File || t == reflect.TypeFor[*Path]()
}

// Tree returns a file's values after sets, unchecked, with aliases and merges
// written out. It is nil if the text cannot be read or a set cannot be applied.
func Tree(file string, text []byte, sets ...string) (*yaml.Node, Faults) {
	d := newDecoder(file)
	root := d.document(text, "")
	for i := 0; root != nil && i < len(sets); i++ {
		root = d.applySet(root, sets[i])
	}
	if len(d.Faults) > 0 {
		return nil, d.Sorted()
	}
	return root.tree(), nil
}

func (n *node) tree() *yaml.Node {
	switch n.kind {
	case scalar:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: n.text}
	case null, refused:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	y := &yaml.Node{Kind: yaml.SequenceNode}
	if n.kind == mapping {
		y.Kind = yaml.MappingNode
	}
	for i, item := range n.items {
		if n.kind == mapping {
			y.Content = append(y.Content, n.keys[i].tree())
		}
		y.Content = append(y.Content, item.tree())
	}
	return y
}

// FindKey returns the index among keys of the one that a step of a --set means, or -1.
func FindKey(keys []string, step string) int {
	n := node{keys: make([]*node, len(keys))}
	for i, key := range keys {
		n.keys[i] = &node{text: key}
	}
	return n.find(step)
}

// Shorthand returns the key that a bare value stands for at a path, as "civilians: 2000" does for count, or "".
func Shorthand(path string) string {
	return map[string]string{"civilians": "count", "map": "file"}[Fold(path)]
}
