package rewrite

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"picket/scenario"
)

// Parse reads a value that is written in YAML or JSON.
func Parse(text string) (*yaml.Node, error) {
	value, faults := scenario.Tree("the value", []byte(text))
	if faults != nil {
		return nil, faults
	}
	return value, nil
}

// Word returns a text as a value.
func Word(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}

// Number returns a number as a value, to two decimals.
func Number(x float64) *yaml.Node {
	return Word(strconv.FormatFloat(math.Round(x*100)/100+0, 'f', -1, 64))
}

// Null returns no value.
func Null() *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"} }

// List returns a list of values.
func List(items ...*yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode, Content: items} }

// Mapping returns one key and its value. Put adds more.
func Mapping(key string, value *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{Word(key), value}}
}

// Put sets a key in a tree that has no aliases, or with nil removes it. A null becomes a mapping.
func Put(m *yaml.Node, key string, value *yaml.Node) *yaml.Node {
	if m.Kind != yaml.MappingNode {
		*m = yaml.Node{Kind: yaml.MappingNode}
	}
	switch i := findKey(m, key); {
	case i >= 0 && value == nil:
		m.Content = slices.Delete(m.Content, i, i+2)
	case i >= 0:
		m.Content[i+1] = value
	case value != nil:
		m.Content = append(m.Content, Word(key), value)
	}
	return m
}

// Get returns the value at the end of steps, or nil.
func Get(n *yaml.Node, steps ...string) *yaml.Node {
	for n = resolved(n); n != nil && len(steps) > 0; {
		i, used := find(n, steps)
		if i < 0 {
			return nil
		}
		n, steps = resolved(entries(n)[i]), steps[used:]
	}
	return n
}

func resolved(n *yaml.Node) *yaml.Node {
	if n != nil && n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}

func isMerge(key *yaml.Node) bool { return key.ShortTag() == "!!merge" }

func keyText(key *yaml.Node) string { return strings.TrimSpace(resolved(key).Value) }

// entries returns a list's items, or a mapping's keys and values in turn, with those that it merges.
func entries(n *yaml.Node) []*yaml.Node {
	if n.Kind != yaml.MappingNode || !slices.ContainsFunc(n.Content, isMerge) {
		return n.Content
	}
	var all []*yaml.Node
	taken := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		taken[scenario.Fold(keyText(n.Content[i]))] = true
	}
	var merge func(from *yaml.Node)
	merge = func(from *yaml.Node) {
		inner := entries(from)
		for i, item := range inner {
			if from.Kind == yaml.SequenceNode {
				merge(resolved(item))
			} else if name := scenario.Fold(keyText(item)); i%2 == 0 && !taken[name] {
				all, taken[name] = append(all, item, inner[i+1]), true
			}
		}
	}
	for i := 0; i < len(n.Content); i += 2 {
		if isMerge(n.Content[i]) {
			merge(resolved(n.Content[i+1]))
		} else {
			all = append(all, n.Content[i:i+2]...)
		}
	}
	return all
}

// findKey returns the index of a key among a mapping's entries, or -1.
func findKey(m *yaml.Node, key string) int {
	var keys []string
	for i, n := range entries(m) {
		if i%2 == 0 && m.Kind == yaml.MappingNode {
			keys = append(keys, keyText(n))
		}
	}
	return max(2*scenario.FindKey(keys, key), -1)
}

// find returns the index among n's entries of the value that the first steps
// name, or -1. A key may contain dots, and so use up several steps.
func find(n *yaml.Node, steps []string) (index, used int) {
	if i, err := strconv.Atoi(steps[0]); n.Kind == yaml.SequenceNode && err == nil && i >= 0 && i < len(n.Content) {
		return i, 1
	}
	for used = len(steps); used > 0; used-- {
		if i := findKey(n, strings.Join(steps[:used], ".")); i >= 0 {
			return i + 1, used
		}
	}
	return -1, 0
}
