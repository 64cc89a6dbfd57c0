// Package body is a person's build, gait and wounds. Minds do not import it:
// they learn of their body through percepts.
package body

import (
	"picket/internal/param"
	"picket/trace"
)

var (
	walkSpeed = param.Declare("body.walk_speed", 1.4, 0.3, 2.5, "m/s", param.Assumed, "Marching pace of the usual soldier on level, open ground. Everyone marches at the share of his own capacity that this takes.")
	runSpeed  = param.Declare("body.run_speed", 3.5, 2.5, 5, "m/s", param.Assumed, "The same for running.")
	limpSpeed = param.Declare("body.limp_speed", 0.7, 0.1, 2, "m/s", param.Assumed, "Top speed with a mobility wound.")
	turnRate  = param.Declare("body.turn_rate", 360, 45, 1800, "degrees/s", param.Assumed, "How fast a person turns his gaze and weapon.")
	width     = param.Declare("body.width", 0.5, 0.2, 1, "m", param.Assumed, "Width of a person as a target.")
	heights   = [3]param.Key{
		trace.Standing: param.Declare("body.height_standing", 1.75, 1.4, 2, "m", param.Assumed, "Height of a standing person."),
		trace.Kneeling: param.Declare("body.height_kneeling", 1.2, 0.7, 1.4, "m", param.Assumed, "Height of a kneeling person."),
		trace.Prone:    param.Declare("body.height_prone", 0.45, 0.3, 0.7, "m", param.Assumed, "Height of a prone or dead person."),
	}
	crown = param.Declare("body.crown", 0.12, 0.05, 0.25, "m", param.Assumed, "From the top of the head down to the eye and the aimed weapon.")
)

// Build is the measurements that all bodies of a run share.
type Build struct {
	WalkSpeed, RunSpeed float64
	// TurnRate is in degrees a second.
	TurnRate float64
	Width    float64
	// Height and Eye are by posture.
	Height, Eye [3]float64

	limpSpeed           float64
	kills, killsWounded float64
	woundsLegs          float64
}

// NewBuild reads the measurements from a run's parameters.
func NewBuild(p param.Values) Build {
	b := Build{
		WalkSpeed: p[walkSpeed], RunSpeed: p[runSpeed], TurnRate: p[turnRate], Width: p[width],
		limpSpeed: p[limpSpeed],
		kills:     p[kills], killsWounded: p[killsWounded], woundsLegs: p[woundsLegs],
	}
	for posture, key := range heights {
		b.Height[posture], b.Eye[posture] = p[key], p[key]-p[crown]
	}
	return b
}

// TopSpeed returns how fast a person can go, in metres a second, who could run so fast unhurt.
func (b *Build) TopSpeed(health trace.Health, run float64) float64 {
	if health&trace.MobilityWound != 0 {
		return min(run, b.limpSpeed)
	}
	return run
}
