package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// cottage is three rooms in a row with a street door at each end, under a loft. The verb is how the doors between the rooms stand.
const cottage = `
map:
  draw:
    size: [200, 200]
    buildings:
      - name: Cottage
        outline: [[0, 0], [24, 0], [24, 8], [0, 8]]
        levels: 2
        floors:
          - rooms:
              - {name: porch, x: 4, y: 4, width: 8, depth: 8}
              - {name: parlour, x: 12, y: 4, width: 8, depth: 8}
              - {name: scullery, x: 20, y: 4, width: 8, depth: 8}
            doors: [[0, 4], [24, 4], {at: [8, 4], state: %[1]s}, {at: [16, 4], state: %[1]s}]
            stairs: [[22, 6.5]]
          - rooms: [{name: loft, x: 12, y: 4, width: 24, depth: 8}]
            windows: [[0, 4], [12, 0]]
`

func inCottage(tb testing.TB, doors, text string, seed uint64) *World {
	tb.Helper()
	return start(tb, load(tb, fmt.Sprintf(cottage, doors)+text), Options{Seed: seed, Explain: true})
}

// facingADummy has an expert, with any more keys, hold the parlour against someone in its doorway's line who does nothing.
func facingADummy(keys string) string {
	return `
duration: 1m
casualties: false
units:
  guard: {side: red, size: 1, profile: expert, at: {x: 14, y: 4, floor: 0}, facing: west, mission: {defend: parlour, threat: west}, ` + keys + `}
  dummy: {size: 1, inert: true, at: {x: 9, y: 4, floor: 0}}
`
}

// choices returns a watcher that gathers the goals that a person takes up, in order.
func choices(w *World, who mind.ID, into *[]trace.Goal) func() {
	return func() {
		for _, decision := range w.frame.Decisions {
			for _, goal := range decision.Goals {
				if decision.Who == who && goal.Since == w.Now {
					*into = append(*into, goal)
				}
			}
		}
	}
}

func chosen(tb testing.TB, w *World) (names []string, events []trace.Event) {
	tb.Helper()
	var goals []trace.Goal
	events = finish(tb, w, choices(w, 0, &goals))
	for _, goal := range goals {
		names = append(names, goal.Name)
	}
	return names, events
}

// details returns those of the first person's events of a kind.
func details(events []trace.Event, kind trace.EventKind) (list []string) {
	for _, e := range only(events, kind) {
		if e.Who == 0 {
			list = append(list, e.Detail)
		}
	}
	return list
}

func roomName(w *World, who mind.ID) string {
	if house, room := w.roomOf(&w.Bodies[who]); house != nil {
		return house.Rooms[room].Name
	}
	return "outside"
}

func TestNobodyIsSeenOrSuppressedThroughAWallAFloorOrAShutDoor(t *testing.T) {
	for _, c := range []struct {
		doors, dummy, at    string
		tracked, suppressed bool
	}{
		{"open", "9, y: 4,", "7, y: 4, floor: 0", true, true},
		{"open", "9, y: 4,", "7.5, y: 0.5, floor: 0", false, false},
		{"open", "9, y: 4,", "9, y: 4, floor: 1", false, false},
		{"shut", "9, y: 6,", "7, y: 4, floor: 0", false, false},
		// Rounds that hit a door go through it.
		{"shut", "9, y: 4,", "7, y: 4, floor: 0", false, true},
	} {
		w := inCottage(t, c.doors, strings.Replace(facingADummy("grenades: 0, operators: {hide: off, charge: off, throw-rock: off, reconsider: off}"), "9, y: 4,", c.dummy, 1)+
			"  other: {size: 1, facing: east, operators: {engage: off, await: off, reconsider: off, take-position: off}, at: {x: "+c.at+"}}\n", 1)
		// The guard is kept where he is, firing at the dummy, with the other just beyond.
		post, tracked, suppressed := w.Bodies[0].At, false, false
		events := runUntil(t, w, 15*mind.Second, func() {
			w.Bodies[0].At = post
			for _, pair := range [][2]mind.ID{{0, 2}, {2, 0}} {
				tracked = tracked || slices.ContainsFunc(w.Senses[pair[0]].Tracks, func(track Track) bool { return track.Who == pair[1] })
			}
			suppressed = suppressed || w.Minds[2].Nerve.Suppression > 0
		})
		if shots := len(only(events, trace.Shot)); shots < 5 || tracked != c.tracked || suppressed != c.suppressed {
			t.Errorf("%+v: after %d shots, tracked is %v and suppressed is %v", c, shots, tracked, suppressed)
		}
	}
}

