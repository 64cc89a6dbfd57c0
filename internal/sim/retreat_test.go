package sim

import (
	"slices"
	"testing"

	"picket/mind"
	"picket/trace"
)

func TestAnOutfoughtSquadBreaksContactBehindSmoke(t *testing.T) {
	// He is made bold, so that the test is of the drill and not of where he draws the line.
	s := load(t, `
map:
  draw:
    size: [600, 800]
    walls: [{line: [[-60, -2], [60, -2]], height: 1}, {line: [[-60, 148], [60, 148]], height: 1}]
    woods: [{x: 0, y: -115, width: 300, depth: 200}]
parameters: {leader.too_pinned: 2.1, leader.tolerance.untrained: 2, leader.tolerance.elite: 2}
duration: 6m
casualties: false
units:
  blue: {type: squad, at: [0, -5], facing: north, formation: line}
  red: {side: red, size: 5, skill: elite, at: [0, 150], facing: south, formation: line, mission: {defend: [0, 150], facing: south}}
`)
	const runs = 8
	var decided, screened, away int
	for seed := range uint64(runs) {
		w := start(t, s, Options{Seed: seed})
		breaks := func(e trace.Event) bool {
			return e.Kind == trace.Course && e.Who == 0 && e.Detail == trace.BreakContact
		}
		for !w.Ended && !slices.ContainsFunc(w.frame.Events, breaks) {
			step(t, w)
		}
		tally(&decided, !w.Ended)
		before, _ := middle(w, 0, w.Units[0].End)
		smoke := only(runUntil(t, w, w.Now+120*mind.Second), trace.Smoke)
		tally(&screened, slices.ContainsFunc(smoke, func(e trace.Event) bool { return e.Who < w.Units[0].End && e.To.Y > e.At.Y }))
		after, _ := middle(w, 0, w.Units[0].End)
		tally(&away, after.Y < before.Y-50)
	}
	wantShare(t, "the commander chose to break contact", decided, runs, 0.5)
	wantShare(t, "smoke went toward the enemy", screened, runs, 0.5)
	wantShare(t, "the squad got away", away, runs, 0.5)
}
