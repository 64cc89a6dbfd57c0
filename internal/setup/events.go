package setup

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/scenario"
)

const (
	// everywhere is a radius in metres that takes in any map.
	everywhere    = 1e9
	maxEventLists = 50
)

// loadEventLists adds the rows of a scenario's events lists to its events.
func (r *resolver) loadEventLists(s *scenario.Scenario) {
	for i, list := range s.EventLists {
		if i == maxEventLists {
			r.Add(list.Source, "this is past the limit of %d events lists", maxEventLists)
			return
		}
		if list.Broken {
			continue
		}
		if name, content, ok := r.readFile(list.File, "this events list", scenario.MaxListBytes); ok {
			faults, notes := s.AddEvents(list, name, content)
			r.Faults, r.notes.Faults = append(r.Faults, faults...), append(r.notes.Faults, notes...)
		}
	}
}

func (r *resolver) event(e *scenario.Event) Event {
	event := Event{When: r.condition(e.When), Happening: Happening{Unit: r.unitNamed(e.Order)}}
	if e.Mission != nil {
		event.Mission = r.mission(e.Mission, startOf(r.out.Units, event.Unit))
	}
	if e.Order == nil {
		event.Incident = r.incident(e)
	}
	if e.At != nil {
		if event.Step = steps(e.At.Value); event.Step >= r.out.Steps {
			r.notes.Add(e.At.Source, "the run is over by this time, so the event never happens")
		}
	}
	if event.Unit >= 0 && r.out.Units[event.Unit].Inert {
		r.notes.Add(e.Order.Source, "%s is inert, so it will ignore this order", e.Order.Value)
	}
	return event
}

// startOf returns where a unit starts. Its index is -1 after a fault.
func startOf(units []Unit, i int) geo.Spot {
	if i < 0 {
		return geo.Spot{}
	}
	return units[i].At
}

func (r *resolver) incident(e *scenario.Event) *Incident {
	incident := &Incident{Radius: e.Radius, By: -1, Cost: e.Cost}
	if place := cmp.Or(e.Hazard, e.Repair, e.Rumour, e.Near); place != nil {
		incident.At, _ = r.centre(place)
	} else {
		incident.Radius = everywhere
	}
	if e.By != nil {
		incident.By = r.sideNamed(e.By.Source, e.By.Value)
	}
	switch {
	case e.Hazard != nil:
		incident.Kind, incident.Risk, incident.For = Hazard, e.Risk, steps(e.For.Value)
	case e.Repair != nil:
		incident.Kind = Repair
	case e.Rumour != nil:
		incident.Kind, incident.Risk, incident.For = Rumour, e.Risk, steps(e.For.Value)
		if incident.From, incident.Told = incident.At, e.Told; e.From != nil {
			incident.From, _ = r.centre(e.From)
		}
	case r.life != nil:
		incident.Kind, incident.Changes = Change, make([]float64, len(r.life.Variables))
		for _, change := range e.Change {
			if i := r.ownVariable(change.Source, change.Name); i >= 0 {
				incident.Changes[i] = change.Value
			}
		}
	}
	if !r.peopled {
		r.notes.Add(e.Source, "there are no civilians, so this event changes nothing")
	}
	return incident
}

// ownVariable returns the index of a variable that the town does not fill in, or -1 after a fault.
func (r *resolver) ownVariable(at scenario.Source, name string) int {
	var own []string
	for i, variable := range r.life.Variables {
		if r.life.Senses[i].Kind == mind.Unsensed {
			own = append(own, variable)
		} else if scenario.Fold(variable) == scenario.Fold(name) {
			r.Add(at, "the town fills in %s before each choice; name a variable of the civilians' own", variable)
			return -1
		}
	}
	if i := r.oneOf(at, "variable", name, own); i >= 0 {
		return slices.Index(r.life.Variables, own[i])
	}
	return -1
}
