package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/mind"
	"picket/mind/policy"
	"picket/scenario"
	"picket/trace"
)

// Choice is the choice of a civilian's policy that stood at the moment asked about.
type Choice struct {
	// Seconds is when he made it.
	Seconds float64 `json:"seconds"`
	Action  string  `json:"action"`
	// Actions lists the chosen one, the other open ones from the best down, and then the closed ones.
	Actions   []Action     `json:"actions"`
	Inputs    []Input      `json:"inputs"`
	Beliefs   []News       `json:"beliefs"`
	Attitudes []trace.Term `json:"attitudes"`
}

// Action is what one action was worth to him, with the best that he could do after it, up to his horizon.
type Action struct {
	Name string `json:"name"`
	// Destination is the kind of place where it is done. It is open if he had such a place.
	Destination string `json:"destination,omitempty"`
	Open        bool   `json:"open"`
	// Value is the sum of ByGoal. A closed action has neither.
	Value  *float64     `json:"value"`
	ByGoal []trace.Term `json:"by_goal,omitempty"`
}

// Input is one variable of his model.
type Input struct {
	trace.Term
	// Sense is what the town filled it in with, and Meaning says that in words. Both are empty for his own state.
	Sense   string `json:"sense,omitempty"`
	Meaning string `json:"meaning,omitempty"`
}

// News is something that he believed, beside the truth of that moment. Its offset is from where he then was.
type News struct {
	Kind   string `json:"kind"`
	Source string `json:"source"`
	geo.Vec
	Offset
	Radius     float64 `json:"radius"`
	Risk       float64 `json:"risk"`
	TrueRisk   float64 `json:"true_risk"`
	Side       string  `json:"side,omitempty"`
	AgeSeconds float64 `json:"age_seconds"`
}

func choiceAt(rec *record.Recording, who, step int32) (*Choice, error) {
	stored, err := rec.ChoiceAt(who, step)
	if stored == nil {
		return nil, err
	}
	town := rec.Header().Town
	life, faults := scenario.ParseModel("the civilians' model in "+rec.Path(), []byte(town.Model))
	if life == nil {
		return nil, faults
	}
	if !slices.Equal(life.Variables, town.Variables) || len(life.Goals) != len(town.Goals) || len(life.Actions) != len(town.Actions) {
		return nil, record.BadInput("the recording %s is damaged: its civilians do not fit their model", rec.Path())
	}
	c := &Choice{Seconds: record.Seconds(stored.Step), Action: town.Actions[stored.Action], Beliefs: []News{}, Attitudes: terms(town.Sides, stored.Attitudes)}
	if c.Actions, err = weigh(life, town, stored); err != nil {
		return nil, err
	}
	for i, term := range terms(town.Variables, stored.Inputs) {
		c.Inputs = append(c.Inputs, Input{term, life.Senses[i].String(), meaning(life.Senses[i], term.Value, c.Actions)})
	}
	pose, err := rec.PoseOf(int32(len(rec.Header().Roster))+who, stored.Step)
	for _, b := range stored.Beliefs {
		n := News{
			Kind: b.Kind, Source: b.Source, Vec: b.At, Offset: offset(pose.At, b.At), AgeSeconds: record.Seconds(stored.Step - b.Learned),
			Radius: shortest(b.Radius), Risk: shortest(b.Risk), TrueRisk: shortest(b.TrueRisk),
		}
		if b.Side >= 0 && int(b.Side) < len(town.Sides) {
			n.Side = town.Sides[b.Side]
		}
		c.Beliefs = append(c.Beliefs, n)
	}
	return c, err
}

// weigh computes the actions' values again from the inputs of a choice.
func weigh(life *mind.Life, town *trace.Town, c *trace.Choice) ([]Action, error) {
	compiled, err := policy.Compile(&life.Model, int(town.Residents[c.Who].Horizon), c.Open)
	if err != nil {
		return nil, fmt.Errorf("cannot weigh the actions of %s: %w", record.CivilianName(c.Who), err)
	}
	var actions []Action
	for i, parts := range compiled.ByGoal(widen(c.Inputs), widen(weightsOf(town, c.Who))) {
		a := Action{Name: town.Actions[i], Open: c.Open>>i&1 != 0}
		if life.Destinations[i] < mind.Destinations {
			a.Destination = life.Destinations[i].String()
		}
		if a.Open {
			a.Value = new(float64)
			for goal, part := range parts {
				a.ByGoal = append(a.ByGoal, trace.Term{Name: town.Goals[goal], Value: part})
				*a.Value += part
			}
		}
		actions = append(actions, a)
	}
	merit := func(a Action) float64 {
		switch {
		case a.Name == town.Actions[c.Action]:
			return math.Inf(1)
		case a.Open:
			return *a.Value
		}
		return math.Inf(-1)
	}
	slices.SortStableFunc(actions, func(a, b Action) int { return cmp.Compare(merit(b), merit(a)) })
	if !actions[0].Open {
		return nil, fmt.Errorf("%s is recorded as choosing %s, which was closed to him", record.CivilianName(c.Who), actions[0].Name)
	}
	return actions, nil
}

func widen(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, v := range values {
		wide[i] = float64(v)
	}
	return wide
}