func TestHeEngagesInTheStepAfterAnEnemyAppears(t *testing.T) {
	for wait := range mind.ReviewEvery {
		w := inCottage(t, "shut", "parameters: {profile.expert.overlooks: 0}"+strings.NewReplacer("x: 9,", "x: 7,", "red, size: 1", "red, size: 2").Replace(
			facingADummy("grenades: 0, operators: {hide: off, throw-rock: off}")), uint64(wait))
		var goals []trace.Goal
		runUntil(t, w, 10*mind.Second+wait)
		appeared, dummy := w.Now, &w.Bodies[2]
		dummy.At, dummy.Changed = w.terrain.Admitted(0).Nearest(dummy.At.Floor, geo.Vec{X: 8.6, Y: 4}), w.Now
		w.crowd.rebuild(w)
		runUntil(t, w, appeared+2, choices(w, 0, &goals))
		if len(goals) == 0 || goals[0].Name != "engage" {
			t.Errorf("0.2 s after step %d he has chosen %v", appeared, goals)
		}
		events := only(runUntil(t, w, appeared+10*mind.Second), trace.Shot)
		if len(events) == 0 {
			t.Errorf("after step %d neither he nor his partner fired", appeared)
		}
	}
}

func TestAnEmptyWeaponIsFoundOnlyByTheClick(t *testing.T) {
	var all []string
	for seed := range uint64(12) {
		// From the next room there is a wall to get behind.
		w := inCottage(t, "open", "parameters: {weapon.jam: 0}"+strings.Replace(facingADummy("grenades: 0, operators: {take-position: off, charge: off}"), "x: 9,", "x: 5,", 1), seed)
		w.Bodies[0].Loaded = 2
		names, events := chosen(t, w)
		weapon, shots := only(events, trace.Weapon), only(events, trace.Shot)
		if len(weapon) < 2 || len(shots) < 3 || weapon[0].Detail != "click" || weapon[1].Detail != "reloaded" || weapon[0].Step <= shots[1].Step || shots[2].Step <= weapon[1].Step {
			t.Fatalf("seed %d: %v, with %d shots", seed, weapon, len(shots))
		}
		all = append(all, names...)
	}
	if !slices.Contains(all, "reload") || !slices.Contains(all, "take-cover-first") {
		t.Errorf("he should sometimes reload at once and sometimes take cover first: %v", all)
	}
}

func TestAJamIsCleared(t *testing.T) {
	_, events := chosen(t, inCottage(t, "shut", "parameters: {weapon.jam: 0.3}"+facingADummy("grenades: 0"), 1))
	weapon, shots := only(events, trace.Weapon), only(events, trace.Shot)
	if len(weapon) < 2 || len(shots) == 0 || weapon[0].Detail != "jam" || weapon[1].Detail != "cleared" || shots[len(shots)-1].Step < weapon[1].Step {
		t.Errorf("%v, with %d shots", weapon, len(shots))
	}
}

func TestHeHidesAndPopsOut(t *testing.T) {
	w := inCottage(t, "open", strings.Replace(facingADummy("grenades: 0, operators: {hide: 1000, take-position: off}"), "x: 9,", "x: 5,", 1), 1)
	var shows []bool
	finish(t, w, func() {
		hidden, _ := w.terrain.Sight(w.Bodies[1].At, 1.6, w.Bodies[0].At)
		shows = slices.Compact(append(shows, hidden == 0))
	})
	if len(shows) < 8 || w.Units[0].Shots == 0 {
		t.Errorf("he went in and out of view %d times, and fired %d rounds", len(shows)-1, w.Units[0].Shots)
	}
}

func TestRocksAreThrownOnlyWhenTheGrenadesAreGone(t *testing.T) {
	_, events := chosen(t, inCottage(t, "open", strings.Replace(
		facingADummy("grenades: 1, operators: {throw-grenade: 1000, throw-rock: 100, take-position: off, hide: off}"), "x: 9,", "x: 7,", 1), 1))
	if thrown := details(events, trace.Throw); !slices.Equal(slices.Compact(thrown), []string{"grenade", "rock"}) || len(only(events, trace.Blast)) != 1 {
		t.Errorf("he threw %v", thrown)
	}
}

