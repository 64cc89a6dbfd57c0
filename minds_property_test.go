package picket

import (
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"picket/engine"
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// An engine may disagree with the map and with itself: bodies jump, into walls and onto other floors, and anyone hears anything.
func TestNoBatchBreaksTheMinds(t *testing.T) {
	most := 16
	if testing.Short() {
		most = 2
	}
	house := must(Load("house"))
	field := must(Parse("yard", []byte(yard), "units.alpha.type=platoon", "units.alpha.mortars=1", "units.alpha.mission={attack: [0, 40]}"))
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom([]*Scenario{house, field}).Draw(t, "scenario")
		run, duties := must(New(s, 1, Options{Explain: true})), rapid.Make[engine.Duties]().Draw(t, "duties")
		people := must(run.Cede(duties))
		anyone := rapid.Int32Range(0, int32(len(people)-1))
		anywhere := rapid.Custom(func(t *rapid.T) geo.Spot {
			spot, reach := people[anyone.Draw(t, "near")].At, rapid.SampledFrom([]float64{0, 3, 40}).Draw(t, "reach")
			spot.X, spot.Y = spot.X+rapid.Float64Range(-reach, reach).Draw(t, "x"), spot.Y+rapid.Float64Range(-reach, reach).Draw(t, "y")
			spot.Floor = rapid.SampledFrom([]int32{spot.Floor, spot.Floor, 0, 1}).Draw(t, "floor")
			return spot
		})
		var spoken []int64
		percept := rapid.Custom(func(t *rapid.T) engine.Percept {
			p, at := engine.Percept{Who: new(anyone.Draw(t, "who"))}, anywhere.Draw(t, "at")
			switch rapid.IntRange(0, 8).Draw(t, "news") {
			case 0, 1:
				p.At = &engine.Place{Vec: at.Vec, Floor: &at.Floor}
			case 2, 3:
				p.Sees = rapid.SliceOfN(anyone, 0, len(people)).Draw(t, "sees")
			case 4:
				p.Health, p.HitBy = new(trace.Health(rapid.IntRange(0, 9).Draw(t, "health"))), rapid.Ptr(anyone, true).Draw(t, "by")
			case 5:
				p.Seen = []mind.Sighting{{Who: anyone.Draw(t, "seen"), At: at.Vec, Floor: at.Floor}}
				p.Sounds = []mind.Sound{{Who: anyone.Draw(t, "source"), At: at.Vec, Floor: at.Floor, Noise: mind.Noise(rapid.IntRange(0, int(mind.Thrown)).Draw(t, "noise"))}}
			case 6:
				p.Rounds, p.Stoppage = new(rapid.Int32Range(0, 2).Draw(t, "rounds")), new(mind.Stoppage(rapid.IntRange(0, 2).Draw(t, "stoppage")))
				p.Body = map[string]float64{rapid.SampledFrom([]string{"heat", "lactate_limit", "glucose", "walk", "run", "dehydration"}).Draw(t, "key"): rapid.Float64Range(0, 8).Draw(t, "value")}
			default:
				if len(spoken) > 0 && duties.Messages {
					p.Heard = rapid.SliceOfN(rapid.SampledFrom(spoken), 1, 8).Draw(t, "heard")
				}
			}
			return p
		})
		for clock, batches := 0.0, 0; batches < most && !run.Done(); batches++ {
			clock += rapid.SampledFrom([]float64{0, 0.02, 0.1, 1, 3}).Draw(t, "pause")
			batch := engine.Batch{Time: new(clock), Percepts: rapid.SliceOfN(percept, 0, min(len(people), 6)).Draw(t, "percepts")}
			if who, at := anyone.Draw(t, "shooter"), anywhere.Draw(t, "aim"); batches%8 == 7 {
				batch.Blasts = []engine.Blast{{Who: who, At: at, Mortar: batches%16 == 7}}
			} else if duties.Fire {
				batch.Shots = []engine.Shot{{Who: who, At: at, Target: rapid.Ptr(anyone, true).Draw(t, "target")}}
			}
			reply, err := run.Think(&batch)
			if errors.Is(err, ErrBadInput) {
				continue
			}
			// JSON refuses NaN.
			if _, unwritable := json.Marshal(reply); err != nil || unwritable != nil {
				t.Fatal(err, unwritable)
			}
			for _, message := range reply.Messages {
				spoken = append(spoken, message.ID)
			}
		}
	})
}
