package explain

import (
	"cmp"
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// Body is the last reading of a person's body. Its units are those of trace.Vitals.
type Body struct {
	// Seconds is when it was taken.
	Seconds float64 `json:"seconds"`
	Core    float64 `json:"core"`
	Skin    float64 `json:"skin"`
	Heat    float64 `json:"heat"`
	Power   float64 `json:"power"`
	Speed   float64 `json:"speed"`
	Water   float64 `json:"water"`
	// Stresses has all six, each from 0 to 1.
	Stresses []trace.Term `json:"stresses"`
	Resting  bool         `json:"resting"`
}

// bodyAt returns nil for someone who was not in the last round of vitals.
func bodyAt(rec *record.Recording, who, step int32) (*Body, error) {
	round, err := rec.VitalsAt(step)
	if round == nil {
		return nil, err
	}
	i := slices.IndexFunc(round.Vitals, func(v trace.Vitals) bool { return v.Who == who })
	if i < 0 {
		return nil, nil
	}
	v := round.Vitals[i]
	b := &Body{Seconds: record.Seconds(round.Step), Core: v.Core, Skin: v.Skin, Heat: v.Heat, Power: v.Power, Speed: v.Speed, Water: v.Water, Resting: v.Resting}
	for i, name := range trace.Strains {
		b.Stresses = append(b.Stresses, trace.Term{Name: name, Value: v.Stress[i]})
	}
	return b, nil
}

// strains returns the stresses that he feels.
func (b *Body) strains() []trace.Term {
	if b == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Stresses), func(t trace.Term) bool { return t.Value == 0 })
}

func (b *Body) write(p page) {
	if b == nil {
		return
	}
	const kilometresAnHour = 3.6
	p.heading("His body at %s", clock(b.Seconds))
	p.line("Heat:\tcore %.1f C, skin %.1f C, heat content %.1f J/g", b.Core, b.Skin, b.Heat)
	if b.Resting {
		p.line("Effort:\t%.0f W, resting", b.Power)
	} else {
		p.line("Effort:\t%.0f W at %.1f km/h", b.Power, kilometresAnHour*b.Speed)
	}
	p.line("Water:\t%.1f litres drunk", b.Water)
	p.line("Stress, 0 to 1:\t%s", cmp.Or(figures(b.strains()), "none"))
}
