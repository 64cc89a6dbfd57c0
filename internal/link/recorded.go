package link

import (
	"errors"
	"path/filepath"

	"picket"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
)

// holding returns the live run that is making a recording, or the run that opened it if the file has not changed since, or nil.
func (h *Hub) holding(name string) *Run {
	path, _ := h.Folder.Find(name) // opening it will say what is wrong
	for _, run := range h.Runs() {
		if path != "" && run.tape.path == path && (run.Kind == Live || run.tape.stamp == stampOf(path)) {
			run.touch()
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
