package validate

import (
	"fmt"
	"slices"
	"strings"

	"picket"
	"picket/trace"
)

// meeting is one row of Morrissey's Table 7-1: a squad meets a leader and one fire team at 150 m.
type meeting struct {
	// squad and section are the two sides' levels of skill and morale, from 1 to 4.
	squad, section, mortars int
	// swapped gives the squad the other colour, the other end of the map and the second place in the file.
	swapped bool
}

// testGround is after Figure 7-3, and the same from either end: low rocks to fight from, a
// tall one behind them, and rocks to move among that lie thick in the west and thin in the east.
func testGround() string {
	var rocks, walls []string
	rock := func(x, y, width, depth int) {
		rocks = append(rocks, fmt.Sprintf("{x: %d, y: %d, width: %d, depth: %d, height: 2.5}", x, y, width, depth))
	}
	for _, end := range []int{-1, 1} {
		walls = append(walls, fmt.Sprintf("{line: [[-14, %d], [40, %[1]d]], height: 0.9}", 74*end))
		rock(-2, 110*end, 44, 4)
		for i := range 9 {
			rock(-30-i*i*7%20, (100-11*i-5)*end, 7, 6)
			rock(-52-i*5%14, (100-11*i)*end, 6, 6)
		}
		rock(70, 40*end, 5, 5)
		rock(15, 140*end, 12, 5)
		rock(-20, 160*end, 12, 5)
	}
	return fmt.Sprintf("map: {draw: {size: [400, 520], buildings: [%s], walls: [%s]}}\n", strings.Join(rocks, ", "), strings.Join(walls, ", "))
}

func (m meeting) scenario() string {
	unit := func(name, side string, level, end, size int, keys string) string {
		var positions []string
		for _, p := range [][2]int{{2, 84}, {0, 81}, {4, 78}, {-4, 78}, {8, 78}, {-4, 119}, {0, 116}, {-8, 116}, {4, 116}}[:size] {
			positions = append(positions, fmt.Sprintf("[%d, %d]", p[0], p[1]*end))
		}
		return fmt.Sprintf("  %s: {side: %s, skill: %s, morale: %s, expects_contact: very likely, positions: [%s], mission: {attack: [0, %d]}, %s}\n",
			name, side, []string{"untrained", "trained", "veteran", "elite"}[level-1], []string{"low", "average", "good", "high"}[level-1],
			strings.Join(positions, ", "), -79*end, keys)
	}
	sides, end := []string{"blue", "red"}, -1
	if m.swapped {
		sides, end = []string{"red", "blue"}, 1
	}
	units := []string{
		unit("squad", sides[0], m.squad, end, 9, fmt.Sprintf("type: squad, mortars: %d", m.mortars)),
		unit("section", sides[1], m.section, -end, 5, "elements: [team]"),
	}
	if m.swapped {
		slices.Reverse(units)
	}
	return testGround() + "duration: 150s\ncasualties: false\nunits:\n" + strings.Join(units, "")
}

// step is something that a commander recognised, chose or did, and when.
type step struct {
	what    string
	seconds float64
}

// story is the steps of one commander, without repeats.
type story []step

// meetingRun is the stories of both commanders.
type meetingRun struct{ squad, section story }

const (
	mortars   = "mortars"
	reinforce = "second team to support"
	flank     = "second team to assault"
	rejected  = " rejected"
)

func watchMeeting(simulation *picket.Simulation) (r meetingRun, err error) {
	roster := simulation.Roster()
	for err == nil && !simulation.Done() {
		// Nothing that the table speaks of comes after this.
		if r.squad.when(flank) < simulation.Seconds() && r.section.when(trace.Defend) < simulation.Seconds() {
			break
		}
		err = simulation.Step()
		r.note(roster, simulation.Events())
	}
	return r, err
}

func (r *meetingRun) note(roster []trace.Person, events []trace.Event) {
	for _, e := range events {
		what, secondTeam := e.Detail, e.Other >= 0 && roster[e.Other].Name == "squad/6"
		switch {
		case e.Kind == trace.Rejected:
			what += rejected
		case e.Kind == trace.CallForFire:
			what = mortars
		case e.Kind == trace.Assigned && secondTeam && e.Detail == "support":
			what = reinforce
		case e.Kind == trace.Assigned && secondTeam && e.Detail == "assault":
			what = flank
		case e.Kind != trace.Verdict && e.Kind != trace.Course:
			continue
		}
		if s := map[string]*story{"squad/1": &r.squad, "section/1": &r.section}[roster[e.Who].Name]; s != nil && (len(*s) == 0 || (*s)[len(*s)-1].what != what) {
			*s = append(*s, step{what, float64(e.Step) / trace.StepsPerSecond})
		}
	}
}

// only returns the steps that are among some.
func (s story) only(kinds ...string) (kept []string) {
	for _, step := range s {
		if slices.Contains(kinds, step.what) {
			kept = append(kept, step.what)
		}
	}
	return slices.Compact(kept)
}

// decisions returns the courses that he chose, his calls for mortars and what he did with his second team.
func (s story) decisions() []string {
	return s.only(trace.Assault, trace.SupportByFire, trace.BreakContact, trace.Defend, mortars, reinforce, flank)
}

// firstVerdict returns how he first judged the fight.
func (s story) firstVerdict() string {
	return append(s.only("winning", "stalemate", "losing"), "")[0]
}

// when returns the time of a step, or a time after any run.
func (s story) when(what string) float64 {
	if i := slices.IndexFunc(s, func(step step) bool { return step.what == what }); i >= 0 {
		return s[i].seconds
	}
	return 1e9
}

// until returns the story before a time.
func (s story) until(seconds float64) story {
	return slices.DeleteFunc(slices.Clone(s), func(step step) bool { return step.seconds >= seconds })
}
