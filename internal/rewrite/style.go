package rewrite

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"picket/scenario"
)

// width is the length past which a new line is broken, where it can be.
const width = 110

// style writes new values as the file writes its own: as JSON, or as YAML.
type style struct{ json bool }

// Write returns a whole scenario as a person would lay it out.
func Write(root *yaml.Node) string { return style{}.block(root, "", 0) + "\n" }

var (
	bareWord    = regexp.MustCompile(`^-?[\pL\pN_]([\pL\pN_ ./()<>=+*-]*[\pL\pN_.)])?$`)
	jsonLiteral = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$`)
)

func (s style) key(text string) string {
	if s.json {
		var quoted strings.Builder
		encoder := json.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(text) // a string always encodes
		return strings.TrimSpace(quoted.String())
	}
	if bareWord.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}

// flow writes a value on one line, with its aliases written out.
func (s style) flow(n *yaml.Node) string {
	var parts []string
	switch n = resolved(n); {
	case isNull(n):
		return "null"
	case n.Kind == yaml.ScalarNode && jsonLiteral.MatchString(n.Value):
		return n.Value
	case n.Kind == yaml.ScalarNode:
		return s.key(n.Value)
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, s.flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for pair := range slices.Chunk(entries(n), 2) {
		parts = append(parts, s.key(keyText(pair[0]))+": "+s.flow(pair[1]))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// block writes a collection, which is at path, with a line for each entry.
func (s style) block(n *yaml.Node, path string, column int) string {
	var lines []string
	all := entries(resolved(n))
	for i, value := range all {
		value = resolved(value)
		switch {
		case resolved(n).Kind == yaml.SequenceNode && spreads(value, ""):
			lines = append(lines, indent(column)+"- "+strings.TrimLeft(s.block(value, path, column+2), " "))
		case resolved(n).Kind == yaml.SequenceNode:
			lines = append(lines, indent(column)+"- "+s.flow(value))
		case i%2 == 0:
		case spreads(value, join(path, keyText(all[i-1]))):
			lines = append(lines, indent(column)+s.key(keyText(all[i-1]))+":", s.block(value, join(path, keyText(all[i-1])), column+2))
		default:
			lines = append(lines, indent(column)+s.key(keyText(all[i-1]))+": "+s.flow(value))
		}
	}
	return strings.Join(lines, "\n")
}

// growing matches the paths of collections that are added to, and so get a line for each entry.
var growing = regexp.MustCompile(`^(units|unit_types|places|events|heat|sides|civilians(\.groups)?|map(\.draw(\.(buildings|walls|fences|hedges|streets|water|woods))?)?)$|\.(floors|rooms)$`)

// spreads reports whether a new value is written as a block. A list of points never is.
func spreads(n *yaml.Node, path string) bool {
	if len(n.Content) == 0 || n.Kind == yaml.SequenceNode && resolved(n.Content[0]).Kind != yaml.MappingNode {
		return false
	}
	return growing.MatchString(scenario.Fold(path)) || Get(n, "floors") != nil || Get(n, "rooms") != nil || len(style{}.flow(n)) > width
}

func indent(column int) string { return strings.Repeat(" ", max(column, 0)) }
