package landuse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const dayPattern = `(mo|tu|we|th|fr|sa|su|ph|sh)[a-z]*`

var (
	weekdays = []string{"mo", "tu", "we", "th", "fr", "sa", "su"}
	// hoursToken finds the end of a rule, a day or range of days, a range of times, or a closure.
	hoursToken = regexp.MustCompile(`(;|\|\|)|\b(off|closed)\b|\b(mo|tu|we|th|fr|sa|su|ph|sh)(?:n|es?|d|u|rs?|i|t)?(?:day)?\b(?:\s*[-–]\s*` +
		dayPattern + `)?|(\d\d?)[:.h](\d\d)\s*(?:[-–]\s*(\d\d?)[:.h](\d\d)|\+)|(24/7)`)
)

// parseHours reads an opening_hours value for Wednesday or, if it is shut then, the next weekday that it is open.
// A break in the day is ignored, as are seasons: the last rule for a day holds.
func parseHours(text string) (Hours, bool) {
	var week [7]Hours
	var days []int
	var span Hours
	named, timed := false, false
	for _, m := range hoursToken.FindAllStringSubmatch(strings.ToLower(text), -1) {
		if m[1] != "" || m[3] != "" && timed {
			days, span, named, timed = nil, Hours{}, false, false
		}
		switch {
		case m[1] != "":
			continue
		case m[3] != "":
			days, named = append(days, daysFrom(m[3], m[4])...), true
			continue
		case m[2] != "" && !named:
			continue // shut on some date
		case m[2] != "":
			span = Hours{}
		case m[9] != "":
			span = always
		default:
			span = span.with(clock(m[5], m[6]), clock(m[7], m[8]), m[7] == "")
		}
		if timed = true; !named {
			days = daysFrom("mo", "su")
		}
		for _, day := range days {
			week[day] = span
		}
	}
	for _, day := range [...]int{2, 3, 4, 1, 0} {
		if week[day] != (Hours{}) {
			return week[day], true
		}
	}
	return Hours{}, false
}

// with widens the hours to hold another stretch. One with an open end is taken to last five hours.
func (h Hours) with(opens, closes float32, openEnd bool) Hours {
	if openEnd {
		closes = opens + 5
	} else if closes <= opens {
		closes += 24
	}
	if opens >= 24 || closes > 48 {
		return h
	}
	if h != (Hours{}) {
		opens, closes = min(opens, h.Open), max(closes, h.Close)
	}
	if closes-opens >= 24 {
		return always
	}
	return Hours{opens, closes}
}

// daysFrom lists the days from first to last, which may be empty. Holidays are no days.
func daysFrom(first, last string) []int {
	day, end := slices.Index(weekdays, first), slices.Index(weekdays, last)
	if day < 0 {
		return nil
	}
	days := []int{day}
	for end >= 0 && day != end {
		day = (day + 1) % len(weekdays)
		days = append(days, day)
	}
	return days
}

func clock(hour, minute string) float32 {
	h, _ := strconv.Atoi(hour) // digits, or empty for 0
	m, _ := strconv.Atoi(minute)
	return float32(60*h+m) / 60
}
