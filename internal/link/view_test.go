package link_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"picket/geo"
	"picket/internal/link"
)

var allLayers = []string{"soldiers", "events", "smoke", "missions", "doors", "civilians", "districts", "hazards"}

const village = `
map: {generate: town, buildings: 60, seed: 3}
start: 2027-06-14 07:50
duration: 4m
civilians: 300
units: {alpha: {side: blue, type: team, at: South Gate, mission: {move: Town Hall}}}
events: [{at: 10s, hazard: Market Square, radius: 40, risk: 0.8, for: 200s}]
`

// nearly compares views but for a recording's rounding of positions.
func nearly(t *testing.T, live, past link.View) {
	t.Helper()
	apart := func(a, b []byte, metres float64) bool {
		return !slices.EqualFunc(unpacked[float32](t, a), unpacked[float32](t, b), func(a, b float32) bool { return math.Abs(float64(a-b)) < metres })
	}
	if a, b := live.Soldiers, past.Soldiers; apart(a.XY, b.XY, 0.06) || !slices.Equal(a.Health, b.Health) || !slices.Equal(a.Floor, b.Floor) {
		t.Errorf("step %d: the soldiers were %+v, and in the recording %+v", live.Step, a, b)
	}
	if len(live.Events) != len(past.Events) || !reflect.DeepEqual([]any{live.Smoke, live.Doors, live.Hazards}, []any{past.Smoke, past.Doors, past.Hazards}) ||
		!slices.EqualFunc(live.Missions, past.Missions, func(a, b link.Mission) bool {
			return a.Status == b.Status && a.Since == b.Since && !apart(a.Route, b.Route, 0.06)
		}) {
		t.Errorf("step %d was\n%+v\nand in the recording\n%+v", live.Step, live, past)
	}
}

// seenThrice takes views as a run goes, and checks each against scrubbing back, and against the finished recording.
func seenThrice(p *testPeer, run string, stops int, between func(stop int)) (views []link.View) {
	for stop := range stops {
		between(stop)
		views = append(views, ask[link.View](p, "view", args{"run": run, "layers": allLayers}))
	}
	p.do("step", args{"run": run})
	for range 2 {
		for _, live := range views {
			nearly(p.t, live, ask[link.View](p, "view", args{"run": run, "step": live.Step, "layers": allLayers}))
		}
		run = p.do("load", args{"recording": p.do("close", args{"run": run}).Recording}).Run
	}
	return views
}

func TestViewsOfAFight(t *testing.T) {
	p := serveFolder(t, link.Options{}).overSocket()
	run := p.do("load", args{"text": meeting, "sets": []string{"units.alpha.smoke=2", "duration=2m", "casualties=false"}}).Run
	views := seenThrice(p, run, 8, func(stop int) {
		switch p.do("step", args{"run": run, "steps": min(stop, 1) * 47}); stop {
		case 0:
			ask[link.Percepts](p, "take", args{"run": run, "people": []string{"alpha/2"}})
			ask[link.Percepts](p, "act", args{"run": run, "intents": []args{{"who": "alpha/2", "smoke": args{"x": -40, "y": -15}}}})
		case 3:
			p.do("order", args{"run": run, "unit": "alpha", "mission": "{patrol: [[-100, -100], [-120, 0]]}"})
		}
	})
	passes := func(v link.View, at geo.Vec) bool {
		return slices.ContainsFunc(slices.Collect(slices.Chunk(unpacked[float32](t, v.Missions[0].Route), 2)), func(xy []float32) bool {
			return at.Dist(geo.Vec{X: float64(xy[0]), Y: float64(xy[1])}) < 0.1
		})
	}
	if !passes(views[0], geo.Vec{X: -40, Y: 80}) || !passes(views[4], geo.Vec{X: -100, Y: -100}) || views[4].Missions[0].Since != 142 {
		t.Errorf("the missions were %+v, and then %+v", views[0].Missions, views[4].Missions)
	}
	if len(views[0].Smoke) > 0 || len(views[2].Smoke) == 0 || views[2].Smoke[0].Radius != 9 {
		t.Errorf("the smoke was %v, and then %v", views[0].Smoke, views[2].Smoke)
	}
	if !slices.ContainsFunc(views, func(v link.View) bool {
		return slices.ContainsFunc(v.Events, func(e link.Event) bool { return e.Kind == "shot" && e.Step > v.Step-30 })
	}) {
		t.Error("no view shows a shot")
	}
}

