package fuzzy

import (
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"picket/internal/suggest"
)

const (
	engineSection = "Engine"
	inputSection  = "InputVariable"
	outputSection = "OutputVariable"
	blockSection  = "RuleBlock"
)

var headings = []string{engineSection, inputSection, outputSection, blockSection}

var sectionKeys = map[string][]string{
	engineSection: {"description"},
	inputSection:  {"description", "enabled", "range", "lock-range", "term"},
	outputSection: {"description", "enabled", "range", "lock-range", "term", "aggregation", "defuzzifier", "default", "lock-previous"},
	blockSection:  {"description", "enabled", "conjunction", "disjunction", "implication", "activation", "rule"},
}

// entry is one line of the form "key: value".
type entry struct {
	key, value string
	line       int
}

// section is a heading and the lines beneath it.
type section struct {
	entry
	settings []entry
	items    []entry // terms or rules
}

func (s *section) setting(key string) (entry, bool) {
	if i := slices.IndexFunc(s.settings, func(e entry) bool { return e.key == key }); i >= 0 {
		return s.settings[i], true
	}
	return entry{}, false
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (r *report) decode(file []byte) string {
	if len(file) > MaxBytes {
		r.stop(1, "the file is larger than the limit of %d MiB", MaxBytes>>20)
		return ""
	}
	file, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || slices.Contains(file, 0) {
		r.stop(1, "this is not UTF-8 text; save the file as UTF-8")
		return ""
	}
	return lineEnds.Replace(string(file))
}

// sections splits text at its headings, and checks that each key belongs where it is.
func (r *report) sections(text string) []section {
	var sections []section
	number := 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimRight(strings.Join(strings.Fields(line), " "), "; "); line == "" {
			continue
		}
		key, value, hasColon := strings.Cut(line, ":")
		e := entry{strings.TrimSpace(key), strings.TrimSpace(value), number}
		heading, isHeading := spelling(e.key, headings)
		switch {
		case len(sections) == 0 && (!hasColon || suggest.Closest(e.key, headings) == ""):
			r.stop(number, `an FLL file starts with "Engine:" or "InputVariable:", not %s; other formats, such as FCL and FIS, are not supported`, quote(line))
		case !hasColon:
			r.fault(number, `%s is not of the form "key: value"; a rule takes one line that starts with "rule:", and a comment starts with #`, quote(line))
		case isHeading:
			e.key = heading
			sections = append(sections, section{entry: e})
		case len(sections) == 0 || !r.file(e, &sections[len(sections)-1]):
			// Reading on under the heading that was meant spares a fault for every line of the section.
			r.unknown(number, "a section", e.key, headings)
			e.key = suggest.Closest(e.key, headings)
			sections = append(sections, section{entry: e})
		}
		if r.stopped {
			return nil
		}
	}
	return sections
}

// file puts an entry into its section. It returns false if the entry looks like a misspelt heading.
func (r *report) file(e entry, s *section) bool {
	key, known := spelling(e.key, sectionKeys[s.key])
	earlier, repeated := s.setting(key)
	switch {
	case !known && suggest.Closest(e.key, headings) != "" && !strings.EqualFold(e.key, "rule") && suggest.Closest(e.key, sectionKeys[s.key]) == "":
		return false
	case !known:
		r.unknown(e.line, "a key of "+s.key, e.key, sectionKeys[s.key])
	case key == "description":
	case key == "term" || key == "rule":
		s.items = append(s.items, entry{key, e.value, e.line})
	case repeated:
		r.fault(e.line, "%s is already set on line %d", key, earlier.line)
	default:
		s.settings = append(s.settings, entry{key, e.value, e.line})
	}
	return true
}

// spelling finds a keyword whatever its letter case.
func spelling(word string, keywords []string) (string, bool) {
	if i := slices.IndexFunc(keywords, func(k string) bool { return strings.EqualFold(k, word) }); i >= 0 {
		return keywords[i], true
	}
	return "", false
}
