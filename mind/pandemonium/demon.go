// Package pandemonium is the CHAOS arbiter of Ubink, Aldershoff, Lotens and
// Woering: behaviours and stresses are demons that compete, by how loudly they
// shriek, for a few limited resources. It knows nothing of what they do.
//
// One cycle restores the resources, asks every demon for its level, lets the
// stresses impair resources, and then offers each demon a turn, loudest first.
// Demons that need different resources act together; one that gets less than
// its ideal share acts with degraded performance.
package pandemonium

// Limits on one pandemonium.
const (
	MaxDemons    = 64
	MaxResources = 8
)

// Resource is a capability, by its index in the names given to New. Each cycle starts with 1 of it.
type Resource uint8

// Need is a demon's claim on a resource: it cannot act with less than Least, and takes up to Ideal.
type Need struct {
	Resource     Resource
	Least, Ideal float64
}

// Progress is what a demon says of its turn.
type Progress uint8

// The kinds of progress.
const (
	// Idle means that it had nothing to do, and it hands its resources back.
	Idle Progress = iota
	Working
	Done
)

// Demon is one behaviour or stress of a person of type P. A demon is shared by
// all people, so whatever it remembers belongs in P.
type Demon[P any] struct {
	Name  string
	Needs []Need
	// Children names the demons that this one may wake.
	Children []string
	// Shriek returns its level, from 0 (silent) to about 100. A demon without it acts only when woken.
	Shriek func(P, *Turn) float64
	// Impair lets a stress reduce resources before anyone acts.
	Impair func(P, *Turn)
	// Act produces behaviour, once its needs are met.
	Act func(P, *Turn) Progress
}

// Memory is what a pandemonium keeps of one person's last cycle, a bit for each demon.
type Memory struct{ Acted, Done uint64 }

// Stress interpolates a variable into a stress from 0 at threshold to 1 at
// worst. With worst below threshold, stress rises as the variable falls.
func Stress(value, threshold, worst float64) float64 {
	if threshold == worst {
		if value > threshold {
			return 1
		}
		return 0
	}
	stress := (float64(value) - float64(threshold)) / (float64(worst) - float64(threshold))
	if stress < 0 {
		return 0
	}
	if stress > 1 {
		return 1
	}
	return stress
}
