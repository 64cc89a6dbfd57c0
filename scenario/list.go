package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"picket/internal/table"
)

// MaxListBytes bounds the file of an events list.
const MaxListBytes = table.MaxBytes

// EventList names a master scenario events list: a table with an event in each row.
type EventList struct {
	Source `json:"-"`
	File   Path   `json:"file" required:"true" doc:"The path of a CSV, TSV or xlsx file."`
	Sheet  string `json:"sheet" doc:"The name of a workbook's sheet. The default is the one that looks most like an events list."`
}

func (l *EventList) read(d *decoder, n *node, path string) {
	if n.kind != mapping {
		n = mappingOf("file", n)
	}
	d.fields(n, path, l)
}

// listReader turns a table's rows into the nodes of events, so that they meet the same checks as those in a scenario.
type listReader struct {
	*decoder
	notes    Report
	scenario *Scenario
	table    *table.Table
	// columns is by the keys of headings.
	columns map[string]*column
	// offsets means that a time such as 01:30 counts from the start, and unsettled that nothing shows whether it does.
	offsets, unsettled bool
	// seconds means that 1200 is a number of seconds, as in a scenario, and not noon.
	seconds bool
	// noted holds the subjects of the notes that are given only once.
	noted map[string]bool
}

// AddEvents appends the rows of an events list to s.Events. file names it in faults and notes.
func (s *Scenario) AddEvents(list EventList, file string, content []byte) (faults, notes Faults) {
	r := listReader{decoder: newDecoder(file), notes: Report{File: file}, scenario: s, noted: map[string]bool{}}
	for _, place := range s.Places {
		r.places[Fold(place.Name)] = true
	}
	var err error
	r.table, err = table.Read(content, table.Options{Sheet: list.Sheet, Knows: knownHeading})
	if problem, failed := errors.AsType[*table.Error](err); failed {
		advice := ""
		if errors.Is(err, table.ErrNoHeader) {
			advice = "; an events list needs a header such as Time, Event, Location, and rows below it"
		}
		r.Add(Source{Line: problem.Line, Path: "event_list"}, "%s%s", problem.Message, advice)
		return r.Faults, nil
	}
	if r.table.Sheet != "" && list.Sheet == "" {
		r.notes.Add(Source{}, "the events come from the sheet %q, and the other sheets are ignored", r.table.Sheet)
	}
	if r.findColumns() {
		r.settleTimes()
		for _, row := range r.table.Rows {
			r.addRow(row)
		}
	}
	return r.Sorted(), r.notes.Sorted()
}

// listRow is a row that is being read.
type listRow struct {
	*listReader
	table.Row
	path  string
	event *node
}

func (r *listReader) addRow(cells table.Row) {
	row := listRow{r, cells, join("event_list", strconv.Itoa(cells.Line)), &node{kind: mapping, file: r.File, line: cells.Line}}
	if row.isCaption() {
		r.notes.Add(row.event.source(row.path), "this row has no event, so it is ignored")
		return
	}
	if extra := len(r.table.Header.Cells); r.table.Separator == ',' && len(row.Cells) > extra {
		r.Add(Source{File: r.File, Line: row.Line, Column: extra + 1, Path: row.path},
			"this row has more cells than the header; put quotes around a cell that contains a comma, or give the column a heading")
		return
	}
	kind, ok := row.kind()
	if !ok {
		return
	}
	row.addTime()
	row.addPlace(kind)
	row.addDetails(kind)
	var event Event
	r.into(row.event, row.path, &event)
	r.scenario.Events = append(r.scenario.Events, event)
}

// isCaption reports whether a row is a heading or a remark, such as "Phase 2".
func (row listRow) isCaption() bool {
	var filled []string
	for _, heading := range headings {
		if row.cell(heading.key) != nil {
			filled = append(filled, heading.key)
		}
	}
	if slices.Contains([]string{"total", "totals", "sum"}, strings.TrimSuffix(Fold(row.Cells[0]), ":")) && row.cell("type") == nil {
		return true
	}
	if len(filled) != 1 {
		return len(filled) == 0
	}
	// A time or a kind of event on its own is a row that was left unfinished.
	text := row.cell(filled[0]).text
	_, isKind := kindOf(text)
	isTime := filled[0] == "at" && strings.IndexAny(text, "0123456789") == 0 || offsetTime.MatchString(Fold(text))
	return !isKind && !isTime
}

// blanks are what people write in a cell to show that it is empty.
var blanks = []string{"", "-", "--", "–", "—", "n/a", "na", "none", "nil"}

// cell returns the row's value in the column for a key, or nil.
func (row listRow) cell(key string) *node {
	c := row.columns[key]
	if c == nil || slices.Contains(blanks, Fold(row.Cell(c.index))) {
		return nil
	}
	n := &node{kind: scalar, text: strings.Join(strings.Fields(row.Cell(c.index)), " "), file: row.File, line: row.Line, column: c.index + 1}
	if len(n.text) > MaxText {
		n.text = strings.ToValidUTF8(n.text[:MaxText], "")
		row.refuse(n, "this text is longer than the limit of %d bytes", MaxText)
	}
	return n
}

// refuse reports a fault in a cell, and returns a value that the decoder will pass over.
func (row listRow) refuse(cell *node, format string, args ...any) *node {
	message := fmt.Sprintf(format, args...)
	if cell.column > 0 {
		message = fmt.Sprintf("under %q, %s", row.table.Header.Cell(cell.column-1), message)
	}
	row.fault(cell, row.path, "%s", message)
	return cell.as(refused, "")
}

// as returns a new value from the same cell.
func (n *node) as(k kind, text string) *node {
	return &node{kind: k, text: text, file: n.file, line: n.line, column: n.column}
}

// put adds a key to a mapping, unless the value is nil.
func (n *node) put(key string, value *node) {
	if value != nil {
		n.keys, n.items = append(n.keys, value.as(scalar, key)), append(n.items, value)
	}
}

func (r *listReader) noteOnce(subject string, at Source, format string, args ...any) {
	if !r.noted[subject] {
		r.noted[subject] = true
		r.notes.Add(at, format, args...)
	}
}
