package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"picket/internal/record"
	"picket/trace"
)

func clock(seconds float64) string {
	return record.Clock(int32(math.Round(seconds * trace.StepsPerSecond)))
}

// number keeps three digits, and never rounds a whole part.
func number(x float64) string {
	if math.Abs(x) >= 100 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// share returns a percentage and its words, or nothing for 0 %.
func share(x float64, words string) string {
	if x < 0.005 {
		return ""
	}
	return fmt.Sprintf("%.0f%% %s", 100*x, words)
}

// joinSome joins the parts that are not empty.
func joinSome(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// sentence returns its parts with a full stop, or nothing if there is no body.
func sentence(opening, body string) string {
	if body == "" {
		return ""
	}
	return opening + body + "."
}

func figures(terms []trace.Term) string {
	var parts []string
	for _, t := range terms {
		parts = append(parts, t.Name+" "+number(t.Value))
	}
	return strings.Join(parts, ", ")
}

func (g Goal) scores() string {
	options := slices.Clone(g.Options)
	slices.SortStableFunc(options, func(a, b trace.Option) int { return cmp.Compare(b.Value, a.Value) })
	var terms []trace.Term
	for _, o := range options {
		terms = append(terms, trace.Term{Name: o.Name, Value: o.Value})
	}
	return figures(terms)
}

func (d *Demon) title() string {
	if d.Level == 0 {
		return d.Name
	}
	return fmt.Sprintf("%s (level %s)", d.Name, number(d.Level))
}

func (d *Demon) quotedNote() string {
	if d.Note == "" {
		return ""
	}
	return `"` + d.Note + `"`
}

// outcome says how a demon fared, with its own note.
func (d *Decision) outcome(demon *Demon) string {
	var how string
	switch demon.Outcome {
	case Acted:
		how = joinSome(" ", "acted", demon.handicap())
	case Lacked:
		how = d.shortage(demon)
	case Unwoken:
		how = "not woken by " + strings.Join(demon.WokenBy, " or ")
	default:
		how = string(demon.Outcome)
	}
	return joinSome(", ", how, demon.quotedNote())
}

func (d *Decision) shortage(demon *Demon) string {
	switch rival := d.demon(demon.TakenBy); {
	case rival != nil && rival.Level > demon.Level && !rival.pressing():
		return fmt.Sprintf("out-shrieked for %s by %s", demon.Lacked, rival.title())
	case demon.TakenBy != "":
		return fmt.Sprintf("lacked %s, taken by %s", demon.Lacked, demon.TakenBy)
	}
	return "lacked " + demon.Lacked
}

// handicap says how far below its best a demon acted and what it was short of, or nothing.
func (d *Demon) handicap() string {
	if d.Performance < 0.005 || d.Performance >= 0.995 {
		return ""
	}
	text := "at " + share(d.Performance, "of its best")
	if d.Lacked != "" {
		return text + ", short of " + joinSome(" because of ", d.Lacked, d.TakenBy)
	}
	return text
}
