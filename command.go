package picket

import (
	"encoding/json"

	"picket/engine"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/trace"
)

// Command is an instruction from outside the scenario. Its parts apply in the order of its fields; if one is wrong, none does.
type Command struct {
	// Unit and Mission are an order. The mission is written as in a scenario, such as "{move: hall, facing: north}".
	Unit    string `json:"unit,omitempty"`
	Mission string `json:"mission,omitempty"`
	// Event is injected. It is written as in a scenario but with no time, such as "{hazard: hall, radius: 60}".
	Event string `json:"event,omitempty"`
	// Release gives soldiers back to their own minds, and Take takes them over. Each name is a person's or a unit's.
	Release []string `json:"release,omitempty"`
	Take    []string `json:"take,omitempty"`
	// Intents are for people who have been taken.
	Intents []Intent `json:"intents,omitempty"`
	// Outside brings in, moves and removes the entities of other simulators, and lands their fire.
	Outside *trace.Traffic `json:"outside,omitempty"`
	// Cede and Batch are how a recording keeps the calls of Simulation.Cede and Think.
	Cede  *engine.Duties `json:"cede,omitempty"`
	Batch *engine.Batch  `json:"batch,omitempty"`
}

// kind names a command in a recording, after its first part.
func (c *Command) kind() string {
	switch {
	case c.Unit != "" || c.Mission != "":
		return "order"
	case c.Event != "":
		return "inject"
	case len(c.Release) > 0:
		return "release"
	case len(c.Take) > 0:
		return "take"
	case len(c.Intents) > 0:
		return "intent"
	case c.Outside != nil:
		return "outside"
	case c.Cede != nil:
		return "cede"
	case c.Batch != nil:
		return "percepts"
	}
	return ""
}

// Command takes effect at the start of the next step. A recording keeps it, so that Repeat gives the same result.
func (r *Simulation) Command(command Command) error {
	kind := command.kind()
	if r.Done() {
		return record.BadInput("the run has ended")
	}
	if kind == "" {
		return record.BadInput("the command is empty")
	}
	events, err := r.eventsOf(&command)
	if err != nil {
		return err
	}
	if command.Outside != nil {
		if err := r.world.CheckTraffic(command.Outside); err != nil {
			return record.BadInput("%w", err)
		}
	}
	if err := r.checkEngine(&command); err != nil {
		return err
	}
	if err := r.takeOver(&command); err != nil {
		return err
	}
	if command.Cede != nil {
		r.world.Cede(*command.Cede)
	}
	if command.Batch != nil {
		r.world.Report(command.Batch)
	}
	if command.Outside != nil {
		r.world.Receive(command.Outside)
	}
	for _, event := range events {
		r.world.Inject(event.Happening)
	}
	if r.writer == nil {
		return nil
	}
	body, err := json.Marshal(command)
	if err != nil {
		return err
	}
	return r.writer.Command(trace.Command{Step: r.world.Now, Kind: kind, Body: string(body)})
}

func (r *Simulation) eventsOf(command *Command) (events []setup.Event, err error) {
	var event setup.Event
	if command.kind() == "order" {
		event, err = r.scenario.setup.Order(command.Unit, command.Mission)
		events = append(events, event)
	}
	if command.Event != "" && err == nil {
		event, err = r.scenario.setup.Inject(command.Event)
		events = append(events, event)
	}
	return events, err
}
