package fuzzy

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var decimalComma = regexp.MustCompile(`^[-+]?\d*,\d+([eE][-+]?\d+)?$`)

// numbers reads every word as a number; nan and inf count.
func (r *report) numbers(line int, words []string) ([]float64, bool) {
	numbers := make([]float64, len(words))
	for i, word := range words {
		var err error
		// A word processor turns a hyphen into a minus sign.
		numbers[i], err = strconv.ParseFloat(strings.Replace(word, "\u2212", "-", 1), 64)
		switch {
		case err == nil:
			continue
		case decimalComma.MatchString(word):
			r.fault(line, "%s has a decimal comma; write %s", quote(word), quote(strings.Replace(word, ",", ".", 1)))
		case strings.Contains(word, ","):
			r.fault(line, "%s is not a number; put spaces between numbers, not commas", quote(word))
		default:
			r.fault(line, "%s is not a number", quote(word))
		}
		return nil, false
	}
	return numbers, true
}

// numberSetting reads a setting that has as many numbers as its fallback.
func (r *report) numberSetting(s *section, key, wanted string, fallback ...float64) []float64 {
	e, set := s.setting(key)
	if !set {
		return fallback
	}
	numbers, ok := r.numbers(e.line, strings.Fields(e.value))
	if len(numbers) == len(fallback) {
		return numbers
	}
	if ok {
		r.fault(e.line, "%s takes %s, not %s", key, wanted, quote(e.value))
	}
	return fallback
}

func (r *report) flag(s *section, key string, fallback bool) bool {
	e, set := s.setting(key)
	if !set {
		return fallback
	}
	word, ok := spelling(e.value, []string{"true", "false"})
	if !ok {
		r.fault(e.line, "%s takes true or false, not %s", key, quote(e.value))
		return fallback
	}
	return word == "true"
}

// normSetting returns the norm that a setting names, or nil for none.
func (r *report) normSetting(s *section, key string, norms map[string]norm) (chosen norm, ok bool) {
	e, _ := s.setting(key)
	if e.value == "" || strings.EqualFold(e.value, "none") {
		return nil, true
	}
	name, ok := spelling(e.value, names(norms))
	if !ok {
		r.unknown(e.line, "a supported "+key, e.value, names(norms))
	}
	return norms[name], ok
}

// checkName makes sure that a rule can refer to a variable or a term.
func (r *report) checkName(line int, what, name string) {
	foreign := func(c rune) bool { return !unicode.In(c, unicode.L, unicode.M, unicode.N) && c != '_' && c != '.' }
	switch {
	case name == "":
		r.fault(line, "this %s has no name", what)
	case strings.ContainsRune(strings.ToValidUTF8(name, "\ufffd"), '\ufffd'):
		r.fault(line, "the name %s is not UTF-8 text; save the file as UTF-8", quote(name))
	case strings.ContainsFunc(name, foreign):
		r.fault(line, "%s cannot name a %s: use only letters, digits, _ and .", quote(name), what)
	case hedges[name] != nil || slices.Contains(ruleKeywords, name):
		r.fault(line, "%s cannot name a %s: it has its own meaning in rules", quote(name), what)
	}
}

func finite(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) })
}
