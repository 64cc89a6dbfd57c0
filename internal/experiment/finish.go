package experiment

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"picket/internal/experiment/report"
	"picket/internal/record"
	"picket/internal/record/atomicfile"
)

// Finish writes results.csv, results.parquet and report.html. A study with runs
// missing is an error or, if partial is set, gets only the report, so that a
// table is never short. replay gives the command that repeats a run.
func (s *Study) Finish(partial bool, replay func(Run) string) (status Status, err error) {
	l, err := readLedger(s, "")
	if err != nil {
		return status, err
	}
	defer func() { err = errors.Join(err, l.close()) }()
	write := func(name string, fill func(io.Writer) error) error {
		return atomicfile.Write(filepath.Join(s.Dir, name), true, fill)
	}
	switch status = l.status(Shard{}); {
	case status.Complete():
		if err := errors.Join(write(CSVFile, l.writeCSV), write(ParquetFile, l.writeParquet)); err != nil {
			return status, err
		}
	case !partial:
		advice := "run the same picket experiment command again"
		if shards := l.unfinishedShards(); shards != nil {
			advice = "run or merge the shards that are unfinished (" + strings.Join(shards, ", ") + ")"
		}
		return status, record.BadInput("%s has %d of its %d runs; %s, or report on these with --partial", s.Dir, status.Done, status.Total, advice)
	}
	return status, write(ReportFile, func(w io.Writer) error { return report.Write(w, l.forReport(status, replay)) })
}

func (l *ledger) forReport(status Status, replay func(Run) string) report.Study {
	s := l.study
	r := report.Study{Name: s.Name, About: s.about(status), Planned: status.Total}
	r.Replay = func(point, replication int) string { return replay(Run{point, replication}) }
	for _, f := range s.Factors {
		r.Factors = append(r.Factors, f.Name)
	}
	for i, point := range s.Points {
		r.Points = append(r.Points, report.Point{Number: i + 1})
		for f, value := range point.Values {
			r.Points[i].Values = append(r.Points[i].Values, s.Factors[f].Text(value))
		}
	}
	var columns []int
	for i, m := range s.Measures {
		if m.Kind != Category {
			r.Measures, columns = append(r.Measures, m.Name), append(columns, i)
		}
		if m.Formula != "" {
			r.Featured = append(r.Featured, m.Name)
		}
	}
	r.Runs = func(yield func(report.Run, error) bool) {
		values := make([]float64, len(columns))
		for row, err := range l.rows {
			for i := 0; err == nil && i < len(columns); i++ {
				values[i] = row.Values[columns[i]]
			}
			if !yield(report.Run{Point: row.Point, Replication: row.Replication, Error: row.Error, Values: values}, err) {
				return
			}
		}
	}
	return r
}

// about says what was run.
func (s *Study) about(status Status) [][2]string {
	design := map[string]string{"factorial": "factorial", "latin": "nearly orthogonal Latin hypercube", "file": "from a file"}[s.Design]
	replications := fmt.Sprint(s.Replications)
	if p := s.Precision; p != nil {
		var targets []string
		for _, t := range p.Targets {
			within := fmt.Sprintf("%g", t.Within)
			if t.Relative {
				within = fmt.Sprintf("%.6g %%", 100*t.Within)
			}
			targets = append(targets, s.Measures[t.Measure].Name+" within "+within)
		}
		replications += fmt.Sprintf(" to %d, until %s; points that fell short: %d", p.Most, strings.Join(targets, " and "), status.Wide)
	}
	about := [][2]string{
		{"Scenario", strings.Join(append([]string{s.Scenario}, s.Sets...), ", ")}, {"Design", design},
		{"Replications", replications}, {"Seed", fmt.Sprint(s.Seed)}, {"Build", s.Build.String()},
	}
	for _, m := range s.Measures {
		if m.Formula != "" {
			about = append(about, [2]string{m.Name, m.Formula})
		}
	}
	return about
}
