package explain

import "picket/trace"

// Gauges are a person's four gauges, with the words for them.
type Gauges struct {
	trace.Gauges
	// State is "fighting", "suppressed" or "pinned down", by his effectiveness. A civilian is "free to act" in place of the first.
	State   string `json:"state"`
	InShock bool   `json:"in_shock"`
}

// gaugesOf returns nil for a mind that keeps none, which shows in a morale of 0.
func gaugesOf(g trace.Gauges) *Gauges {
	if g == (trace.Gauges{}) {
		return nil
	}
	state := "pinned down"
	switch {
	case g.Effectiveness >= 0.5:
		state = "fighting"
	case g.Effectiveness >= 0.2:
		state = "suppressed"
	}
	return &Gauges{g, state, g.Shock > 0}
}

func (d *Decision) writeGauges(p page, armed bool) {
	g := d.Gauges
	if g == nil {
		return
	}
	var stuck, shocked string
	if g.Suppression >= 1 {
		stuck = "too much to move"
	}
	if g.InShock {
		shocked = "in shock, and can do nothing"
	}
	p.heading("His state at %s", clock(d.Seconds))
	p.line("Effectiveness:\t%.2f of 1: %s", g.Effectiveness, g.State)
	p.line("Suppression:\t%.2f %s", g.Suppression, joinSome(": ", "of 2", stuck))
	p.line("Morale:\t%.2f of 1", g.Morale)
	p.line("Shock:\t%.2f %s", g.Shock, joinSome(": ", "of 1", shocked))
	if armed {
		p.line("Rounds left:\t%d", d.Rounds)
	}
}
