package table

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Limits on a whole workbook.
const (
	MaxUnzipped = 64 << 20
	MaxCells    = 2_000_000 // with the empty ones to the left of a cell
	MaxSheets   = 200
)

func readWorkbook(content []byte, options Options) (t *Table, err error) {
	// excelize indexes by numbers from the file, not all of which it checks.
	defer func() {
		if recover() != nil {
			t, err = nil, errorAt(0, "this workbook is damaged; open it and save it again")
		}
	}()
	tooLarge := errorAt(0, "the workbook is past the limit of %d sheets or %d cells; copy the table to a new one", MaxSheets, MaxCells)
	if crowded(content) {
		return nil, tooLarge
	}
	// With equal limits, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped})
	if err != nil {
		return nil, errorAt(0, "cannot read this as an .xlsx workbook of up to %d MiB unpacked: %v", MaxUnzipped>>20, err)
	}
	defer func() { _ = book.Close() }()
	names := book.GetSheetList()
	switch {
	case len(names) == 0:
		return nil, errorAt(0, "this is not an .xlsx workbook; save it as one, or as CSV")
	case len(names) > MaxSheets || extent(book) > MaxCells:
		return nil, tooLarge
	}
	name, err := chooseSheet(book, names, options)
	if err != nil {
		return nil, err
	}
	rows, err := readSheet(book, name)
	if err != nil {
		return nil, err
	}
	header, score := findHeader(rows, options.Knows)
	if score == 0 {
		return nil, ErrNoHeader
	}
	if t = below(rows, header); len(names) > 1 {
		t.Sheet = name
	}
	return t, nil
}

var cellName = regexp.MustCompile(`\sr\s*=\s*["']([A-Za-z]{0,3})(\d*)`)

// extent counts the cells that excelize would make, which fills each row up to its last cell and each sheet up to its last row.
func extent(book *excelize.File) (cells int) {
	for path, part := range book.Pkg.Range {
		xml, _ := part.([]byte)
		if name, _ := path.(string); !strings.Contains(name, "worksheets/") {
			continue
		}
		width, height := 0, 0
		for cells <= MaxCells {
			match := cellName.FindSubmatchIndex(xml)
			if match == nil {
				break
			}
			column, row, err := excelize.CellNameToCoordinates(string(xml[match[2]:match[5]]))
			if xml = xml[match[1]:]; err != nil {
				width = 0
				continue
			}
			cells += max(column-width, 0) + max(row-height, 0)
			width, height = max(width, column), max(height, row)
		}
	}
	return cells
}

// chooseSheet returns the sheet that is asked for, or else the visible one with the best header.
func chooseSheet(book *excelize.File, names []string, options Options) (string, error) {
	var best []string
	most := 0
	for _, name := range names {
		if strings.EqualFold(strings.TrimSpace(name), options.Sheet) {
			return name, nil
		}
		if visible, _ := book.GetSheetVisible(name); !visible || options.Sheet != "" {
			continue
		}
		// A sheet that holds only a chart has no rows.
		top, _ := storedRows(book, name, MaxTitleRows+2)
		switch header, score := findHeader(top, options.Knows); {
		case score == 0 || score < most || header == len(top)-1 && len(names) > 1:
		case score > most:
			best, most = []string{name}, score
		default:
			best = append(best, name)
		}
	}
	switch {
	case options.Sheet != "":
		return "", errorAt(0, "there is no sheet %q; the sheets are %q", options.Sheet, names)
	case len(best) == 0:
		return "", ErrNoHeader
	case len(best) > 1:
		return "", errorAt(0, "the sheets %q could each be the table; say which sheet to read", best)
	}
	return best[0], nil
}
