package scenario

import (
	"fmt"
	"slices"
	"time"

	"picket/mind"
	"picket/mind/policy"
)

// readTown reads the keys that a model needs only to live in a town.
func (r *modelReader) readTown(f *modelFile) {
	life := r.life
	if life.Step = mind.Tick(f.Step.Value * time.Duration(mind.Second) / time.Second); life.Step == 0 && f.Step.Line > 0 && !f.Step.Broken {
		r.Add(f.Step.Source, "step must be at least 0.1s")
	}
	life.Start = make([]policy.Spread, len(life.Variables))
	for _, entry := range f.Start {
		if v, ok := r.find(r.variables, entry.Name, entry.Source); ok {
			life.Start[v] = entry.Value.Policy()
		}
	}
	life.Senses = make([]mind.Sense, len(life.Variables))
	assign(r, life.Senses, r.variables, f.Senses, "sense", allSenses())
	life.Destinations = slices.Repeat([]mind.Destination{mind.Destinations}, len(life.Actions))
	assign(r, life.Destinations, r.actions, f.Destinations, "destination", allDestinations())
}

// assign sets the elements of into that entries name to the options that they name.
func assign[T fmt.Stringer](r *modelReader, into []T, keys nameList, entries Named[Text], kind string, options []T) {
	var names []string
	for _, option := range options {
		names = append(names, option.String())
	}
	list := newNameList(kind, names)
	for _, entry := range entries {
		key, keyKnown := r.find(keys, entry.Name, entry.Source)
		if option, known := r.find(list, entry.Value.Value, entry.Value.Source); known && keyKnown {
			into[key] = options[option]
		}
	}
}

func allDestinations() (all []mind.Destination) {
	for place := range mind.Destinations {
		all = append(all, place)
	}
	return all
}

func allSenses() (all []mind.Sense) {
	for kind := mind.Hour; kind < mind.SenseKinds; kind++ {
		for place := range mind.Destinations {
			if kind >= mind.Risk || place == mind.Here {
				all = append(all, mind.Sense{Kind: kind, Of: place})
			}
		}
	}
	return all
}

// Unlivable says what a model lacks to live in a town, or returns "" if it has it all.
func Unlivable(life *mind.Life) string {
	var missing, nowhere []string
	if life.Step == 0 {
		missing = append(missing, "a step, such as step: 30m")
	}
	for i, place := range life.Destinations {
		if place == mind.Destinations {
			nowhere = append(nowhere, fmt.Sprintf("%q", life.Actions[i].Name))
		}
	}
	if len(nowhere) > 0 {
		missing = append(missing, "a destination for "+series(nowhere, "and"))
	} else if !slices.ContainsFunc(life.Destinations, func(d mind.Destination) bool { return d == mind.Home || d == mind.Work || d == mind.Here }) {
		missing = append(missing, "an action whose destination is home, work or here")
	}
	if len(missing) == 0 {
		return ""
	}
	return "to live in a town, the model needs " + series(missing, "and")
}
