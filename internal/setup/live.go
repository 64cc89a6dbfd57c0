package setup

import "picket/scenario"

// Order resolves an order given during a run, such as "{move: hall}", without
// changing s. The error is a scenario.Faults.
func (s *Setup) Order(unit, missionYAML string) (Event, error) {
	r := s.liveResolver("order")
	mission, faults := scenario.ParseMission(r.File, []byte(missionYAML), r.keys.list...)
	r.Faults = faults
	event := Event{Happening: Happening{Unit: r.unitNamed(&scenario.Text{Value: unit})}}
	event.Mission = r.mission(mission, startOf(s.Units, event.Unit))
	return r.liveEvent(event)
}

// Inject is Order for an event that is to happen at once, such as "{hazard: hall, radius: 60}".
func (s *Setup) Inject(eventYAML string) (Event, error) {
	r := s.liveResolver("event")
	given, faults := scenario.ParseEvent(r.File, []byte(eventYAML), r.keys.list...)
	switch r.Faults = faults; {
	case len(faults) > 0:
	case given.At != nil || given.When != nil:
		r.Add(given.Source, "an event that is injected happens at once, so it takes no at or when")
	case given.Order == nil && !r.peopled:
		r.Add(given.Source, "hazards, repairs, rumours and changes act on civilians, and this scenario has none")
	default:
		return r.liveEvent(r.event(given))
	}
	return r.liveEvent(Event{})
}

// liveResolver knows the names of a finished setup.
func (s *Setup) liveResolver(file string) *resolver {
	r := newResolver(new(scenario.Scenario), file, nil)
	r.out.Map, r.out.Units, r.out.Sides = s.Map, s.Units, s.Sides
	for _, u := range s.Units {
		r.units.add(u.Name)
	}
	for _, side := range s.Sides {
		r.sides.add(side)
	}
	for _, place := range s.Places {
		r.addKey(place.Name, s.meant[scenario.Fold(place.Name)])
	}
	if r.peopled = s.Civilians != nil; r.peopled {
		r.life = s.Civilians.Life
	}
	return r
}

func (r *resolver) liveEvent(event Event) (Event, error) {
	if len(r.Faults) > 0 {
		return Event{}, r.Sorted()
	}
	return event, nil
}
