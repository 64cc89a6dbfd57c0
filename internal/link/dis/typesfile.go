package dis

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"picket/internal/files"
	"picket/internal/record"
	"picket/internal/suggest"
	"picket/internal/table"
	"picket/scenario"
)

var headings = []string{"what", "name", "dis", "side", "radius"}

// loadTypes reads the user's table, if there is one, and the standard one. Faults in it are scenario.Faults.
func loadTypes(path string) (types, error) {
	standard, err := parseTypes("types.csv", []byte(StandardTypes))
	for i := range standard {
		standard[i].line = 0
	}
	if path == "" || err != nil {
		return standard, err
	}
	content, err := files.Head(path, table.MaxBytes+1)
	if err != nil {
		return nil, record.BadInput("--dis-types: %w", err)
	}
	own, err := parseTypes(path, content)
	return append(own, standard...), err
}

func parseTypes(file string, content []byte) (rows types, err error) {
	const mostRows = 5000
	var faults scenario.Faults
	fault := func(line int, format string, args ...any) {
		faults = append(faults, scenario.Fault{File: file, Line: line, Message: fmt.Sprintf(format, args...)})
	}
	t, err := table.Read(content, table.Options{Knows: func(heading string) bool { return slices.Contains(headings, scenario.Fold(heading)) }})
	if problem, ok := errors.AsType[*table.Error](err); ok {
		fault(problem.Line, "%s; a type table has the columns what, name and dis", problem.Message)
		return nil, faults
	}
	columns := map[string]int{}
	for i, heading := range t.Header.Cells {
		heading = scenario.Fold(heading)
		if _, twice := columns[heading]; twice && slices.Contains(headings, heading) {
			fault(t.Header.Line, "there are two columns called %s", heading)
		} else if guess := suggest.Closest(heading, headings); guess != "" && !slices.Contains(headings, heading) && heading != "note" {
			fault(t.Header.Line, "there is no column %q; did you mean %q?", heading, guess)
		}
		columns[heading] = i
	}
	for _, needed := range headings[:3] {
		if _, has := columns[needed]; !has {
			fault(t.Header.Line, "the column %s is missing", needed)
		}
	}
	if len(t.Rows) > mostRows {
		fault(t.Rows[mostRows].Line, "the table is past the limit of %d rows", mostRows)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	for _, cells := range t.Rows {
		r, err := parseRow(t, func(heading string) string {
			if i, has := columns[heading]; has {
				return cells.Cell(i)
			}
			return ""
		})
		if r.line = cells.Line; err != nil {
			fault(cells.Line, "%v", err)
		}
		rows = append(rows, r)
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return rows, nil
}

func parseRow(t *table.Table, cell func(heading string) string) (r row, err error) {
	r = row{what: scenario.Fold(cell("what")), name: cell("name"), side: cell("side")}
	whats := []string{force, person, round, burst, ignore}
	switch {
	case !slices.Contains(whats, r.what):
		return r, fmt.Errorf("what cannot be %.40q%s", r.what, scenario.DidYouMean(suggest.Closest(r.what, whats), whats))
	case r.what == burst && !same(r.name, grenade) && !same(r.name, mortar):
		return r, fmt.Errorf("the name of a burst must be grenade or mortar, not %.40q", r.name)
	case r.what != ignore && r.name == "", len(r.name) > 100:
		return r, fmt.Errorf("a %s needs a name, of up to 100 bytes", r.what)
	case r.what == force:
		if r.pattern[0], err = strconv.Atoi(cell("dis")); err != nil || r.pattern[0] < 0 || r.pattern[0] > 255 {
			return r, fmt.Errorf("a force must be a whole number from 0 to 255, not %.40q", cell("dis"))
		}
	default:
		r.pattern, err = parsePattern(cell("dis"))
	}
	if text := cell("radius"); text != "" && err == nil {
		var unit string
		if r.radius, unit, err = t.Number(text, 200); err != nil || r.what != burst || cmp.Or(unit, "m") != "m" || !(r.radius > 0 && r.radius <= 200) {
			return r, fmt.Errorf("only a burst has a radius, and it is from 0 to 200 metres, not %.40q", text)
		}
	}
	return r, err
}

func parsePattern(text string) (p pattern, err error) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".:,- \u00a0", r) })
	if len(parts) == 0 || len(parts) > len(p) {
		return p, fmt.Errorf("a type is up to seven numbers, such as 3.1.225.11.5.42.0, not %.40q", text)
	}
	for i, field := range [...]string{"kind", "domain", "country", "category", "subcategory", "specific", "extra"} {
		if p[i] = anyNumber; i >= len(parts) || parts[i] == "*" {
			continue
		}
		bits := 8 << one(field == "country")
		n, err := strconv.ParseUint(parts[i], 10, bits)
		if p[i] = int(n); err != nil {
			return p, fmt.Errorf("the %s in %.40q must be * or a whole number from 0 to %d", field, text, 1<<bits-1)
		}
	}
	return p, nil
}
