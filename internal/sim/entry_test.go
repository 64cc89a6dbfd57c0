package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/behavior/indoor"
	"picket/mind"
	"picket/trace"
)

const fromTheWest = `
duration: 15m
until: units.team.mission != 'active'
units:
  team: {at: [-20, 4], mission: {clear: Cottage}}
`

// school has a squad clear a generated building that five defend.
const school = `
map: {draw: {size: [300, 300], buildings: [{name: School, x: 0, y: 0, width: 24, depth: 13, levels: 2}]}}
duration: 4m
units:
  guard: {side: red, size: 5, at: {building: School}, mission: {defend: {building: School}, threat: south}}
  alpha: {type: squad, at: [0, -40], mission: {clear: School}}
`

func TestLockedDoorsAreTriedAndThenBreached(t *testing.T) {
	w := inCottage(t, "locked", fromTheWest, 1)
	events := finish(t, w, indoorPhysics(t, w))
	if doors := details(events, trace.Door); slices.Index(doors, "locked") < 0 || slices.Index(doors, "breached") < slices.Index(doors, "locked") || len(only(events, trace.Cleared)) != 4 {
		t.Errorf("doors: %v; cleared: %v", doors, details(events, trace.Cleared))
	}
	wantAllDone(t, w)
}

func TestAfterALossAtOneDoorTheTeamTriesAnother(t *testing.T) {
	for _, loss := range []bool{false, true} {
		w := inCottage(t, "shut", "operators: {press-on: off}\ncasualties: false"+strings.Replace(fromTheWest, "{at:", "{grenades: 0, at:", 1)+
			"  dummy: {side: red, size: 1, inert: true, at: {x: 7, y: 4, floor: 0}}\n", 1)
		for w.Bodies[0].At.Floor == 0 && !w.Ended {
			step(t, w)
		}
		if loss {
			w.hurt(1, 4, w.Bodies[4].At.Vec, trace.Dead)
		}
		stacks := slices.DeleteFunc(only(runUntil(t, w, w.Now+60*mind.Second), trace.Call), func(e trace.Event) bool { return e.Detail != "stack" })
		if wentRound := len(stacks) > 0 && stacks[0].To.Dist(geo.Vec{X: 24, Y: 4}) < 1; wentRound != loss {
			t.Errorf("with a loss %v, the leader then called %v", loss, stacks)
		}
	}
}

func TestATeamIsNotHurtByTheGrenadeThatItSendsInFirst(t *testing.T) {
	thrown := 0
	for seed := range uint64(20) {
		w := inCottage(t, "open", fromTheWest+"  guard: {side: red, size: 1, profile: fanatic, grenades: 0, ammunition: 0, at: {x: 14, y: 4, floor: 0}, mission: {defend: parlour}, operators: {take-position: off, await: off, engage: off}}\n", seed)
		events := runUntil(t, w, 90*mind.Second, func() { suspectEveryRoom(w) })
		if thrown += len(only(events, trace.Blast)); w.Units[0].Fratricide > 0 {
			t.Errorf("seed %d: %v", seed, only(events, trace.Hit))
		}
	}
	if thrown < 10 {
		t.Errorf("only %d grenades were thrown", thrown)
	}
}

func TestAUnitThatStartsIndoorsMovesOut(t *testing.T) {
	for _, unit := range []string{"team", "squad", "team, knows_map: false"} {
		w := inCottage(t, "shut", "duration: 4m\nunits:\n  a: {type: "+unit+", at: {building: Cottage, floor: 1}, mission: {move: [-50, -50]}}\n", 1)
		finish(t, w, indoorPhysics(t, w))
		wantAllDone(t, w)
		for i, body := range w.Bodies {
			if body.At.Floor != 0 || body.At.Dist(geo.Vec{X: -50, Y: -50}) > 40 {
				t.Errorf("%s: %d is at %v", unit, i, body.At)
			}
		}
	}
}

func TestAPlatoonClearsWhatASquadDefends(t *testing.T) {
	text := strings.NewReplacer("size: 5", "type: squad, profile: novice", "alpha: {type: squad", "alpha: {type: platoon, profile: expert", "4m", "1h\nuntil: units.alpha.mission != 'active'").Replace(school)
	w := start(t, load(t, text), Options{Seed: 1})
	finish(t, w, indoorPhysics(t, w))
	if guard, alpha := w.Facts().Units[0], w.Facts().Units[1]; alpha.Mission != "done" || guard.Mission != "failed" || alpha.Shots == 0 || w.Stuck != 0 {
		t.Errorf("%+v, with %d stuck", w.Facts().Units, w.Stuck)
	}
}

