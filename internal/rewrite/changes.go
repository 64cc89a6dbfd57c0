package rewrite

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"picket/scenario"
)

// replace writes a value in place of another.
func (d *document) replace(at *position, value *yaml.Node) []change {
	old := at.node
	if sameShape(old, value) {
		var changes []change
		for i := range old.Content {
			if old.Kind == yaml.SequenceNode || i%2 == 1 {
				changes = append(changes, d.replace(at.child(i, "-"), value.Content[i])...)
			}
		}
		return changes
	}
	if old.Kind == yaml.ScalarNode && value.Kind == yaml.ScalarNode && old.Value == value.Value && isNull(old) == isNull(value) {
		return nil
	}
	from, to, text := d.content(old), d.end(old), d.style.flow(value)
	if at.parent == nil {
		return []change{{from, to, text}}
	}
	keyed, column := at.parent.Kind == yaml.MappingNode, d.column(d.entryStart(at.parent, at.index))
	if isEmpty(old) {
		from = d.entryEnd(at.parent, at.index)
		if to, text = from, " "+text; keyed && from == d.end(at.parent.Content[at.index-1]) {
			text = ":" + text
		}
	}
	switch {
	case isBlock(old) && len(value.Content) > 0:
		inner := d.column(from)
		if keyed && inner <= column && value.Kind == yaml.MappingNode {
			// Only a list may stand directly under its key.
			return []change{{from, to, "  " + strings.TrimLeft(d.style.block(value, at.path, inner+2), " ")}}
		}
		text = strings.TrimLeft(d.style.block(value, at.path, inner), " ")
	case isBlock(old):
		if key := d.entryStart(at.parent, at.index); d.commented(key, from) {
			text = indent(column+2-d.column(from)) + text
		} else {
			for from = d.blanksBefore(from); isBreak(d.at(from - 1)); {
				from = d.blanksBefore(from - 1)
			}
			text = " " + text
		}
	case keyed && isBlock(at.parent) && len(old.Content) == 0 && !d.beginsLine(from) && spreads(value, at.path):
		if !isEmpty(old) {
			return d.spread(at, value)
		}
		return []change{d.afterLine(to, d.style.block(value, at.path, column+2))}
	}
	return []change{{from, to, text}}
}

// spread writes a block below a key, in place of the value beside it.
func (d *document) spread(at *position, value *yaml.Node) []change {
	to, column := d.end(at.node), d.column(d.entryStart(at.parent, at.index))
	return []change{{d.blanksBefore(d.content(at.node)), to, ""}, d.afterLine(to, d.style.block(value, at.path, column+2))}
}

// outgrown reports whether a mapping on one line is getting something that will grow, as a map does a drawing.
func (d *document) outgrown(at *position, extra *yaml.Node) bool {
	n := at.node
	if n.Kind != yaml.MappingNode || at.parent == nil || at.parent.Kind != yaml.MappingNode || !isBlock(at.parent) {
		return false
	}
	shared := firstWhere(n, func(inner *yaml.Node) bool { return inner.Anchor != "" || inner.Alias != nil }) != nil
	return !shared && d.end(n) <= d.lineEnd(d.entryStart(at.parent, at.index)) &&
		len(extra.Content[1].Content) > 0 && growing.MatchString(scenario.Fold(join(at.path, keyText(extra.Content[0]))))
}

// sameShape reports whether two collections differ only in their values, so that the text between those can stay.
func sameShape(a, b *yaml.Node) bool {
	if a.Kind != b.Kind || len(a.Content) != len(b.Content) || len(a.Content) == 0 {
		return false
	}
	for i := 0; a.Kind == yaml.MappingNode && i < len(a.Content); i += 2 {
		if isMerge(a.Content[i]) || !strings.EqualFold(keyText(a.Content[i]), keyText(b.Content[i])) {
			return false
		}
	}
	return true
}

// afterLine adds lines below the one that holds an offset.
func (d *document) afterLine(i int, lines string) change {
	if i = d.lineEnd(i); i == d.lineStart(i) {
		return change{i, i, lines + "\n"}
	}
	return change{i, i, "\n" + lines}
}

// add puts the one entry of extra at the end of a collection.
func (d *document) add(at *position, extra *yaml.Node) []change {
	n := at.node
	if len(n.Content) == 0 {
		return d.replace(at, extra)
	}
	last := len(n.Content) - 1
	from, end := d.entryStart(n, last), d.entryEnd(n, last)
	if isBlock(n) {
		return []change{d.afterLine(end, d.style.block(extra, at.path, d.column(from)))}
	}
	if d.outgrown(at, extra) {
		whole := &yaml.Node{Kind: n.Kind, Content: slices.Concat(n.Content, extra.Content)}
		return d.spread(at, whole)
	}
	entry := d.style.flow(extra)
	entry = entry[1 : len(entry)-1]
	after, column := d.next(end), d.column(from)
	switch {
	case !d.bracketed(n):
		return []change{{from, from, "{"}, {end, end, ", " + entry + "}"}}
	case d.beginsLine(from) && d.at(after) != ',' && after > d.lineEnd(end):
		return []change{{end, end, ","}, d.afterLine(end, indent(column)+entry)}
	case d.beginsLine(from):
	case d.column(end)+len(entry) <= width || len(extra.Content[len(extra.Content)-1].Content) == 0 && d.column(end) < 2*width:
		return []change{{end, end, ", " + entry}}
	default:
		column = d.column(d.next(d.lineStart(d.start(n)))) + 4
	}
	return []change{{end, end, ",\n" + indent(column) + entry}}
}

// remove takes out a key and its value, or an item. The comments on other lines stay.
func (d *document) remove(at *position) []change {
	parent, stride := at.parent, 1
	if parent.Kind == yaml.MappingNode {
		stride = 2
	}
	from, to := d.entryStart(parent, at.index), d.entryEnd(parent, at.index)
	first, last := at.index < stride, at.index == len(parent.Content)-1
	switch {
	case first && last:
		return d.replace(at.above, &yaml.Node{Kind: parent.Kind})
	case isBlock(parent) && d.beginsLine(from):
		return []change{d.wholeLines(from, to)}
	case isBlock(parent):
		// It follows an item's dash.
		if next := d.entryStart(parent, at.index+stride); !d.commented(d.lineEnd(to), next) {
			return []change{{from, next, ""}}
		}
		return []change{{d.blanksBefore(from), d.lineEnd(to), ""}}
	case !last:
		comma := d.next(to)
		if next := d.entryStart(parent, at.index+stride); !d.commented(to, next) {
			return []change{{from, next, ""}}
		}
		return []change{{from, to, ""}, {comma, comma + 1, ""}}
	}
	before := d.entryEnd(parent, at.index-stride)
	if !d.commented(before, from) {
		return []change{{before, to, ""}}
	}
	return []change{{d.next(before), d.next(before) + 1, ""}, {from, to, ""}}
}

// wholeLines removes the lines that hold a range, with one line end for each.
func (d *document) wholeLines(from, to int) change {
	from, to = d.lineStart(from), d.lineEnd(to)
	switch {
	case to == len(d.text):
		from = d.lineEnd(d.lineStart(from - 1))
	case d.at(to) == '\r' && d.at(to+1) == '\n':
		to += 2
	default:
		to++
	}
	return change{from, to, ""}
}
