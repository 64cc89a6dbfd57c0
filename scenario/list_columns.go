package scenario

import (
	"fmt"
	"slices"
	"strings"

	"picket/internal/suggest"
	"picket/internal/table"
)

// findColumns reads the header, and reports whether the rows can be read by it.
func (r *listReader) findColumns() bool {
	header := r.table.Header
	at := func(i int) Source { return Source{Line: header.Line, Column: i + 1, Path: "event_list"} }
	r.columns = map[string]*column{}
	filled, kinds := r.survey()
	for i, heading := range header.Cells {
		c, ok := readHeading(heading)
		if c.index = i; !ok || filled[i] == 0 {
			continue
		}
		// Event and Action often hold free text, so the cells decide which column gives the kind.
		switch rival := r.columns[c.key]; {
		case rival != nil && c.key == "type" && kinds[i] != kinds[rival.index]:
			if kinds[i] > kinds[rival.index] {
				r.columns[c.key] = &c
			}
		case rival != nil && c.rank == rival.rank:
			r.Add(at(i), "the columns %q and %q say the same thing; rename one", header.Cells[rival.index], heading)
		case rival == nil || c.rank < rival.rank:
			r.columns[c.key] = &c
		}
	}
	if c := r.columns["type"]; c != nil && kinds[c.index] > 0 {
		for _, key := range []string{"hazard", "repair", "rumour"} {
			delete(r.columns, key)
		}
	} else if r.hasAny(eventKeys...) {
		delete(r.columns, "type")
	}
	r.noteIgnored(filled, at)
	switch {
	case len(r.table.Rows) == 0:
		r.notes.Add(at(-1), "there are no rows below this header")
	case len(r.Faults) > 0:
	case !r.hasAny("at", "date", "when"):
		r.Add(at(-1), "no column says when each event happens; fill in one called Time or Condition")
	case !r.hasAny("type") && !r.hasAny(eventKeys...):
		r.Add(at(-1), "no column says what each event is; fill in one called Event with %s", series(eventKeys, "or"))
	default:
		return true
	}
	return false
}

func (r *listReader) hasAny(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return r.columns[key] != nil })
}

// survey counts, in each column, the cells that are filled and those that name a kind of event.
func (r *listReader) survey() (filled, kinds []int) {
	filled, kinds = make([]int, table.MaxColumns), make([]int, table.MaxColumns)
	for _, row := range r.table.Rows {
		for i, cell := range row.Cells {
			if cell != "" {
				filled[i]++
			}
			if _, ok := kindOf(cell); ok {
				kinds[i]++
			}
		}
	}
	return filled, kinds
}

// noteIgnored lists the columns that are not read. One that is a slip for a missing column is a fault.
func (r *listReader) noteIgnored(filled []int, at func(int) Source) {
	var ignored, missing []string
	for _, heading := range headings {
		if c := r.columns[heading.key]; c != nil {
			filled[c.index] = 0
		} else {
			missing = append(missing, strings.Split(heading.names, ", ")...)
		}
	}
	for i, cells := range filled {
		heading := r.table.Header.Cell(i)
		before, _, _ := strings.Cut(heading, "(")
		name := strings.Join(headingWords(before), " ")
		switch guess := suggest.Closest(name, missing); {
		case cells == 0:
		case heading == "":
			ignored = append(ignored, fmt.Sprint("column ", i+1))
		case guess == "" || knownHeading(heading):
			ignored = append(ignored, fmt.Sprintf("%.60q", heading))
		case len(name) > 4 && len(guess) > 4 && max(len(name)-len(guess), len(guess)-len(name)) <= 2:
			r.Add(at(i), "unknown column %q; did you mean %q? (If not, give it a less similar name.)", heading, guess)
		default:
			r.notes.Add(at(i), "the column %.60q is ignored; did you mean %q?", heading, guess)
		}
	}
	if len(ignored) > 0 {
		r.notes.Add(at(-1), "these columns are ignored: %s", series(ignored, "and"))
	}
}
