package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// volley fires so many rounds from the first person at the second, healing everyone after each. It counts hits by person and by result.
func volley(w *World, rounds int, steadiness float64) (hits []int, results map[trace.Health]int) {
	hits, results = make([]int, len(w.Bodies)), map[trace.Health]int{}
	for range rounds {
		w.Now, w.Bodies[0].Rounds, w.Bodies[0].Loaded = w.Now+1, 1, 1
		w.fire(0, &mind.Aim{Target: 1, At: w.Bodies[1].At.Vec, Height: 0.875, Steadiness: steadiness})
		for i := range w.Bodies {
			if body := &w.Bodies[i]; body.Health != trace.Unhurt {
				hits[i]++
				results[body.Health]++
				body.Health, body.Posture = trace.Unhurt, trace.Standing
			}
		}
	}
	return hits, results
}

func rifleRange(t *testing.T, draw string, distance float64, others string) *World {
	return start(t, load(t, fmt.Sprintf(`
map: {draw: {size: [600, 600], %s}}
units:
  shooter: {type: person, at: [0, 0]}
  target: {type: person, side: red, at: [0, %g]}
%s`, draw, distance, others)), Options{})
}

func TestHitsFollowFromTheErrorOfAim(t *testing.T) {
	const rounds = 20_000
	for _, c := range [][2]float64{{25, 1}, {100, 1}, {50, 0.5}} {
		hits, results := volley(rifleRange(t, "", c[0], ""), rounds, c[1])
		// A normal error of 16 mrad against a target of 0.5 by 1.75 m.
		sigma := 0.016 * c[0] / c[1] * math.Sqrt2
		want := rounds * math.Erf(0.25/sigma) * math.Erf(0.875/sigma)
		if math.Abs(float64(hits[1])/want-1) > 0.12 {
			t.Errorf("at %v m with steadiness %v: %d hits, want about %.0f", c[0], c[1], hits[1], want)
		}
		for health, share := range map[trace.Health]float64{trace.Dead: 0.35, trace.MobilityWound: 0.325, trace.FirepowerWound: 0.325} {
			if got := float64(results[health]) / float64(hits[1]); math.Abs(got-share) > 0.05 {
				t.Errorf("%v: %.2f of hits", health, got)
			}
		}
	}
}

func TestWallsStopRoundsAndHedgesDoNot(t *testing.T) {
	hitsThrough := func(draw string) int {
		hits, _ := volley(rifleRange(t, draw, 30, ""), 2000, 1)
		return hits[1]
	}
	const line = "[{line: [[-20, 29], [20, 29]], height: %g}]"
	open, low := hitsThrough(""), hitsThrough("walls: "+fmt.Sprintf(line, 1.0))
	if wall, hedge := hitsThrough("walls: "+fmt.Sprintf(line, 3.0)), hitsThrough("hedges: "+fmt.Sprintf(line, 3.0)); wall != 0 || hedge != open || low == 0 || low > open/2 {
		t.Errorf("hits: %d in the open, %d over a low wall, %d through a wall, %d through a hedge", open, low, wall, hedge)
	}
}

// The shooter does not check his fire.
func TestARoundHitsTheFirstPersonInItsWay(t *testing.T) {
	w := rifleRange(t, "", 50, "  friend: {type: person, at: [0, 3]}\nparameters: {weapon.jam: 0, shoot.checks_fire: 0}")
	if hits, _ := volley(w, 200, 1); hits[1] != 0 || hits[2] != 200 || w.Units[0].Fratricide != 200 || w.Units[0].Shots != 200 {
		t.Errorf("hits %v, %+v", hits, w.Units[0])
	}
}

func TestOnlyThoseNearTheFireNoticeIt(t *testing.T) {
	w := rifleRange(t, "walls: [{line: [[-20, 40], [20, 40]], height: 9}]", 20, `
  beside: {type: person, side: red, at: [1.5, 20]}
  wide: {type: person, side: red, at: [8, 20]}
  far: {type: person, side: red, at: [-30, 20]}
  behind: {type: person, side: red, at: [0, 60]}`)
	volley(w, 10, 1)
	beside, wide, far, behind := w.Senses[2].Sounds, w.Senses[3].Sounds, w.Senses[4].Sounds, w.Senses[5].Sounds
	if len(beside) < 8 || beside[0].Noise != mind.NearMiss || len(wide) != 10 || wide[0].Noise != mind.Incoming || len(far)+len(behind) != 0 {
		t.Errorf("sounds: %v beside, %v wide, %d far off, %d behind the wall", beside, wide, len(far), len(behind))
	}
}