func TestViewsOfDoorsAndInteriors(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.load(strings.Replace(meeting, "at: [-40, 0], facing: east, mission: {patrol: [north, east]}", "at: [100, 115], mission: {clear: Barn}", 1) + "sides: {blue: {friendly: [red]}}\n")
	barn := ask[link.Interior](p, "interior", args{"run": run, "building": 0})
	p.refused("interior", args{"run": run, "building": 2}, link.BadInput, "the map has 2")
	if len(barn.Storeys) != 2 || len(barn.Storeys[1].Rooms) == 0 || len(barn.Storeys[1].Walls) == 0 || barn.Storeys[1].Floor != 2 {
		t.Fatalf("%+v", barn)
	}
	doors := seenThrice(p, run, 1, func(int) { p.do("step", args{"run": run, "steps": 395}) })[0].Doors
	for _, door := range doors {
		if !slices.ContainsFunc(barn.Storeys[door.Level].Openings, func(o link.Opening) bool { return o.At.Dist(door.At) < 0.02 && o.Kind == "door" }) {
			t.Errorf("the barn has no door %+v", door)
		}
	}
	if len(doors) == 0 {
		t.Error("no door was opened")
	}
}

func counted(t *testing.T, v link.View) (total int) {
	var counts link.Ints
	if v.Civilians != nil {
		counts = v.Civilians.Count
	}
	if v.Bystanders != nil {
		total += len(v.Bystanders.Health)
	}
	if v.Density != nil {
		counts = v.Density.Counts
	}
	for _, count := range unpacked[int32](t, counts) {
		total += int(count)
	}
	return total
}

func TestViewsOfATown(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.load(village)
	views := seenThrice(p, run, 4, func(stop int) {
		if stop == 2 {
			p.do("inject", args{"run": run, "event": "{hazard: South Gate, radius: 25, risk: 0.5}"})
		}
		if stop == 3 {
			p.do("inject", args{"run": run, "event": "{repair: Market Square, radius: 20}"})
		}
		p.do("step", args{"run": run, "steps": min(stop, 1) * 600})
	})
	var hazards []string
	for _, v := range views {
		residents := int32(0)
		for _, district := range v.Districts {
			residents += district.Residents
		}
		if counted(t, v) != 300 || v.Density != nil || residents < 290 {
			t.Errorf("step %d shows %d civilians, and %d residents", v.Step, counted(t, v), residents)
		}
		var here string
		for _, h := range v.Hazards {
			here += fmt.Sprintf("%g m %.1f;", h.Radius, h.Risk)
		}
		hazards = append(hazards, here)
	}
	if want := []string{"", "40 m 0.6;", "40 m 0.4;25 m 0.5;", "25 m 0.5;"}; !slices.Equal(hazards, want) {
		t.Errorf("the hazards were %q", hazards)
	}
}

func TestEveryCivilianIsCountedOnce(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.do("load", args{"text": village, "record": false, "sets": []string{"civilians=5000"}}).Run
	whole := ask[link.View](p, "view", args{"run": run})
	west := ask[link.View](p, "view", args{"run": run, "bounds": link.Bounds{West: -1e9, South: -1e9, East: 0, North: 1e9}})
	east := ask[link.View](p, "view", args{"run": run, "bounds": link.Bounds{West: 1e-9, South: -1e9, East: 1e9, North: 1e9}, "layers": []string{"density"}})
	if west.Civilians == nil || east.Density == nil || counted(t, whole) != 5000 || counted(t, west)+counted(t, east) != 5000 {
		t.Errorf("%d in all, %d west and %d east", counted(t, whole), counted(t, west), counted(t, east))
	}
}

