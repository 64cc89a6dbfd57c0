package scenario

import (
	"maps"
	"slices"
	"strings"
)

// catalogue holds the definitions under one top-level key so far, by squeezed name.
type catalogue[T any] struct {
	key, kind string
	names     []string
	entries   map[string]T
}

func newCatalogue[T any](key, kind string) catalogue[T] {
	return catalogue[T]{key: key, kind: kind, entries: map[string]T{}}
}

func (c catalogue[T]) clone() catalogue[T] {
	c.names, c.entries = slices.Clone(c.names), maps.Clone(c.entries)
	return c
}

func (c *catalogue[T]) put(name string, entry T) {
	if _, known := c.entries[squeeze(name)]; !known {
		c.names = append(c.names, name)
	}
	c.entries[squeeze(name)] = entry
}

// named returns an entry, or the zero value after a fault.
func (c *catalogue[T]) named(d *decoder, name string, at Source) T {
	entry, known := c.entries[squeeze(name)]
	if !known && !d.lost.include(c.key, name) {
		advice := DidYouMean(d.Closest(name, c.names), c.names)
		if strings.HasPrefix(at.Path, c.key+".") {
			advice += " (a " + c.kind + " is like one defined above it)"
		}
		d.faultAt(at, "unknown %s %.60q%s", c.kind, name, advice)
	}
	return entry
}

// base returns what a definition starts from: the entry that it is like, or else the one that it changes, or else blank.
func (c *catalogue[T]) base(d *decoder, name string, n *node, path string, blank T) T {
	if like := n.child("like"); like != nil && like.kind == scalar {
		return c.named(d, like.text, like.source(join(path, "like")))
	}
	if changed, known := c.entries[squeeze(name)]; known {
		return changed
	}
	return blank
}

// readStandard reads the built-in definitions for a top-level key.
func readStandard[T any](key string, text []byte) *decoder {
	d := newDecoder(key + ".yaml")
	if root := d.document(text, ""); root != nil {
		d.into(root, key, new(Named[T]))
	}
	if len(d.Faults) > 0 {
		panic(d.Faults) // the file is part of the program
	}
	return d
}
