package sim

import (
	"fmt"
	"testing"

	"picket/mind"
	"picket/trace"
)

func TestAnAmbushHoldsItsFireAndThenSprings(t *testing.T) {
	longOnOneGoroutine(t)
	// The enemy has only pistols, so that nothing but his coming close can set it off.
	const text = `
map: {draw: {size: [600, 800], walls: [{line: [[-70, 3], [70, 3]], height: 1}]}}
duration: 15m
weapons: {pistol: {range: 20}}
until: units.blue.mission != 'active'
units:
  blue: {type: %s, at: [0, 0], facing: north, formation: line, mission: {%s: [0, 0], facing: north}}
  red: {side: red, type: squad, weapons: pistol, at: [-280, 30], mission: {move: [280, 30]}}
`
	// opening returns the range of the first shot, and how many fired in the ten seconds from it.
	opening := func(w *World) (distance float64, shooters int) {
		for !w.Ended && w.Units[0].Shots == 0 {
			step(t, w)
		}
		distance = 1000
		for _, blue := range w.Bodies[:w.Units[0].End] {
			for _, red := range w.Bodies[w.Units[0].End:] {
				distance = min(distance, blue.At.Dist(red.At.Vec))
			}
		}
		fired := map[int32]bool{}
		for _, e := range only(runUntil(t, w, w.Now+10*mind.Second), trace.Shot) {
			fired[e.Who] = true
		}
		return distance, len(fired)
	}
	const runs = 5
	for _, unit := range []string{"squad", "platoon"} {
		var held, sprung, done, early int
		for seed := range uint64(runs) {
			w := start(t, load(t, fmt.Sprintf(text, unit, "ambush")), Options{Seed: seed})
			distance, shooters := opening(w)
			finish(t, w)
			tally(&held, distance < 55)
			tally(&sprung, shooters >= 4)
			tally(&done, w.Units[0].Status == mind.Done)
			distance, _ = opening(start(t, load(t, fmt.Sprintf(text, unit, "defend")), Options{Seed: seed}))
			tally(&early, distance > 70 && distance < 300)
		}
		wantShare(t, unit+" held its fire", held, runs, 0.8)
		wantShare(t, unit+" opened fire together", sprung, runs, 0.6)
		wantShare(t, unit+" was done", done, runs, 0.8)
		wantShare(t, unit+" fired from afar when told only to defend", early, runs, 0.8)
	}
}
