package link

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"picket"
	"picket/examples"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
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
	given := slices.DeleteFunc([]string{cmp.Or(p.Text, p.File), p.Example, p.Recording}, func(s string) bool { return s == "" })
	if len(given) != 1 {
		return nil, refuse(InvalidParams, "give one of file, example, recording and text")
	}
	if p.Recording != "" && (p.Seed != nil || p.Sets != nil) {
		return nil, refuse(InvalidParams, "a recording takes no seed or sets")
	}
	if run = h.holding(p.Recording); run != nil {
		return run, nil
	}
	if err := h.makeRoom(); err != nil {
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
	return run, h.add(run, nil)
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

func (h *Hub) openScenario(p LoadParams) (_ *Run, err error) {
	name, text := cmp.Or(p.File, p.Example, "scenario.yaml"), []byte(p.Text)
	if p.Example != "" {
		var found bool
		if text, found = examples.Text(strings.ToLower(p.Example)); !found {
			err = record.BadInput("there is no example %q; there are %s", p.Example, strings.Join(examples.Names(), ", "))
		}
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

// holding returns the live run that is making a recording, or the run that opened it if the file has not changed since, or nil.
func (h *Hub) holding(name string) *Run {
	path, _ := h.Folder.Find(name) // opening it will say what is wrong
	for _, run := range h.Runs() {
		if path != "" && run.tape.path == path && (run.Kind == Live || run.tape.stamp == stampOf(path)) {
			run.used.Store(time.Now().UnixNano())
			return run
		}
	}
	return nil
}

func (h *Hub) openRecording(name string) (*Run, error) {
	path, err := h.Folder.Find(name)
	if err != nil {
		return nil, err
	}
	stamp := stampOf(path)
	recording, err := record.Open(path)
	if err != nil {
		return nil, err
	}
	run := h.newRun(Recorded, name, scenarioOf(recording.Header()), recording.Header())
	run.tape.name, run.tape.path, run.tape.stamp, run.tape.reader = name, path, stamp, recording
	run.step, run.done = recording.LastStep(), recording.Complete()
	parent, err := recording.Parent()
	if parent != nil {
		run.parent = &Parent{Recording: filepath.ToSlash(filepath.Join(filepath.Dir(name), parent.Path)), Step: parent.Step}
	}
	if err == nil {
		_, err = recording.Poses(0)
	}
	if err == nil {
		err = run.chronicle.read(run, recording)
	}
	if err != nil {
		return nil, errors.Join(err, run.close())
	}
	return run, nil
}

func scenarioOf(h *record.Header) *picket.Scenario {
	ground, err := terrain.New(h.Plan)
	if err != nil {
		return nil
	}
	rebuilt, err := setup.Outline(ground, h.ScenarioFile, []byte(h.ScenarioText), h.Files, h.Sets...)
	if err != nil {
		return nil
	}
	return internals.Scenario(rebuilt)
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
	if err = c.Hub.add(run, old); err == nil {
		err = run.inherit(old)
	}
	return run.Info(), err
}
