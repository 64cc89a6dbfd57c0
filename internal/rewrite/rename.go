package rewrite

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"picket/scenario"
)

// Rename gives a new name to the unit, place or group at a path. The orders, missions and conditions that name it follow.
func Rename(text []byte, path, name string) ([]byte, error) {
	if name = strings.TrimSpace(name); name == "" {
		return nil, errors.New("a name cannot be empty")
	}
	section, old, _ := strings.Cut(scenario.Fold(path), ".")
	_, written, _ := scenario.ParseWritten("", text)
	text, err := renameKey(text, path, name)
	for i := 0; i < len(written) && err == nil; i++ {
		w, value := written[i], written[i].Text
		switch named := scenario.Fold(w.Text) == old; {
		// What defines a place may be a name on the map that is the same as its own.
		case strings.HasPrefix(scenario.Fold(w.Path), section+"."+old+"."):
		case IsCondition(w.Path):
			value = ReplaceNames(w.Text, section, func(used Use) string {
				if scenario.Fold(used.Name) != old {
					return used.Text
				}
				return used.With(name)
			})
		case named && section == "units" && orderPath.MatchString(w.Path):
			value = name
		// A bare word that defines a place is a name on the map.
		case named && section == "places" && w.Place && (!strings.HasPrefix(w.Path, "places.") || strings.HasSuffix(w.Path, ".building")):
			value = name
		}
		if value != w.Text {
			text, err = Set(text, w.Path, Word(value))
		}
	}
	return text, err
}

var (
	orderPath     = regexp.MustCompile(`^events\.\d+\.order$`)
	conditionPath = regexp.MustCompile(`^(until|events\.\d+\.when)$`)
	plainName     = regexp.MustCompile(`^[\pL_][\pL\pN_]*$`)
	// A quotation comes last, so that nothing inside one is taken for a name.
	nameInCondition = regexp.MustCompile(`(?i)\b(units|places)\s*(?:\.\s*(` + word + `)|\[\s*(` + quotation + `|\d+)\s*\])(?:\s*\.\s*(\w+))?` +
		`|\b((?:risk|occupancy)\s*\(\s*)(` + word + `|` + quotation + `)(\s*[,)])|` + quotation)
)

const word, quotation = `[\pL\pM\pN_]+`, `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`

// IsCondition reports whether the value at a path is a condition about the run.
func IsCondition(path string) bool { return conditionPath.MatchString(path) }

// Use is a unit or a place where a condition names it.
type Use struct {
	// Text is all of it, such as units.alpha.dead. Field is then "dead".
	Text, Name, Field string
	section           string
	before, after     string
}

// With returns the same use of another name.
func (u Use) With(name string) string {
	text := u.section + "[" + strconv.Quote(name) + "]"
	if plainName.MatchString(name) {
		text = u.section + "." + name
	}
	return u.before + strings.TrimSuffix(text+"."+u.Field, ".") + u.after
}

// ReplaceNames rewrites each use in a condition of one of a section, which is "units" or "places".
func ReplaceNames(condition, section string, replace func(Use) string) string {
	return nameInCondition.ReplaceAllStringFunc(condition, func(text string) string {
		m := nameInCondition.FindStringSubmatch(text)
		use := Use{Text: text, Name: cmp.Or(m[2], m[3], m[6]), Field: m[4], section: cmp.Or(strings.ToLower(m[1]), "places"), before: m[5], after: m[7]}
		if use.Name == "" || use.section != section {
			return text
		}
		if quote := use.Name[0]; quote == '"' || quote == '\'' {
			use.Name = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`).Replace(use.Name[1 : len(use.Name)-1])
		}
		return replace(use)
	})
}
