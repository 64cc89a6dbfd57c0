package experiment

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"picket/internal/table"
	"picket/scenario"
)

// readColumn gives every point its value of one factor.
func (d *designFile) readColumn(a *axis, factor, column int) {
	declared := a.ranged || a.values != nil
	if !declared && !a.wanted.Number && !a.wanted.Time && slices.ContainsFunc(d.Rows, func(row table.Row) bool {
		_, unit, err := d.Number(row.Cell(column), 0)
		return row.Cell(column) != "" && (err != nil || unit != "" && unit != "%")
	}) {
		a.Kind = Category
	}
	levels := map[string]int{}
	for i, level := range a.Levels {
		levels[scenario.Fold(level)] = i
	}
	for i, row := range d.Rows {
		cell, value := row.Cell(column), &d.study.Points[i].Values[factor]
		var err error
		switch level, known := levels[scenario.Fold(cell)]; {
		case cell == "":
			err = errors.New("the cell is empty")
		case a.Kind != Category:
			*value, err = d.readNumber(a, cell)
		case known:
			*value = float64(level)
		case declared:
			err = fmt.Errorf("%.60q is not one of its levels%s", cell, scenario.DidYouMean(d.Closest(cell, a.Levels), a.Levels))
		default:
			*value, levels[scenario.Fold(cell)] = float64(len(a.Levels)), len(a.Levels)
			if strings.ContainsAny(cell[:1], "{[") {
				a.addLevel(cell, cell)
			} else {
				a.addLevel(cell, scenario.Quote(cell))
			}
		}
		if err != nil && len(d.Faults) < mostFaults {
			d.Add(d.rows[i], "%s: %v", a.Name, err)
		}
	}
}

func (d *designFile) readNumber(a *axis, cell string) (float64, error) {
	x, err := d.parseCell(a, cell)
	switch {
	case err != nil:
	case a.ranged && (x < a.from || x > a.to):
		err = fmt.Errorf("%s is outside its range of %g to %g", cell, a.from, a.to)
	case !a.ranged && a.values != nil && !slices.Contains(a.values, x):
		err = fmt.Errorf("%s is not one of its levels", cell)
	}
	return x + 0, err
}

func (d *designFile) parseCell(a *axis, cell string) (float64, error) {
	// most tells whether 1,500 may be in the thousands.
	most := a.wanted.Most
	if a.ranged {
		most = max(-a.from, a.to)
	} else if a.values != nil {
		most = max(-slices.Min(a.values), slices.Max(a.values))
	}
	if d.decimalCommas && strings.Contains(cell, ",") {
		most = 0
	}
	x, unit, err := d.Number(cell, most)
	switch {
	case a.wanted.Time && (unit != "" || strings.ContainsAny(cell, ":hms")):
		span, err := scenario.ParseDuration("it", strings.TrimPrefix(cell, "+"))
		return span.Seconds(), err
	case err != nil:
		return 0, err
	case math.Abs(x) >= 1e100:
		return 0, fmt.Errorf("%.60s is too large", cell)
	case unit == "%" && len(a.Paths) > 0 && strings.HasSuffix(scenario.Fold(a.Paths[0]), "humidity"):
		// It is the one value that a scenario gives in per cent.
		return x, nil
	case unit == "%":
		return tidy(x/100, 1e-8), nil
	case unit != "":
		return 0, fmt.Errorf("write %.60q without its unit; distances are in metres and temperatures in degrees Celsius", cell)
	}
	return x, nil
}
