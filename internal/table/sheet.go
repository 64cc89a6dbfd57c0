package table

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// storedRows returns up to limit rows, with numbers as they are stored and not as they are shown.
func storedRows(book *excelize.File, sheet string, limit int) (rows []Row, err error) {
	stream, err := book.Rows(sheet)
	if err != nil {
		return nil, errorAt(0, "cannot read the sheet %q: %v", sheet, err)
	}
	defer func() { _ = stream.Close() }()
	for line := 1; err == nil && len(rows) < limit && stream.Next(); line++ {
		cells, problem := stream.Columns(excelize.Options{RawCellValue: true})
		if problem != nil {
			return nil, errorAt(line, "cannot read this row: %v", problem)
		}
		rows, err = appendRow(rows, line, cells)
	}
	return rows, err
}

// readSheet returns a sheet's rows, with each number spelled so that its format's meaning is kept.
func readSheet(book *excelize.File, sheet string) ([]Row, error) {
	rows, err := storedRows(book, sheet, MaxRows+2)
	if err != nil {
		return nil, err
	}
	merges, err := book.GetMergeCells(sheet, true)
	if err != nil {
		return nil, errorAt(0, "cannot read the sheet %q: %v", sheet, err)
	}
	properties, _ := book.GetWorkbookProps()
	from1904 := properties.Date1904 != nil && *properties.Date1904
	formats := map[int]string{}
	for _, row := range rows {
		for i, cell := range row.Cells {
			x, err := strconv.ParseFloat(cell, 64)
			if err != nil {
				continue
			}
			name, _ := excelize.CoordinatesToCellName(i+1, row.Line)
			if kind, _ := book.GetCellType(sheet, name); kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
				continue
			}
			style, _ := book.GetCellStyle(sheet, name)
			if _, met := formats[style]; !met {
				formats[style] = formatOf(book, style)
			}
			row.Cells[i] = spell(x, formats[style], from1904)
		}
	}
	return rows, fillMerged(rows, merges)
}

// literals are the parts of a number format that say nothing of its kind: text, colours and locales.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*[^\]hms][^\]]*\]|general`)

// formatOf returns a style's number format without its literals, or one of the same kind.
func formatOf(book *excelize.File, id int) string {
	style, err := book.GetStyle(id)
	if err != nil {
		return ""
	}
	// The numbers are the built-in formats of ECMA-376, 18.8.30.
	switch n := style.NumFmt; {
	case style.CustomNumFmt != nil:
		return literals.ReplaceAllString(strings.ToLower(*style.CustomNumFmt), "")
	case n == 9 || n == 10:
		return "0%"
	case n == 45 || n == 46 || n == 47:
		return "[h]:mm:ss"
	case n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 50 && n <= 58:
		return "yyyy-mm-dd hh:mm"
	}
	return ""
}

func spell(x float64, format string, from1904 bool) string {
	// lastDay is 31 December 9999, and nothing before 1905 is meant as a date.
	const lastDay, firstDate, day = 2958465, 1828, 24 * 60 * 60
	// Spreadsheets show 15 digits, and what follows them is rounding.
	plain := func(x float64) string {
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64)
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	switch {
	case strings.Contains(format, "%"):
		return plain(100*x) + "%"
	case !(x >= 0 && x <= lastDay):
	case format == "0000" && x == math.Trunc(x):
		return fmt.Sprintf("%04.0f", x)
	case strings.ContainsAny(format, "ymdhs"):
		seconds := int64(math.Round(x * day))
		clock := fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
		if strings.Contains(format, "[") || seconds >= day && x < firstDate {
			return "+" + clock
		} else if seconds < day {
			return clock
		}
		date, _ := excelize.ExcelDateToTime(float64(seconds/day), from1904)
		return date.Add(time.Duration(seconds%day) * time.Second).Format(time.DateTime)
	}
	return plain(x)
}

// fillMerged repeats a cell in the rows that it is merged down into.
func fillMerged(rows []Row, merges []excelize.MergeCell) error {
	filled := 0
	for _, merge := range merges {
		column, top, _ := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(merge.GetEndAxis())
		first, found := slices.BinarySearchFunc(rows, top, func(row Row, line int) int { return cmp.Compare(row.Line, line) })
		if !found || rows[first].Cell(column-1) == "" {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].Line <= bottom; i++ {
			missing := max(column-len(rows[i].Cells), 0)
			if filled += 1 + missing; filled > MaxCells {
				return errorAt(top, "merged cells take the sheet past the limit of %d cells", MaxCells)
			}
			rows[i].Cells = append(rows[i].Cells, make([]string, missing)...)
			rows[i].Cells[column-1] = rows[first].Cells[column-1]
		}
	}
	return nil
}
