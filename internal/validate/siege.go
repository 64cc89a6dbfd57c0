package validate

import (
	"fmt"
	"slices"
	"strings"

	"picket"
	"picket/trace"
)

// siege is a three-storey house with so many defenders, and a squad that comes from the south to clear it.
func siege(defenders int) string {
	return fmt.Sprintf(`
map: {draw: {size: [200, 300], buildings: [{name: house, x: 0, y: 0, width: 18, depth: 13, levels: 3}]}}
duration: 15m
until: units.guard.mission != 'active' or units.alpha.mission != 'active'
units:
  guard: {side: red, size: %d, at: {building: house}, mission: {defend: {building: house}, threat: south}}
  alpha: {side: blue, type: squad, at: [0, -140]}
events: [{at: 40s, order: alpha, mission: {clear: house}}]
`, defenders)
}

// tally compares how often an option was drawn with the sum of its probabilities.
type tally struct{ drawn, expected, variance float64 }

// siegeRun is what the defenders did in one run.
type siegeRun struct {
	// position is the leader's first.
	position string
	// draws is by option, over all that were not certain.
	draws map[string]tally
	// timely and untimely are the choices in which a grenade was an option, at its proper moment and at others.
	timely, untimely share
	// The sentry reported before anyone had come in, and then went to the room that he was called to.
	reported, retasked bool
	// announced and silent are the retreats from a room with a partner in it, and how many he followed.
	announced, silent share
	// lasted is the defenders' mean seconds in action after the first attacker came in, and hits those that they scored.
	lasted, hits float64
	// inside is the seconds from then until the run ended.
	inside float64
}

// siegeWatch is the umpire's memory of a run. People are numbered from the defenders.
type siegeWatch struct {
	siegeRun
	defenders int32
	// rooms is where each defender is, and out when he died or gave up.
	rooms    []string
	out      []int32
	entered  int32
	calledTo *trace.Event
	retreats []retreat
}

type retreat struct {
	who, partner, step  int32
	announced, followed bool
}

func watchSiege(simulation *picket.Simulation) (_ siegeRun, err error) {
	count := simulation.Summary().Units["guard"].Members
	w := siegeWatch{siegeRun: siegeRun{draws: map[string]tally{}}, defenders: int32(count), rooms: make([]string, count), out: make([]int32, count)}
	var frame *trace.Frame
	for err == nil && !simulation.Done() {
		err = simulation.Step()
		frame = simulation.Frame()
		for i := range frame.Events {
			w.noteEvent(&frame.Events[i])
		}
		for i := range frame.Decisions {
			if frame.Decisions[i].Who < w.defenders {
				w.noteDecision(&frame.Decisions[i])
			}
		}
	}
	w.inside = float64(frame.Step-w.entered) / trace.StepsPerSecond
	for _, out := range w.out {
		if out == 0 {
			out = frame.Step
		}
		w.lasted += float64(max(out-w.entered, 0)) / trace.StepsPerSecond / float64(count)
	}
	for _, r := range w.retreats {
		if r.announced {
			w.announced.add(r.followed)
		} else {
			w.silent.add(r.followed)
		}
	}
	return w.siegeRun, err
}

func (w *siegeWatch) noteEvent(e *trace.Event) {
	const soon = 4 * trace.StepsPerSecond
	sentry := w.defenders - 1
	if e.Who >= w.defenders {
		if e.Kind == trace.Enter && w.entered == 0 {
			w.entered = e.Step
		} else if e.Kind == trace.Hit && e.Other < w.defenders {
			w.hits++
		}
		return
	}
	switch e.Kind {
	case trace.Position:
		if e.Who == 0 && w.position == "" {
			w.position = e.Detail
		}
		w.retasked = w.retasked || e.Who == sentry && w.calledTo != nil && e.To.Dist(w.calledTo.To) < 10 && strings.HasSuffix(e.Detail, " in "+w.rooms[0])
	case trace.Report:
		w.reported = w.reported || e.Who == sentry && e.Other >= w.defenders && w.entered == 0
	case trace.Enter:
		w.rooms[e.Who] = e.Detail
	case trace.Surrender, trace.Abandon, trace.Hit:
		if w.out[e.Who] == 0 && e.Detail != "mobility wound" {
			w.out[e.Who] = e.Step
		}
	case trace.Call:
		if e.Detail == "defend" && e.Other == sentry {
			called := *e
			w.calledTo = &called
		}
		for i := range w.retreats {
			r := &w.retreats[i]
			r.announced = r.announced || e.Detail == "falling back" && r.who == e.Who && e.Step-r.step < soon
		}
	case trace.Retreat:
		if i := slices.IndexFunc(w.retreats, func(r retreat) bool { return r.partner == e.Who && e.Step-r.step < soon }); i >= 0 {
			w.retreats[i].followed = true
			return
		}
		for partner, room := range w.rooms {
			if int32(partner) != e.Who && room == w.rooms[e.Who] && w.out[partner] == 0 {
				w.retreats = append(w.retreats, retreat{who: e.Who, partner: int32(partner), step: e.Step})
			}
		}
	}
}

func (w *siegeWatch) noteDecision(d *trace.Decision) {
	timely := slices.ContainsFunc(d.Demons, func(demon trace.Demon) bool {
		return slices.Contains(demon.Terms, trace.Term{Name: "the moment for a grenade", Value: 1})
	})
	for _, goal := range d.Goals {
		for _, option := range goal.Options {
			if goal.Since != d.Step || option.Chance == 0 || option.Chance == 1 {
				continue
			}
			t, drawn := w.draws[option.Name], option.Name == goal.Name
			if t.expected, t.variance = t.expected+option.Chance, t.variance+option.Chance*(1-option.Chance); drawn {
				t.drawn++
			}
			if w.draws[option.Name] = t; option.Name == "throw-grenade" && timely {
				w.timely.add(drawn)
			} else if option.Name == "throw-grenade" {
				w.untimely.add(drawn)
			}
		}
	}
}
