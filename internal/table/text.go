package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Excel takes the separator from such a first line.
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([^"\n\x{fffd}])"?[,;\t ]*\n`)
)

func readText(content []byte, options Options) (*Table, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return nil, errorAt(0, "this is not text: %v", err)
	}
	text := lineEnds.Replace(string(content))
	if !utf8.ValidString(text) || bytes.IndexByte(content, 0) >= 0 {
		bad := strings.IndexAny(text, "\x00\ufffd")
		return nil, errorAt(1+strings.Count(text[:bad], "\n"), `this is not UTF-8 text; save the file as "CSV UTF-8" or as .xlsx`)
	}
	// The CSV reader holds a whole row before its cells can be counted.
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > MaxLine {
			return nil, errorAt(number, "this line is longer than the limit of %d MiB", MaxLine>>20)
		}
	}
	separators := ",;\t|"
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		separators, text = match[1], text[len(match[0])-1:]
	}
	var best rune
	header, most := 0, 0
	for _, separator := range separators {
		// A fault under the wrong separator means nothing, and under the right one is met again.
		top, _ := split(text, separator, MaxTitleRows+1)
		if index, score := findHeader(top, options.Knows); score > most {
			best, header, most = separator, index, score
		}
	}
	if most == 0 {
		return nil, ErrNoHeader
	}
	rows, err := split(text, best, MaxRows+2)
	if err != nil {
		return nil, err
	}
	t := below(rows, header)
	t.Separator = best
	return t, nil
}

// split returns up to limit rows, and after an error those that came before it.
func split(text string, separator rune, limit int) (rows []Row, err error) {
	reader := func(text string, lazy bool) *csv.Reader {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.LazyQuotes = separator, -1, lazy
		r.TrimLeadingSpace = !invisible(separator)
		return r
	}
	// People type quotation marks inside cells, so they are read leniently.
	records := reader(text, true)
	records.ReuseRecord = true
	for err == nil && len(rows) < limit {
		from := records.InputOffset()
		cells, problem := records.Read()
		if errors.Is(problem, io.EOF) {
			break
		} else if problem != nil {
			return rows, errorAt(0, "%v", problem)
		}
		line, _ := records.FieldPos(0)
		// But one that is left open would swallow the rows below it.
		if written := strings.Trim(text[from:records.InputOffset()], "\n"); strings.Contains(written, "\n") {
			if _, problem := reader(written, false).Read(); errors.Is(problem, csv.ErrQuote) {
				return rows, errorAt(line, "a quotation mark in this row is not closed")
			}
		}
		rows, err = appendRow(rows, line, cells)
	}
	return rows, err
}
