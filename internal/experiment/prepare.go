package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"picket/examples"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/suggest"
	"picket/scenario"
)

// planner turns an experiment file into a study, and gathers every fault on the way.
type planner struct {
	scenario.Report
	file *scenario.Experiment
	// builtIn is set for a study that is built in, whose files are too.
	builtIn bool
	stage   *Stage
	study   *Study
	// scenarioFile is the scenario's path, for faults and for the files that it names.
	scenarioFile string
	axes         []*axis
	// origins says where each set was written, and rows where each point was, if in a design file.
	origins map[string]scenario.Source
	rows    []scenario.Source
}

// Prepare reads an experiment file, or the built-in study of that name, lays out its
// design and checks the scenario at every point. sets change the scenario, after
// the file's own. Faults in any of the files come back together as scenario.Faults.
func Prepare(name string, sets ...string) (*Stage, error) {
	text, builtIn, err := readExperiment(name)
	if err != nil {
		return nil, err
	}
	file, faults := scenario.ParseExperiment(name, text)
	if len(faults) > 0 {
		return nil, faults
	}
	study := &Study{
		Format: Format, Name: cmp.Or(file.Name, strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))),
		Factors: []Factor{}, Seed: file.Seed, Replications: file.Replications.Least, Build: ThisBuild(),
	}
	p := planner{
		Report: scenario.Report{File: name}, file: file, builtIn: builtIn, study: study,
		stage: newStage(study, inputs{sourceInputs + "experiment.yaml": text}), origins: map[string]scenario.Source{},
	}
	study.Sets = append(p.setsOf(file.Set), sets...)
	for _, step := range []func(){p.readScenario, p.readFactors, p.layOut, p.checkPoints, p.defineMeasures} {
		if step(); len(p.Faults) > 0 {
			return nil, p.Sorted()
		}
	}
	study.Inputs = p.stage.inputs.hashes()
	p.stage.gauge, err = newGauge(study)
	return p.stage, err
}

// IsFile reports whether a name is that of an experiment file or a built-in study, and not of a scenario.
func IsFile(name string) bool {
	text, builtIn, err := readExperiment(name)
	_, isExample := examples.Text(strings.ToLower(name))
	return err == nil && scenario.IsExperiment(text) && (!builtIn || !isExample)
}

// BuiltIn lists the studies that are built in.
func BuiltIn() (names []string) {
	entries, _ := fs.ReadDir(examples.Studies, "studies") // an embedded folder always reads
	for _, entry := range entries {
		name, isYAML := strings.CutSuffix(entry.Name(), ".yaml")
		if text, _ := BuiltInFile(entry.Name()); isYAML && scenario.IsExperiment(text) {
			names = append(names, name)
		}
	}
	return names
}

// BuiltInFile returns one of those, or a file that one names.
func BuiltInFile(name string) ([]byte, error) {
	return fs.ReadFile(examples.Studies, path.Join("studies", name))
}

// absent reports whether there is no file at a path. A folder, such as a study's results, hides no built-in name.
func absent(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir()
}

func readExperiment(name string) (text []byte, builtIn bool, err error) {
	if !absent(name) {
		if text, err = setup.ReadLimited(name, scenario.MaxBytes); err != nil {
			err = record.BadInput("%w", err)
		}
		return text, false, err
	}
	names := BuiltIn()
	if slices.Contains(names, strings.ToLower(name)) {
		text, err = BuiltInFile(strings.ToLower(name) + ".yaml")
		return text, true, err
	}
	hint := "the studies are " + strings.Join(names, ", ")
	nearby, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*.y*ml"))
	if closest := suggest.Closest(name, append(nearby, names...)); closest != "" {
		hint = fmt.Sprintf("did you mean %q?", closest)
	}
	return nil, false, record.BadInput("%s is neither an experiment file nor a built-in study; %s", name, hint)
}

// beside reads a file that the experiment names, and returns the name by which faults know it.
func (p *planner) beside(written *scenario.Path, limit int) (name string, content []byte, err error) {
	if p.builtIn {
		content, err = BuiltInFile(written.Value)
		return written.Value, content, err
	}
	name = setup.Within(filepath.Dir(p.File), *written)
	content, err = setup.ReadLimited(name, limit)
	return name, content, err
}

func (p *planner) readScenario() {
	written := p.file.Scenario
	name, text, err := p.beside(written, scenario.MaxBytes)
	if example, ok := examples.Text(strings.ToLower(written.Value)); ok && err != nil && (p.builtIn || absent(name)) {
		text, err = example, nil
	}
	switch {
	case err != nil:
		p.Add(written.Source, "cannot use this scenario: %v%s", err, scenario.DidYouMean(suggest.Closest(written.Value, examples.Names()), nil))
	case scenario.IsExperiment(text):
		p.Add(written.Source, "%s is an experiment, not a scenario", name)
	}
	p.scenarioFile, p.study.Scenario, p.stage.inputs[scenarioInput] = name, filepath.Base(name), text
}

func (p *planner) setsOf(settings scenario.Settings) (sets []string) {
	for _, setting := range settings {
		p.checkPath(setting.Source, pathOf(setting.Value))
		sets, p.origins[setting.Value] = append(sets, setting.Value), setting.Source
	}
	return sets
}

func pathOf(set string) string {
	path, _, _ := strings.Cut(set, "=")
	return path
}

func (p *planner) checkPath(at scenario.Source, path string) {
	if scenario.Fold(path) == "seed" {
		p.Add(at, "the scenario's seed cannot be set: each replication has its own, drawn from the experiment's seed")
	} else if strings.Contains(path, "=") {
		p.Add(at, "a path cannot contain =")
	}
}
