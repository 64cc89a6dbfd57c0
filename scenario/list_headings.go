package scenario

import (
	"slices"
	"strings"
	"unicode"
)

// headings gives planners' names for each column. Where a list has two for one key, the earlier name wins.
var headings = []struct{ key, names string }{
	{"at", "at, scenario time, exercise time, game time, sim time, inject time, event time, time, start time, start, " +
		"offset, time offset, elapsed, elapsed time, relative time, h+, t+, h hour, clock, clock time, time of day, local time, date time, date and time, dtg, date time group, timestamp"},
	{"date", "date, day, inject date, event date"},
	{"when", "when, condition, trigger, trigger condition, if"},
	{"type", "type, event type, inject type, kind, event, action, inject, effect, incident, category, what"},
	{"place", "location, place, where, near, site, location name, place name, position, target, area"},
	{"lat", "lat, latitude"}, {"lon", "lon, long, lng, longitude"}, {"x", "x"}, {"y", "y"},
	{"radius", "radius"},
	{"risk", "risk, risk level, severity, danger"},
	{"for", "for, duration, lasts, length"},
	{"by", "by, side, actor, faction, blamed, blame"},
	{"cost", "cost"},
	{"from", "from, origin, starts at"},
	{"told", "told, people told, audience"},
	{"order", "order, unit, tasked unit, callsign"},
	{"mission", "mission, task, orders"},
	{"change", "change, changes"},
	{"hazard", "hazard"}, {"repair", "repair"}, {"rumour", "rumour, rumor"},
}

// remarks are the usual columns of free text.
var remarks = strings.Split("serial, ser, no, nr, number, id, item, line, event no, inject no, serial no, title, name, description, event description, "+
	"details, summary, remarks, notes, comments, expected action, expected response, objective, to, method, mode, status, phase, owner, controller", ", ")

// headingWords is the form in which headings are compared, as a list of words.
func headingWords(heading string) []string {
	return strings.FieldsFunc(strings.NewReplacer("+", "+ ", "%", " %", " +", "+ ").Replace(Fold(heading)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+' && r != '%'
	})
}

// column is a heading that is understood.
type column struct {
	key, name string
	// rank orders the names of one key.
	rank, index int
	// words are all those of the heading, and unit is any among them that gives the unit of its numbers.
	words []string
	unit  string
}

var columnsByName = func() map[string]column {
	columns := map[string]column{}
	for _, heading := range headings {
		for rank, name := range strings.Split(heading.names, ", ") {
			columns[squeeze(name)] = column{key: heading.key, name: name, rank: rank}
		}
	}
	return columns
}()

func isUnit(word string) bool { return unitSeconds[word] > 0 || unitMetres[word] > 0 || word == "%" }

// readHeading understands a name that may be followed by a unit, or by anything in brackets.
func readHeading(heading string) (c column, ok bool) {
	if len(heading) > MaxName {
		return c, false
	}
	before, _, _ := strings.Cut(strings.ReplaceAll(Fold(heading), "[", "("), "(")
	name := headingWords(before)
	for c, ok = columnsByName[strings.Join(name, "")]; !ok && len(name) > 1; c, ok = columnsByName[strings.Join(name, "")] {
		if last := name[len(name)-1]; !isUnit(last) && last != "in" && !slices.Contains(offsetWords, last) && !slices.Contains(clockWords, last) {
			break
		}
		name = name[:len(name)-1]
	}
	c.words = headingWords(heading)
	// In h:mm and "H hour", h is no unit.
	if rest := c.words[len(name):]; !strings.Contains(heading, ":") {
		if i := slices.IndexFunc(rest, isUnit); i >= 0 {
			c.unit = rest[i]
		}
	}
	return c, ok
}

func isRemark(heading string) bool {
	return slices.Contains(remarks, strings.Join(headingWords(heading), " "))
}

func knownHeading(heading string) bool {
	_, ok := readHeading(heading)
	return ok || len(heading) <= MaxName && isRemark(heading)
}
