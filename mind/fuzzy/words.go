package fuzzy

import (
	"slices"
	"strings"
)

// peek returns a word that is still to be read, or "" past the end.
func (r *ruleReader) peek(ahead int) string {
	if ahead < len(r.words) {
		return r.words[ahead]
	}
	return ""
}

func (r *ruleReader) take(wanted string) string {
	word := r.peek(0)
	if word == "" {
		r.unexpected(wanted)
	} else {
		r.words = r.words[1:]
	}
	return word
}

func (r *ruleReader) accept(keyword string) bool {
	found := strings.EqualFold(r.peek(0), keyword)
	if found {
		r.words = r.words[1:]
	}
	return found
}

func (r *ruleReader) expect(keyword, wanted string) {
	if !r.accept(keyword) {
		r.unexpected(wanted)
	}
}

func (r *ruleReader) unexpected(wanted string) {
	if len(r.words) == 0 {
		r.abandon("the rule ends where it needs %s", wanted)
	} else {
		r.abandon("the rule has %s where it needs %s", quote(r.words[0]), wanted)
	}
}

func (r *ruleReader) abandon(format string, args ...any) {
	if !r.lost {
		r.fault(r.line, format, args...)
	}
	r.lost, r.words = true, nil
}

var ruleKeywords = []string{"if", "is", "and", "or", "then", "with"}

func isKeyword(word string) bool {
	return word == "(" || word == ")" || slices.Contains(ruleKeywords, strings.ToLower(word))
}
