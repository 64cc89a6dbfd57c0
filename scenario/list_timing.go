package scenario

import (
	"cmp"
	"slices"
	"strings"

	"picket/internal/table"
)

// Words in a heading that say how its times count.
var (
	offsetWords = []string{"offset", "elapsed", "relative", "h+", "t+", "e+", "+", "after", "since"}
	clockWords  = []string{"clock", "local", "day", "dtg", "date", "datetime", "timestamp", "l", "z", "zulu", "utc"}
)

// timeColumn returns the column that holds times, or nil.
func (r *listReader) timeColumn() *column {
	if when := r.columns["when"]; r.columns["at"] == nil && when != nil && when.name == "when" {
		return when
	}
	return r.columns["at"]
}

// settleTimes decides, once for the whole list, whether 01:30 is a time of day or counts from the start.
func (r *listReader) settleTimes() {
	c := r.timeColumn()
	says := func(words []string) bool {
		return slices.ContainsFunc(c.words, func(word string) bool { return slices.Contains(words, word) })
	}
	if c == nil {
		return
	}
	dated := r.columns["date"] != nil
	r.seconds = c.name == "at" && !dated && !says(clockWords) && !slices.ContainsFunc(r.table.Rows, func(row table.Row) bool {
		return fourDigits.MatchString(row.Cell(c.index)) && row.Cell(c.index)[0] == '0'
	})
	if r.offsets = says(offsetWords) || c.inMinutesAndSeconds(); !r.offsets && !dated && !says(clockWords) {
		r.weighTimes(c)
	}
}

// inMinutesAndSeconds reports whether the heading says mm:ss, with no hours.
func (c *column) inMinutesAndSeconds() bool {
	return slices.Contains(c.words, "ss") && !slices.Contains(c.words, "hh") && !slices.Contains(c.words, "h")
}

// withColon returns a time of hours and minutes, such as 0745, as 07:45. It returns "" for any other cell.
func (r *listReader) withColon(text string, c *column) string {
	if !r.seconds && (c.unit == "" || unitSeconds[c.unit] == 3600) {
		text = fourDigits.ReplaceAllString(text, "$1:$2")
	}
	if c.inMinutesAndSeconds() && strings.Count(text, ":") == 1 {
		text = "0:" + text
	}
	return hoursMinutes.FindString(text)
}

// weighTimes settles from a column's values what its heading leaves open.
func (r *listReader) weighTimes(c *column) {
	start, length := r.scenario.Start.Time, r.scenario.Duration.Value
	var first *node
	total, early, asOffsets, asClocks := 0, 0, 0, 0
	for _, cells := range r.table.Rows {
		cell := listRow{listReader: r, Row: cells}.cell(c.key)
		if cell == nil || r.withColon(cell.text, c) == "" {
			continue
		}
		span, _ := parseDuration("", withUnits(r.withColon(cell.text, c)))
		first, total = cmp.Or(first, cell), total+1
		clock := span - start.Sub(start.Truncate(oneDay))
		if clock < 0 {
			early, clock = early+1, clock+oneDay
		}
		if span < length {
			asOffsets++
		}
		if clock < length {
			asClocks++
		}
		r.offsets = r.offsets || span > oneDay
	}
	if first == nil || r.offsets || start.Equal(start.Truncate(oneDay)) {
		return
	}
	// fit is 0 if none of the times falls within the run, 1 if some do and 2 if all do.
	fit := func(within int) int { return min(within, 1) + within/total }
	heading, at := r.table.Header.Cell(c.index), first.source("event_list")
	switch r.offsets = early > 0 && fit(asOffsets) > fit(asClocks); {
	case r.offsets:
		r.notes.Add(at, `times such as %s are read as hours and minutes after the start; for times of day, call the column "Clock time"`, first.text)
	case early == 0 || fit(asClocks) > fit(asOffsets):
		r.notes.Add(at, `times such as %s are read as times of day; to count from the start, call the column "Offset"`, first.text)
	default:
		r.unsettled = true
		r.Add(at, `under %q, %s could be a time of day or a time after the start, which is at %s; call the column "Clock time" or "Offset"`, heading, first.text, start.Format("15:04"))
	}
}
