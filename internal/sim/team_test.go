package sim

import (
	"fmt"
	"slices"
	"testing"

	"picket/geo"
	"picket/internal/behavior/team"
	"picket/mind"
	"picket/trace"
)

const openGround = "map: {draw: {size: [1000, 1000]}}\n"

func kill(w *World, id mind.ID) {
	body := &w.Bodies[id]
	body.Health, body.Posture, body.Velocity, body.Changed = trace.Dead, trace.Prone, geo.Vec{}, w.Now
}

func TestAMessageTakesItsTimeAndStaysInRange(t *testing.T) {
	// The third is out of earshot and, behind the wall, out of sight.
	w := start(t, load(t, `
map: {draw: {size: [400, 400], walls: [{line: [[40, -100], [40, 100]], height: 3}]}}
duration: 20s
units: {alpha: {positions: [[0, 0], [0, 10], [90, 0]], teamwork: {synchronise: 0}}}
`), Options{})
	began := map[int32]mind.Tick{}
	reports := 0
	finish(t, w, func() {
		for _, e := range only(w.frame.Events, trace.Report) {
			if reports++; e.Step-began[e.Who] != 24 {
				t.Errorf("a report took %d steps", e.Step-began[e.Who]+1)
			}
		}
		for id := range w.Minds {
			if w.Bodies[id].Speech.Left == 24 {
				began[int32(id)] = w.Now
			}
		}
	})
	if lone := &w.Minds[2]; reports == 0 || len(lone.Teammates) != 0 || !lone.Leads() || w.Minds[1].Picture.Leader != 0 {
		t.Errorf("%d reports; the lone member knows %v; the second follows %d", reports, lone.Teammates, w.Minds[1].Picture.Leader)
	}
}

func TestAListenerWhoLeavesMidMessageMissesIt(t *testing.T) {
	for _, leaves := range []bool{false, true} {
		w := start(t, load(t, openGround+"units: {alpha: {positions: [[0, 0], [0, 10]]}}"), Options{})
		speaker := &w.Minds[0].Intent
		speaker.Speech, speaker.Message = mind.Begin, mind.Message{Report: mind.Contact{Sighting: mind.Sighting{Who: 1}}}
		for i := range 25 {
			w.speak(0, &speaker.Speech)
			if speaker.Speech, w.Bodies[1].At.Y = mind.GoOn, 10; leaves && i >= 8 && i < 16 {
				w.Bodies[1].At.Y = 100
			}
		}
		if heard := len(w.Senses[1].Heard) == 1; heard == leaves {
			t.Errorf("leaves %v, heard %v", leaves, heard)
		}
	}
}

func TestChatterDiesOutAndOnlyNewsRevivesIt(t *testing.T) {
	w := start(t, load(t, openGround+"duration: 5m\nunits: {alpha: {type: squad, at: [0, 0], scatter: 20}}"), Options{})
	if early := only(runUntil(t, w, 300), trace.Report); len(early) == 0 {
		t.Error("nobody spoke at the start")
	}
	if quiet := runUntil(t, w, 1500); len(quiet) != 0 {
		t.Errorf("with nothing new: %v", quiet)
	}
	kill(w, 4)
	reports := only(finish(t, w), trace.Report)
	if len(reports) == 0 || slices.ContainsFunc(reports, func(e trace.Event) bool { return e.Other != 4 || e.Detail != "dead" }) {
		t.Errorf("after a death: %v", reports)
	}
}

func TestNewsIsPassedOnBeyondOneVoice(t *testing.T) {
	// Only the first can see the enemy, and the last is 90 m from him.
	w := start(t, load(t, `
map: {draw: {size: [600, 600], walls: [{line: [[10, 5], [200, 5]], height: 3}]}}
duration: 40s
weapons: {M4: {range: 10}, M249: {range: 10}}
units:
  alpha: {positions: [[0, 0], [30, 0], [60, 0], [90, 0]], teamwork: {synchronise: 0}}
  enemy: {side: red, type: person, inert: true, at: [0, 100]}
`), Options{})
	finish(t, w)
	if c := w.Minds[3].Contact(4); c == nil || c.Source != mind.Told || c.At.Dist(geo.Vec{Y: 100}) > 1 {
		t.Errorf("the last believes %+v", c)
	}
}

