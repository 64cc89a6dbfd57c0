package landuse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	dayPattern  = `(mo|tu|we|th|fr|sa|su|ph|sh)(?:n|es?|d|u?rs?|u|i|t|dnes|tur)?(?:day)?\b`
	timePattern = `(\d\d?)(?:[:.h]?(\d\d))?\s*(?:([ap])m?\b)?`
	datePattern = `\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|week)\s*\d\d?\b(?:-\d\d?\b)?\s|\[[^\]]*\]`
	toPattern   = `\s*(?:-|–|to)\s*`
)

// hoursToken finds the parts of an opening_hours value. It also finds dates, so that they are not taken for times.
var hoursToken = regexp.MustCompile(`(;|\|)|\b(off|closed)\b|(24/7)|\b` + dayPattern + `(?:` + toPattern + dayPattern + `)?|` +
	timePattern + `(?:` + toPattern + timePattern + `|\+)|` + datePattern)

// The groups of hoursToken. A time has three: hour, minute and half of the day.
const (
	ruleEnd = 1 + iota
	shut
	neverShut
	firstDay
	lastDay
	opening
	closing = opening + 3
)

var weekdays = []string{"mo", "tu", "we", "th", "fr", "sa", "su"}

// parseHours reads an opening_hours value for Wednesday or, if it is shut then, the next weekday that it is open.
// A break in the day is ignored, as are seasons: the last rule for a day holds.
func parseHours(text string) (Hours, bool) {
	var week [7]Hours
	var days []int
	var span Hours
	named, timed := false, false
	for _, m := range hoursToken.FindAllStringSubmatch(strings.ToLower(text), -1) {
		if m[ruleEnd] != "" || m[firstDay] != "" && timed {
			days, span, named, timed = nil, Hours{}, false, false
		}
		switch {
		case m[firstDay] != "":
			days, named = append(days, daysFrom(m[firstDay], m[lastDay])...), true
			continue
		case m[shut] != "" && named:
			span = Hours{}
		case m[neverShut] != "":
			span = always
		case m[opening] != "":
			span = span.with(stretch(m[opening:closing], m[closing:]))
		default:
			continue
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

// stretch reads two times as people write them: "9-5" ends in the afternoon, and "17:00+" lasts five hours.
func stretch(from, to []string) (opens, closes float32) {
	opens, closes = clock(from), clock(to)
	switch {
	case to[0] == "":
		closes = opens + 5
	case to[2] == "" && to[0][0] != '0' && closes >= 4 && closes <= opens && opens < 13:
		closes += 12
	case to[2] == "p" && from[2] == "" && opens+12 < closes:
		opens += 12
	}
	return opens, closes
}

func clock(time []string) float32 {
	hour, _ := strconv.Atoi(time[0]) // digits, or empty for 0
	minute, _ := strconv.Atoi(time[1])
	if half := strings.Index("ap", time[2]); time[2] != "" {
		hour = hour%12 + 12*half
	}
	return float32(60*hour+minute) / 60
}

// with widens the hours to hold another stretch.
func (h Hours) with(opens, closes float32) Hours {
	if closes <= opens {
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
