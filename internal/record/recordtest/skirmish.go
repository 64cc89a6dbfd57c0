// Package recordtest makes up runs for the tests of whatever stores or shows one.
package recordtest

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// TeamSize is the size of each unit. The units alternate between blue and red.
const TeamSize = 4

// Header returns the header of a skirmish on a map with one house.
func Header(people int) record.Header {
	house := plan.Polygon{Outer: plan.Ring{{X: 10, Y: 10}, {X: 20, Y: 10}, {X: 20, Y: 18}, {X: 10, Y: 18}}}
	h := record.Header{
		Name: "Skirmish", ScenarioFile: "skirmish.yaml", ScenarioText: "map: field.osm\n", Sets: []string{"duration=1m"},
		Seed: 7, Start: time.Date(2027, 6, 14, 7, 30, 0, 0, time.UTC), Build: "test",
		Plan: &plan.Plan{
			Name: "Field", Credit: "© A tiny test map", Origin: geo.LatLon{Lat: 50, Lon: 11}, Bounds: geo.BoxOf(geo.Vec{}).Pad(5000),
			Buildings: []plan.Building{{ID: "way/1", Parts: []plan.Polygon{house}, Use: "house", Height: 6, Levels: 2}},
		},
		Places: []record.Place{{Name: "well", At: geo.Vec{X: -30, Y: 0}}},
	}
	for i := range people {
		unit := fmt.Sprintf("team%d", i/TeamSize+1)
		side := [...]string{"blue", "red"}[i/TeamSize%2]
		h.Roster = append(h.Roster, trace.Person{Name: fmt.Sprintf("%s/%d", unit, i%TeamSize+1), Unit: unit, Side: side})
	}
	return h
}

// Frames yields the steps from 0 to last of a fight in which everyone wanders,
// fires every 2 s or so, and decides every 2.5 s. It reuses the frame, and
// gives the same steps every time.
func Frames(people int, last int32) iter.Seq[*trace.Frame] {
	return func(yield func(*trace.Frame) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		f := &trace.Frame{Poses: make([]trace.Pose, people)}
		for i := range f.Poses {
			unit := i / TeamSize
			f.Poses[i] = trace.Pose{At: geo.Vec{X: float64(unit%50*60 + i%TeamSize*4 - 40), Y: float64(unit / 50 * 60)}, Facing: geo.North}
		}
		for ; f.Step <= last; f.Step++ {
			f.Events, f.Decisions = f.Events[:0], f.Decisions[:0]
			for i := range f.Poses {
				act(f, int32(i), random)
			}
			for i := range f.Poses {
				if f.Step == 0 || random.IntN(25) == 0 {
					f.Decisions = append(f.Decisions, decide(f, int32(i), random))
				}
			}
			if !yield(f) {
				return
			}
		}
	}
}

func act(f *trace.Frame, who int32, random *rand.Rand) {
	p, other := &f.Poses[who], (who+TeamSize)%int32(len(f.Poses))
	if f.Step > 0 && p.Posture == trace.Standing {
		p.At = p.At.Along(p.Facing, 0.14)
	}
	switch roll := random.IntN(100); {
	case roll < 5:
		f.Events = append(f.Events, trace.Event{Step: f.Step, Kind: trace.Shot, Who: who, Other: other, At: p.At, To: f.Poses[other].At, Detail: "miss"})
	case roll < 15:
		p.Facing = p.Facing.Turn(geo.Heading(60*random.Float64() - 30))
	case roll < 16:
		p.Posture = trace.Posture(random.IntN(3))
	}
}

var demons = []string{
	"discipline", "shoot", "keep-formation", "search", "aggression", "insecurity", "under-fire", "wounds",
	"lead", "order", "report", "monitor", "charge", "flee", "take-cover",
}

func decide(f *trace.Frame, who int32, random *rand.Rand) trace.Decision {
	figure := func() float64 { return float64(random.IntN(100_000)) / 1000 }
	d := trace.Decision{Step: f.Step, Who: who, Mode: "good soldier", Demons: make([]trace.Demon, len(demons))}
	for i, name := range demons {
		d.Demons[i] = trace.Demon{Name: name, WokenBy: demons[:1]}
		if i < 6 {
			d.Demons[i] = trace.Demon{Name: name, Level: figure(), Acted: i < 3, Terms: []trace.Term{{Name: "enemies", Value: 4}, {Name: "range", Value: figure()}}}
		}
	}
	d.Gauges = trace.Gauges{Effectiveness: figure() / 100, Suppression: figure() / 50, Morale: 0.2 + figure()/125}
	d.Rounds = random.IntN(210)
	for _, name := range []string{"will", "attention", "legs", "hands", "eyes", "voice"} {
		d.Resources = append(d.Resources, trace.Resource{Name: name, Used: 0.5})
	}
	d.Beliefs = trace.Beliefs{Leader: who - who%TeamSize, Target: trace.Nobody, Formation: "line", Position: 1, TeamSize: TeamSize}
	for i := range int32(2 * TeamSize) {
		other := (who + i + 1) % int32(len(f.Poses))
		d.Beliefs.Contacts = append(d.Beliefs.Contacts,
			trace.Contact{Who: other, Relation: "enemy", At: f.Poses[other].At, Health: "unhurt", Source: "seen", Step: f.Step})
	}
	return d
}

// Keep returns copies of the frames.
func Keep(frames iter.Seq[*trace.Frame]) []*trace.Frame {
	var kept []*trace.Frame
	for f := range frames {
		kept = append(kept, &trace.Frame{Step: f.Step, Poses: slices.Clone(f.Poses), Events: slices.Clone(f.Events), Decisions: slices.Clone(f.Decisions)})
	}
	return kept
}

// Write records a finished run at path. An interior that comes into it is House.
func Write(tb testing.TB, path string, h record.Header, frames iter.Seq[*trace.Frame]) {
	tb.Helper()
	w, err := record.Create(path, h, true)
	Must(tb, err)
	for f := range frames {
		if len(f.Opened) > 0 {
			Must(tb, w.Interior(House()))
		}
		if err := w.Frame(f); err != nil {
			tb.Fatal(err)
		}
	}
	Must(tb, w.Close([]byte(`{"seed":7}`)))
}

// Open opens a recording until the test ends.
func Open(tb testing.TB, path string) *record.Recording {
	tb.Helper()
	rec, err := record.Open(path)
	Must(tb, err)
	tb.Cleanup(func() { Must(tb, rec.Close()) })
	return rec
}

// Record writes a run to a temporary file and opens it.
func Record(tb testing.TB, h record.Header, frames iter.Seq[*trace.Frame]) *record.Recording {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "run.picket")
	Write(tb, path, h, frames)
	return Open(tb, path)
}

// Must ends the test on an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
