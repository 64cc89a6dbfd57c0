package review

import (
	"math"
	"slices"

	"picket/geo"
	"picket/trace"
)

// Knowledge is who knew of a soldier or a unit, and when.
type Knowledge struct {
	Of string `json:"of"`
	// OpenedFire is the step of its first shot, if it fired.
	OpenedFire *int32 `json:"opened_fire,omitempty"`
	// People has every member of each hostile unit in which anyone knew: those who knew, soonest first, and then the rest.
	People []Knower `json:"people,omitempty"`
	// From and To span the steps at which people first knew and it opened fire, and what else they learned in the next five minutes.
	From int32 `json:"from"`
	To   int32 `json:"to"`
	// Unaware counts the soldiers of the other hostile units.
	Unaware int `json:"unaware"`
}

// Knower is what one person knew.
type Knower struct {
	Who  int32  `json:"who"`
	Name string `json:"name"`
	// Learned has the first time that he knew in each way, soonest first. It is absent if he never knew.
	Learned []Learned `json:"learned,omitempty"`
	// Hit is the step at which the enemy first hit him, if they did.
	Hit *int32 `json:"hit,omitempty"`
}

// Learned is one belief about an enemy, beside the truth at that step.
type Learned struct {
	Step int32 `json:"step"`
	// Source is seen, heard or told.
	Source string  `json:"source"`
	Of     string  `json:"of"`
	At     geo.Vec `json:"at"`
	TrueAt geo.Vec `json:"true_at"`
	// From is where he himself stood.
	From        geo.Vec `json:"from"`
	ErrorMetres float64 `json:"error_metres"`
}

func (k *Knowledge) frame() {
	const after = 5 * 60 * trace.StepsPerSecond
	var firsts []int32
	if k.OpenedFire != nil {
		firsts = append(firsts, *k.OpenedFire)
	}
	for _, person := range k.People {
		if len(person.Learned) > 0 {
			firsts = append(firsts, person.since())
		}
	}
	if firsts == nil {
		return
	}
	last := slices.Max(firsts)
	k.From, k.To = slices.Min(firsts), last
	for _, person := range k.People {
		for _, l := range person.Learned {
			if l.Step <= last+after {
				k.To = max(k.To, l.Step)
			}
		}
	}
}

func (k Knower) since() int32 {
	if len(k.Learned) == 0 {
		return math.MaxInt32
	}
	return k.Learned[0].Step
}
