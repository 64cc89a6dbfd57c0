package link

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"picket"
	"picket/examples"
	"picket/internal/record"
	"picket/scenario"
)

// LoadParams gives one of File, Example, Recording and Text.
type LoadParams struct {
	// File is a scenario in the served folder. With Text, it only says where that text's paths start.
	File      string `json:"file,omitempty"`
	Example   string `json:"example,omitempty"`
	Recording string `json:"recording,omitempty"`
	Text      string `json:"text,omitempty"`
	// Sets change values, as in "units.alpha.skill=elite".
	Sets []string `json:"sets,omitempty"`
	// Seed is by default the scenario's.
	Seed *uint64 `json:"seed,omitempty"`
	// Record is true by default. A run that is not recorded is faster, but cannot be explained, scrubbed or branched.
	Record *bool `json:"record,omitempty"`
}

// Loaded is a new run, and what its author may not expect, such as a place that was moved out of a wall.
type Loaded struct {
	RunInfo
	Notes List[scenario.Fault] `json:"notes"`
}

// ResetParams names a live run.
type ResetParams struct {
	Run string `json:"run"`
	// Seed is by default the same again.
	Seed *uint64 `json:"seed,omitempty"`
}

func init() {
	Register("load", "Opens a scenario as a paused live run, or opens a recording.", func(c *Client, p LoadParams) (Loaded, error) {
		run, err := c.Hub.Load(p)
		if err != nil {
			return Loaded{}, err
		}
		if run.Kind == Recorded {
			return Loaded{RunInfo: run.Info()}, nil
		}
		return Loaded{run.Info(), List[scenario.Fault](run.Scenario.Notes())}, nil
	})
	Register("reset", "Starts a live run again, paused, in a new recording. Its id, subscriptions and taken people carry over.", reset)
	Register("close", "Closes a run. Its recording stays in the folder.", func(c *Client, p RunParams) (RunInfo, error) {
		return infoAfter(c, p.Run, c.Hub.CloseRun)
	})
}

// Load opens a run.
func (h *Hub) Load(p LoadParams) (run *Run, err error) {
	if !onlyOne(cmp.Or(p.Text, p.File), p.Example, p.Recording) {
		return nil, refuse(InvalidParams, "give one of file, example, recording and text")
	}
	if p.Recording != "" && (p.Seed != nil || len(p.Sets) > 0) {
		return nil, refuse(InvalidParams, "a recording takes no seed or sets")
	}
	if run = h.holding(p.Recording); run != nil {
		return run, nil
	}
	if _, err := h.idlest(); err != nil {
		return nil, err
	}
	if p.Recording == "" {
		run, err = h.openScenario(p)
	} else {
		run, err = h.openRecording(p.Recording)
	}
	if err != nil {
		return nil, err
	}
	return run, h.add(run)
}

// ReadScenario returns the text of a file in the served folder.
func (h *Hub) ReadScenario(name string) ([]byte, error) {
	file, err := h.Folder.Open(name)
	if err != nil {
		return nil, err
	}
	// One byte past the limit is enough for the parser to refuse it.
	text, err := io.ReadAll(io.LimitReader(file, scenario.MaxBytes+1))
	return text, errors.Join(err, file.Close())
}

func exampleText(name string) ([]byte, error) {
	text, found := examples.Text(strings.ToLower(name))
	if !found {
		return nil, record.BadInput("there is no example %q; there are %s", name, strings.Join(examples.Names(), ", "))
	}
	return text, nil
}

func (h *Hub) openScenario(p LoadParams) (_ *Run, err error) {
	name, text := cmp.Or(p.File, p.Example, "scenario.yaml"), []byte(p.Text)
	if p.Example != "" {
		text, err = exampleText(p.Example)
	} else if p.Text == "" {
		text, err = h.ReadScenario(name)
	}
	if err != nil {
		return nil, err
	}
	s, err := h.Parse(name, text, p.Sets...)
	if err != nil {
		return nil, err
	}
	seed := *cmp.Or(p.Seed, new(s.Seed()))
	return h.begin(name, s, seed, p.Record == nil || *p.Record)
}

// begin returns a live run at time 0.
func (h *Hub) begin(source string, s *picket.Scenario, seed uint64, recorded bool) (_ *Run, err error) {
	var sim *picket.Simulation
	var name, path string
	start := func(target string) (err error) {
		path = target
		sim, err = picket.New(s, seed, picket.Options{Record: target})
		return err
	}
	if recorded {
		name, err = h.Folder.NewRecording(s.Name(), start)
	} else {
		err = start("")
	}
	if err != nil {
		return nil, err
	}
	run := h.newRun(Live, source, s, new(internals.Header(sim)))
	run.sim, run.tape.name, run.tape.path = sim, name, path
	run.chronicle.add(run, sim.Events())
	return run, nil
}

func reset(c *Client, p ResetParams) (RunInfo, error) {
	old, err := c.Hub.Run(p.Run)
	if err != nil {
		return RunInfo{}, err
	}
	if old.Kind != Live {
		return RunInfo{}, record.BadInput("%s is a %s, and only a live run can be reset", p.Run, old.Kind)
	}
	run, err := c.Hub.begin(old.source, old.Scenario, *cmp.Or(p.Seed, &old.Header.Seed), old.tape.path != "")
	if err != nil {
		return RunInfo{}, err
	}
	run.packed = old.packed
	err = c.Hub.replace(old, run)
	return run.Info(), err
}
