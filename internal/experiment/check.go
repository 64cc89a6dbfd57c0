package experiment

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"picket"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/scenario"
)

// checker loads the scenario at each point, and keeps in the stage what the runs will need.
type checker struct {
	*planner
	// maps holds the name among the inputs of each map met so far, by its key.
	maps map[string]string
	// shapes holds the kinds of summary whose fields are known, and fields their names.
	shapes, fields map[string]bool
	// found holds the points at which each fault was met, and order the faults as they came.
	found map[scenario.Fault][]int
	order []scenario.Fault
	size  int
}

func (p *planner) checkPoints() {
	c := checker{planner: p, maps: map[string]string{}, shapes: map[string]bool{}, fields: map[string]bool{}, found: map[scenario.Fault][]int{}}
	for _, f := range p.study.Factors {
		// A field that is a factor too, such as civilians.count, is shown once.
		c.fields[scenario.Fold(f.Name)] = true
	}
	checked := 0
	for stop := false; !stop && checked < len(p.study.Points); {
		checked++
		err := c.check(checked)
		faults, located := errors.AsType[scenario.Faults](err)
		if err != nil && !located {
			faults = scenario.Faults{{File: p.scenarioFile, Message: err.Error()}}
		}
		for _, fault := range faults {
			fault = p.trace(fault, checked)
			if c.found[fault] = append(c.found[fault], checked); len(c.found[fault]) == 1 {
				c.order = append(c.order, fault)
			}
		}
		// A map is kept only from a sound point, and may be slow to load again.
		stop = len(c.order) >= mostFaults || err != nil && len(c.maps) == 0 && checked >= 8 || c.size > maxInputs
	}
	for _, fault := range c.order {
		if points := c.found[fault]; fault.File == p.scenarioFile && len(points) < checked {
			fault.Message += fmt.Sprintf(" (at point %d, with %s)", points[0], strings.Join(p.study.SetsAt(points[0]), ", "))
		}
		p.Faults = append(p.Faults, fault)
	}
}

func (c *checker) check(point int) (err error) {
	defer recoverAs(&err)
	in := c.stage.inputs
	loaded, key, err := setup.LoadShared(func(key string) *terrain.Map {
		if c.maps[key] == "" {
			return nil
		}
		ground, _ := c.stage.mapNamed(c.maps[key]) // if it cannot be had, loading it anew says why
		return ground
	}, c.scenarioFile, in[scenarioInput], filepath.Dir(c.scenarioFile), c.study.SetsAt(point)...)
	if err != nil {
		return err
	}
	if c.maps[key] == "" {
		packed := record.PackPlan(loaded.Map.Plan)
		name := mapInputs + hash(packed)[:16]
		c.maps[key], in[name], c.size = name, packed, c.size+len(packed)
		_, _ = c.stage.maps.get(name, len(packed), func() (*terrain.Map, error) { return loaded.Map, nil })
	}
	if c.size > maxInputs {
		return fmt.Errorf("the study's maps come to more than the limit of %d GiB", maxInputs>>30)
	}
	c.study.Points[point-1].Map = c.maps[key]
	for path, content := range loaded.Files {
		in[fileInputs+url.PathEscape(path)] = content
	}
	c.keepNotes(loaded, point)
	return c.addFields(loaded, key)
}

func (c *checker) keepNotes(loaded *setup.Setup, point int) {
	const mostNotes = 10
	notes := slices.Clone(loaded.Notes)
	if loaded.Expected && c.study.Replications > 1 {
		notes = append(notes, scenario.Fault{File: c.File, Message: "in expected-outcome mode every replication of a point is the same, so replications: 1 is enough"})
	}
	for _, note := range notes {
		if note = c.trace(note, point); len(c.stage.Notes) < mostNotes && !slices.Contains(c.stage.Notes, note) {
			c.stage.Notes = append(c.stage.Notes, note)
		}
	}
}

// addFields makes a measure of each field that this point's summary has and no earlier one had.
func (c *checker) addFields(loaded *setup.Setup, mapKey string) error {
	shape := slices.Clone(loaded.Sides)
	for i := range loaded.Units {
		shape = append(shape, "/"+loaded.Units[i].Name)
	}
	if loaded.Civilians != nil {
		shape = append(shape, mapKey)
	}
	key := strings.Join(shape, "\n")
	if c.shapes[key] {
		return nil
	}
	c.shapes[key] = true
	start, err := picket.New(picket.Internals{}.Scenario(loaded), 1, picket.Options{Workers: 1})
	if err != nil {
		return err
	}
	eachField(start.Summary(), func(name string, kind Kind, _ float64) {
		if measure := (Measure{Name: name, Kind: kind}); !c.fields[scenario.Fold(name)] {
			if kind == Category {
				measure.Levels = missionStates
			}
			c.fields[scenario.Fold(name)], c.study.Measures = true, append(c.study.Measures, measure)
		}
	})
	return nil
}

// trace moves a fault in one of a point's sets to where the experiment or its design file gave that value.
func (p *planner) trace(fault scenario.Fault, point int) scenario.Fault {
	move := func(set string, at scenario.Source) {
		if cause, ours := strings.CutPrefix(fault.Message, "--set "+set+": "); ours && (at.Line > 0 || at.File != "") {
			report := scenario.Report{File: p.File}
			at.Path = pathOf(set)
			report.Add(at, "%s: %s", at.Path, cause)
			fault = report.Faults[0]
		}
	}
	for _, set := range p.study.SetsAt(point) {
		move(set, p.origins[set])
	}
	for i, a := range p.axes {
		for _, set := range a.setsAt(p.study.Points[point-1].Values[i]) {
			if p.rows != nil {
				move(set, p.rows[point-1])
			}
			move(set, a.at)
		}
	}
	return fault
}
