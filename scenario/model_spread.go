package scenario

import (
	"reflect"

	"picket/mind/policy"
)

// Spread is a number that may vary over a population: a number, {mean, sd} or {min, max}.
type Spread struct {
	Source `json:"-"`
	Mean   float64 `json:"mean" form:"gaussian" range:"-1e12 1e12" doc:"The mean of a Gaussian spread."`
	SD     float64 `json:"sd" form:"gaussian" range:"0 1e12" doc:"Its standard deviation."`
	Min    float64 `json:"min" form:"uniform" range:"-1e12 1e12" doc:"The least value of a uniform spread."`
	Max    float64 `json:"max" form:"uniform" range:"-1e12 1e12" doc:"Its greatest value."`
}

// Policy returns the spread in the form that people draw from.
func (s Spread) Policy() policy.Spread {
	return policy.Spread{Mean: s.Mean + float64((s.Min+s.Max)/2), SD: s.SD, Reach: (s.Max - s.Min) / 2}
}

// Within reports whether a Gaussian spread's mean, or the whole of any other, lies in a range.
func (s Spread) Within(least, most float64) bool {
	return s.Mean+s.Min >= least && s.Mean+s.Max <= most
}

func (s *Spread) read(d *decoder, n *node, path string) {
	*s = Spread{}
	switch before := d.damage; n.kind {
	case scalar:
		d.into(n, path, &s.Mean)
	case mapping:
		if d.fields(n, path, s); d.damage == before && s.Min > s.Max {
			d.fault(n, path, "in %s, min is greater than max", label(path))
		}
	default:
		d.wrong(n, path, "a number, {mean: 1, sd: 0.2} or {min: 0, max: 1}")
	}
}

func (Spread) schema(defs definitions) object {
	return anyOf(object{"type": "number"}, defs.fields(reflect.TypeFor[Spread]()))
}