func TestTheNextInRankCarriesOnTheMission(t *testing.T) {
	for _, when := range []mind.Tick{1, 70, 600, 1500} {
		w := start(t, load(t, openGround+"duration: 10m\nunits: {alpha: {at: [0, 0], mission: {patrol: [[0, 150], [150, 150]]}}}"), Options{})
		runUntil(t, w, when)
		kill(w, 0)
		orders := only(finish(t, w), trace.Order)
		wantAllDone(t, w)
		if last := orders[len(orders)-1]; last.Who != 1 || w.Minds[3].Picture.Leader != 1 || w.Bodies[3].At.Dist(geo.Vec{X: 150, Y: 150}) > 10 {
			t.Errorf("leader killed at step %d: last order %+v; the last man follows %d and is at %v", when, last, w.Minds[3].Picture.Leader, w.Bodies[3].At)
		}
	}
}

func TestALeaderWhoVanishesIsReplaced(t *testing.T) {
	w := start(t, load(t, openGround+"duration: 10m\nunits: {alpha: {at: [0, 0], mission: {patrol: [[0, 100], [100, 100]]}}}"), Options{})
	runUntil(t, w, 300)
	kill(w, 0)
	w.Bodies[0].At, _ = w.terrain.Usable(geo.Vec{X: -490, Y: -490})
	finish(t, w)
	wantAllDone(t, w)
	if c := w.Minds[1].Contact(0); !c.Missing || !c.Health.Alive() {
		t.Errorf("he should be thought missing, not dead: %+v", c)
	}
}

func TestNobodyTalksAndShootsAtOnce(t *testing.T) {
	w := start(t, battle(t, 2), Options{Seed: 2})
	interrupted := 0
	wasAiming := make([]bool, len(w.Minds))
	finish(t, w, func() {
		for id := range w.Minds {
			person := &w.Minds[id]
			if !w.Bodies[id].Health.Alive() {
				continue
			}
			if w.Wills[id].FireAt == w.Now && w.Wills[id].Speech != mind.Silent {
				t.Fatalf("step %d: %s did both", w.Now, person.Name)
			}
			if w.Bodies[id].Speech.Left == 24 && wasAiming[id] {
				interrupted++
			}
			wasAiming[id] = w.Now-w.Bodies[id].Fired < mind.Second
		}
	})
	if interrupted == 0 {
		t.Error("nobody ever broke off firing to speak")
	}
}

func TestModesAndPosturesDoNotFlicker(t *testing.T) {
	for seed := range uint64(4) {
		w := start(t, battle(t, seed), Options{Seed: seed})
		postures, changes := make([]trace.Posture, len(w.Bodies)), make([][]mind.Tick, len(w.Bodies))
		finish(t, w, func() {
			for id, body := range w.Bodies {
				if body.Posture != postures[id] || slices.ContainsFunc(w.frame.Events, func(e trace.Event) bool { return e.Kind == trace.Mode && int(e.Who) == id }) {
					postures[id], changes[id] = body.Posture, append(changes[id], w.Now)
					if n := len(changes[id]); n > 5 && w.Now-changes[id][n-6] < 3*mind.Second {
						t.Fatalf("seed %d: %s changed at steps %v", seed, w.roster[id].Name, changes[id][n-6:])
					}
				}
			}
		})
	}
}

func TestHeavyLossesBringBerserkAndItPasses(t *testing.T) {
	w := start(t, load(t, openGround+`duration: 5m
parameters: {aim.trained: 200}
units:
  alpha: {size: 6, at: [0, 0], teamwork: {communicate: 0}}
  enemy: {side: red, type: person, inert: true, at: [0, 200]}
`), Options{})
	runUntil(t, w, 50)
	for _, id := range []mind.ID{1, 2, 3, 4} {
		kill(w, id)
	}
	closest := 200.0
	modes := only(finish(t, w, func() { closest = min(closest, w.Bodies[0].At.Dist(w.Bodies[6].At.Vec)) }), trace.Mode)
	if len(modes) == 0 || modes[0].Detail != "berserk" || closest > 170 || w.Minds[0].Mode() == team.Berserk {
		t.Errorf("modes %v; he closed to %.0f m", modes, closest)
	}
}

