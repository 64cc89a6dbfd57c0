package scenario

import (
	"reflect"
	"slices"
)

// maxOperators bounds the operators written for everyone, and those of one unit with its types'.
const maxOperators = 200

var weightRule = rule{bounded: true, most: 1000}

// Operator changes the weight of something that people may do indoors, or, if Do is given, adds such a thing.
type Operator struct {
	Source `json:"-"`
	Under  *Text   `json:"under" doc:"The goal under which it is proposed; picket operators lists them. The default is top, the top level."`
	Do     *Text   `json:"do" required:"true" doc:"The standard operator whose action it takes."`
	When   *Text   `json:"when" doc:"A condition on the person's facts, such as grenades > 1. The default is always."`
	Weight float64 `json:"weight" range:"0 1000" doc:"How much it is preferred. The default is 1."`
	First  bool    `json:"first" doc:"It is taken before any operator that is not first."`
}

func (o *Operator) read(d *decoder, n *node, path string) {
	o.Weight = 1
	switch on, isTruth := parseTruth(n.text); {
	case n.kind == mapping:
		d.fields(n, path, o)
	case !isTruth:
		d.number(n, path, reflect.ValueOf(&o.Weight).Elem(), weightRule)
	case !on:
		o.Weight = 0
	}
}

// layOperators returns the operators that were read from n, after those inherited.
func (d *decoder) layOperators(inherited, written Named[Operator], n *node, path string) Named[Operator] {
	if len(inherited)+len(written) > maxOperators {
		d.fault(n, join(path, "operators"), "this is past the limit of %d operators", maxOperators)
		return inherited
	}
	return slices.Concat(inherited, written)
}