func TestTraineeSeesOnlyWhatHeKnows(t *testing.T) {
	skipIfShort(t)
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.do("load", args{"text": meeting, "sets": []string{"casualties=false", "units.guard.mission={defend: east}"}}).Run
	const own, firstGuard, hidden = 1, 9, 13
	ask[link.Percepts](p, "take", args{"run": run, "people": []string{"alpha/2"}})
	p.refused("view", args{"run": run, "as": []string{"alpha/20"}}, link.BadInput, "alpha/20")
	knewOfGuard := false
	for range 10 {
		now := p.do("step", args{"run": run, "steps": 20}).Step
		for _, step := range []int32{now, now - 5} {
			v := ask[link.View](p, "view", args{"run": run, "step": step, "as": []string{"Alpha/2"}, "layers": allLayers})
			if !slices.Equal(unpacked[int32](t, v.Soldiers.Who), []int32{own}) || len(v.Missions) != 1 || v.Missions[0].Unit != "alpha" {
				t.Fatalf("he is shown %+v", v)
			}
			believed := map[int32]geo.Vec{}
			for _, c := range v.Contacts {
				believed[c.Who], knewOfGuard = c.At, knewOfGuard || c.Who >= firstGuard
			}
			if _, known := believed[hidden]; known {
				t.Error("he knows of the hidden man")
			}
			for _, e := range v.Events {
				if at, known := believed[e.Who]; e.Who != own && (known && e.At != at || !known && (e.Who != -1 || e.At != e.To)) {
					t.Errorf("%+v gives away where he does not believe anyone is", e)
				}
			}
		}
	}
	if !knewOfGuard {
		t.Error("he never learned of the guard")
	}
}

func TestMapAndRoster(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	run := p.do("load", args{"text": meeting, "record": false}).Run
	buildings := ask[link.Map](p, "map", args{"run": run}).Buildings
	x, y := summed(t, buildings.X)[:4], summed(t, buildings.Y)[:4]
	got := fmt.Sprint(slices.Min(x), slices.Max(x), slices.Min(y), slices.Max(y), summed(t, buildings.PathEnds), summed(t, buildings.FeatureEnds), summed(t, buildings.Extra)[0])
	if got != "9000 11000 9400 10600 [4 8] [1 2] 2" {
		t.Errorf("the buildings are %s", got)
	}
	answer := ask[link.Answer](p, "query", args{"run": run, "what": []string{"roster", "poses", "places", "town", "scenario"}})
	roster := answer.Roster
	got = fmt.Sprint(roster.Units[0].Elements, roster.Units[2].Elements, roster.Stances[0][1], " ", answer.Places["east"], answer.Poses[13].At)
	if got != "[{squad 0 9 -1} {team 1 5 0} {team 5 9 0}] [{person 13 14 -1}]hostile {60 0} {0 -220}" || answer.Scenario != meeting || answer.Summary != nil {
		t.Errorf("got %s", got)
	}
}

func TestLocate(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	// By UTM's definition, the equator crosses zone 31's middle, 3 degrees east, at 500,000 m east and 0 north.
	s.put("hut.geojson", strings.NewReplacer("11.5002", "3.0001", "11.5", "2.9999", "50.0001", "0.0001", "50", "-0.0001").Replace(hut))
	run := p.do("load", args{"text": "map: hut.geojson", "record": false}).Run
	// The grid's scale there is 0.9996.
	if got := ask[link.Location](p, "locate", args{"run": run, "x": 1000, "y": 2000}); got.MGRS != "31N EA 00999 01999" || math.Abs(got.Lat-0.018087) > 1e-5 {
		t.Errorf("got %+v", got)
	}
}
