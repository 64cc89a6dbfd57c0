package draft

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"picket/geo"
	"picket/internal/rewrite"
	"picket/scenario"
)

// Edit is one change to a draft.
type Edit struct {
	// Op is one of these.
	//   - set: Value at Path, as --set does.
	//   - remove: what is at Path.
	//   - add: Value to the list at Path or, with Name, to the names there.
	//   - rename: the unit, place or group at Path to Name, wherever it is used.
	//   - move: every point within Path, By so many metres.
	//   - text: the whole file becomes Value, a string.
	Op    string          `json:"op"`
	Path  string          `json:"path,omitempty"`
	Name  string          `json:"name,omitempty"`
	Value json.RawMessage `json:"value,omitempty"`
	By    geo.Vec         `json:"by,omitzero"`
}

func (e *Edit) apply(text []byte) ([]byte, error) {
	switch e.Op {
	case "set", "add":
		value, err := rewrite.Parse(string(e.Value))
		if err != nil {
			return nil, err
		}
		if e.Op == "add" {
			return rewrite.Add(text, e.Path, e.Name, value)
		}
		return rewrite.Set(text, e.Path, value)
	case "remove":
		return rewrite.Remove(text, e.Path)
	case "rename":
		return rewrite.Rename(text, e.Path, e.Name)
	case "move":
		root, faults := scenario.Tree("the file", text)
		if faults != nil {
			return nil, faults
		}
		value := rewrite.Get(root, strings.Split(e.Path, ".")...)
		if value == nil {
			return nil, fmt.Errorf("there is no %s to move", e.Path)
		}
		shift(value, e.By)
		return rewrite.Set(text, e.Path, value)
	case "text":
		var typed string
		if err := json.Unmarshal(e.Value, &typed); err != nil {
			return nil, fmt.Errorf("the value of a text edit must be a string: %w", err)
		}
		return rewrite.Retype(text, typed)
	}
	return nil, fmt.Errorf("unknown op %.60q; expected set, remove, add, rename, move or text", e.Op)
}

// shift moves each [x, y] and each {x, y} within a value.
func shift(n *yaml.Node, by geo.Vec) {
	x, y := rewrite.Get(n, "x"), rewrite.Get(n, "y")
	if n.Kind == yaml.SequenceNode && len(n.Content) == 2 {
		x, y = n.Content[0], n.Content[1]
	}
	for axis, metres := range map[*yaml.Node]float64{x: by.X, y: by.Y} {
		if axis == nil {
			continue
		}
		if value, err := strconv.ParseFloat(axis.Value, 64); err == nil && metres != 0 {
			*axis = *rewrite.Number(value + metres)
		}
	}
	for _, inner := range n.Content {
		shift(inner, by)
	}
}
