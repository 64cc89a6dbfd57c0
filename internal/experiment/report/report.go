package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

var (
	//go:embed report.html
	reportText string
	//go:embed measure.html
	measureText string
	layout      = page.New(reportText+measureText, template.FuncMap{"p": pValue, "share": share, "list": list, "last": func(s []string) string { return s[len(s)-1] }})
)

// These keep a report readable, and quick to write, however many measures there are.
const mostInFull, mostByDefault, mostInBrief = 24, 6, 200

// document is what the templates are given.
type document struct {
	Study
	Design stats.Design
	// Full are the measures that have a section. Rows has a line for those and for the others that vary.
	Full []*measure
	Rows []row
	// Constant and Repeated describe the measures that would say nothing new, and Unread counts those past the limit.
	Constant, Repeated []string
	Unread             int
	Failures           []*failure
	Warnings           []string

	*index
}

// Write writes the report.
func Write(w io.Writer, study Study) error {
	x, err := readIndex(study)
	if err != nil {
		return err
	}
	var points [][]string
	for _, p := range study.Points {
		points = append(points, p.Values)
	}
	d := &document{Study: study, Design: stats.NewDesign(study.Factors, points), index: x, Failures: x.failures}
	measures, inFull := d.choose()
	err = x.eachMeasure(study, measures, func(i int, runs stats.Runs) {
		m := newMeasure(d, i, runs)
		if len(d.Rows) < inFull {
			d.Full, m.Anchor = append(d.Full, m), fmt.Sprint("measure-", len(d.Full)+1)
		}
		d.Rows = append(d.Rows, m.row())
	})
	if err != nil {
		return err
	}
	d.warn()
	return layout.Execute(w, d)
}

// telling are the endings of the summary's fields that most studies are about.
var telling = []string{".mission_done", ".casualties", ".mission_seconds", ".attitude"}

// choose lists the measures to analyse. So many of the first are to be shown in full.
func (d *document) choose() (measures []int, inFull int) {
	first := map[uint64]string{}
	order := make([]int, len(d.Measures))
	for i := range order {
		order[i] = i
	}
	rank := func(i int) int {
		switch {
		case slices.Contains(d.Featured, d.Measures[i]):
			return 0
		case slices.ContainsFunc(telling, func(ending string) bool { return strings.HasSuffix(d.Measures[i], ending) }):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	for _, i := range order {
		name, c := d.Measures[i], d.columns[i]
		switch featured := rank(i) == 0; {
		case c.values == 0:
			d.Constant = append(d.Constant, name+" has no value")
		case !featured && c.least == c.greatest:
			d.Constant = append(d.Constant, fmt.Sprintf("%s = %.6g", name, c.least))
		case !featured && first[c.digest] != "":
			d.Repeated = append(d.Repeated, name+" = "+first[c.digest])
		case len(measures) == mostInBrief:
			d.Unread++
		default:
			measures, first[c.digest] = append(measures, i), name
			if featured {
				inFull++
			}
		}
	}
	return measures, min(cmp.Or(inFull, mostByDefault), mostInFull)
}

// warn says what a reader must know before he trusts a figure.
func (d *document) warn() {
	const enough = 10
	warn := func(format string, args ...any) { d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...)) }
	if runs := len(d.point); runs < d.Planned || runs == 0 {
		warn("This study is not finished: it has %s of its %s runs.", page.Count(runs), page.Count(d.Planned))
	}
	if d.failed > 0 {
		warn("%s of %s runs failed, and are left out of every figure. If they would have gone differently from the rest, the figures are biased.",
			page.Count(d.failed), page.Count(len(d.point)))
	}
	switch replications := len(d.numbers); {
	case replications == 1:
		warn("Each point has one run. Intervals come only from how the points scatter about the model, and there are none if no point is to spare.")
	case replications > 1 && replications < enough:
		warn("There are only %d replications. Intervals are rough, and only large effects can be found.", replications)
	}
	var aliased []string
	for _, m := range d.Full {
		if m.Regression != nil && !m.Complete {
			aliased = append(aliased, m.Regression.Aliased...)
		}
	}
	if slices.Sort(aliased); len(aliased) > 0 {
		warn("These points cannot tell %s from the other factors. What is put down to the others may be due to that.", list(slices.Compact(aliased)))
	}
}

// Size says how many runs there are.
func (d *document) Size() string {
	runs := make([]int, max(1, len(d.Points)))
	for _, p := range d.point {
		runs[p]++
	}
	each := page.Count(slices.Min(runs))
	if slices.Max(runs) > slices.Min(runs) {
		each += " to " + page.Count(slices.Max(runs))
	}
	return fmt.Sprintf("%s runs: %s at each of %s points", page.Count(len(d.point)), each, page.Count(len(d.Points)))
}

// Command returns the one that replays a run.
func (d *document) Command(r run) string { return d.Replay(r.Point, r.Replication) }

// mostRows is the length of the longest table of points. The results have the rest.
const mostRows = 300

// Listed returns the points that the table of the design shows.
func (d *document) Listed() []Point { return d.Points[:min(len(d.Points), mostRows)] }

// Narrow reports whether a point's values fit beside its results.
func (d *document) Narrow() bool { return len(d.Factors) <= 4 }
