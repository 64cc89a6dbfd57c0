package picket

import (
	"encoding/json"
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"picket/engine"
	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/explain"
	"picket/internal/sim"
	"picket/mind"
	"picket/trace"
)

// IDs 0 to 3 are alpha, 4 is the guard and 5 the player.
const yard = `
map: {draw: {size: [200, 200], buildings: [{x: 50, y: 0, width: 20, depth: 10}]}}
units:
  alpha: {side: blue, type: team, at: [0, -40], facing: north}
  guard: {side: red, type: person, at: [0, 40]}
  player: {side: red, type: person, inert: true, at: [-20, 20]}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ceded(duties engine.Duties, options Options, sets ...string) *Simulation {
	run := must(New(must(Parse("yard", []byte(yard), sets...)), 1, options))
	must(run.Cede(duties))
	return run
}

func batchOf(text string) *engine.Batch {
	var batch engine.Batch
	must(0, json.Unmarshal([]byte(text), &batch))
	return &batch
}

// thinkFor sends one batch and then empty ones, and gathers the replies.
func thinkFor(run *Simulation, seconds float64, first string) (all engine.Reply) {
	for batch := batchOf(first); seconds > 0; batch, seconds = &(engine.Batch{}), seconds-mind.StepSeconds {
		reply := must(run.Think(batch))
		all.Intents, all.Fire, all.Messages, all.Events = append(all.Intents, reply.Intents...), append(all.Fire, reply.Fire...), append(all.Messages, reply.Messages...), append(all.Events, reply.Events...)
	}
	return all
}

func hostOf(run *Simulation, whole bool) *sim.AsEngine {
	host := &sim.AsEngine{World: must(sim.New(run.scenario.setup, sim.Options{Seed: run.seed, Workers: 1})), Whole: whole, Think: run.Think}
	must(run.Cede(host.Duties()))
	return host
}

func TestMindsKnowOnlyWhatTheEngineReports(t *testing.T) {
	run := ceded(engine.Duties{}, Options{})
	if blind := thinkFor(run, 10, `{}`); len(blind.Fire) > 0 || run.world.InContact(0) || run.world.InContact(4) {
		t.Fatal("enemies 80 m apart in the open saw each other, though the engine never said so")
	}
	got := thinkFor(run, 20, `{"percepts": [{"who": 1, "sees": [0, 1, 4]}]}`)
	if !slices.ContainsFunc(got.Fire, func(b engine.Burst) bool { return b.Who == 1 && b.Aim.Target == 4 && b.Rounds > 0 }) {
		t.Error("he did not fire at the enemy whom he was shown")
	}
	if run.world.Minds[0].Strangers.Find(4) == nil || run.world.Minds[4].Nerve.Shot <= 0 {
		t.Error("his leader was not told, or the enemy did not feel the fire")
	}
	if guard := run.Summary().Units["guard"]; guard.Unhurt != 1 {
		t.Error("Picket hurt someone, which only the engine may")
	}
}

func TestEngineDeliversMessages(t *testing.T) {
	run := ceded(engine.Duties{Fire: true, Hearing: true, Messages: true}, Options{})
	got := thinkFor(run, 10, `{"percepts": [{"who": 1, "sees": [0, 4]}]}`)
	i := slices.IndexFunc(got.Messages, func(m engine.Message) bool { return m.From == 1 && m.Content.Report.Who == 4 })
	if i < 0 || !slices.Contains(got.Messages[i].Voice, 0) || run.world.Minds[0].Strangers.Find(4) != nil {
		t.Fatalf("his report should be offered for his leader, and not yet delivered: %+v", got.Messages)
	}
	heard := []int64{got.Messages[i].ID}
	must(run.Think(&engine.Batch{Percepts: []engine.Percept{{Who: new(mind.ID(0)), Heard: heard}, {Who: new(mind.ID(4)), Heard: heard}}}))
	if c := run.world.Minds[0].Strangers.Find(4); c == nil || c.Source != mind.Told {
		t.Errorf("the leader believes %+v", c)
	}
	if run.world.Minds[2].Strangers.Find(4) != nil || len(run.world.Minds[4].Teammates) > 0 {
		t.Error("it informed someone who was not given it, or an enemy")
	}
}

func TestIncomingFireSuppresses(t *testing.T) {
	for name, batch := range map[string]string{
		"a shot":  `{"shots": [{"who": 5, "at": {"x": 0, "y": -41}, "height": 1, "rounds": 3}]}`,
		"a sound": `{"percepts": [{"who": 0, "sounds": [{"who": 5, "at": {"x": -20, "y": 20}, "noise": "near miss"}]}]}`,
		"a blast": `{"blasts": [{"who": 5, "at": {"x": 3, "y": -40}}]}`,
	} {
		run := ceded(engine.Duties{}, Options{})
		if thinkFor(run, 1, `{}`); run.world.Minds[0].Nerve.Gauges().Suppression != 0 {
			t.Fatal("he starts suppressed")
		}
		if thinkFor(run, 0.2, batch); run.world.Minds[0].Nerve.Gauges().Suppression <= 0 {
			t.Errorf("%s did not suppress him", name)
		}
	}
}

func TestBodySignalsOverridePhysiology(t *testing.T) {
	rests := func(batch string) bool {
		got := thinkFor(ceded(engine.Duties{}, Options{}, "units.guard.mission={move: [0, 90]}"), 20, batch)
		return slices.ContainsFunc(got.Events, func(e trace.Event) bool { return e.Kind == trace.Rest && e.Who == 4 })
	}
	if rests(`{}`) || !rests(`{"percepts": [{"who": 4, "body": {"heat": 14, "core": 40.5}}]}`) {
		t.Error("he should rest when the engine says that he is overheated, and only then")
	}
}

func TestBadBatchesAreRefusedWhole(t *testing.T) {
	run := ceded(engine.Duties{}, Options{})
	must(run.Think(batchOf(`{"time": 2, "percepts": [{"who": 3, "health": "dead"}]}`)))
	nan := geo.Vec{X: math.NaN()}
	batches := map[*engine.Batch]string{
		{Time: new(math.NaN())}:   "NaN",
		{Time: new(math.Inf(-1))}: "gone back",
		{Percepts: []engine.Percept{{Who: new(mind.ID(1)), At: &engine.Place{Vec: nan}}}}: "x NaN, y 0 is off the map",
		{Percepts: []engine.Percept{{Who: new(mind.ID(1)), Facing: &nan}}}:                "facing must be a direction",
	}
	for text, want := range map[string]string{
		`{"time": 1.9}`:                                                    "gone back from 2 s to 1.9 s",
		`{"time": 1e300}`:                                                  "may jump 60 s",
		`{"percepts": [{"at": {"x": 1}}]}`:                                 "does not say `who`",
		`{"time": 5, "percepts": [{"who": 6}]}`:                            "nobody has the id 6; they run from 0 to 5",
		`{"percepts": [{"who": 1, "sees": [-1]}]}`:                         "percepts[0], for alpha/2: sees: nobody has the id -1",
		`{"percepts": [{"who": 1, "at": {"x": 150, "y": 0}}]}`:             "x runs from -100 to 100",
		`{"percepts": [{"who": 1, "at": {"x": 0, "y": 0, "floor": 999}}]}`: "no floor 999",
		`{"percepts": [{"who": 3, "health": "unhurt"}]}`:                   "cannot come back to life",
		`{"percepts": [{"who": 1, "rounds": -1}]}`:                         "rounds, smoke and grenades",
		`{"percepts": [{"who": 1, "hit_by": 77}]}`:                         "hit_by",
		`{"percepts": [{"who": 1, "body": {"core": 98.6}}]}`:               "body.core must be from 10 to 50",
		`{"percepts": [{"who": 1, "body": {"pulse": 70}}]}`:                `no key "pulse"`,
		`{"percepts": [{"who": 1, "heard": [1]}]}`:                         "duty `messages`",
		`{"percepts": [{"who": 1, "seen": [{"who": 9}]}]}`:                 "seen[0]",
		`{"percepts": [{"who": 1, "sounds": [{"who": 4, "weight": -1}]}]}`: "sounds[0]",
		`{"shots": [{"who": 1, "at": {"x": 0, "y": 0}}]}`:                  "duty `fire`",
		`{"shots": [{"who": 5, "at": {"x": 0, "y": 0}, "rounds": 21}]}`:    "up to 20 rounds",
		`{"blasts": [{"who": 5, "at": {"x": 1e9, "y": 0}}]}`:               "blasts[0]",
		`{"percepts": [{"who": 0}, {"who": 0}, {}, {}, {}, {}, {}]}`:       "may hold 6 percepts",
	} {
		batches[batchOf(text)] = want
	}
	for batch, want := range batches {
		batch.Percepts = append(batch.Percepts, engine.Percept{Who: new(mind.ID(0)), Health: new(trace.Dead)})
		if _, err := run.Think(batch); !errors.Is(err, ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
	if run.world.Now != 21 || run.world.Bodies[0].Health != trace.Unhurt {
		t.Error("a refused batch changed the run")
	}
}

func TestWhatCannotBeCeded(t *testing.T) {
	begun := must(New(must(Parse("yard", []byte(yard))), 1, Options{}))
	if _, err := begun.Think(&engine.Batch{}); !errors.Is(err, ErrBadInput) {
		t.Errorf("a run with its own bodies took percepts: %v", err)
	}
	must(0, begun.Step())
	for want, run := range map[string]*Simulation{
		"has not begun":    begun,
		"already":          ceded(engine.Duties{}, Options{}),
		"expected-outcome": must(New(must(Parse("yard", []byte(yard), "mode=expected")), 1, Options{})),
		"civilians":        must(New(must(Parse("town", []byte("map: {generate: town, buildings: 30}\ncivilians: {count: 5}"))), 1, Options{})),
	} {
		if _, err := run.Cede(engine.Duties{}); !errors.Is(err, ErrBadInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func TestEngineMayKeepAnyRate(t *testing.T) {
	for _, hertz := range []float64{2, 7, 60} {
		run := ceded(engine.Duties{}, Options{}, "units.guard.mission={move: [50, -20]}")
		at, intent := run.world.Bodies[4].At.Vec, mind.Intent{}
		for frame := 0.0; frame < 90*hertz; frame++ {
			// It stops short and rounds, as engines do.
			if distance := at.Dist(intent.Toward); distance > 0.3 {
				at = at.Along(at.Toward(intent.Toward), min(intent.Speed/hertz, distance))
			}
			rounded := geo.Vec{X: math.Round(100*at.X) / 100, Y: math.Round(100*at.Y) / 100}
			for _, got := range must(run.Think(&engine.Batch{Time: new(frame / hertz), Percepts: []engine.Percept{{Who: new(mind.ID(4)), At: &engine.Place{Vec: rounded}}}})).Intents {
				if got.Who == 4 {
					intent = got.Intent
				}
			}
		}
		if mission := run.Summary().Units["guard"].Mission; mission != "done" || at.Dist(geo.Vec{X: 50, Y: -20}) > 1 || math.Abs(run.Seconds()-90) > 0.5 {
			t.Errorf("at %g Hz his mission is %s, he is at %v and the time is %g", hertz, mission, at, run.Seconds())
		}
	}
}

func TestMindsOnlyRunIsExplainedAndRepeated(t *testing.T) {
	path := filepath.Join(t.TempDir(), "minds.picket")
	run := ceded(engine.Duties{}, Options{Record: path, Picture: true}, "duration=30s")
	thinkFor(run, 5, `{"percepts": [{"who": 0, "sees": [1, 4]}, {"who": 4, "sees": [0], "at": {"x": 3, "y": 30}}]}`)
	must(0, run.Command(Command{Unit: "alpha", Mission: "{attack: [0, 40]}"}))
	snapshot := must(run.Snapshot())
	rest := func(run *Simulation) string {
		thinkFor(run, 1, `{"time": 9.03, "percepts": [{"who": 1, "health": "dead"}, {"who": 2, "health": "mobility wound", "hit_by": 4}, {"who": 4, "sees": []}]}`)
		if !must(run.Think(batchOf(`{"time": 40}`))).Done {
			t.Error("it outlasted its duration")
		}
		return run.Summary().Digest
	}
	digest := rest(run)
	must(run.Picture())
	must(0, run.Close())

	restored := must(New(run.scenario, 1, Options{}))
	must(0, restored.Restore(snapshot))
	if again, repeated := rest(restored), must(must(Repeat(path, Options{})).Run(t.Context())).Digest; again != digest || repeated != digest {
		t.Errorf("the digest is %s, but %s from a snapshot and %s repeated", digest, again, repeated)
	}
	recording := must(record.Open(path))
	defer func() { must(0, recording.Close()) }()
	for who, want := range map[string]string{"alpha/1": "guard/1", "alpha/2": "dead", "alpha/3": "mobility wound"} {
		if text := must(explain.At(recording, who, 120, "")).Text(); !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

// With the built-in world as the engine, ceding must change nothing: indoors too, and with doors, grenades and wounds.
func TestCededMindsAreTheSameMinds(t *testing.T) {
	if testing.Short() {
		t.Skip("it is long, and runs on one goroutine")
	}
	for _, example := range []string{"house", "attack"} {
		s := must(Load(example, "parameters.engine.arrival=0", "duration=4m"))
		own, run := must(New(s, 1, Options{})), must(New(s, 1, Options{}))
		for host := hostOf(run, true); !own.Done(); {
			must(0, own.Step())
			if must(host.Step()); !slices.Equal(host.Frame().Poses, own.Frame().Poses) {
				t.Errorf("%s went another way at %g s", example, own.Seconds())
				break
			}
		}
	}
}

// The engine here knows nothing of floors or doors: it walks bodies straight, and puts them where it is told.
func TestEngineTakesATeamThroughAHouse(t *testing.T) {
	run := must(New(must(Load("house", "units.guard.inert=true", "units.guard.side=blue", "duration=20m")), 1, Options{}))
	people := must(run.Cede(engine.Duties{}))
	intents, floors := make([]mind.Intent, len(people)), map[int32]bool{}
	for !run.Done() && run.world.Units[1].Status == mind.Active {
		var batch engine.Batch
		for i := range people {
			at, intent := &people[i].At, &intents[i]
			at.Vec = at.Along(at.Toward(intent.Toward), min(intent.Speed*mind.StepSeconds, at.Dist(intent.Toward)))
			percept := engine.Percept{Who: &people[i].ID, At: &engine.Place{Vec: at.Vec}, Sees: []mind.ID{}}
			for _, other := range people {
				if other.At.Floor == at.Floor && other.At.Dist(at.Vec) < 30 {
					percept.Sees = append(percept.Sees, other.ID)
				}
			}
			batch.Percepts = append(batch.Percepts, percept)
		}
		reply := must(run.Think(&batch))
		for _, intent := range reply.Intents {
			intents[intent.Who] = intent.Intent
		}
		for _, moved := range reply.Moved {
			people[moved.Who].At, floors[moved.At.Floor] = moved.At, true
		}
	}
	if mission := run.Summary().Units["alpha"].Mission; mission != "done" || len(floors) < 2 {
		t.Errorf("after %g s the mission is %s, and they have been on the floors %v", run.Seconds(), mission, floors)
	}
}
