package scenario

import (
	"fmt"
	"strings"
)

type kind uint8

const (
	null kind = iota
	scalar
	list
	mapping
	refused // already reported as a fault
)

// node is a value of the file, with aliases and merges resolved. Nodes are
// shared between aliases, so they are never changed.
type node struct {
	kind kind
	text string
	// items are a list's items or a mapping's values; keys are the mapping's keys.
	keys, items  []*node
	line, column int
	file, set    string
	// size and height measure the node as if every alias in it were written out.
	size, height int
}

func (n *node) source(path string) Source {
	return Source{File: n.file, Line: n.line, Column: n.column, Path: path, Set: n.set}
}

// mappingOf returns the long form of a value that stands for one key.
func mappingOf(key string, value *node) *node {
	name, whole := *value, *value
	name.text = key
	whole.kind, whole.text, whole.keys, whole.items = mapping, "", []*node{&name}, []*node{value}
	return &whole
}

// find returns the index of a mapping's key, or -1.
func (n *node) find(key string) int {
	loose := -1
	folded, standard := Fold(key), standardKey(key)
	for i, k := range n.keys {
		if Fold(k.text) == folded {
			return i
		}
		if loose < 0 && standardKey(k.text) == standard {
			loose = i
		}
	}
	return loose
}

// child returns the value of a mapping's key, or nil.
func (n *node) child(key string) *node {
	if i := n.find(key); i >= 0 {
		return n.items[i]
	}
	return nil
}

// String describes the value in a message.
func (n *node) String() string {
	switch n.kind {
	case scalar:
		return fmt.Sprintf("%.60q", n.text)
	case list:
		return fmt.Sprintf("a list of %d", len(n.items))
	case mapping:
		return "keys and values"
	}
	return "nothing"
}

var keySpellings = strings.NewReplacer("acclimatized", "acclimatised", "armor", "armour", " ", "_", "-", "_", "synchronize", "synchronise", "rumor", "rumour")

// standardKey returns the spelling that the struct tags use for a key or a word.
func standardKey(key string) string { return keySpellings.Replace(Fold(key)) }

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// label names the value at a path in a message: its key, or the key of its list.
func label(path string) string {
	if path == "" {
		return "a scenario"
	}
	last := strings.LastIndexByte(path, '.')
	if key := path[last+1:]; last < 0 || !isDigits(key) {
		return key
	}
	return "an item of " + strings.TrimPrefix(label(path[:last]), "an item of ")
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
