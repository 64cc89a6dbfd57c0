package link

import (
	"encoding/json"

	"picket"
	"picket/trace"
)

// Written is a part of a scenario: a string of YAML, such as "{move: hall}", or the same as a JSON object.
type Written string

// UnmarshalJSON keeps an object as it is, since JSON is YAML.
func (w *Written) UnmarshalJSON(text []byte) error {
	if text[0] == '{' {
		*w = Written(text)
		return nil
	}
	return json.Unmarshal(text, (*string)(w))
}

// OrderParams gives a unit a mission.
type OrderParams struct {
	Run     string  `json:"run"`
	Unit    string  `json:"unit"`
	Mission Written `json:"mission"`
}

// InjectParams holds one event as in a scenario, without at or when.
type InjectParams struct {
	Run   string  `json:"run"`
	Event Written `json:"event"`
}

func init() {
	Register("order", "Gives a unit a new mission at the start of the next step.", func(c *Client, p OrderParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { return r.Command(picket.Command{Unit: p.Unit, Mission: string(p.Mission)}) })
	})
	Register("inject", "Makes an event happen at the start of the next step.", func(c *Client, p InjectParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { return r.Command(picket.Command{Event: string(p.Event)}) })
	})
}

// Command gives a live run a command.
func (r *Run) Command(command picket.Command) error {
	return r.change(func() error { return r.give(command) })
}

func (r *Run) give(command picket.Command) error {
	if err := r.sim.Command(command); err != nil {
		return err
	}
	r.chronicle.addCommand(r, r.step, &command)
	if !r.tape.behind() {
		return nil
	}
	body, err := json.Marshal(command)
	r.unrecorded = append(r.unrecorded, trace.Command{Step: r.step, Body: string(body)})
	return err
}