// sees reports whether a watcher who faces north, and cannot turn, sees an enemy within ten seconds.
func sees(t *testing.T, draw string, at geo.Vec, watcher, other trace.Posture) bool {
	w := start(t, load(t, fmt.Sprintf(`
map: {draw: {size: [1000, 1000], %s}}
parameters: {sight.notice_range: 5000}
units:
  watcher: {type: person, at: [0, 0]}
  other: {type: person, side: red, at: [%g, %g]}
`, draw, at.X, at.Y)), Options{})
	w.Bodies[0].Posture, w.Bodies[1].Posture = watcher, other
	k := w.workers.all[0]
	for w.Now = 1; w.Now < 100; w.Now++ {
		if k.look(0); len(k.desk.Percept.Seen) > 0 {
			return true
		}
	}
	return false
}

func TestSightDependsOnFieldRangeHeightAndPosture(t *testing.T) {
	const lowWall = "walls: [{line: [[-20, 49], [20, 49]], height: 0.9}]"
	const ownWall = "walls: [{line: [[-20, 1], [20, 1]], height: 0.9}]"
	ahead := geo.Vec{Y: 50}
	for name, c := range map[string]struct {
		draw           string
		at             geo.Vec
		watcher, other trace.Posture
		want           bool
	}{
		"ahead":                      {at: ahead, want: true},
		"at the edge of the field":   {at: geo.Heading(75).Scale(50), want: true},
		"just outside the field":     {at: geo.Heading(85).Scale(50)},
		"at his back":                {at: geo.Vec{Y: -2}, want: true},
		"just in range":              {at: geo.Vec{Y: 390}, want: true},
		"out of range":               {at: geo.Vec{Y: 410}},
		"kneeling behind a low wall": {draw: lowWall, at: ahead, other: trace.Kneeling, want: true},
		"prone behind a low wall":    {draw: lowWall, at: ahead, other: trace.Prone},
		"watcher kneels at a wall":   {draw: ownWall, at: ahead, watcher: trace.Kneeling, want: true},
		"watcher lies behind a wall": {draw: ownWall, at: ahead, watcher: trace.Prone},
		"behind a house":             {draw: "buildings: [{x: 0, y: 25, width: 5, depth: 5}]", at: ahead},
		"behind a fence":             {draw: "fences: [{line: [[-20, 25], [20, 25]], height: 3}]", at: ahead, want: true},
		"at the edge of a wood":      {draw: "woods: [{x: 0, y: 95, width: 100, depth: 100}]", at: ahead, want: true},
		"deep in a wood":             {draw: "woods: [{x: 0, y: 95, width: 100, depth: 100}]", at: geo.Vec{Y: 100}},
	} {
		if got := sees(t, c.draw, c.at, c.watcher, c.other); got != c.want {
			t.Errorf("%s: seen is %v", name, got)
		}
	}
}

func TestGunfireBehindAWallIsHeardButOnlyRoughlyPlaced(t *testing.T) {
	w := start(t, load(t, `
map: {draw: {size: [600, 600], walls: [{line: [[-250, -20], [250, -20]], height: 5}]}}
duration: 15s
units:
  listener: {type: person, at: [0, -150]}
  shooter: {type: person, side: red, at: [0, 0]}
  target: {type: person, inert: true, at: [0, 100]}
`), Options{Seed: 1})
	finish(t, w)
	c := w.Minds[0].Contact(1)
	if c == nil || c.Source != mind.Heard || c.At.Len() < 0.5 || c.At.Len() > 60 || w.InContact(0) {
		t.Errorf("he believes %+v", c)
	}
}

func TestSoldiersFindCoverAndFireFromIt(t *testing.T) {
	w := start(t, load(t, `
map: {draw: {size: [600, 600], walls: [{line: [[-15, 6], [15, 6]], height: 0.9}]}}
duration: 40s
parameters: {aim.trained: 200}
units:
  alpha: {at: [0, 0], mission: {defend: [0, 0]}}
  enemy: {side: red, size: 2, inert: true, at: [0, 150]}
`), Options{})
	runUntil(t, w, 150)
	shots := only(finish(t, w), trace.Shot)
	for id, body := range w.Bodies[:4] {
		fired := slices.ContainsFunc(shots, func(e trace.Event) bool { return int(e.Who) == id })
		if body.At.Y < 5 || body.At.Y > 6 || body.Posture != trace.Kneeling || !fired {
			t.Errorf("%s is %v at %v; fired: %v", w.roster[id].Name, body.Posture, body.At, fired)
		}
	}
}
