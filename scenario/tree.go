package scenario

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// treeBuilder turns the YAML library's nodes into ours. An anchor is built once
// and measured, so an alias bomb is refused without being expanded.
type treeBuilder struct {
	*Report
	set     string
	anchors map[*yaml.Node]*node
	// total counts the values met so far, with aliases written out.
	total   int
	stopped bool
}

func (t *treeBuilder) node(k kind, line, column int) *node {
	if t.set != "" {
		line, column = 0, 0
	}
	return &node{kind: k, line: line, column: column, set: t.set, size: 1}
}

func (t *treeBuilder) fault(line, column int, format string, args ...any) *node {
	n := t.node(refused, line, column)
	t.Add(n.source(""), format, args...)
	return n
}

// stop reports a fault after which nothing more is read.
func (t *treeBuilder) stop(y *yaml.Node, cause any) *node {
	if t.stopped {
		return t.node(refused, y.Line, y.Column)
	}
	t.stopped = true
	return t.fault(y.Line, y.Column, "%v", cause)
}

func (t *treeBuilder) build(y *yaml.Node) *node {
	before := t.total
	n := t.anchors[y.Alias]
	switch {
	case t.stopped:
		return t.stop(y, nil)
	case n != nil:
		t.total += n.size
	case y.Kind == yaml.AliasNode:
		return t.stop(y, "the alias *"+y.Value+" is inside its own anchor")
	default:
		t.total++
		n = t.fresh(y)
		n.size = t.total - before
		// Both trees of a large file need not be held at once.
		y.Content = nil
	}
	if t.total > MaxValues {
		return t.stop(y, errTooMany)
	}
	if n.height > MaxDepth {
		return t.stop(y, errTooDeep)
	}
	if y.Anchor != "" {
		t.anchors[y] = n
	}
	return n
}

func (t *treeBuilder) fresh(y *yaml.Node) *node {
	n := t.node(null, y.Line, y.Column)
	switch {
	case strings.HasPrefix(y.Tag, "!") && !strings.HasPrefix(y.Tag, "!!"):
		return t.fault(y.Line, y.Column, `YAML takes a leading ! for a tag; put quotes around the text, or write "not" in a condition`)
	case len(y.Value) > MaxText:
		return t.fault(y.Line, y.Column, "this text is longer than the limit of %d bytes", MaxText)
	case y.Kind == yaml.SequenceNode && len(y.Content) > MaxItems, len(y.Content) > 2*MaxItems:
		return t.stop(y, fmt.Sprintf("this is past the limit of %d items in one list, or keys under one key", MaxItems))
	case y.Kind == yaml.MappingNode:
		n.kind = mapping
		t.entries(n, y)
	case y.Kind == yaml.SequenceNode:
		n.kind = list
		for _, item := range y.Content {
			n.items = append(n.items, t.build(item))
		}
	case y.ShortTag() != "!!null":
		n.kind = scalar
		fallthrough
	default:
		n.text = strings.TrimSpace(y.Value)
	}
	for _, item := range n.items {
		n.height = max(n.height, item.height+1)
	}
	return n
}

// entries fills a mapping. Merged entries stand where their << does, and give
// way to the mapping's own keys and to earlier merges.
func (t *treeBuilder) entries(n *node, y *yaml.Node) {
	var taken map[string]bool
	for i := 0; i+1 < len(y.Content); i += 2 {
		key, value := t.build(y.Content[i]), t.build(y.Content[i+1])
		switch {
		case t.stopped:
			return
		case key.kind == refused:
		case key.kind == list || key.kind == mapping:
			t.fault(key.line, key.column, "a key must be a word, not %v", key)
		case y.Content[i].ShortTag() != "!!merge":
			n.keys, n.items = append(n.keys, key), append(n.items, value)
		default:
			if taken == nil {
				taken = map[string]bool{}
				for own := 0; own < len(y.Content); own += 2 {
					taken[Fold(y.Content[own].Value)] = true
				}
			}
			t.merge(n, value, taken)
		}
	}
}

func (t *treeBuilder) merge(n, from *node, taken map[string]bool) {
	switch from.kind {
	case list:
		for _, item := range from.items {
			t.merge(n, item, taken)
		}
	case mapping:
		for i, key := range from.keys {
			if !taken[Fold(key.text)] {
				n.keys, n.items = append(n.keys, key), append(n.items, from.items[i])
			}
		}
		for _, key := range from.keys {
			taken[Fold(key.text)] = true
		}
	case scalar, null:
		t.fault(from.line, from.column, "<< merges keys and values, such as an alias *name, not %v", from)
	}
}
