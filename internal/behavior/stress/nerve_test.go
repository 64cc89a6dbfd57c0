package stress

import (
	"math"
	"testing"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var v = param.Defaults()

// soldier is the second of two, whose leader is not with him.
type soldier struct {
	Nerve
	self mind.Self
}

func newSoldier(level, leaderLevel int, fatigue float64) *soldier {
	unit := &mind.Unit{Members: []mind.Member{{Skill: leaderLevel, Morale: leaderLevel}, {Skill: level, Morale: level}}, Fatigue: fatigue}
	self := mind.Self{Identity: mind.Identity{ID: 1}, Unit: unit, Percept: &mind.Percept{Now: 1000, Elapsed: 1, Beside: mind.Nobody}}
	return &soldier{NewNerve(&unit.Members[1], fatigue, v), self}
}

func (s *soldier) step(expected float64, sounds ...mind.Sound) {
	s.self.Percept.Now, s.self.Percept.Sounds = s.self.Percept.Now+1, sounds
	s.Feel(&s.self, expected, v)
}

func burst(bearing, weight float64) mind.Sound {
	return mind.Sound{Noise: mind.Incoming, At: geo.Heading(bearing).Scale(100), Weight: float32(weight)}
}

func (s *soldier) secondsToRecover() (seconds float64) {
	for s.Suppression = mostSuppression; s.Suppression > 0; seconds += mind.StepSeconds {
		s.step(1)
	}
	return seconds
}

func TestRecoveryTakesTheThesisTimes(t *testing.T) {
	for level, want := range []float64{30, 26, 22, 18} {
		if got := newSoldier(level, level, 0).secondsToRecover(); math.Abs(got-want) > 0.2 {
			t.Errorf("level %d takes %.1f s", level+1, got)
		}
	}
	if tired := newSoldier(1, 1, 1); tired.Morale >= 0.5 || tired.secondsToRecover() < 50 {
		t.Errorf("fatigue costs too little: %+v", tired.Nerve)
	}
}

func TestNobodyRecoversUnderFireOrInShock(t *testing.T) {
	s := newSoldier(1, 1, 0)
	s.step(1, burst(0, 1))
	before := s.Suppression
	for range v.Steps(underFireFor) {
		s.step(1)
	}
	if s.Suppression < before-1e-9 || before == 0 {
		t.Errorf("under fire it went from %v to %v", before, s.Suppression)
	}
	for s.Shock = 1; s.Shock > 0.05; s.step(1) {
		if s.Suppression < before-1e-9 {
			t.Fatalf("with shock at %v it fell to %v", s.Shock, s.Suppression)
		}
	}
}

func TestALeaderLendsHisQualityForBetterOrWorse(t *testing.T) {
	alone, lifted, dragged := newSoldier(1, 1, 0), newSoldier(1, 3, 0), newSoldier(1, 0, 0)
	lifted.self.Percept.Beside, dragged.self.Percept.Beside = 0, 0
	if a, l, d := alone.secondsToRecover(), lifted.secondsToRecover(), dragged.secondsToRecover(); !(l < a && a < d) {
		t.Errorf("recovery: %v alone, %v with a good leader, %v with a bad one", a, l, d)
	}
	if !(lifted.Spirit() > alone.Spirit() && alone.Spirit() > dragged.Spirit()) {
		t.Errorf("morale: %v, %v, %v", alone.Spirit(), lifted.Spirit(), dragged.Spirit())
	}
}

func TestCrossfireSuppressesMore(t *testing.T) {
	suppression := func(second float64) float64 {
		s := newSoldier(1, 1, 0)
		for range 10 {
			s.step(1, burst(0, 0.02), burst(second, 0.02))
		}
		return s.Suppression
	}
	if front, side, rear := suppression(0), suppression(90), suppression(170); !(side > 1.15*front && rear > side) {
		t.Errorf("%v from the front, %v with the side, %v with the rear", front, side, rear)
	}
}

func TestOnlyUnexpectedFireShocksAndSkillSoftensIt(t *testing.T) {
	shock := func(level int, expected float64) float64 {
		s := newSoldier(level, level, 0)
		s.step(expected, burst(0, 0.01))
		return s.Shock
	}
	if shock(0, 1) != 0 || !(shock(0, 0) > shock(0, 0.5) && shock(0, 0) > shock(3, 0) && shock(3, 0) > 0) {
		t.Errorf("%v, %v, %v, %v", shock(0, 1), shock(0, 0.5), shock(0, 0), shock(3, 0))
	}
}

func TestMoraleFallsWithCasualtiesAndLongPinning(t *testing.T) {
	seen, unseen, pinned := newSoldier(0, 0, 0), newSoldier(0, 0, 0), newSoldier(1, 1, 0)
	seen.Casualty(1, 3, false, 1, v)
	unseen.Casualty(1, 3, true, 1, v)
	if math.Abs(seen.Morale-0.5*2/3) > 1e-9 || unseen.Morale >= seen.Morale || seen.Shock != 0 || unseen.Shock == 0 {
		t.Errorf("one of three: %+v; by an unseen shooter: %+v", seen.Nerve, unseen.Nerve)
	}
	minutes := 0.0
	for ; pinned.Morale > leastMorale && minutes < 60; minutes += mind.StepSeconds / 60 {
		pinned.step(1, burst(0, 5))
	}
	if math.Abs(minutes-14) > 0.2 {
		t.Errorf("the floor was reached in %.1f minutes", minutes)
	}
}

func TestAnEnemyOnTheFlankSuppressesButOneInFrontDoesNot(t *testing.T) {
	for bearing, want := range map[float64]bool{10: false, 90: true} {
		s := newSoldier(1, 1, 0)
		s.step(1, burst(0, 0.01))
		before := s.Suppression
		if s.Flanked(s.self.Percept.Now, geo.Heading(bearing), 1, v); (s.Suppression > before && s.Shock > 0) != want {
			t.Errorf("at %v degrees: %+v", bearing, s.Nerve)
		}
	}
}
