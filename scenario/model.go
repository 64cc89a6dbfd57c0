package scenario

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"picket/mind"
	"picket/mind/policy"
)

// StandardModel is the text of the standard civilian's model.
//
//go:embed civilian.yaml
var StandardModel []byte

// MaxVariables bounds the variables of a model.
const MaxVariables = 200

// modelFile is a model as it is written.
type modelFile struct {
	Format       int            `json:"format" range:"1 1" doc:"The version of the file format."`
	Variables    List[Text]     `json:"variables" required:"true" doc:"The names of the numbers that make up a state."`
	Goals        Named[Spread]  `json:"goals" required:"true" doc:"The weight of each variable that earns reward."`
	Horizon      Spread         `json:"horizon" doc:"The number of actions looked ahead. The default is 1."`
	Discount     float64        `json:"discount" range:"0 1" doc:"What a reward is worth one action later. The default is 1."`
	Step         Duration       `json:"step" doc:"How long a civilian keeps to an action."`
	Start        Named[Spread]  `json:"start" doc:"The starting values of variables. The default is 0."`
	Senses       Named[Text]    `json:"senses" doc:"The variables that the town fills in."`
	Destinations Named[Text]    `json:"destinations" doc:"The kind of place where each action is done."`
	Always       effects        `json:"always" doc:"The effects of every action, unless it gives its own."`
	Actions      Named[effects] `json:"actions" required:"true" doc:"The effects of each action, by variable."`
}

// effects are expressions by variable. There may be none.
type effects Named[Text]

func (e *effects) read(d *decoder, n *node, path string) {
	for i, key := range n.keys {
		if i > 0 && n.items[i].kind == null && strings.Count(n.items[i-1].text, "(") > strings.Count(n.items[i-1].text, ")") {
			d.fault(key, path, "inside { }, put quotes around an effect that has a comma")
			return
		}
	}
	if n.kind != null {
		(*Named[Text])(e).read(d, n, path)
	}
}

// ParseModel reads a model. file names it in faults. The result is nil if there
// are any. An action with no destination has mind.Destinations.
func ParseModel(file string, text []byte) (*mind.Life, Faults) {
	f := modelFile{Horizon: Spread{Mean: 1}, Discount: 1}
	r := modelReader{decoder: newDecoder(file), life: new(mind.Life)}
	if root := r.document(text, ""); root != nil {
		r.into(root, "model", &f)
		if r.withinLimits(root, &f) {
			r.readVariables(&f)
			r.readActions(&f)
			r.readTown(&f)
		}
	}
	if len(r.Faults) > 0 {
		return nil, r.Sorted()
	}
	return r.life, nil
}

// modelReader resolves the names in a model's file.
type modelReader struct {
	*decoder
	life               *mind.Life
	variables, actions nameList
}

// nameList is names of one kind, which are found whatever their letter case.
type nameList struct {
	kind  string
	names []string
	index map[string]int
}

func newNameList(kind string, names []string) nameList {
	list := nameList{kind, names, map[string]int{}}
	for i, name := range slices.Backward(names) {
		list.index[Fold(name)] = i
	}
	return list
}

// find returns the index of a name, and reports one that is unknown.
func (r *modelReader) find(list nameList, name string, at Source) (int, bool) {
	i, known := list.index[Fold(name)]
	if !known && !at.Broken && len(list.names) > 0 {
		r.Add(at, "unknown %s %.100q%s", list.kind, name, DidYouMean(r.Closest(name, list.names), list.names))
	}
	return i, known
}

// withinLimits reports whether there are variables to go on with, and not too much of anything.
func (r *modelReader) withinLimits(root *node, f *modelFile) bool {
	ok := len(f.Variables) > 0
	for _, part := range []struct {
		key         string
		count, most int
	}{{"variables", len(f.Variables), MaxVariables}, {"goals", len(f.Goals), MaxVariables}, {"actions", len(f.Actions), policy.MaxActions}} {
		if part.count > part.most || part.count == 0 && len(r.Faults) == 0 {
			r.fault(cmp.Or(root.child(part.key), root), part.key, "a model has 1 to %d %s, not %d", part.most, part.key, part.count)
			ok = false
		}
	}
	return ok
}

func (r *modelReader) readVariables(f *modelFile) {
	for _, v := range f.Variables {
		r.life.Variables = append(r.life.Variables, v.Value)
	}
	r.variables = newNameList("variable", r.life.Variables)
	for i, v := range f.Variables {
		switch {
		case v.Broken:
		case r.variables.index[Fold(v.Value)] != i:
			r.Add(v.Source, "the variable %q is listed twice", v.Value)
		case !isVariableName(v.Value):
			r.Add(v.Source, "an effect could not refer to %.100q: name a variable with letters, digits and _, starting with a letter, and not like an operator such as and or in", v.Value)
		}
	}
	for _, goal := range f.Goals {
		if v, ok := r.find(r.variables, goal.Name, goal.Source); ok {
			r.life.Goals = append(r.life.Goals, policy.Goal{Variable: v, Weight: goal.Value.Policy()})
		}
	}
	r.life.Horizon, r.life.Discount = f.Horizon.Policy(), f.Discount
	switch h := r.life.Horizon; {
	case f.Horizon.Broken:
	case !f.Horizon.Within(1, policy.MaxHorizon):
		r.Add(f.Horizon.Source, "horizon must be from 1 to %d", policy.MaxHorizon)
	case h.SD == 0 && h.Reach == 0 && h.Mean != float64(int(h.Mean)):
		r.Add(f.Horizon.Source, "horizon must be a whole number of actions, or a spread such as {min: 2, max: 3}")
	}
}

func (r *modelReader) readActions(f *modelFile) {
	always := r.withEffects(make([]*policy.Effect, len(f.Variables)), f.Always)
	slices.SortStableFunc(f.Actions, func(a, b Entry[effects]) int { return strings.Compare(Fold(a.Name), Fold(b.Name)) })
	var names []string
	for _, action := range f.Actions {
		names = append(names, action.Name)
		r.life.Actions = append(r.life.Actions, policy.Action{Name: action.Name, Effects: r.withEffects(always, action.Value)})
	}
	r.actions = newNameList("action", names)
}

// withEffects returns base, with the written effects in place of its own.
func (r *modelReader) withEffects(base []*policy.Effect, written effects) []*policy.Effect {
	all := slices.Clone(base)
	for _, entry := range written {
		if v, ok := r.find(r.variables, entry.Name, entry.Source); ok && !entry.Value.Broken {
			all[v] = r.effect(entry.Value)
		}
	}
	return all
}
