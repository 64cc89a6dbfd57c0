package record_test

import (
	"reflect"
	"testing"
	"time"

	"picket/geo"
	"picket/internal/record"
	. "picket/internal/record/recordtest"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// What testdata/format1.sqlite holds. The file stands for users' old
// recordings: never write it again. A new format gets a new file.
var (
	ring1   = plan.Ring{{X: 1, Y: 2}, {X: 3.125, Y: 2}, {X: 3, Y: 1. / 3}}
	header1 = record.Header{
		Name: "First", ScenarioFile: "a.yaml", ScenarioText: "map: a.osm\n", Sets: []string{"a=b"}, Seed: 42,
		Files: map[string][]byte{"own.fll": []byte("Engine: own\n")},
		Start: time.Date(2027, 6, 14, 7, 30, 0, 0, time.UTC), Build: "one",
		Roster: []trace.Person{{Name: "a/1", Unit: "a", Side: "blue"}, {Name: "b/1", Unit: "b", Side: "red"}},
		Town: &trace.Town{
			Model: "goals: {a: 1}", Variables: []string{"a", "b"}, Goals: []string{"a"}, Actions: []string{"x", "y"}, Groups: []string{"g", "h"}, Sides: []string{"blue"},
			Points: []geo.Vec{{X: 1}, {X: 1, Y: 2}}, Sites: []trace.Site{{Use: "home"}, {Name: "Green", Use: "square", At: geo.Vec{X: 4, Y: 2}, Radius: 0.5}},
			Districts: []trace.District{{Name: "All", Centre: geo.Vec{Y: 3}}},
			Residents: []trace.Resident{{Work: 1, Group: 1, Horizon: 3}}, Weights: []float32{0.7},
		},
		Operators: []record.Operator{{Name: "hide", Parents: []string{"hold", "roam"}}},
		Places:    []record.Place{{Name: "well", At: geo.Vec{X: 5, Y: -6}}},
		Plan: &plan.Plan{
			Name: "Map", Credit: "Credit", Origin: geo.LatLon{Lat: 50, Lon: 11}, Bounds: geo.BoxOf(ring1...),
			Buildings: []plan.Building{{ID: "way/1", Parts: []plan.Polygon{{Outer: ring1, Holes: []plan.Ring{ring1[1:]}}}, Use: "roof", Height: 6, Levels: 2, Clearance: 3, Seed: 1 << 63, Interior: &plan.Interior{Floors: []plan.Floor{{
				Level: -1, Rooms: []plan.Room{{Name: "cellar", Kind: "room", Polygon: plan.Polygon{Outer: ring1}, Open: true}},
				Doors: []plan.Door{{At: ring1[0], Width: 2, State: plan.Locked}}, Windows: []plan.Door{{At: ring1[1]}}, Stairs: ring1[2:],
			}}}}},
			Streets:  []plan.Street{{Name: "High", Class: "path", Line: ring1, Width: 2, Crossing: plan.Bridge}},
			Barriers: []plan.Barrier{{Material: plan.River, Line: ring1, Height: 1, Width: 4, Gates: ring1[:1]}},
			Water:    []plan.Polygon{{Outer: ring1}}, Woods: []plan.Polygon{{Outer: ring1[:2]}},
			Places:  []plan.Place{{Names: []string{"Hall", "Rathaus"}, Kind: "amenity=townhall", At: ring1[1], Extent: geo.BoxOf(ring1[:2]...)}},
			Ground:  &plan.Heights{SouthWest: ring1[0], Spacing: ring1[1], Cols: 2, Rows: 1, Metres: []float32{300, 301.5}},
			Skipped: map[string]int{"open ring": 3},
		},
	}
	trip1   = trace.Trip{Step: 2, Path: []int32{0, 1}, Speed: 2, To: 1}
	body1   = trace.Pose{At: geo.Vec{X: 7}, Facing: geo.North, Posture: trace.Prone, Health: trace.Dead}
	census1 = trace.Census{Doing: []int32{0, 1}, Walking: 2, Fleeing: 3, Sheltering: 4, Dead: 5, Districts: []trace.DistrictCensus{{Residents: 1, Occupancy: 2, Risk: 0.3, Attitudes: []float64{0.4}}}}
	choice1 = trace.Choice{
		Step: 2, Action: 1, Open: 3, Inputs: []float32{0.1, -7}, Attitudes: []float32{0.4},
		Beliefs: []trace.Belief{{Kind: "hazard", Source: "saw", At: geo.Vec{Y: 9}, Radius: 60, Risk: 0.9, TrueRisk: 0.8, Side: -1, Learned: 1}},
	}
	vitals1   = []trace.Vitals{{Who: 1, Core: 38.25, Skin: 35.5, Heat: -1.75, Power: 512, Speed: 1.31, Water: 0.75, Stress: [6]float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.625}, Resting: true}, {Who: 0}}
	event1    = trace.Event{Step: 2, Kind: trace.Hit, Who: 1, Other: 0, At: geo.Vec{X: 9}, To: geo.Vec{Y: -1.5}, Detail: "dead", ToFloor: 1}
	decision1 = trace.Decision{
		Step: 2, Who: 1, Mode: "scared",
		Demons: []trace.Demon{{
			Name: "flee", Level: 61.5, Terms: []trace.Term{{Name: "odds", Value: 0.3}}, Parent: "insecurity", WokenBy: []string{"wounds"},
			Acted: true, Performance: 0.7, Lacked: "legs", TakenBy: "charge", Note: "running",
		}},
		Resources: []trace.Resource{{Name: "legs", Impaired: 0.25, Used: 0.75}},
		Goals:     []trace.Goal{{Name: "hold", Since: 1, Options: []trace.Option{{Name: "hold", Value: 2, Chance: 0.75}, {Name: "there", Failed: "he can walk"}}}},
		Beliefs: trace.Beliefs{
			Leader: 1, Target: trace.Nobody, Formation: "coil", Ordered: true, Position: 3, TeamSize: 4, Destination: geo.Vec{X: -7.01, Y: 8},
			Contacts: []trace.Contact{{Who: 0, Relation: "enemy", At: geo.Vec{X: 1, Y: 2}, Health: "unhurt", Source: "heard", Floor: 2, Step: 1, Missing: true}},
			Map:      &trace.OwnMap{Room: 3, Known: []int32{3, 0}, Cleared: []int32{1}, Locked: []int32{5}, Deadly: []int32{4}, Duty: "sentry", DutyRoom: 4, Watching: 8, Predicted: -1},
		},
		Gauges: trace.Gauges{Effectiveness: 0.4, Suppression: 1.25, Morale: 0.6, Shock: 0.1}, Rounds: 87,
		Appraisal: &trace.Appraisal{
			Commands: "a pair", Verdict: "losing", Course: "defend", Since: 1, Considered: 2,
			Plane: trace.Plane{
				Comprehension: trace.Point{FireSuperiority: 0.1, ManoeuvreRisk: 0.9}, Projection: trace.Point{FireSuperiority: 0.2, ManoeuvreRisk: 0.8},
				Awareness: trace.Point{FireSuperiority: 0.3, ManoeuvreRisk: 0.7}, Circle: 0.25, Tolerance: 0.45,
			},
			Cues: []trace.Term{{Name: "cover", Value: 0.5}}, Rules: []trace.Term{{Name: "if a is B then c is D", Value: 1}},
			Weighed:      []trace.Weighed{{Course: "break contact", Rejected: "pinned", Terms: []trace.Term{{Name: "risk", Value: 0.9}}}},
			Subordinates: []trace.Subordinate{{Leader: 1, Task: "support", Acknowledged: true, Reported: -1, Strength: 3, Suppression: 1.5, Status: "active"}},
		},
	}
)

