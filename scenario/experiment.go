package scenario

import (
	"slices"
	"strings"
)

// MaxFactors bounds the factors of an experiment.
const MaxFactors = 200

// Experiment is the content of an experiment file, with defaults filled in.
type Experiment struct {
	Source       `json:"-"`
	Format       int           `json:"format" range:"1 1" doc:"The version of the file format."`
	Name         string        `json:"name" doc:"A title for the report. The default is the file's name."`
	Scenario     *Path         `json:"scenario" required:"true" doc:"The path of a scenario, or the name of a built-in example."`
	Set          Settings      `json:"set" doc:"Changes to the scenario at every point, by path."`
	Factors      Named[Factor] `json:"factors" doc:"What varies, by its path in the scenario."`
	Design       Design        `json:"design" doc:"How the factors are combined into points. The default is factorial."`
	Replications Replications  `json:"replications" doc:"The number of runs at each point. The default is 30."`
	Seed         uint64        `json:"seed" range:"0 999999999999999" doc:"The seed from which the runs' own are drawn. The default is 1."`
	Measures     Named[Text]   `json:"measures" doc:"Expressions over the summary's fields, under names of your choice."`
}

// ParseExperiment reads an experiment. file names it in faults. The result is never nil.
func ParseExperiment(file string, text []byte) (*Experiment, Faults) {
	e := &Experiment{Format: Format, Seed: 1, Replications: Replications{Least: 30}}
	d := newDecoder(file)
	if root := d.document(text, ""); root != nil {
		d.into(root, "the experiment", e)
	}
	for i := range d.Faults {
		d.Faults[i].Path = strings.TrimPrefix(d.Faults[i].Path, "the experiment.")
	}
	return e, d.Sorted()
}

// IsExperiment reports whether a file's keys are those of an experiment and not of a scenario.
func IsExperiment(text []byte) bool {
	root := newDecoder("").document(text, "")
	return root != nil && root.child("map") == nil &&
		slices.ContainsFunc([]string{"scenario", "factors", "design", "replications"}, func(key string) bool { return root.child(key) != nil })
}

func (e *Experiment) read(d *decoder, n *node, path string) {
	if d.newerFormat(n) {
		return
	}
	if n.child("map") != nil && n.child("scenario") == nil {
		d.fault(n, path, "this is a scenario, not an experiment; an experiment names one under scenario: and says what varies under factors:")
		return
	}
	if given := d.fields(n, path, e); len(e.Factors) > MaxFactors {
		d.fault(given["factors"], "factors", "there are more factors than the limit of %d", MaxFactors)
	}
}

// Design says how factors are combined. With neither Latin nor File it is a factorial.
type Design struct {
	Source `json:"-"`
	Latin  int    `json:"latin" form:"latin" range:"3 100000" doc:"The number of points in a nearly orthogonal Latin hypercube."`
	File   *Path  `json:"file" form:"file" doc:"A CSV or xlsx file with a column for each factor and a row for each point."`
	Sheet  string `json:"sheet" doc:"The workbook's sheet, if it has several."`
	// Factorial is only read. Its number of levels goes to Levels.
	Factorial factorial `json:"factorial" form:"factorial" doc:"Every combination of the factors' levels."`
	Levels    int       `json:"levels" range:"2 100000" doc:"In a factorial, the number of levels of a range that gives none. The default is 2."`
}

// factorial may be written true, as a number of levels, or as {levels: N}.
type factorial struct {
	Levels int `json:"levels" range:"2 100000" doc:"The number of levels of a range that gives none."`
}

func (f *factorial) read(d *decoder, n *node, path string) {
	if yes, _ := parseTruth(n.text); n.kind == mapping {
		d.fields(n, path, f)
	} else if !yes {
		d.fields(mappingOf("levels", n), path, f)
	}
}

func (g *Design) read(d *decoder, n *node, path string) {
	word, only := Fold(n.text), n.kind == mapping && len(n.keys) == 1
	switch {
	case word == "factorial" || only && n.child("factorial") != nil && n.items[0].kind == null:
	case only && n.child("levels") != nil:
		d.into(n, path, &g.Factorial)
	case n.kind != mapping:
		d.wrong(n, path, "factorial, {latin: POINTS} or {file: PATH}")
	default:
		given := d.fields(n, path, g)
		for _, clash := range [][2]string{{"latin", "levels"}, {"file", "levels"}, {"latin", "sheet"}, {"factorial", "sheet"}} {
			d.exclusive(path, given, clash[0], clash[1])
		}
	}
	g.Levels = max(g.Levels, g.Factorial.Levels)
}

// Replications is a number of runs, or a range of them with the precision at which to stop.
type Replications struct {
	Source `json:"-"`
	Least  int              `json:"min" range:"2 100000000" doc:"The runs before a point is first judged. The default is 30."`
	Most   int              `json:"max" range:"2 100000000" required:"true" doc:"The runs after which a point stops in any case."`
	Within Named[HalfWidth] `json:"within" required:"true" doc:"By measure, the half-width that its 95 % confidence interval must come within."`
}

func (r *Replications) read(d *decoder, n *node, path string) {
	if n.kind != mapping {
		count := struct {
			Runs int `json:"replications" range:"1 100000000" doc:"The number of runs."`
		}{r.Least}
		d.fields(mappingOf("replications", n), "", &count)
		r.Least = count.Runs
		return
	}
	switch given := d.fields(n, path, r); {
	case given["within"] != nil && given["within"].kind == mapping && len(r.Within) == 0:
		d.fault(given["within"], path, "within needs a measure and a half-width, such as {units.alpha.dead: 0.25}")
	case given["min"] == nil && r.Most > 0:
		r.Least = min(r.Least, r.Most)
	case r.Most > 0 && r.Most < r.Least:
		d.fault(given["max"], path, "max is less than min")
	}
}

// HalfWidth is in a measure's own units or, if Relative, a share of its mean.
type HalfWidth struct {
	Value    float64
	Relative bool
}

func (h *HalfWidth) read(d *decoder, n *node, path string) {
	text, relative := strings.CutSuffix(n.text, "%")
	if h.Value, _ = parseNumber(strings.TrimSpace(text)); !(h.Value > 0 && h.Value < 1e300) {
		d.wrong(n, path, "a number above 0, or a share of the mean such as 5%")
	}
	if h.Relative = relative; relative {
		h.Value /= 100
	}
}
