package rewrite

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// The YAML library says where a value starts. This file finds where it ends.

// at returns a character, or 0 outside the text.
func (d *document) at(i int) rune {
	if i < 0 || i >= len(d.text) {
		return 0
	}
	return d.text[i]
}

func isBreak(c rune) bool { return strings.ContainsRune("\n\r\u0085\u2028\u2029", c) }

func isBlank(c rune) bool { return c == ' ' || c == '\t' || c == '\u00a0' }

func (d *document) lineStart(i int) int {
	line, exact := slices.BinarySearch(d.lines, i)
	if !exact {
		line--
	}
	return d.lines[line]
}

func (d *document) column(i int) int { return i - d.lineStart(i) }

func (d *document) lineEnd(i int) int {
	for i < len(d.text) && !isBreak(d.text[i]) {
		i++
	}
	return i
}

// blanksBefore returns where the spaces that lead up to i begin.
func (d *document) blanksBefore(i int) int {
	for isBlank(d.at(i - 1)) {
		i--
	}
	return i
}

func (d *document) beginsLine(i int) bool { return d.blanksBefore(i) == d.lineStart(i) }

// next returns the first offset from i that is no space, line end or comment.
func (d *document) next(i int) int {
	for {
		switch c := d.at(i); {
		case c == '#':
			i = d.lineEnd(i)
		case isBlank(c) || isBreak(c):
			i++
		default:
			return i
		}
	}
}

// commented reports whether there is a comment in a gap between values.
func (d *document) commented(from, to int) bool { return slices.Contains(d.text[from:to], '#') }

// start returns where a value begins, with its anchor and its tag.
func (d *document) start(n *yaml.Node) int {
	if n.Line > len(d.lines) {
		return len(d.text)
	}
	return min(d.lines[n.Line-1]+n.Column-1, len(d.text))
}

// afterProperties returns the end of a value's anchor and tag.
func (d *document) afterProperties(n *yaml.Node) int {
	i := d.start(n)
	for anchored, tagged := n.Anchor != "", n.Style&yaml.TaggedStyle != 0; ; {
		switch from := d.next(i); {
		case anchored && d.at(from) == '&':
			i, anchored = from+1+len([]rune(n.Anchor)), false
		case tagged && d.at(from) == '!':
			for i, tagged = from, false; i < len(d.text) && !unicode.IsSpace(d.text[i]); {
				i++
			}
		default:
			return i
		}
	}
}

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

// content returns where a value begins, after its anchor and its tag.
func (d *document) content(n *yaml.Node) int {
	if isEmpty(n) {
		return d.afterProperties(n)
	}
	return d.next(d.afterProperties(n))
}

func isBlock(n *yaml.Node) bool { return len(n.Content) > 0 && n.Style&yaml.FlowStyle == 0 }

// bracketed is false for the single pair in [a: b], which has no braces.
func (d *document) bracketed(n *yaml.Node) bool {
	return n.Style&yaml.FlowStyle != 0 && (len(n.Content) == 0 || d.start(n.Content[0]) > d.content(n))
}

func (d *document) end(n *yaml.Node) int {
	i := d.content(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return i + 1 + len([]rune(n.Value))
	case n.Kind == yaml.ScalarNode:
		return d.scalarEnd(n, i)
	case len(n.Content) == 0:
		return d.next(i+1) + 1
	}
	if i = d.entryEnd(n, len(n.Content)-1); !d.bracketed(n) {
		return i
	}
	if i = d.next(i); d.at(i) == ',' {
		i = d.next(i + 1)
	}
	return i + 1
}

// entryEnd returns the end of an item or a value. One that is left out ends with its dash, or its key's colon.
func (d *document) entryEnd(parent *yaml.Node, index int) int {
	n := parent.Content[index]
	if !isEmpty(n) || n.Anchor != "" || n.Style != 0 || parent.Kind != yaml.MappingNode {
		return d.end(n)
	}
	end := d.end(parent.Content[index-1])
	if colon := d.next(end); d.at(colon) == ':' {
		return colon + 1
	}
	return end
}

// entryStart returns where the key of a value, or an item with its dash, begins.
func (d *document) entryStart(parent *yaml.Node, index int) int {
	switch {
	case parent.Kind == yaml.MappingNode:
		return d.start(parent.Content[index-1])
	case !isBlock(parent):
		return d.start(parent.Content[index])
	case index == 0:
		return d.content(parent)
	}
	return d.next(d.entryEnd(parent, index-1))
}

func (d *document) scalarEnd(n *yaml.Node, i int) int {
	if n.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0 {
		quote := d.at(i)
		for i++; i < len(d.text); i++ {
			if c := d.text[i]; quote == '"' && c == '\\' || quote == '\'' && c == quote && d.at(i+1) == quote {
				i++
			} else if c == quote {
				break
			}
		}
		return i + 1
	}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		i = d.lineEnd(i)
	}
	// Without quotes there are no escapes, so only the spaces differ between the value and its text.
	for _, c := range n.Value {
		if !unicode.IsSpace(c) {
			for unicode.IsSpace(d.at(i)) {
				i++
			}
			i++
		}
	}
	return i
}