func frame1(step int32) *trace.Frame {
	f := &trace.Frame{Step: step, Poses: []trace.Pose{
		{At: geo.Vec{X: float64(step) / 4, Y: -1.5}, Facing: geo.North},
		{At: geo.Vec{X: 9}, Floor: 2, Facing: geo.North.Right(), Posture: trace.Prone},
	}}
	if step >= 2 {
		f.Poses[1].Health = trace.Dead
	}
	if step == 2 {
		f.Opened, f.Vitals = []int32{0}, vitals1
		f.Events, f.Decisions = []trace.Event{event1}, []trace.Decision{decision1}
		f.Trips, f.Choices, f.Census = []trace.Trip{trip1}, []trace.Choice{choice1}, &census1
	}
	if step == 55 {
		f.Bystanders = []trace.Bystander{{Pose: body1}}
	}
	return f
}

func TestFormat1StaysReadable(t *testing.T) {
	rec := Open(t, "testdata/format1.sqlite")
	check := func(got, want any, err error) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
	check(*rec.Header(), header1, nil)
	check(rec.LastStep(), int32(60), nil)
	for step := range int32(61) {
		poses, err := rec.Poses(step)
		check(poses, frame1(step).Poses, err)
	}
	events, err := rec.HitsOn(1, 60)
	check(events, []trace.Event{event1}, err)
	decision, err := rec.DecisionAt(1, 60)
	check(decision, &decision1, err)
	leg, err := rec.LegAt(0, 54)
	check(leg, record.Leg{Trip: trip1, Arrives: 32}, err)
	civilians, err := rec.CivilianPoses(60)
	check(civilians, []trace.Pose{body1}, err)
	choice, err := rec.ChoiceAt(0, 60)
	check(choice, &choice1, err)
	interiors, err := rec.Interiors()
	check(interiors, record.Interiors{0: House()}, err)
	round, err := rec.VitalsAt(60)
	check(round, &record.Round{Step: 2, Vitals: vitals1}, err)
	censuses, err := rec.Censuses()
	check(censuses, []record.Census{{Step: 2, Census: census1}}, err)
}
