package sim

import (
	"slices"
	"testing"

	"picket/mind"
	"picket/trace"
)

const fightInTown = smallTown + `
start: 2027-06-14 12:00
duration: 20m
civilians: 2500
units:
  alpha: {type: squad, skill: veteran, at: gate, mission: {attack: square}}
  cell: {side: red, size: 3, at: square, mission: {defend: square}}
`

func TestCiviliansFleeAFightAndThenGoOnAsThemselves(t *testing.T) {
	w := start(t, load(t, fightInTown), Options{Seed: 1, Observe: true})
	before, square := w.Town().Residents, w.setup.Places[0].At.Vec
	had, mostAtOnce, firstShot := map[int32]bool{}, 0, mind.Tick(0)
	for !w.Ended {
		if step(t, w); firstShot == 0 && w.Units[0].Shots+w.Units[1].Shots > 0 {
			firstShot = w.Now
		}
		bystanders := w.Frame().Bystanders
		for _, b := range bystanders {
			if had[b.Who] = true; w.Now%mind.Second == 0 && w.terrain.Solid(b.At) {
				t.Fatalf("step %d: %d is inside a building", w.Now, b.Who)
			}
		}
		if mostAtOnce = max(mostAtOnce, len(bystanders)); w.Now%100 == 0 {
			everyoneIsSomewhere(t, w)
		}
		if firstShot > 0 && w.Now == firstShot+60*mind.Second {
			near := slices.DeleteFunc(slices.Clone(bystanders), func(b trace.Bystander) bool { return b.At.Dist(square) > 40 })
			if len(near) > mostAtOnce/10 || w.town.Risk(square) < 0.5 {
				t.Errorf("a minute into the fight %d of %d are still on the square, whose risk is %v", len(near), mostAtOnce, w.town.Risk(square))
			}
		}
	}
	if mostAtOnce < 30 || firstShot == 0 || len(w.Bystanders) != 0 || w.Facts().Stuck != 0 || w.town.Attitude(0) > -0.01 {
		t.Errorf("at most %d had bodies, and %d still do; %d stuck; attitude %v", mostAtOnce, len(w.Bystanders), w.Facts().Stuck, w.town.Attitude(0))
	}
	for who := range had {
		if r := &w.town.Residents[who]; r.Home != before[who].Home || r.Work != before[who].Work || r.Health.Alive() && r.Due <= w.Now {
			t.Fatalf("civilian %d has not gone back to his life: %+v", who, r)
		}
	}
}

func TestSoldiersHoldFireForCiviliansAndCanStillHitThem(t *testing.T) {
	longOnOneGoroutine(t)
	hits := func(care string) (hit, shots int) {
		s := load(t, fightInTown+"parameters: {civilian.carry_on: 100, "+care+"}")
		for seed := range uint64(5) {
			w := start(t, s, Options{Seed: seed})
			events := runUntil(t, w, 270*mind.Second)
			for _, e := range only(events, trace.Hit) {
				if e.Who >= w.soldiers() {
					hit++
				}
			}
			if shots += len(only(events, trace.Shot)); w.town.Wounded()+w.town.Dead() > w.Units[0].CiviliansHit+w.Units[1].CiviliansHit {
				t.Errorf("%d wounded and %d dead from %+v", w.town.Wounded(), w.town.Dead(), w.Units)
			}
		}
		return hit, shots
	}
	careless, carelessShots := hits("shoot.danger_angle: 0, shoot.danger_circle: 0")
	careful, carefulShots := hits("")
	if careless < 5 || 2*careful > careless {
		t.Errorf("%d hit by %d careful shots, and %d by %d careless ones", careful, carefulShots, careless, carelessShots)
	}
}

func TestATownRunsTheSameHoweverItIsWatched(t *testing.T) {
	s := load(t, fightInTown+"events: [{at: 30s, rumour: gate}, {at: 1m, hazard: gate, by: red}]")
	plain := start(t, s, Options{Seed: 4})
	runUntil(t, plain, 420*mind.Second)
	watched, restored := start(t, s, Options{Seed: 4, Workers: 3, Explain: true}), false
	for watched.Now < plain.Now {
		step(t, watched)
		if watched.Frame(); len(watched.Bystanders) > 10 && !restored {
			snapshot, err := watched.Snapshot()
			watched, restored = start(t, s, Options{Seed: 4, Workers: 2, Explain: true}), true
			if err != nil || watched.Restore(snapshot) != nil {
				t.Fatal("cannot save and restore: ", err)
			}
		}
	}
	if watched.Digest != plain.Digest || !restored {
		t.Errorf("digest %x, want %x; restored: %v", watched.Digest, plain.Digest, restored)
	}
}
