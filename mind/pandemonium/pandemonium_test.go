package pandemonium

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const (
	legs Resource = iota
	hands
)

// diary lists who acted, and how well.
type diary struct {
	acted       []string
	performance map[string]float64
}

func actor(name string, level float64, needs ...Need) Demon[*diary] {
	demon := Demon[*diary]{Name: name, Needs: needs, Act: func(d *diary, t *Turn) Progress {
		d.acted, d.performance[name] = append(d.acted, name), t.Performance()
		return Working
	}}
	if level > 0 {
		demon.Shriek = func(*diary, *Turn) float64 { return level }
	}
	return demon
}

func cycles(t *testing.T, count int, demons ...Demon[*diary]) (*diary, *Turn) {
	t.Helper()
	p, err := New([]string{"legs", "hands"}, demons)
	if err != nil {
		t.Fatal(err)
	}
	d, turn, memory := &diary{performance: map[string]float64{}}, &Turn{}, &Memory{}
	turn.KeepReasons()
	for range count {
		p.Cycle(d, memory, turn)
	}
	return d, turn
}

func wantActed(t *testing.T, d *diary, names ...string) {
	t.Helper()
	if !slices.Equal(d.acted, names) {
		t.Errorf("acted: %v, want %v", d.acted, names)
	}
}

func TestTheLoudestWinsAConflictAndOthersMultiTask(t *testing.T) {
	d, turn := cycles(t, 1, actor("patrol", 40, Need{legs, 1, 1}), actor("flee", 70, Need{legs, 1, 1}), actor("shoot", 10, Need{hands, 1, 1}))
	wantActed(t, d, "flee", "shoot")
	demons, resources := turn.Explain()
	if loser := demons[1]; loser.Name != "patrol" || loser.Level != 40 || loser.Acted || loser.Lacked != "legs" || loser.TakenBy != "flee" {
		t.Errorf("the loser is explained as %+v", loser)
	}
	if resources[legs].Used != 1 {
		t.Errorf("resources: %+v", resources)
	}
}

func TestAQuietStressStillDegradesALoudTask(t *testing.T) {
	tired := func(share float64) Demon[*diary] {
		return Demon[*diary]{Name: "tired", Shriek: func(*diary, *Turn) float64 { return 1 }, Impair: func(_ *diary, t *Turn) { t.Impair(legs, share) }}
	}
	d, _ := cycles(t, 3, actor("walk", 90, Need{legs, 0.2, 0.8}), tired(0.6))
	if got := d.performance["walk"]; math.Abs(got-0.5) > 1e-12 {
		t.Errorf("with 0.4 of an ideal 0.8, performance is %v", got)
	}
	d, _ = cycles(t, 1, actor("walk", 90, Need{legs, 0.2, 0.8}), tired(0.9))
	wantActed(t, d)
}

func TestABehaviourImpairsWhatItDoesNotUse(t *testing.T) {
	run := actor("run", 60, Need{legs, 1, 1})
	run.Act = func(_ *diary, t *Turn) Progress { t.Impair(hands, 0.75); return Working }
	d, _ := cycles(t, 1, run, actor("aim", 50, Need{hands, 0.1, 1}))
	if d.performance["aim"] != 0.25 {
		t.Errorf("aim performs at %v", d.performance["aim"])
	}
}

func TestAnIdleDemonHandsItsResourcesBack(t *testing.T) {
	idle := actor("idle", 60, Need{legs, 1, 1})
	idle.Act = func(*diary, *Turn) Progress { return Idle }
	d, _ := cycles(t, 1, idle, actor("walk", 50, Need{legs, 1, 1}))
	wantActed(t, d, "walk")
}

// This is the paper's Figure 5: take cover, and return fire once cover is reached.
func TestAParentWakesChildrenByTheirProgress(t *testing.T) {
	threat := actor("threat", 60)
	threat.Children = []string{"cover", "fire"}
	threat.Act = func(_ *diary, t *Turn) Progress {
		if t.Progress("cover") == Done {
			t.Wake("fire")
		} else {
			t.Wake("cover")
		}
		return Working
	}
	cover := actor("cover", 0, Need{legs, 1, 1})
	note := cover.Act
	cover.Act = func(d *diary, t *Turn) Progress {
		if note(d, t); t.Continuing() {
			return Done
		}
		return Working
	}
	d, turn := cycles(t, 3, actor("patrol", 50, Need{legs, 1, 1}), threat, cover, actor("fire", 0, Need{hands, 1, 1}))
	wantActed(t, d, "cover", "cover", "fire", "patrol")
	if demons, _ := turn.Explain(); demons[1].Name != "fire" || demons[1].Parent != "threat" || demons[1].Level != 60 {
		t.Errorf("the child is explained as %+v", demons[1])
	}
}

func TestAChildMustWinItsOwnResources(t *testing.T) {
	parent := actor("parent", 30)
	parent.Children = []string{"child"}
	parent.Act = func(_ *diary, t *Turn) Progress { t.Wake("child"); return Working }
	d, _ := cycles(t, 1, parent, actor("child", 0, Need{legs, 1, 1}), actor("rival", 40, Need{legs, 1, 1}))
	wantActed(t, d, "rival")
}

func TestNoResourceIsEverOverdrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 500 {
		var demons []Demon[*diary]
		for _, name := range []string{"a", "b", "c", "d", "e", "f"} {
			least := random.Float64() / 2
			demon := actor(name, 1+100*random.Float64(), Need{Resource(random.IntN(2)), least, least + random.Float64()/2})
			share := random.Float64() / 4
			demon.Impair = func(_ *diary, t *Turn) { t.Impair(hands, share) }
			demons = append(demons, demon)
		}
		_, turn := cycles(t, 1, demons...)
		_, resources := turn.Explain()
		for _, r := range resources {
			if r.Used+r.Impaired > 1+1e-9 {
				t.Fatalf("%+v", r)
			}
		}
	}
}

func TestStressInterpolatesEitherWay(t *testing.T) {
	for _, c := range [][4]float64{{4, 5, 10, 0}, {7.5, 5, 10, 0.5}, {12, 5, 10, 1}, {2, 4, 0, 0.5}, {5, 4, 0, 0}, {5, 4, 4, 1}} {
		if got := Stress(c[0], c[1], c[2]); got != c[3] {
			t.Errorf("Stress(%v, %v, %v) = %v", c[0], c[1], c[2], got)
		}
	}
}

func TestNewRefusesABadSet(t *testing.T) {
	orphan := actor("parent", 1)
	orphan.Children = []string{"nobody"}
	for name, demons := range map[string][]Demon[*diary]{
		"a name twice":        {actor("a", 1), actor("a", 1)},
		"an unknown child":    {orphan},
		"an unknown resource": {actor("a", 1, Need{5, 0, 1})},
		"least above ideal":   {actor("a", 1, Need{legs, 1, 0.5})},
	} {
		if _, err := New([]string{"legs", "hands"}, demons); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
