package picket

import (
	"encoding/json"
	"errors"

	"picket/trace"
)

// Command is an order from outside the scenario.
type Command struct {
	// Unit names who is to carry it out.
	Unit string `json:"unit"`
	// Mission is written as in a scenario, such as "{move: hall, facing: north}".
	Mission string `json:"mission"`
}

const orderCommand = "order"

// Command gives a unit's leader a new mission at the start of the next step. A recording keeps it.
func (r *Simulation) Command(command Command) error {
	if r.Done() {
		return errors.New("the run has ended")
	}
	event, err := r.scenario.setup.Order(command.Unit, command.Mission)
	if err != nil {
		return err
	}
	r.world.Task(event.Unit, event.Mission)
	if r.writer == nil {
		return nil
	}
	body, err := json.Marshal(command)
	if err != nil {
		return err
	}
	return r.writer.Command(trace.Command{Step: r.world.Now, Kind: orderCommand, Body: string(body)})
}
