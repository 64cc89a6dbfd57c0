package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

func (d *Decision) writeWinners(p page) {
	if len(d.Demons) == 0 {
		return
	}
	p.heading("Why (each behaviour or stress is a demon; the loudest get his resources first)")
	for i := range d.Demons {
		demon := &d.Demons[i]
		if parent := d.demon(demon.Parent); (demon.Acted || demon.pressing()) && (parent == nil || !parent.Acted) {
			d.writeFamily(p, demon, "")
		}
	}
	var drains []string
	for _, r := range d.Resources {
		if drain := joinSome(" and ", share(r.Impaired, "impaired"), share(r.Used, "used")); drain != "" {
			drains = append(drains, r.Name+" "+drain)
		}
	}
	p.line("Resources: %s.", cmp.Or(strings.Join(drains, ", "), "all free"))
}

// writeFamily writes a demon that acted and, indented, the children that acted for it.
func (d *Decision) writeFamily(p page, demon *Demon, indent string) {
	arrow := ""
	if indent != "" {
		arrow = "-> "
	}
	title, grounds := joinSome(" ", demon.title(), demon.handicap()), figures(demon.Terms)
	if demon.pressing() {
		title, grounds = title+", a stress", joinSome(", ", grounds, demon.quotedNote())
	}
	p.line("%s%s%s", indent, arrow, joinSome(": ", title, grounds))
	for i := range d.Demons {
		if child := &d.Demons[i]; child.Acted && child.Parent == demon.Name && d.demon(child.Name) == child {
			d.writeFamily(p, child, indent+"  ")
		}
	}
}

func (d *Decision) writeLosers(p page) {
	var lines, unwoken, silent []string
	for i := range d.Demons {
		switch demon := &d.Demons[i]; {
		case demon.Acted, demon.pressing():
		case demon.Outcome == Silent && demon.Note == "":
			silent = append(silent, demon.Name)
		case demon.Outcome == Unwoken:
			unwoken = append(unwoken, fmt.Sprintf("%s (needs %s)", demon.Name, strings.Join(demon.WokenBy, " or ")))
		default:
			lines = append(lines, demon.title()+": "+d.outcome(demon))
		}
	}
	lines = append(lines, sentence("Never woken: ", strings.Join(unwoken, ", ")), sentence("Silent: ", strings.Join(silent, ", ")))
	for i, line := range slices.DeleteFunc(lines, func(line string) bool { return line == "" }) {
		if i == 0 {
			p.heading("What lost, or had nothing to do")
		}
		p.line("%s", line)
	}
}
