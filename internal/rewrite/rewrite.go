// Package rewrite changes values in the text of a scenario, and leaves the rest
// of the text as it is. An edit means what a --set of the same path means.
package rewrite

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"picket/scenario"
)

// Set changes or adds the value at a path such as "units.alpha.skill". A null value removes it.
func Set(text []byte, path string, value *yaml.Node) ([]byte, error) {
	return rewrite(text, path, func(d *document, steps []string) error { return d.set(steps, value) })
}

// Remove takes out a key or an item.
func Remove(text []byte, path string) ([]byte, error) { return Set(text, path, Null()) }

// Add puts a value at the end of the list at a path or, given a name, under that name, which must be new.
func Add(text []byte, path, name string, value *yaml.Node) ([]byte, error) {
	return rewrite(text, path, func(d *document, steps []string) error {
		old := Get(d.root, steps...)
		switch {
		case name != "" && isNull(old):
			return d.set(steps, Mapping(name, value))
		case name != "" && findKey(old, name) >= 0:
			return fmt.Errorf("the name %q is taken", name)
		case name != "":
			return d.set(append(steps, name), value)
		case isNull(old):
			return d.set(steps, List(value))
		case old.Kind != yaml.SequenceNode:
			// The brackets of a list of one were left out.
			return d.set(steps, List(old, value))
		}
		return d.set(append(steps, strconv.Itoa(len(old.Content))), value)
	})
}

// renameKey changes the last key of a path.
func renameKey(text []byte, path, name string) ([]byte, error) {
	return rewrite(text, path, func(d *document, steps []string) error {
		at, err := d.reach(steps, true)
		if err != nil {
			return err
		}
		if len(at.rest) > 0 || at.parent.Kind != yaml.MappingNode {
			return fmt.Errorf("there is no %s to rename", path)
		}
		key := at.parent.Content[at.index-1]
		if other := findKey(at.parent, name); other >= 0 && entries(at.parent)[other] != key {
			return fmt.Errorf("the name %q is taken", name)
		}
		return d.splice(change{d.content(key), d.end(key), d.style.key(name)})
	})
}

// errAgain says that the text was changed to make way for an edit, which has to start over.
var errAgain = errors.New("the edit has to start over")

func rewrite(text []byte, path string, edit func(*document, []string) error) ([]byte, error) {
	steps := strings.Split(path, ".")
	if slices.Contains(steps, "") || len(steps) > scenario.MaxDepth || len(path) > scenario.MaxText {
		return nil, fmt.Errorf("%.60q is not a path such as units.alpha.skill", path)
	}
	d, err := open(text)
	if err != nil {
		return nil, err
	}
	for err = errAgain; errors.Is(err, errAgain); {
		err = edit(d, steps)
	}
	if err != nil {
		return nil, err
	}
	text, err = d.bytes()
	if _, faults := scenario.Tree("the edit", text); faults != nil {
		return nil, fmt.Errorf("%s cannot be set: %s", path, faults[0].Message)
	}
	return text, err
}

func (d *document) set(steps []string, value *yaml.Node) error {
	if d.root == nil && !isNull(value) {
		return d.splice(d.afterLine(len(d.text), d.style.block(nested("", steps, value), "", 0)))
	}
	at, err := d.reach(steps, isNull(value))
	switch {
	case err != nil:
		return err
	case len(at.rest) > 0 && at.node.Kind == yaml.ScalarNode && !isNull(at.node) && scenario.Shorthand(at.path) != "":
		return d.prepare(d.replace(at, Mapping(scenario.Shorthand(at.path), at.node))...)
	case len(at.rest) > 0 && isNull(value):
		return fmt.Errorf("there is no %s to remove", strings.Join(steps, "."))
	case len(at.rest) > 0:
		return d.extend(at, value)
	}
	if err := d.releaseAll(at.node); err != nil {
		return err
	}
	if isNull(value) {
		return d.splice(d.remove(at)...)
	}
	return d.splice(d.replace(at, value)...)
}

// extend adds what a path needs beyond the last value that is there.
func (d *document) extend(at *position, value *yaml.Node) error {
	n, step := at.node, at.rest[0]
	switch {
	case isNull(n):
		return d.splice(d.replace(at, nested(at.path, at.rest, value))...)
	case n.Kind == yaml.ScalarNode:
		return fmt.Errorf("%s is %q, which has no %q inside it; set it as a whole", at.path, n.Value, step)
	case n.Kind == yaml.MappingNode:
		return d.splice(d.add(at, Mapping(step, nested(join(at.path, step), at.rest[1:], value)))...)
	case step != strconv.Itoa(len(n.Content)):
		return fmt.Errorf("%s is a list of %d, numbered from 0, so it has no item %q", at.path, len(n.Content), step)
	}
	return d.splice(d.add(at, List(nested(join(at.path, step), at.rest[1:], value)))...)
}

// nested returns what stands at path if it holds only a value at the end of steps.
func nested(path string, steps []string, value *yaml.Node) *yaml.Node {
	if len(steps) == 0 {
		return value
	}
	inner := nested(join(path, steps[0]), steps[1:], value)
	if steps[0] == "0" && scenario.Fold(path) == "events" {
		return List(inner)
	}
	return Mapping(steps[0], inner)
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }
