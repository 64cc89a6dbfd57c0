package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

var wanted = Options{Knows: func(heading string) bool { return slices.Contains([]string{"time", "place", "risk"}, heading) }}

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("time\tplace\r\n5m\tMühle\r\n")
	must(t, err)
	for text, line := range map[string]int{
		"time,place\n5m,Mühle":                                      2,
		"\ufefftime;place;;\r\n;;;\r\n 5m ; \"Mühle\";;\r\n":        3,
		"sep=^\ntime^place\n5m^Mühle":                               3,
		"A \"title\", and; more\rtime: now\r\rtime|place\r5m|Mühle": 5,
		"place,here\ntime,place\ntime,place\n5m,Mühle":              4,
		utf16: 2,
	} {
		got, err := Read([]byte(text), wanted)
		if err != nil || !reflect.DeepEqual(got.Rows, []Row{{line, []string{"5m", "Mühle"}}}) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestUnreadableFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "no row near the top",
		"time\n1\nM\xfchle":              "line 3: this is not UTF-8",
		"t\x00i\x00":                     "line 1: this is not UTF-8",
		"time,place\n1,\"hall\n2,mill\n": "line 2: a quotation mark",
		"PK\x03\x04 and no more":         "cannot read this as an .xlsx",
		"\xd0\xcf\x11\xe0":               "old .xls",
		strings.Repeat(" ", MaxBytes+1):  "limit of 16 MiB",
		"time\n" + strings.Repeat("1,", MaxColumns+1): "line 2: this row is past the limit",
		"time\n" + strings.Repeat("1\n", MaxRows+1):   "limit of 100000 rows",
	} {
		if _, err := Read([]byte(text), wanted); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func TestAnyCellsSurviveAnySeparator(t *testing.T) {
	cell := rapid.StringMatching(`[a-c1"]([a-c,;|"\t\n ]{0,6}[a-c"])?`)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, 1, 4), 1, 5).Draw(t, "rows")
		var text bytes.Buffer
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
		if err := w.WriteAll(append([][]string{{"A title"}, {"time", "place"}}, rows...)); err != nil {
			t.Fatal(err)
		}
		got, err := Read(text.Bytes(), wanted)
		if err != nil || !slices.EqualFunc(got.Rows, rows, func(a Row, b []string) bool { return slices.Equal(a.Cells, b) }) {
			t.Fatalf("%q gave %+v, %v", text.String(), got, err)
		}
	})
}

func saved(tb testing.TB, book *excelize.File) []byte {
	tb.Helper()
	content, err := book.WriteToBuffer()
	must(tb, err)
	return content.Bytes()
}

func TestWorkbookCellsKeepTheirMeaning(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("List")
	must(t, err, book.SetSheetRow("Sheet1", "A1", &[]string{"time"}), book.SetSheetRow("List", "A3", &[]string{"time", "place"}))
	cases := []struct {
		value        any
		format, want string
	}{
		{7.75 / 24, "h:mm AM/PM", "07:45:00"},
		{1.0625, "[h]:mm", "+25:30:00"},
		{time.Date(2027, 6, 14, 7, 45, 0, 0, time.UTC), "[$-409]d-mmm", "2027-06-14 07:45:00"},
		{0.57, "0%", "57%"},
		{745, "0000", "0745"},
		{50.016741, `[Red]0.0 "m"`, "50.016741"},
		{"0745", "h:mm", "0745"},
	}
	for i, c := range cases {
		name := fmt.Sprint("A", 4+i)
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		must(t, err, book.SetCellValue("List", name, c.value), book.SetCellStyle("List", name, name, style))
	}
	must(t, book.SetCellValue("List", "B4", "hall"), book.MergeCell("List", "B4", "B10"))
	got, err := Read(saved(t, book), wanted)
	must(t, err)
	if got.Sheet != "List" || len(got.Rows) != len(cases) {
		t.Fatalf("got %+v", got)
	}
	for i, c := range cases {
		if want := (Row{4 + i, []string{c.want, "hall"}}); !reflect.DeepEqual(got.Rows[i], want) {
			t.Errorf("got %v, want %v", got.Rows[i], want)
		}
	}

	must(t, book.SetCellValue("Sheet1", "B1", "risk"), book.SetCellValue("Sheet1", "A2", "5m"))
	if _, err := Read(saved(t, book), wanted); err == nil || !strings.Contains(err.Error(), `["Sheet1" "List"] could each`) {
		t.Errorf("two like sheets gave %v", err)
	}
	if got, err := Read(saved(t, book), Options{wanted.Knows, "sheet1"}); err != nil || got.Rows[0].Cell(0) != "5m" {
		t.Errorf("the named sheet gave %+v, %v", got, err)
	}
}

func TestASmallWorkbookOfGreatExtentIsRefused(t *testing.T) {
	book := excelize.NewFile()
	stream, err := book.NewStreamWriter("Sheet1")
	must(t, err)
	for row := range 200 {
		must(t, stream.SetRow(fmt.Sprint("XFD", row+1), []any{1}))
	}
	must(t, stream.Flush())
	if _, err := Read(saved(t, book), wanted); err == nil || !strings.Contains(err.Error(), "2000000 cells") {
		t.Errorf("got %v", err)
	}
}

func TestNumbers(t *testing.T) {
	if x, _, err := new(Table).Number("1.200", 5000); err == nil {
		t.Errorf("1.200, typed in a workbook, was taken for %g", x)
	}
	for cell, want := range map[string]string{
		"0,9": "0.9", "６０": "60", "1\u202f500": "1500", "90 %": "90%", "−1.5e2": "-150", "1 500 m": "1500m", "1,234.5": "1234.5", "1.234,5": "1234.5", "1,000,000": "1e+06",
		"0,125": "0.125", "50,017": "50.017", ",5": "0.5", "1,500": "1,500 is ambiguous; write 1500 or 1.5",
		"1.125": "1.125 is ambiguous; write 1125 or 1.1250", "1,2,3": `"1,2,3" is not a number`, "NaN": `"NaN" is not a number`,
	} {
		x, unit, err := (&Table{Separator: ';'}).Number(cell, 5000)
		got := fmt.Sprint(x, unit)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gave %s, want %s", cell, got, want)
		}
	}
}