func TestAFruitlessFirefightDoesNotStallAnOrder(t *testing.T) {
	// The enemy is always in view, and cannot be hit.
	w := start(t, load(t, openGround+`duration: 15m
parameters: {aim.trained: 200, body.width: 0.2}
units:
  alpha: {at: [0, -100], mission: {move: [0, 100]}}
  enemy: {side: red, type: person, inert: true, at: [200, 0]}
`), Options{})
	finish(t, w)
	if wantAllDone(t, w); w.Units[0].Shots == 0 || !w.Bodies[4].Health.Alive() {
		t.Errorf("%d shots; the enemy is %v", w.Units[0].Shots, w.Bodies[4].Health)
	}
}

func TestMissionsEndAsTheyShould(t *testing.T) {
	for name, c := range map[string]struct{ units, want string }{
		"an attack on an inert enemy": {"{a: {at: [0, -300], mission: {attack: [0, 0]}}, b: {side: red, size: 2, inert: true, at: [0, 0]}}", "done failed"},
		"a quiet defence":             {"{a: {at: [0, -50], mission: {defend: [0, 0]}}}", "active"},
		"a defence overrun":           {"{a: {size: 2, at: [0, 0], mission: {defend: [0, 0]}}, b: {side: red, size: 16, skill: elite, at: [0, 200], mission: {attack: [0, 0]}}}", "failed done"},
		"a looped patrol":             {"{a: {at: [0, 0], mission: {patrol: [[0, 40], [40, 0]], loop: true}}}", "active"},
		"a loop of one place":         {"{a: {at: [0, 0], mission: {patrol: [0, 40], loop: true}}}", "active"},
		"a move to where it stands":   {"{a: {at: [0, 0], mission: {move: [0, 0]}}}", "done"},
		"a move past a neutral":       {"{a: {at: [0, 0], mission: {move: [0, 90]}}, b: {side: white, at: [5, 50]}}\nsides: {blue: {neutral: [white]}}", "done active"},
	} {
		w := start(t, load(t, openGround+"duration: 12m\nunits: "+c.units), Options{})
		finish(t, w)
		var got []any
		for _, unit := range w.Facts().Units {
			got = append(got, unit.Mission)
		}
		if fmt.Sprintln(got...) != c.want+"\n" || w.Stuck > 0 {
			t.Errorf("%s: %v with %d stuck, want %s", name, got, w.Stuck, c.want)
		}
	}
}

func TestEventsGiveOrdersOnceAtATimeOrOnACondition(t *testing.T) {
	w := start(t, load(t, openGround+`duration: 10m
until: units.bravo.mission == done
places: {east: [100, 0]}
units: {alpha: {at: [0, 0]}, bravo: {at: [0, -100]}}
events:
  - {at: 30s, order: alpha, mission: {move: east}}
  - {when: "distance(units.alpha, places.east) < 50", order: bravo, mission: {move: [100, -100]}}
`), Options{})
	var halfway mind.Tick
	tasked := only(finish(t, w, func() {
		if halfway == 0 && w.Bodies[0].At.Dist(geo.Vec{X: 100}) < 50 {
			halfway = w.Now
		}
	}), trace.Tasked)
	if len(tasked) != 2 || tasked[0].Step != 301 || tasked[1].Step != halfway+1 || tasked[1].Who != 4 {
		t.Errorf("halfway at step %d; tasked: %v", halfway, tasked)
	}
	if w.Now != w.Units[1].Finished || w.Bodies[7].At.X < 90 {
		t.Errorf("the run ended at step %d, the mission at %d, with the last man at %v", w.Now, w.Units[1].Finished, w.Bodies[7].At)
	}
}
