// Package table reads the tables that users keep in spreadsheets: CSV, TSV and
// xlsx. It finds the separator, the sheet and the header, and gives rows of text.
package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Limits, all well above real use.
const (
	MaxBytes   = 16 << 20 // the size of a file
	MaxRows    = 100_000  // rows that are not blank, in one table
	MaxColumns = 1000
	MaxLine    = 1 << 20 // bytes in one line of text
	// MaxTitleRows is how many rows that are not blank may stand above the header.
	MaxTitleRows = 50
)

// Row is a row that is not blank.
type Row struct {
	// Line is the spreadsheet's row, or the line on which it starts, from 1.
	Line int
	// Cells have no space at their ends, and the last is not empty.
	Cells []string
}

// Cell returns the cell at an index, or "" if there is none.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// Table is a header and the rows below it.
type Table struct {
	// Sheet is the sheet's name, if it was chosen from several.
	Sheet string
	// Separator is 0 for a workbook.
	Separator rune
	Header    Row
	Rows      []Row
}

// Options say what table is wanted.
type Options struct {
	// Knows reports whether a heading means something to the caller. The header is the first row with the most such cells.
	Knows func(heading string) bool
	// Sheet, if not empty, names a workbook's sheet.
	Sheet string
}

// Error is why a table cannot be read. Line is 0 if the cause is in no one line.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

func errorAt(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

// ErrNoHeader means that no row near the top has a heading that the caller knows.
var ErrNoHeader = &Error{Message: "no row near the top has a known heading"}

// Read reads a file's content, whose first bytes tell a workbook from text. The error is an *Error.
//
// A workbook's dates and times come out as 2027-06-14 07:45:00 or 07:45:00, its
// elapsed times as +25:30:00 and its percentages as 90%. A merged cell is repeated downward.
func Read(content []byte, options Options) (*Table, error) {
	switch {
	case len(content) > MaxBytes:
		return nil, errorAt(0, "the file is larger than the limit of %d MiB", MaxBytes>>20)
	case bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0")):
		return nil, errorAt(0, "this is an old .xls workbook, or has a password; save it as .xlsx without one")
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return readWorkbook(content, options)
	}
	return readText(content, options)
}

// appendRow tidies a row's cells, and adds it unless it is blank.
func appendRow(rows []Row, line int, cells []string) ([]Row, error) {
	used := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimFunc(cell, invisible); cells[i] != "" {
			used = i + 1
		}
	}
	switch {
	case used == 0:
		return rows, nil
	case used > MaxColumns:
		return rows, errorAt(line, "this row is past the limit of %d columns", MaxColumns)
	case len(rows) > MaxRows:
		return rows, errorAt(line, "the table is past the limit of %d rows", MaxRows)
	}
	return append(rows, Row{line, slices.Clone(cells[:used])}), nil
}

func invisible(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// findHeader returns the index of the header, and its number of different known headings.
func findHeader(rows []Row, knows func(string) bool) (index, score int) {
	for i, row := range rows[:min(len(rows), MaxTitleRows+1)] {
		known := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" || !knows(cell) })
		slices.Sort(known)
		if n := len(slices.Compact(known)); n > score {
			index, score = i, n
		}
	}
	return index, score
}

// below returns the table under a header. A long one may repeat it on each page.
func below(rows []Row, header int) *Table {
	t := &Table{Header: rows[header]}
	t.Rows = slices.DeleteFunc(rows[header+1:], func(row Row) bool { return slices.Equal(row.Cells, t.Header.Cells) })
	return t
}
