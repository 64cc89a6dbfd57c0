package sim

import (
	"math"
	"testing"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// weightOn returns the suppression that one round at the second person brings him.
func weightOn(w *World) float64 {
	w.setup.Casualties = false
	volley(w, 1, 1)
	return float64(w.Senses[1].Sounds[0].Weight)
}

func TestSuppressionIsSharedAndCoverCountsByDirection(t *testing.T) {
	const yards150 = 137.16
	alone := weightOn(rifleRange(t, "", yards150, ""))
	if want := 0.207 * 0.625; math.Abs(alone/want-1) > 0.01 {
		t.Errorf("one trained M4 round gives %v, want %v", alone, want)
	}
	if shared := weightOn(rifleRange(t, "", yards150, "  others: {side: red, size: 3, at: [8, 137]}")); math.Abs(4*shared/alone-1) > 1e-6 {
		t.Errorf("%v among four, %v alone", shared, alone)
	}
	front := weightOn(rifleRange(t, "walls: [{line: [[-5, 136.5], [5, 136.5]], height: 0.8}]", yards150, ""))
	behind := weightOn(rifleRange(t, "walls: [{line: [[-5, 138], [5, 138]], height: 0.8}]", yards150, ""))
	if front > 0.8*alone || behind != alone {
		t.Errorf("%v behind a wall and %v in front of one, against %v", front, behind, alone)
	}
}

func TestHeavyFirePinsAndSlowsReturnFire(t *testing.T) {
	fight := func(inert string) (*World, []trace.Event) {
		w := start(t, load(t, `
map: {draw: {size: [600, 600], walls: [{line: [[-15, 1], [15, 1]], height: 0.9}]}}
duration: 60s
casualties: false
units:
  target: {at: [0, 0], facing: north, formation: line, mission: {defend: [0, 0]}}
  guns: {side: red, weapons: PKM, inert: `+inert+`, at: [0, 120], facing: south, mission: {defend: [0, 120]}}
`), Options{Seed: 1})
		return w, finish(t, w)
	}
	free, _ := fight("true")
	pinned, events := fight("false")
	if suppression := pinned.Minds[1].Nerve.Suppression; suppression < 1 || 3*pinned.Units[0].Shots > free.Units[0].Shots {
		t.Errorf("suppression %v; %d shots against %d", suppression, pinned.Units[0].Shots, free.Units[0].Shots)
	}
	if hits := only(events, trace.Hit); len(hits) != 0 {
		t.Errorf("with casualties off: %v", hits)
	}
}

func TestAmmunitionRunsOut(t *testing.T) {
	w := start(t, load(t, openGround+`duration: 3m
casualties: false
weapons: {M4: {rounds: 6}}
units:
  rifleman: {type: person, at: [0, 0], mission: {defend: [0, 0]}}
  enemy: {side: red, type: person, inert: true, at: [0, 40]}
`), Options{})
	if finish(t, w); w.Units[0].Shots != 6 || w.Bodies[0].Rounds != 0 {
		t.Errorf("%d shots, %d left", w.Units[0].Shots, w.Bodies[0].Rounds)
	}
}

func TestABarrageComesOnceAndSuppressesWhoeverIsUnderIt(t *testing.T) {
	w := start(t, load(t, openGround+`duration: 20s
casualties: false
sides: {blue: {neutral: [red]}}
units:
  caller: {type: person, mortars: 1, at: [0, 0]}
  under: {side: red, type: person, at: [0, 200]}
`), Options{})
	w.callForFire(0, geo.Vec{Y: 200})
	w.callForFire(0, geo.Vec{})
	impacts := only(finish(t, w), trace.Impact)
	if len(impacts) != 9 || impacts[0].Step < 5*mind.Second || w.Minds[1].Nerve.Suppression < 1.5 || w.Minds[1].Nerve.Shock == 0 || w.Minds[0].Nerve.Suppression != 0 {
		t.Errorf("%d impacts; under them %+v", len(impacts), w.Minds[1].Nerve)
	}
}

func TestSmokeHidesForAWhile(t *testing.T) {
	w := start(t, load(t, openGround+`duration: 80s
casualties: false
units:
  watcher: {at: [0, 0], size: 2, mission: {defend: [0, 0]}}
  other: {side: red, type: person, inert: true, at: [0, 60]}
`), Options{})
	runUntil(t, w, 100)
	w.throwSmoke(0, geo.Vec{Y: 60})
	runUntil(t, w, 500)
	lastSeen := w.Minds[0].Contact(2).When
	if finish(t, w); lastSeen > 150 || w.Minds[0].Contact(2).When < 600 {
		t.Errorf("seen at step %d while it lasted, and at %d afterwards", lastSeen, w.Minds[0].Contact(2).When)
	}
}
