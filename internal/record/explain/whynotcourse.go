package explain

import (
	"fmt"
	"slices"

	"picket/trace"
)

// courses are the courses of action, in a leader's order of preference.
var courses = []string{trace.Assault, trace.SupportByFire, trace.BreakContact, trace.Defend}

// courseNamed returns the course of action that an option stands for, or "".
func courseNamed(option string) string {
	if sameWord(option, "attack") {
		return trace.Assault
	}
	if i := slices.IndexFunc(courses, func(course string) bool { return sameWord(course, option) }); i >= 0 {
		return courses[i]
	}
	return ""
}

// addCourse answers for a course of action. A goal may have the same name, as
// when the mission is to attack: in a fight the question is about the course.
func (w *WhyNot) addCourse(course string, a *Appraisal) {
	if a == nil {
		w.Reasons = append(w.Reasons, fmt.Sprintf("Only a leader in a fight weighs the course of action %q, and he was not one.", course))
		return
	}
	w.Chosen = a.Course == course
	w.Reasons = append(a.fate(course), w.Reasons...)
}

// fate tells what became of a course when he last thought, and where his awareness stands.
func (a *Appraisal) fate(course string) []string {
	var lines []string
	weighed := slices.IndexFunc(a.Weighed, func(w trace.Weighed) bool { return w.Course == course })
	taken := slices.IndexFunc(a.Weighed, func(w trace.Weighed) bool { return w.Rejected == "" })
	switch {
	case weighed >= 0:
		w, outcome := a.Weighed[weighed], "found that it would work"
		if w.Rejected != "" {
			outcome = "rejected it: " + w.Rejected
		}
		lines = append(lines, fmt.Sprintf("He thought the course %q through at %s and %s.", course, clock(a.Considered), outcome)+
			sentence(" Its figures: ", figures(w.Terms)))
	case a.Course == course:
	case taken >= 0 && slices.Index(courses, a.Weighed[taken].Course) < slices.Index(courses, course):
		lines = append(lines, fmt.Sprintf("He did not reach the course %q at %s: he prefers %q, and took that.",
			course, clock(a.Considered), a.Weighed[taken].Course))
	case !a.OutsideCircle:
		lines = append(lines, fmt.Sprintf("He did not weigh the course %q: his awareness is inside the circle.", course))
	case a.Quadrant != course:
		lines = append(lines, fmt.Sprintf("He did not weigh the course %q: his awareness lies in another quadrant.", course))
	default:
		lines = append(lines, fmt.Sprintf("His awareness calls for the course %q, but he has not thought it through yet.", course))
	}
	if a.Course != "" {
		lines = append(lines, fmt.Sprintf("His course has been %q since %s.", a.Course, clock(a.Since)))
	}
	return append(lines, a.againstCircle(), a.inQuadrant())
}
