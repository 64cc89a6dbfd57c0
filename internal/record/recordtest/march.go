package recordtest

import (
	"iter"

	"picket/geo"
	"picket/trace"
)

// March yields ten minutes in which the second of a team heats up until he rests, from 8 to 9 minutes, and the first fires once, at 2.
func March() iter.Seq[*trace.Frame] {
	const minute = 60 * trace.StepsPerSecond
	return func(yield func(*trace.Frame) bool) {
		for step := range int32(10*minute + 1) {
			f := &trace.Frame{Step: step, Poses: make([]trace.Pose, TeamSize)}
			f.Poses[1].At = geo.Vec{X: float64(step) / 10}
			if step == 2*minute {
				f.Events = []trace.Event{{Step: step, Kind: trace.Shot, Other: trace.Nobody}}
			}
			if step%(minute/6) == 0 {
				stress, resting := float64(step)/(10*minute), step > 8*minute && step <= 9*minute
				f.Vitals = []trace.Vitals{
					{Core: 37, Skin: 33, Power: 300, Speed: 1.25},
					{Who: 1, Core: 37 + 2*stress, Skin: 36, Heat: 5 + 5*stress, Power: 450, Speed: 1.25, Water: 0.5, Stress: [6]float64{stress}, Resting: resting},
				}
				f.Decisions = []trace.Decision{{
					Step: step, Who: 1, Mode: "good soldier",
					Demons:    []trace.Demon{{Name: "discipline", Level: 80, Acted: !resting}, {Name: "heat", Level: 100 * stress, Acted: resting}},
					Resources: []trace.Resource{{Name: "work rate", Impaired: stress}},
				}}
			}
			if !yield(f) {
				return
			}
		}
	}
}
