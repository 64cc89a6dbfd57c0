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

const oneDay = 24 * time.Hour

// These match folded text.
var (
	militaryTime   = regexp.MustCompile(`(^|[ ,])([01]\d|2[0-3]):?([0-5]\d) ?(?:[lzjh]|hrs?|hours|local|uhr)$`)
	twelveHourTime = regexp.MustCompile(`(^|[ ,])(\d{1,2})(?:[:.](\d\d(?::\d\d)?))? ?([ap])\.?m\.?$`)
	dateTimeGroup  = regexp.MustCompile(`^(\d\d) ?(\d\d)(\d\d)(\d\d)? ?[a-z]? ?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) ?(\d\d|\d{4})?$`)
	dayNumber      = regexp.MustCompile(`^(?:d ?\+ ?(\d{1,2})|(?:day ?)?(\d{1,2}))(?: |$)`)
	ordinal        = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	// Spreadsheets save years with two digits. The start tells which part is the year.
	listLayouts = append([]string{"2 1 06", "1 2 06", "06 1 2", "2 Jan 06", "Jan 2 06"}, dateLayouts...)
)

// isTimeOfDay reports whether text is a time with no date.
func isTimeOfDay(text string) bool {
	found := timeOfDay.FindStringIndex(strings.ToUpper(text))
	return found != nil && found[0] == 0
}

// fromSerial spells out a date that a spreadsheet has shown as its number of days, if it is one that the run could reach.
func (r *listReader) fromSerial(text, layout string) string {
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	days, ok := parseNumber(strings.Replace(text, ",", ".", 1))
	ahead := time.Duration(float64(min(max(days, 0), 100_000) * float64(oneDay)))
	if date := epoch.Add(ahead).Round(time.Second); ok && date.Sub(r.scenario.Start.Time).Abs() <= MaxDuration {
		return date.Format(layout)
	}
	return text
}

// moment reads a time of day, with its date, its day's number or neither.
func (r *listReader) moment(written, day string) (time.Duration, error) {
	start := r.scenario.Start.Time
	text := militaryTime.ReplaceAllString(ordinal.ReplaceAllString(written, "$1"), "$1$2:$3")
	if m := twelveHourTime.FindStringSubmatch(text); m != nil {
		text = strings.TrimSuffix(text, m[0]) + m[1] + m[2] + ":" + cmp.Or(m[3], "00") + m[4] + "m"
	} else if m := dateTimeGroup.FindStringSubmatch(text); m != nil {
		year := strconv.Itoa(start.Year())
		text = fmt.Sprintf("%s %s %s %s:%s:%s", m[1], m[5], year[:max(len(year)-len(m[6]), 0)]+m[6], m[2], m[3], cmp.Or(m[4], "00"))
	}
	if !timeOfDay.MatchString(strings.ToUpper(text)) {
		return 0, fmt.Errorf("%.60q is not a time; write one such as 07:45, H+0:30, 5 min or 2027-06-14 07:45", written)
	}
	if isTimeOfDay(text) && day != "" {
		text, written = ordinal.ReplaceAllString(day, "$1")+" "+text, day+" "+written
	}
	base, dated := start, !isTimeOfDay(text)
	if m := dayNumber.FindStringSubmatch(text); m != nil && isTimeOfDay(text[len(m[0]):]) {
		days, _ := strconv.Atoi(m[1] + m[2])
		base, text = start.AddDate(0, 0, days-min(len(m[2]), 1)), text[len(m[0]):]
	}
	if text == "24:00" || text == "24:00:00" {
		base, text = base.AddDate(0, 0, 1), "00:00"
	}
	days, clocks := dateReadings(text, base, listLayouts)
	if len(days) == 0 || len(clocks) == 0 {
		return 0, fmt.Errorf("%.60q is not a date and time, such as 2027-06-14 07:45", written)
	}
	var spans []time.Duration
	for _, day := range days {
		span := onDay(day, clocks[0]).Sub(start)
		if !dated && span < 0 {
			span += oneDay
		}
		if span >= 0 && span <= MaxDuration && !slices.Contains(spans, span) {
			spans = append(spans, span)
		}
	}
	switch len(spans) {
	case 0:
		return 0, fmt.Errorf("%.60q is not within the %d days from the scenario's start, %s", written, MaxDuration/oneDay, start.Format("2006-01-02 15:04"))
	case 1:
		return spans[0], nil
	}
	return 0, fmt.Errorf("the date in %.60q is ambiguous; write %s or %s", written, start.Add(spans[0]).Format(time.DateOnly), start.Add(spans[1]).Format(time.DateOnly))
}
