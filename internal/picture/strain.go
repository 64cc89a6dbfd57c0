package picture

import (
	"slices"

	"picket/trace"
)

// bodyLog is one person's body and demons over a run.
type bodyLog struct {
	who   int32
	beats thinned[beat]
	// demons and resources name the columns of a beat.
	demons, resources []string
	// standing is his latest decision, and loudest the most of each demon since the last beat.
	standing, loudest []shriek
	// shares are those of his latest decision, and spent their sums over the steps from beaten, his last beat, to summed.
	shares, spent  []share
	beaten, summed int32

	// opened is the step at which the log began, and last that of his latest reading.
	opened, last         int32
	peak, burden, metres float64
	rests                int
	resting, strained    bool
	// These hold since the last beat.
	rested, halted, engaged bool
}

// beat is a reading of his body, with what happened since the one before.
type beat struct {
	step        int32
	heat, speed float64
	// rested is of himself, halted of anyone in his unit.
	rested, halted, engaged bool
	demons                  []shriek
	shares                  []share
}

type shriek struct {
	level float32
	acted bool
}

type share struct{ impaired, used float32 }

// column returns the place of a name, which is added with an empty cell if it is new.
func column[T any](names *[]string, cells *[]T, name string) int {
	i := slices.Index(*names, name)
	if i < 0 {
		i, *names, *cells = len(*names), append(*names, name), append(*cells, *new(T))
	}
	return i
}

func (b *bodyLog) decide(d *trace.Decision) {
	b.sum(d.Step)
	clear(b.standing)
	for _, demon := range d.Demons {
		// A child only repeats its parent's level.
		if demon.Level > 0 && demon.Parent == "" {
			i := column(&b.demons, &b.standing, demon.Name)
			b.standing[i] = shriek{float32(demon.Level), demon.Acted}
		}
	}
	b.loudest = append(b.loudest, make([]shriek, len(b.standing)-len(b.loudest))...)
	for i, s := range b.standing {
		b.loudest[i] = shriek{max(s.level, b.loudest[i].level), s.acted || b.loudest[i].acted}
	}
	for _, resource := range d.Resources {
		i := column(&b.resources, &b.shares, resource.Name)
		b.shares[i] = share{float32(resource.Impaired), float32(resource.Used)}
	}
}

// sum counts the standing shares up to a step. Legs and voice come and go between readings, so a sample would mislead.
func (b *bodyLog) sum(step int32) {
	b.spent = append(b.spent, make([]share, len(b.shares)-len(b.spent))...)
	steps := float32(step - b.summed)
	for i, s := range b.shares {
		b.spent[i].impaired += s.impaired * steps
		b.spent[i].used += s.used * steps
	}
	b.summed = step
}

func (b *bodyLog) read(step int32, v trace.Vitals, unit *group) {
	stress, seconds := slices.Max(v.Stress[:]), float64(step-b.last)/trace.StepsPerSecond
	if v.Resting && !b.resting {
		b.rests++
	}
	b.engaged, b.halted = b.engaged || unit.fought > b.last, b.halted || unit.halted > b.last
	b.last, b.peak, b.burden, b.metres = step, max(b.peak, stress), b.burden+stress*seconds, b.metres+v.Speed*seconds
	b.resting, b.rested = v.Resting, b.rested || v.Resting
	b.strained = b.strained || underStrain(v)
	if b.beats.due() {
		b.sum(step)
		steps := float32(max(step-b.beaten, 1))
		for i, s := range b.spent {
			b.spent[i] = share{s.impaired / steps, s.used / steps}
		}
		b.beats.keep(beat{step, v.Heat, v.Speed, b.rested, b.halted, b.engaged, b.loudest, b.spent})
		b.loudest, b.spent, b.beaten = slices.Clone(b.standing), nil, step
		b.rested, b.halted, b.engaged = false, false, false
	}
}
