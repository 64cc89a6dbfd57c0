package sim

import (
	"fmt"

	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

// Inject makes something happen at the start of the next step.
func (w *World) Inject(happening setup.Happening) { w.Orders = append(w.Orders, happening) }

// command hands out the scenario's events that are due, and then orders from outside.
func (w *World) command() error {
	// Times and conditions refer to the state that the step starts from.
	var facts *setup.Facts
	for i := range w.setup.Events {
		event := &w.setup.Events[i]
		due := !w.Fired[i] && event.When == nil && event.Step < w.Now
		if !w.Fired[i] && event.When != nil && asked(event.When, w.Now-1) {
			if facts == nil {
				facts = w.factsAt(w.Now - 1)
			}
			var err error
			if due, err = event.When.Holds(facts); err != nil {
				return fmt.Errorf("at %.1f s: %w", facts.Seconds, err)
			}
		}
		if due {
			w.Fired[i] = true
			w.happen(&event.Happening)
		}
	}
	for i := range w.Orders {
		w.happen(&w.Orders[i])
	}
	for i := range w.Steers {
		w.steer(&w.Steers[i])
	}
	w.Orders, w.Steers = w.Orders[:0], w.Steers[:0]
	return nil
}

func (w *World) happen(event *setup.Happening) {
	if event.Incident == nil {
		w.task(event.Unit, &event.Mission)
	} else if w.town != nil {
		w.town.Now = w.Now
		w.town.Happen(event.Incident)
	}
}

// task gives a mission to the most senior living member, who must tell the rest.
func (w *World) task(index int, given *setup.Mission) {
	unit := &w.Units[index]
	unit.Serial, unit.Status, unit.Began = unit.Serial+1, mind.Active, w.Now-1
	unit.Mission, unit.Told = w.missionOf(given, unit.Serial), mind.Nobody
	w.passOn(unit)
}

// passOn gives the unit's latest mission to its leader, and to his successor if he falls.
func (w *World) passOn(unit *Unit) {
	if unit.Serial == 0 || unit.Told == unit.Leader || unit.Leader == unit.End || !w.Bodies[unit.Leader].thinks() {
		return
	}
	unit.Told = unit.Leader
	mission := unit.Mission
	w.Senses[unit.Leader].Tasked, w.Senses[unit.Leader].Startled = &mission, true
	w.emit(trace.Tasked, unit.Leader, mind.Nobody, mission.Places[len(mission.Places)-1].Vec, mission.Task.String())
}

func (w *World) missionOf(given *setup.Mission, serial int32) mind.Mission {
	mission := mind.Mission{Serial: serial}
	if given == nil {
		return mission
	}
	for task := mind.Move; task <= mind.Ambush; task++ {
		if task.String() == given.Kind {
			mission.Task = task
		}
	}
	mission.Places, mission.Loop, mission.Run, mission.Facing = given.Places, given.Loop, given.Run, given.Facing
	if mission.Indoors = given.Indoors; given.Indoors != nil {
		w.admit(given.Indoors.Building)
	}
	mission.Marching, mission.Forced = mind.FormationNamed(given.Formation)
	return mission
}