// overmatched has one hold the parlour with only one answer left to him, against four at its west door.
func overmatched(tb testing.TB, answer, mission, attackers string, seed uint64) *World {
	tb.Helper()
	others := slices.DeleteFunc([]string{"stand-fast", "retreat", "abandon-mission", "surrender"}, func(name string) bool { return name == answer })
	return inCottage(tb, "open", fmt.Sprintf(`
duration: 2m
parameters: {aim.trained: 200, aim.wildest: 500, indoor.overmatched: 1}
units:
  guard: {side: red, size: 1, grenades: 0, ammunition: 0, at: {x: 13, y: 4, floor: 0}, facing: west, mission: {defend: parlour, threat: west, %s}, operators: {%s: off, throw-rock: off}}
  team: {at: {x: 6, y: 4, floor: 0}, facing: east, grenades: 0, %s}
`, mission, strings.Join(others, ": off, "), attackers), seed)
}

func TestARetreatLeadsAwayFromTheThreatAndToTheFallback(t *testing.T) {
	for mission, want := range map[string][]string{"fallback: scullery": {"scullery"}, "fallback: loft": {"scullery", "loft"}} {
		w := overmatched(t, "retreat", mission, "inert: true", 1)
		// Once there he may think again.
		if events := runUntil(t, w, 20*mind.Second); !strings.HasPrefix(strings.Join(details(events, trace.Enter), " "), strings.Join(want, " ")) {
			t.Errorf("with %s he went through %v", mission, details(events, trace.Enter))
		}
	}
}

func TestSomeoneWhoAbandonsHisMissionGetsOutByTheFarDoor(t *testing.T) {
	w := overmatched(t, "abandon-mission", "", "inert: true", 1)
	events := finish(t, w)
	if way := details(events, trace.Enter); len(only(events, trace.Abandon)) != 1 || !slices.Equal(way, []string{"scullery", "outside"}) || w.Facts().Units[0].Mission != "failed" {
		t.Errorf("he went through %v, and his mission is %s", way, w.Facts().Units[0].Mission)
	}
}

func TestAPrisonerIsSecuredAndNotShotAt(t *testing.T) {
	for seed := range uint64(5) {
		w := overmatched(t, "surrender", "", "mission: {clear: Cottage}", seed)
		events := finish(t, w)
		gaveUp, guard := only(events, trace.Surrender), w.Facts().Units[0]
		if len(gaveUp) != 1 || len(only(events, trace.Capture)) != 1 || guard.Surrendered != 1 || guard.Unhurt+guard.Wounded+guard.Dead != 0 || w.Facts().Units[1].Mission != "done" {
			t.Fatalf("seed %d: %d captures; %+v", seed, len(only(events, trace.Capture)), w.Facts().Units)
		}
		for _, shot := range only(events, trace.Shot) {
			if shot.Step > gaveUp[0].Step+mind.Second {
				t.Errorf("seed %d: a shot at step %d, after he gave up at %d", seed, shot.Step, gaveUp[0].Step)
			}
		}
	}
}

func TestARoamerVisitsEveryRoomAndASentryWatchesTheThreat(t *testing.T) {
	w := inCottage(t, "shut", `
duration: 4m
units:
  roamer: {side: red, size: 1, at: {building: Cottage, room: porch}, mission: {roam: Cottage}}
  sentry: {side: red, size: 1, at: {building: Cottage, room: porch}, mission: {sentry: Cottage, threat: south}}
`, 1)
	visited := details(finish(t, w), trace.Enter)
	if slices.Sort(visited); len(visited) < 8 || !slices.Equal(slices.Compact(visited), []string{"loft", "parlour", "porch", "scullery"}) {
		t.Errorf("the roamer went into %v", visited)
	}
	if sentry := &w.Bodies[1]; roomName(w, 1) != "loft" || sentry.At.Dist(geo.Vec{X: 12}) > 2 || sentry.Facing.Y > -0.9 {
		t.Errorf("the sentry is at %v, facing %v", sentry.At, sentry.Facing)
	}
}
