package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"picket/internal/suggest"
)

// Fault is one thing wrong with a scenario, or a note about it.
type Fault struct {
	File string `json:"file"`
	// Line and Column count from 1. They are 0 for a fault in a --set, and Column is 0 for one in a file of rules.
	Line   int `json:"line"`
	Column int `json:"column"`
	// Path is the value's address, as --set writes it: units.alpha.skill.
	Path    string `json:"path"`
	Message string `json:"message"`
}

// String returns "file:line:column: message".
func (f Fault) String() string {
	if f.Line == 0 {
		return f.File + ": " + f.Message
	}
	if f.Column == 0 {
		return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Message)
}

// Faults is a list of faults, sorted by line.
type Faults []Fault

// Error returns the faults, one to a line.
func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, f := range faults {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// Source says where a value was written.
type Source struct {
	// File is empty for the scenario's own.
	File         string
	Line, Column int
	Path         string
	// Set is the --set that gave the value, if one did.
	Set string
	// Broken means that a fault was reported in this value, so it must not be used.
	Broken bool
}

func (s *Source) locate(at Source) { *s = at }

// Report collects the faults of one file.
type Report struct {
	File   string
	Faults Faults
}

// Add reports a fault in the value written at a source.
func (r *Report) Add(at Source, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if at.Set != "" {
		message = "--set " + at.Set + ": " + message
	}
	r.Faults = append(r.Faults, Fault{cmp.Or(at.File, r.File), at.Line, at.Column, at.Path, message})
}

// full reports whether there are more faults than will be listed.
func (r *Report) full() bool { return len(r.Faults) > MaxFaults }

// Closest returns the name that word was probably meant to be, or "". A file may
// hold thousands of names, so it gives up once there are 200 faults.
func (r *Report) Closest(word string, names []string) string {
	if len(r.Faults) >= 200 {
		return ""
	}
	return suggest.Closest(word, names)
}

// Sorted returns the faults in the order of the file, and then those of other
// files. A fault in a value that is used in several places, through an alias or
// a type, appears once.
func (r *Report) Sorted() Faults {
	cut := r.full()
	r.Faults = r.Faults[:min(len(r.Faults), MaxFaults)]
	other := func(f Fault) string {
		if f.File == r.File {
			return ""
		}
		return f.File
	}
	slices.SortStableFunc(r.Faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(other(a), other(b)), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	seen := map[Fault]bool{}
	r.Faults = slices.DeleteFunc(r.Faults, func(f Fault) bool {
		f.Path = ""
		repeated := seen[f]
		seen[f] = true
		return repeated
	})
	if cut {
		r.Add(Source{}, "this list stops at its limit of %d, and there are more", MaxFaults)
	}
	return r.Faults
}

// Fold returns the form in which names are compared: letter case, spaces at the
// ends, full-width letters and the encoding of accents make no difference.
func Fold(name string) string {
	return strings.ToLower(strings.TrimSpace(norm.NFKC.String(name)))
}

// DidYouMean returns the end of a message about an unknown word: the guess if
// there is one, or else the words allowed if they are few.
func DidYouMean(guess string, allowed []string) string {
	switch {
	case guess != "":
		return fmt.Sprintf("; did you mean %q?", guess)
	case len(allowed) == 0 || len(allowed) > 20:
		return ""
	}
	return "; expected " + series(allowed, "or")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// series writes "a, b or c".
func series(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