func TestOneDigestIndoors(t *testing.T) {
	s := load(t, school)
	want := digest(t, s, Options{Seed: 1, Workers: 1})
	if digest(t, s, Options{Seed: 1, Workers: 4, Explain: true}) != want {
		t.Error("workers or explaining change the digest")
	}
	w := start(t, s, Options{Seed: 1})
	for !w.Ended {
		runUntil(t, w, w.Now+23)
		snapshot, err := w.Snapshot()
		if w = start(t, s, Options{Seed: 1}); err != nil || w.Restore(snapshot) != nil {
			t.Fatalf("cannot save and restore: %v", err)
		}
	}
	if w.Digest != want {
		t.Error("snapshots change the digest")
	}
}

func TestNeitherPosturesNorGoalsFlickerIndoors(t *testing.T) {
	const window, most = 2 * mind.Second, 5
	operators := indoor.Operators()
	for seed := range uint64(20) {
		w := start(t, load(t, school), Options{Seed: seed})
		type change struct {
			at mind.Tick
			to string
		}
		changes := map[string][]change{}
		note := func(what, value string) {
			if list := changes[what]; len(list) == 0 || list[len(list)-1].to != value {
				if changes[what] = append(list, change{w.Now, value}); len(list) >= most && w.Now-list[len(list)-most].at < window {
					t.Errorf("seed %d: %s changed: %v", seed, what, changes[what][len(list)-most:])
				}
			}
		}
		finish(t, w, func() {
			for i := range w.Minds {
				if inside := w.Minds[i].Inside; inside != nil {
					note(w.roster[i].Name+"'s posture", w.Bodies[i].Posture.String())
					note(w.roster[i].Name+"'s goal", operators[inside.Stack.Frames[0].Operator].Name)
				}
			}
		})
	}
}

func TestAUsersOperatorsChangeBehaviour(t *testing.T) {
	count := func(operators string, kind trace.EventKind) int {
		return len(only(finish(t, inCottage(t, "shut", facingADummy("grenades: 0, operators: {"+operators+"}"), 1)), kind))
	}
	if count("", trace.Shot) == 0 || count("shoot: off, charge: off, hide: off", trace.Shot) != 0 {
		t.Error("disabling operators did not stop him firing")
	}
	if rare, often := count("throw-rock: 0.01", trace.Throw), count("throw-rock: 100", trace.Throw); often < rare+4 {
		t.Errorf("reweighting took the throws from %d to %d", rare, often)
	}
	const yield = "yield: {under: engage, do: surrender, first: true, when: %s}"
	if count(fmt.Sprintf(yield, "enemy_range < 10"), trace.Surrender) != 1 || count(fmt.Sprintf(yield, "enemy_range > 10"), trace.Surrender) != 0 {
		t.Error("an added operator does not follow its condition")
	}
}

func TestEveryActionCanBeAddedUnderEveryGoal(t *testing.T) {
	ground := load(t, fmt.Sprintf(cottage, "shut")+fromTheWest).Map
	goals, actions := []string{"top"}, []string{}
	for _, o := range indoor.Operators() {
		if o.Goal {
			goals = append(goals, o.Name)
		}
		if o.Action {
			actions = append(actions, o.Name)
		}
	}
	for i, under := range goals {
		for _, do := range actions {
			t.Run(under+"/"+do, func(t *testing.T) {
				w := start(t, loadOn(t, ground, fmt.Sprintf(`
duration: 50s
operators: {mine: {under: %s, do: %s, first: true}}
parameters: {weapon.jam: 0.1}
units:
  team: {at: [-4, 4], mission: {clear: Cottage}}
  guard: {side: red, size: 3, at: {building: Cottage, room: parlour}, mission: {defend: {building: Cottage}}, roles: {1: {defend: parlour}, 2: {sentry: porch}}}
`, under, do)), Options{Seed: uint64(i)})
				finish(t, w, indoorPhysics(t, w))
			})
		}
	}
}
