package moment

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"picket/internal/record"
	"picket/internal/rewrite"
	"picket/internal/setup"
	"picket/scenario"
)

func (w *writer) until() {
	if w.setup.Until == nil {
		return
	}
	rewrite.Put(w.root, "until", nil)
	if holds, _ := w.setup.Until.Holds(w.world.Facts()); holds {
		w.lose("The end condition %q, which already holds.", w.setup.Until)
	} else if text, ok := w.condition(w.setup.Until.String()); ok {
		rewrite.Put(w.root, "until", rewrite.Word(text))
	}
}

// clockTerm finds the word time, and what may look like it: a field, or a part of a name.
var clockTerm = regexp.MustCompile(`(?i)"[^"]*"|'[^']*'|[.\pL\pN_]+`)

// condition rewrites one so that the time and the counts so far still count.
func (w *writer) condition(text string) (again string, ok bool) {
	again, ok = clockTerm.ReplaceAllStringFunc(text, func(term string) string {
		if strings.EqualFold(term, "time") {
			return plus(term, record.Seconds(w.world.Now))
		}
		return term
	}), true
	again = rewrite.ReplaceNames(again, "units", func(use rewrite.Use) string {
		i := slices.IndexFunc(w.setup.Units, func(u setup.Unit) bool { return scenario.Fold(u.Name) == scenario.Fold(use.Name) })
		if i < 0 {
			return use.Text
		}
		term := w.unitTerm(i, use)
		ok = ok && term != ""
		return term
	})
	if ok = ok && len(again) <= scenario.MaxText; !ok {
		w.lose("The condition %q, and what it brings about: it cannot be asked of the units that are left.", text)
	}
	return again, ok
}

// unitTerm returns what stands for a fact about a unit, or "" if nothing can.
func (w *writer) unitTerm(i int, use rewrite.Use) string {
	f, gone, field := &w.facts[i], w.left(i) == nil, strings.ToLower(use.Field)
	past := map[string]int{"members": f.Dead + f.Surrendered, "dead": f.Dead, "surrendered": f.Surrendered, "shots": f.Shots, "fratricide": f.Fratricide, "wounded": f.Wounded}
	ended := f.Mission != "active" && (gone || !w.awaitsOrder(i))
	switch {
	case field == "mission" && ended:
		return strconv.Quote(f.Mission)
	case field == "mission_seconds" && ended:
		return fmt.Sprint(f.MissionSeconds)
	case field == "mission_seconds" && !w.awaitsOrder(i):
		return plus(use.Text, f.MissionSeconds)
	case !gone && field == "unhurt":
		return plus(use.Text, -float64(f.Wounded))
	case !gone:
		return plus(use.Text, float64(past[field]))
	case field == "contact":
		return "false"
	case field == "":
		return ""
	}
	return strconv.Itoa(past[field])
}

func (w *writer) awaitsOrder(unit int) bool {
	for i, event := range w.setup.Events {
		if event.Incident == nil && event.Unit == unit && !w.world.Fired[i] {
			return true
		}
	}
	return slices.ContainsFunc(w.world.Orders, func(h setup.Happening) bool { return h.Incident == nil && h.Unit == unit })
}

func plus(term string, amount float64) string {
	if amount == 0 {
		return term
	}
	return "(" + term + " + " + strconv.FormatFloat(amount, 'f', -1, 64) + ")"
}
