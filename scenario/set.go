package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var bracketIndex = regexp.MustCompile(`\[(\d+)\]`)

// applySet returns root with one value changed, added or, if it is null,
// removed. Only the nodes on the way are copied, so an alias keeps its value.
func (d *decoder) applySet(root *node, set string) *node {
	path, text, _ := strings.Cut(set, "=")
	path = bracketIndex.ReplaceAllString(strings.TrimSpace(path), ".$1")
	at := Source{Path: path, Set: set}
	steps := strings.Split(path, ".")
	if strings.TrimSpace(text) == "" || slices.Contains(steps, "") || len(steps) > MaxDepth || len(path) > MaxText {
		d.Add(at, "a --set is written PATH=VALUE, such as units.alpha.skill=elite")
		return root
	}
	value := d.document([]byte(text), set)
	if value == nil {
		return root
	}
	if len(steps) > 2 && Fold(steps[0]) == "parameters" && value.kind != null {
		// One dotted key replaces the parameter, whether the file has it flat or nested.
		steps = []string{steps[0], strings.Join(steps[1:], ".")}
	}
	changed, err := with(root, "", steps, value)
	if err != nil {
		d.Add(at, "%v", err)
		return root
	}
	return changed
}

// with returns a copy of n, which is at path, that has value at the end of steps.
func with(n *node, path string, steps []string, value *node) (*node, error) {
	if len(steps) == 0 {
		return value, nil
	}
	if key := Shorthand(path); n.kind == scalar && key != "" {
		n = mappingOf(key, n)
	}
	changed := *n
	changed.keys, changed.items = slices.Clone(n.keys), slices.Clone(n.items)
	index, used := 0, 1
	switch n.kind {
	case refused:
		return n, nil
	case scalar:
		return nil, fmt.Errorf("%s is %v, which has no %q inside it; set it as a whole", label(path), n, steps[0])
	case null:
		if changed.kind = mapping; isDigits(steps[0]) && Fold(path) == "events" {
			changed.kind = list
		}
	}
	if changed.kind == list {
		var err error
		if index, err = strconv.Atoi(steps[0]); err != nil || index < 0 || index > len(n.items) {
			return nil, fmt.Errorf("%s is a list of %d, numbered from 0, so it has no item %q", label(path), len(n.items), steps[0])
		}
	} else if index, used = n.findDotted(steps); index < 0 {
		index = len(n.items)
		changed.keys = append(changed.keys, &node{kind: scalar, text: steps[0], set: value.set})
	}
	path = join(path, strings.Join(steps[:used], "."))
	if index == len(n.items) {
		if value.kind == null {
			return nil, fmt.Errorf("there is no %s to remove", path)
		}
		changed.items = append(changed.items, &node{set: value.set})
	}
	if used == len(steps) && value.kind == null {
		changed.items = slices.Delete(changed.items, index, index+1)
		if changed.kind == mapping {
			changed.keys = slices.Delete(changed.keys, index, index+1)
		}
		return &changed, nil
	}
	var err error
	changed.items[index], err = with(changed.items[index], path, steps[used:], value)
	return &changed, err
}

// findDotted finds the key that the first steps name. A key may contain dots,
// and so use up several steps.
func (n *node) findDotted(steps []string) (index, used int) {
	for used = len(steps); used > 0; used-- {
		if index = n.find(strings.Join(steps[:used], ".")); index >= 0 {
			return index, used
		}
	}
	return -1, 1
}
