package sim

import (
	"math"

	"picket/geo"
	"picket/internal/behavior"
	"picket/internal/behavior/team"
	"picket/mind"
	"picket/trace"
)

// Will is what came of a person's last thought. The act phase works from it
// and leaves the mind, which is many times larger, out of the processor's cache.
type Will struct {
	mind.Action
	Face     geo.Vec
	Posture  trace.Posture
	Monitors bool
	Driver   Driver
	// Mode is his mode, and Recorded the last that was put on record.
	Mode, Recorded team.Mode
	Outcome        mind.Outcome
	// Thought stands for the state of his mind in the digest.
	Thought uint64
}

func (w *Will) take(person *behavior.Person) {
	intent, levels := &person.Intent, &person.Mood.Levels
	w.Action, w.Face, w.Posture, w.Outcome, w.Mode = intent.Action, intent.Face, intent.Posture, intent.Outcome, person.Mode()
	w.Monitors = intent.Monitors
	w.Thought = math.Float64bits(levels[0]) + odd1*math.Float64bits(levels[1]) + odd2*math.Float64bits(levels[2]) + math.Float64bits(person.Nerve.Willing) +
		odd3*(person.Memory.Acted+uint64(person.Picture.Revision)<<32)
}
