package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// These match folded text.
var (
	offsetTime     = regexp.MustCompile(`^(?:h|t|e|start|startex|h-hour)? ?([-+−–]) ?(\d.*)$`)
	hoursMinutes   = regexp.MustCompile(`^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$`)
	conditionMarks = regexp.MustCompile(`[<>=]|\b(?:units|stuck|true|false)\b`)
	fourDigits     = regexp.MustCompile(`^([01]\d|2[0-4])([0-5]\d)$`)
)

// withUnits spells h:mm or h:mm:ss as a scenario does.
func withUnits(text string) string { return hoursMinutes.ReplaceAllString(text, "${1}h${2}m0${3}s") }

// addTime adds the row's time or condition.
func (row listRow) addTime() {
	at, date, when := row.cell("at"), row.cell("date"), row.cell("when")
	if when != nil && slices.Contains([]string{"time", "timed", "scheduled"}, Fold(when.text)) {
		when = nil
	}
	// A condition compares or names something, so a cell under When that does neither is a time.
	if when != nil && at == nil && row.columns["when"] == row.timeColumn() && !conditionMarks.MatchString(Fold(when.text)) {
		at, when = when, nil
	}
	if at == nil && when == nil && row.timeColumn() == nil {
		at, date = date, nil
	}
	switch {
	case at != nil && when != nil:
		row.event.put("at", row.refuse(when, "this row has both a time and a condition; keep one"))
	case when != nil:
		row.event.put("when", when)
	case at == nil:
		row.event.put("at", row.refuse(row.event, "this row needs a time or a condition"))
	case row.unsettled:
		row.event.put("at", at.as(refused, ""))
	default:
		day := ""
		if date != nil {
			day = strings.TrimSuffix(Fold(date.text), " 00:00:00")
		}
		span, err := row.sinceStart(Fold(at.text), day, cmp.Or(row.timeColumn(), new(column)))
		row.event.put("at", row.span(at, span, err))
	}
}

func (row listRow) span(cell *node, span time.Duration, err error) *node {
	if err != nil {
		return row.refuse(cell, "%v", err)
	}
	return cell.as(scalar, fmt.Sprint(span.Milliseconds(), "ms"))
}

// length reads how long an event lasts.
func (row listRow) length(cell *node) *node {
	text, c := strings.TrimPrefix(Fold(cell.text), "+"), row.columns["for"]
	if slices.Contains(c.words, "mm") && !slices.Contains(c.words, "ss") {
		text = withUnits(text)
	}
	span, err := row.amount(text, c)
	return row.span(cell, span, err)
}

// amount reads a length of time. A bare number is in its column's unit, or seconds under a scenario's own key.
func (r *listReader) amount(text string, c *column) (time.Duration, error) {
	x, unit, err := r.table.Number(text, MaxDuration.Seconds())
	if _, _, malformed := r.table.Number(text, 0); malformed != nil {
		return ParseDuration("a time", text)
	} else if err != nil {
		return 0, err
	}
	if unit = cmp.Or(unit, c.unit); unit == "" && x != 0 && c.name != "at" && c.name != "for" {
		return 0, fmt.Errorf("%s has no unit; write %[1]s min or %[1]s h, or put the unit in the heading", text)
	}
	return ParseDuration("a time", strconv.FormatFloat(x, 'f', -1, 64)+unit)
}

// sinceStart reads the folded cells that give a row's time and its day.
func (r *listReader) sinceStart(text, day string, c *column) (time.Duration, error) {
	if c.unit == "" && !r.seconds {
		text, day = r.fromSerial(text, time.DateTime), r.fromSerial(day, time.DateOnly)
	}
	offset, clock := offsetTime.FindStringSubmatch(text), r.withColon(text, c)
	switch {
	case slices.Contains([]string{"h", "h-hour", "h hour", "start", "startex"}, text):
		return 0, nil
	case offset != nil && offset[1] != "+":
		return 0, fmt.Errorf("%.60q is before the start", text)
	case offset != nil:
		return r.amount(withUnits(cmp.Or(r.withColon(offset[2], c), offset[2])), c)
	case clock != "" && r.offsets:
		return r.amount(withUnits(clock), c)
	case clock != "" || militaryTime.MatchString(text):
		return r.moment(cmp.Or(clock, text), day)
	}
	if _, isLength := parseSeconds(strings.Replace(text, ",", ".", 1)); isLength {
		return r.amount(text, c)
	}
	return r.moment(text, day)
}
