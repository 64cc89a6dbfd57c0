package rewrite

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// position is a value in the text: parent.Content[index], or the root.
type position struct {
	node, parent *yaml.Node
	index        int
	path         string
	above        *position
	// rest are the steps for which there is no value yet.
	rest []string
}

func (at *position) child(index int, step string) *position {
	return &position{node: at.node.Content[index], parent: at.node, index: index, path: join(at.path, step), above: at}
}

// reach follows steps as far as there are values. On the way it gives the path
// values of its own in place of shared ones, so that an edit changes nothing else.
// unkeyed means that the last key is to go, so that no merge may bring it back.
func (d *document) reach(steps []string, unkeyed bool) (*position, error) {
	if d.root == nil {
		return nil, fmt.Errorf("there is no %s", strings.Join(steps, "."))
	}
	at := &position{node: d.root}
	for len(steps) > 0 {
		n := at.node
		if n.Kind == yaml.AliasNode {
			own := d.style.flow(n.Alias)
			if n.Alias.Kind == yaml.MappingNode {
				own = "{<<: *" + n.Value + "}"
			}
			return nil, d.prepare(change{d.start(n), d.end(n), own})
		}
		if err := d.release(n); err != nil {
			return nil, err
		}
		i, used := find(n, steps)
		if i < 0 {
			break
		}
		all := entries(n)
		index := slices.Index(n.Content, all[i])
		// The order of units and places matters, and an own key would come after the merged ones.
		if index < 0 && !strings.Contains(at.path, ".") || unkeyed && used == len(steps) && merges(n, all[max(i-1, 0)]) {
			return nil, d.unmerge(at)
		}
		if index < 0 {
			return nil, d.prepare(d.add(at, Mapping(keyText(all[i-1]), all[i]))...)
		}
		at, steps = at.child(index, strings.Join(steps[:used], ".")), steps[used:]
	}
	at.rest = steps
	return at, nil
}

// merges reports whether a merge in m has a key, even one that m overrides.
func merges(m, key *yaml.Node) bool {
	for i := 0; m.Kind == yaml.MappingNode && i < len(m.Content); i += 2 {
		if isMerge(m.Content[i]) && findKey(&yaml.Node{Kind: yaml.MappingNode, Content: m.Content[i : i+2]}, keyText(key)) >= 0 {
			return true
		}
	}
	return false
}

// unmerge writes out what the first << of a mapping brings.
func (d *document) unmerge(at *position) error {
	m := at.node
	first := slices.IndexFunc(m.Content, isMerge)
	if err := d.releaseAll(m.Content[first+1]); err != nil {
		return err
	}
	alone := yaml.Node{Kind: yaml.MappingNode, Content: slices.Clone(m.Content[:first+2])}
	for i := first + 2; i < len(m.Content); i += 2 {
		if !isMerge(m.Content[i]) {
			alone.Content = append(alone.Content, m.Content[i:i+2]...)
		}
	}
	var brought []string
	for pair := range slices.Chunk(entries(&alone), 2) {
		if !slices.Contains(m.Content, pair[0]) {
			brought = append(brought, d.style.key(keyText(pair[0]))+": "+d.style.flow(pair[1]))
		}
	}
	if brought == nil {
		return d.prepare(d.remove(at.child(first+1, "<<"))...)
	}
	from, between := d.start(m.Content[first]), ", "
	if isBlock(m) {
		between = "\n" + indent(d.column(from))
	}
	return d.prepare(change{from, d.entryEnd(m, first+1), strings.Join(brought, between)})
}

// release moves a value's anchor, with a copy of the value, to its first alias. The aliases then keep the old value.
func (d *document) release(n *yaml.Node) error {
	if n.Anchor == "" {
		return nil
	}
	alias := firstWhere(d.root, func(other *yaml.Node) bool { return other.Alias == n })
	if alias == nil {
		return nil
	}
	anchor := "&" + n.Anchor
	from := d.start(n) + slices.Index(d.text[d.start(n):], '&')
	gone := change{from: from, to: from + len([]rune(anchor))}
	if isBlank(d.at(gone.from - 1)) {
		gone.from--
	}
	if d.beginsLine(from) {
		for gone.from = from; isBlank(d.at(gone.to)); {
			gone.to++
		}
	}
	return d.prepare(gone, change{d.start(alias), d.end(alias), anchor + " " + d.style.flow(n)})
}

// releaseAll releases every anchor in a value.
func (d *document) releaseAll(n *yaml.Node) (err error) {
	firstWhere(n, func(inner *yaml.Node) bool {
		err = d.release(inner)
		return err != nil
	})
	return err
}

func firstWhere(n *yaml.Node, test func(*yaml.Node) bool) *yaml.Node {
	if test(n) {
		return n
	}
	for _, inner := range n.Content {
		if found := firstWhere(inner, test); found != nil {
			return found
		}
	}
	return nil
}
