package ooda

import (
	"math"
	"testing"

	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
)

var v = param.Defaults()

func nerveOf(level int) *stress.Nerve {
	nerve := stress.NewNerve(&mind.Member{Skill: level, Morale: level}, 0, v)
	return &nerve
}

// recognise turns a loop on steady cues until it reaches a course, for at most five minutes.
func recognise(t *testing.T, level int, cues Cues, share float64) (loop Loop, turns int) {
	rules, err := ParseRules([]byte(StandardRules))
	if err != nil {
		t.Fatal(err)
	}
	judge, nerve := rules.NewJudge(), nerveOf(level)
	for loop = NewLoop(level, v); loop.Recognised() == Undecided && turns < 375; turns++ {
		loop.Turn(cues, nerve, share, judge, v)
	}
	return loop, turns
}

func TestEachQuadrantGivesItsCourse(t *testing.T) {
	for want, cues := range map[Course]Cues{
		Undecided:     {Elevation: 0.5, Load: 0.5, Cover: 0.5, Suppression: 0.4, EnemySuppression: 0.4},
		Assault:       {Elevation: 0.5, Load: 0.5, Cover: 1, EnemySuppression: 1},
		SupportByFire: {Load: 1, Suppression: 0.6, EnemySuppression: 0.7},
		BreakContact:  {Elevation: 1, Cover: 1, Suppression: 0.6, EnemySuppression: 0.4},
		Defend:        {Load: 1, Suppression: 1},
	} {
		if loop, _ := recognise(t, 2, cues, 1); loop.Recognised() != want {
			t.Errorf("%+v gives %q, want %q: %+v", cues, loop.Recognised(), want, loop.Plane)
		}
	}
}

func TestSkillAndAttentionSpeedRecognition(t *testing.T) {
	winning, slower := Cues{Elevation: 0.5, Load: 0.5, Cover: 1, EnemySuppression: 1}, math.MaxInt
	for level := range 4 {
		_, turns := recognise(t, level, winning, 1)
		if _, distracted := recognise(t, level, winning, 0.1); turns >= slower || distracted <= turns {
			t.Errorf("level %d takes %d turns, and %d when distracted; the level below took %d", level+1, turns, distracted, slower)
		}
		slower = turns
	}
}

func TestTheEstimateFollowsTheEnemysFireAndCanBeFooled(t *testing.T) {
	// Four rifles answer his own side's fire, each taking so many of its chances to shoot.
	estimate := func(takes mind.Tick, firedOn bool) float64 {
		var e Estimate
		unit := &mind.Unit{Members: []mind.Member{{Skill: 1}}, Weapons: []mind.Weapon{{Burst: 1, Sustained: 15}}}
		for now := range mind.Tick(600) {
			p := &mind.Percept{Now: now, Elapsed: 1, Fired: mind.Never, Volley: mind.Never}
			if firedOn {
				p.Volley = now
			}
			if turn := now / 10; now%10 == 0 && (turn%5 < takes || turn < 4) {
				p.Sounds = []mind.Sound{{Who: turn % 4, Noise: mind.Incoming, Accuracy: 0.625}}
			}
			e.Listen(&mind.Self{Percept: p, Unit: unit}, v)
		}
		return e.Suppression(nerveOf(1), v)
	}
	brisk, slack, silent := estimate(5, true), estimate(2, true), estimate(0, true)
	if !(brisk < 0.2 && slack > 0.5 && slack < 1.1 && silent > 1.5) || estimate(0, false) != 0 {
		t.Errorf("brisk %v, slack %v, silent %v, and %v without firing at him", brisk, slack, silent, estimate(0, false))
	}
}
