package team

import (
	"math"
	"testing"

	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

func TestFormationsSuitAnySize(t *testing.T) {
	v := param.Defaults()
	for _, formation := range []mind.Formation{mind.Coil, mind.Line, mind.Column, mind.Wedge} {
		for size := 1; size <= 200; size++ {
			if leader := Slot(v, formation, 0, size); leader.Len() > 1e-9 {
				t.Fatalf("%v of %d: the leader is at %v", formation, size, leader)
			}
			for i := 1; i < size; i++ {
				nearest := math.Inf(1)
				for j := range i {
					nearest = min(nearest, Slot(v, formation, i, size).Dist(Slot(v, formation, j, size)))
				}
				if nearest < 3 || nearest > 6.1 {
					t.Fatalf("%v of %d: member %d is %.1f m from his neighbour", formation, size, i, nearest)
				}
			}
		}
	}
}

func TestSectorsShareOutTheCircle(t *testing.T) {
	for size := 1; size <= 30; size++ {
		for bearing := 0.013; bearing < 360; bearing++ {
			watchers := 0
			for i := range size {
				if middle, width := Sector(param.Defaults(), mind.Coil, i, size); math.Abs(math.Remainder(bearing-middle, 360)) <= width/2 {
					watchers++
				}
			}
			if watchers != 1 {
				t.Fatalf("%d of %d watch bearing %v", watchers, size, bearing)
			}
		}
	}
}

// member is number 3 of his team, at the origin, having just seen some people.
func member(health trace.Health, seen ...mind.Sighting) *Member {
	unit := &mind.Unit{Chart: mind.Chart{{End: 4}}, Members: make([]mind.Member, 4), Weapons: []mind.Weapon{{Range: 300}}}
	traits := Traits{Monitor: 1, Communicate: 1, Synchronise: 1}
	m := NewMember(mind.Identity{ID: 2, VoiceRange: 60}, 4, traits, stress.NewNerve(&unit.Members[2], 0, param.Defaults()), geo.North)
	m.Unit = unit
	m.Params, m.Percept = param.Defaults(), &mind.Percept{Now: 100, Elapsed: 1, Beside: mind.Nobody, Body: &mind.Signals{Muscle: 1, Glucose: 5, LactateLimit: 12}, Rounds: 100, Health: health, Reviewed: true, Seen: seen}
	m.Perceive()
	return &m
}

func person(who mind.ID, relation mind.Relation, x, y float64, health trace.Health) mind.Sighting {
	return mind.Sighting{Who: who, Relation: relation, At: geo.Vec{X: x, Y: y}, Health: health}
}

func TestMotivatorsSettleOnTheRevisedEquations(t *testing.T) {
	m := member(trace.MobilityWound,
		person(0, mind.Teammate, 0, 0, trace.Dead), person(1, mind.Teammate, 30, 0, trace.FirepowerWound), person(3, mind.Teammate, 10, 0, trace.Unhurt),
		person(10, mind.Enemy, 0, 80, trace.Unhurt), person(11, mind.Enemy, 0, 90, trace.Unhurt), person(12, mind.Enemy, 0, 10, trace.Dead))
	m.Percept.Now += 10 * mind.Second
	m.Nerve.Morale = mind.Quality(1)
	for range 1000 {
		m.Aggression(&Turn{})
		m.Discipline(&Turn{})
		m.Insecurity(&Turn{}, 4)
	}
	for motivator, want := range map[Motivator]float64{
		Aggression: 50*(2+1.0)/(2+1+1+1) + 50*10.0/(80+10),
		Discipline: 100 * 60.0 / (30 + 60) * 0.5 * 5 / (10 + 5),
		Insecurity: 15 + 35*4.0/10 + 35*2.0/(2+2+1) + 15*20.0/(20+30),
	} {
		if got := m.Mood.Levels[motivator]; math.Abs(got-want) > 1e-9 {
			t.Errorf("motivator %d is %v, want %v", motivator, got, want)
		}
	}
	if bonus := m.Discipline(&Turn{}) - m.Mood.Levels[Discipline]; math.Abs(bonus-10) > 1e-9 || m.Picture.Leader != 1 {
		t.Errorf("the dominant motivator's bonus is %v, and the leader %d", bonus, m.Picture.Leader)
	}
}

func TestTheFourModes(t *testing.T) {
	alone, threatened := member(trace.Unhurt), member(trace.Unhurt, person(10, mind.Enemy, 0, 80, trace.Unhurt))
	for motivator, want := range map[Motivator][2]Mode{
		Aggression: {Search, Berserk}, Discipline: {GoodSoldier, GoodSoldier}, Insecurity: {Search, Scared},
	} {
		alone.Mood.Dominant, threatened.Mood.Dominant = motivator, motivator
		if got := [2]Mode{alone.Mode(), threatened.Mode()}; got != want {
			t.Errorf("motivator %d gives %v, want %v", motivator, got, want)
		}
	}
}

func TestTheFratricideCheck(t *testing.T) {
	target := geo.Vec{Y: 100}
	for name, c := range map[string]struct {
		other mind.Sighting
		holds bool
	}{
		"in the line":       {person(1, mind.Teammate, 0, 50, trace.Unhurt), true},
		"within the angle":  {person(1, mind.Teammate, 3.5, 50, trace.Unhurt), true},
		"outside the angle": {person(1, mind.Teammate, 6, 50, trace.Unhurt), false},
		"at the muzzle":     {person(1, mind.Teammate, 0.6, 0.3, trace.Unhurt), true},
		"behind him":        {person(1, mind.Teammate, 0, -2, trace.Unhurt), false},
		"behind the target": {person(1, mind.Friend, 0, 120, trace.Unhurt), true},
		"a neutral":         {person(1, mind.Neutral, 0, 50, trace.Unhurt), true},
		"dead":              {person(1, mind.Teammate, 0, 50, trace.Dead), false},
	} {
		if got := member(trace.Unhurt, c.other).friendInLine(geo.Vec{}, target, 1); got != c.holds {
			t.Errorf("%s: holds fire is %v", name, got)
		}
	}
}

func TestAPropensityIsAShareOfTheTime(t *testing.T) {
	m, monitoring := member(trace.Unhurt), 0.0
	m.Traits.Monitor = 0.3
	for m.Percept.Now = 0; m.Percept.Now < 500_000; m.Percept.Now++ {
		if m.monitors() {
			monitoring++
		}
	}
	if share := monitoring / 500_000; math.Abs(share-0.3) > 0.02 {
		t.Errorf("he monitors %.3f of the time", share)
	}
}
