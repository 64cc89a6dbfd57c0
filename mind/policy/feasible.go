package policy

import (
	"math"
	"slices"
)

// feasible reports whether some values of the registers make every form
// positive. It maximises the least of them by the simplex method, with Bland's
// rule. In doubt it says yes, which only leaves a branch unpruned.
func feasible(forms []form) bool {
	const (
		tiny   = 1e-11
		enough = Slack / 10
	)
	free := slices.DeleteFunc(registersOf(forms), func(r int) bool { return r == one })
	least := math.Inf(1)
	for _, f := range forms {
		least = min(least, f.factor(one))
	}
	// The columns are the gain over least, each register's positive and negative
	// parts, and the constants. The last row is the objective.
	last := 1 + 2*len(free)
	rows := make([][]float64, len(forms)+1)
	rowNames, columnNames := make([]int, len(forms)), make([]int, last)
	for j := range columnNames {
		columnNames[j] = j
	}
	for i, f := range forms {
		row := append(make([]float64, 0, last+1), 1)
		for _, r := range free {
			row = append(row, -f.factor(r), f.factor(r))
		}
		rows[i], rowNames[i] = append(row, f.factor(one)-least), last+i
	}
	objective := make([]float64, last+1)
	objective[0], objective[last], rows[len(forms)] = -1, least, objective

	for range 10 * (last + len(rows)) {
		if objective[last] > enough {
			return true
		}
		column, row := -1, -1
		for j, cost := range objective[:last] {
			if cost < -tiny && (column < 0 || columnNames[j] < columnNames[column]) {
				column = j
			}
		}
		if column < 0 {
			return slices.ContainsFunc(objective[:last], func(cost float64) bool { return cost < -1e-14 })
		}
		tightest := math.Inf(1)
		for i, name := range rowNames {
			if rows[i][column] > tiny {
				if ratio := rows[i][last] / rows[i][column]; ratio < tightest || row >= 0 && ratio == tightest && name < rowNames[row] {
					row, tightest = i, ratio
				}
			}
		}
		if row < 0 {
			return true
		}
		pivot(rows, row, column)
		rowNames[row], columnNames[column] = columnNames[column], rowNames[row]
	}
	return true
}

// pivot exchanges the unknown of a row with that of a column.
func pivot(rows [][]float64, row, column int) {
	lead := rows[row]
	divisor := lead[column]
	lead[column] = 1
	for j := range lead {
		lead[j] /= divisor
	}
	for i, other := range rows {
		if factor := other[column]; i != row && factor != 0 {
			other[column] = 0
			for j := range other {
				other[j] -= float64(factor * lead[j])
			}
		}
	}
}

// sides returns the forms that are positive where f is above Slack, and where it is not.
func sides(f form) (above, below form) {
	above = slices.Clone(f)
	if f.factor(one) == 0 {
		above = slices.Insert(above, 0, Term{one, 0})
	}
	// plus would take so small a change for rounding.
	above[0].Factor -= Slack
	return above, above.negated()
}

// with returns what is known, and one thing more.
func with(known []form, more form) []form { return append(slices.Clip(known), more) }
