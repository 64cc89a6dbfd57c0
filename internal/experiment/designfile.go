package experiment

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"picket/internal/table"
	"picket/scenario"
)

// remarks are the headings of columns that people keep for themselves.
var remarks = regexp.MustCompile(`(?i)^(#.*|no\.?|nr|id|index|(design )?point|dp|run|row|case|name|label|notes?|comments?|remarks?|description|unnamed: \d+)$`)

// mostFaults is where a check stops, since the rest will be much the same.
const mostFaults = 50

// designFile is a table with a column for each factor and a row for each point.
type designFile struct {
	*planner
	*table.Table
	name string
	// decimalCommas means that some cell can only be read with a comma for its decimal mark.
	decimalCommas bool
}

var decimalComma = regexp.MustCompile(`^[-+−]?(0,\d+|\d+,(\d\d?|\d{4,}))$`)

func (p *planner) readDesignFile() {
	written := p.file.Design.File
	name, content, err := p.beside(written, table.MaxBytes)
	if err != nil {
		p.Add(written.Source, "cannot use this design: %v", err)
		return
	}
	p.stage.inputs[sourceInputs+"design"+filepath.Ext(name)] = content
	d := designFile{planner: p, name: name}
	d.Table, err = table.Read(content, table.Options{Sheet: p.file.Design.Sheet, Knows: func(heading string) bool {
		return p.axisNamed(heading) != nil || scenario.IsPath(heading) && !strings.Contains(heading, ". ") || remarks.MatchString(heading)
	}})
	if errors.Is(err, table.ErrNoHeader) {
		p.Add(d.line(0), "no row near the top has a heading that is a factor's name or a path in the scenario, such as weather.air")
		return
	} else if problem, unread := errors.AsType[*table.Error](err); unread {
		p.Add(d.line(problem.Line), "%s", problem.Message)
		return
	}
	// Sheets that are joined end to end repeat their header.
	d.Rows = slices.DeleteFunc(d.Rows, func(row table.Row) bool { return slices.Equal(row.Cells, d.Header.Cells) })
	columns := d.findColumns()
	if len(p.Faults) == 0 && len(d.Rows) == 0 {
		p.Add(d.line(d.Header.Line), "there are no points below the header")
	}
	if len(p.Faults) > 0 {
		return
	}
	for _, row := range d.Rows {
		p.rows, p.study.Points = append(p.rows, d.line(row.Line)), append(p.study.Points, Point{Values: make([]float64, len(p.axes))})
		for _, column := range columns {
			d.decimalCommas = d.decimalCommas || decimalComma.MatchString(row.Cell(column))
		}
	}
	for i, a := range p.axes {
		d.readColumn(a, i, columns[a])
	}
}

func (d *designFile) line(line int) scenario.Source { return scenario.Source{File: d.name, Line: line} }

func (p *planner) axisNamed(name string) *axis {
	for _, a := range p.axes {
		if scenario.Fold(a.Name) == scenario.Fold(name) {
			return a
		}
	}
	return nil
}

// findColumns returns each factor's column. A heading that is a path adds a factor.
func (d *designFile) findColumns() map[*axis]int {
	columns, at, width := map[*axis]int{}, d.line(d.Header.Line), len(d.Header.Cells)
	declared := len(d.axes) > 0
	for column, heading := range d.Header.Cells {
		a := d.axisNamed(heading)
		switch _, taken := columns[a]; {
		case taken:
			d.Add(at, "there are two columns for %s", heading)
		case a != nil:
			columns[a] = column
		case heading == "" || remarks.MatchString(heading):
		case len(d.axes) >= scenario.MaxFactors:
			d.Add(at, "there are more factors than the limit of %d", scenario.MaxFactors)
		case scenario.IsPath(heading):
			columns[d.addAxis(at, scenario.Fold(heading), nil)] = column
		case declared && !strings.Contains(heading, "."):
			d.stage.Notes = append(d.stage.Notes, scenario.Fault{File: d.name, Line: at.Line, Message: fmt.Sprintf("the column %.60q is no factor, and is left out", heading)})
		default:
			d.Add(at, "the heading %.60q is neither a factor nor a path in the scenario, such as weather.air; start it with # to leave its column out", heading)
		}
	}
	for _, a := range d.axes {
		if _, found := columns[a]; !found {
			d.Add(at, "there is no column for the factor %s", a.Name)
		}
	}
	if len(d.axes) == 0 && len(d.Faults) == 0 {
		d.Add(at, "no heading is a path in the scenario, such as weather.air")
	}
	if i := slices.IndexFunc(d.Rows, func(row table.Row) bool { return len(row.Cells) > width }); i >= 0 {
		d.Add(d.line(d.Rows[i].Line), "this row has more cells than the header; with commas between cells, a decimal comma needs quotes")
	}
	return columns
}
