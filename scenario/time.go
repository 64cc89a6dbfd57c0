package scenario

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
)

// Duration is a length of time, or a time counted from the start.
type Duration struct {
	Source `json:"-"`
	Value  time.Duration
}

var (
	durationPart = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)\s*([a-z]+)\s*`)
	clockTime    = regexp.MustCompile(`^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$`)
	unitSeconds  = map[string]float64{
		"ms": 0.001,
		"s":  1, "sec": 1, "secs": 1, "second": 1, "seconds": 1,
		"m": 60, "min": 60, "mins": 60, "minute": 60, "minutes": 60,
		"h": 3600, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600,
		"d": 86400, "day": 86400, "days": 86400,
	}
)

var errNotATime = errors.New("a length of time, such as 90s, 5m or 1h30m")

func (t *Duration) read(d *decoder, n *node, path string) {
	var err error
	if t.Value, err = parseDuration(label(path), n.text); errors.Is(err, errNotATime) {
		d.wrong(n, path, err.Error())
	} else if err != nil {
		d.fault(n, path, "%v", err)
	}
}

// ParseDuration reads a length of time as a scenario spells it. name says in an error what the value is for.
func ParseDuration(name, text string) (time.Duration, error) {
	span, err := parseDuration(name, text)
	if errors.Is(err, errNotATime) {
		err = fmt.Errorf("%s must be %w, not %q", name, err, text)
	}
	return span, err
}

func parseDuration(name, written string) (time.Duration, error) {
	text, negative := strings.CutPrefix(Fold(written), "-")
	if clock := clockTime.FindStringSubmatch(text); clock != nil {
		if clock[3] == "" {
			return 0, fmt.Errorf("%s is ambiguous; write %sm%ss or %[2]sh%[3]sm, counted from the start", written, clock[1], clock[2])
		}
		text = clock[1] + "h" + clock[2] + "m" + clock[3] + "s"
	}
	switch seconds, ok := parseSeconds(text); {
	case !ok:
		return 0, errNotATime
	case negative || seconds < 0:
		return 0, fmt.Errorf("%s cannot be negative: time counts from the start", name)
	case seconds > MaxDuration.Seconds():
		return 0, fmt.Errorf("%s is past the limit of %d days", name, MaxDuration/(24*time.Hour))
	default:
		return time.Duration(math.Round(seconds*1000)) * time.Millisecond, nil
	}
}

// parseSeconds reads a number of seconds, or numbers with units.
func parseSeconds(text string) (seconds float64, ok bool) {
	if seconds, ok = parseNumber(text); ok {
		return seconds, true
	}
	seconds = 0
	for text != "" {
		part := durationPart.FindStringSubmatch(text)
		if part == nil || unitSeconds[part[2]] == 0 {
			return 0, false
		}
		var count float64
		if count, ok = parseNumber(part[1]); !ok {
			return 0, false
		}
		seconds += float64(count * unitSeconds[part[2]])
		text = text[len(part[0]):]
	}
	return seconds, ok
}

// Date is what a clock on the map shows. Its location is always UTC.
type Date struct{ time.Time }

var defaultStart = time.Date(2000, time.June, 21, 12, 0, 0, 0, time.UTC)

var (
	timeOfDay = regexp.MustCompile(`(?:^|[\sT,]+)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?)\s*([AP]M)?\s*(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?$`)
	datePart  = regexp.MustCompile(`\d+|[A-Z]{3,}`)
)

// Dates are tried with their parts set apart by single spaces.
var (
	dateLayouts = []string{
		"2006 1 2", "20060102", "2 1 2006", "1 2 2006",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2006 Jan 2",
		"Mon 2 Jan 2006", "Monday 2 January 2006", "Mon Jan 2 2006", "Monday January 2 2006",
	}
	timeLayouts = []string{"15:04", "15:04:05", "3:04PM", "3:04:05PM"}
)

// dateReadings returns the days and the times of day that text can mean. A part that is left out is that of fallback.
func dateReadings(text string, fallback time.Time, layouts []string) (days, clocks []time.Time) {
	text = strings.ToUpper(text)
	days, clocks = []time.Time{fallback}, []time.Time{fallback}
	clock := timeOfDay.FindStringSubmatch(text)
	if clock != nil {
		clocks = readings(clock[1]+clock[2], timeLayouts)
		text = strings.TrimSuffix(text, clock[0])
	}
	if text != "" || clock == nil {
		days = readings(strings.Join(datePart.FindAllString(text, -1), " "), layouts)
	}
	return days, clocks
}

// onDay returns one day at another's time of day.
func onDay(day, clock time.Time) time.Time {
	return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, time.UTC)
}

func (date *Date) read(d *decoder, n *node, path string) {
	days, clocks := dateReadings(n.text, defaultStart, dateLayouts)
	switch {
	case len(days) == 0 || len(clocks) == 0:
		d.wrong(n, path, "a date and time, such as 2027-06-14 07:30")
	case len(days) > 1:
		d.fault(n, path, "the date in %v is ambiguous; write %s or %s", n, days[0].Format(time.DateOnly), days[1].Format(time.DateOnly))
	default:
		date.Time = onDay(days[0], clocks[0])
	}
}

// readings returns the different times that text can mean.
func readings(text string, layouts []string) []time.Time {
	var times []time.Time
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil && (times == nil || !t.Equal(times[0])) {
			times = append(times, t)
		}
	}
	return times
}
