package fuzzy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"picket/internal/suggest"
)

// Fault is one thing wrong with a file. Lines count from 1.
type Fault struct {
	Line    int
	Message string
}

// Faults is the error that Parse returns: everything wrong with a file, in the order of its lines.
type Faults []Fault

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fmt.Sprintf("line %d: %s", fault.Line, fault.Message)
	}
	return strings.Join(lines, "\n")
}

// report collects faults until it is stopped.
type report struct {
	faults  Faults
	stopped bool
}

func (r *report) fault(line int, format string, args ...any) {
	if r.stopped {
		return
	}
	if len(r.faults) == MaxFaults {
		format, args, r.stopped = "there are more than %d faults; the rest are not listed", []any{MaxFaults}, true
	}
	r.faults = append(r.faults, Fault{line, fmt.Sprintf(format, args...)})
}

// stop records a fault after which others would only mislead.
func (r *report) stop(line int, format string, args ...any) {
	r.fault(line, format, args...)
	r.stopped = true
}

// unknown records that word is not one of the known names.
func (r *report) unknown(line int, what, word string, known []string) {
	if r.stopped {
		return
	}
	const mostListed = 20
	advice := ""
	if closest := suggest.Closest(word, known); closest != "" {
		advice = "; did you mean " + quote(closest) + "?"
	} else if len(known) > 0 && len(known) <= mostListed {
		advice = fmt.Sprintf("; the choices are %.400s", strings.Join(known, ", "))
	}
	r.fault(line, "%s is not %s%s", quote(word), what, advice)
}

// quote shows the start of a piece of the file.
func quote(text string) string {
	const longest = 60
	if len(text) > longest {
		return fmt.Sprintf("%q...", strings.ToValidUTF8(text[:longest], ""))
	}
	return fmt.Sprintf("%q", text)
}

func names[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }
