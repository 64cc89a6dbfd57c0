package fuzzy

import (
	"math"
	"slices"
	"strings"
)

var (
	outputKinds          = []string{"Constant", "Linear"}
	weightedDefuzzifiers = []string{"WeightedAverage", "WeightedSum"}
	mamdaniDefuzzifiers  = []string{"Centroid", "Bisector", "SmallestOfMaximum", "MeanOfMaximum", "LargestOfMaximum"}
	weightedTypes        = []string{"TakagiSugeno", "Automatic"}
)

func (c *compiler) addOutput(s *section) {
	v := c.declare(s, len(c.outputs))
	out := output{low: v.low, high: v.high, fallback: c.numberSetting(s, "default", "one number, or nan", math.NaN())[0]}
	if !v.enabled {
		out.fallback = math.NaN()
	}
	out.average = c.defuzzifier(s) == "WeightedAverage"
	if e, _ := s.setting("lock-previous"); c.flag(s, e.key, false) {
		c.fault(e.line, "lock-previous: true is not supported, because an evaluation keeps no memory of the last; set it to false and give a default")
	}
	if norm, _ := c.normSetting(s, "aggregation", sNorms); norm != nil {
		if e, _ := s.setting("aggregation"); !strings.EqualFold(e.value, "UnboundedSum") {
			v.aggregation = e
		}
	}
	for _, e := range s.items {
		c.addOutputTerm(v, e)
	}
	c.outputVariables = append(c.outputVariables, v.Variable)
	c.outputs = append(c.outputs, out)
}

func (c *compiler) defuzzifier(s *section) string {
	e, _ := s.setting("defuzzifier")
	word, kind, _ := strings.Cut(e.value, " ")
	name, weighted := spelling(word, weightedDefuzzifiers)
	mamdani, isMamdani := spelling(word, mamdaniDefuzzifiers)
	_, knownKind := spelling(kind, weightedTypes)
	switch {
	case word == "" || strings.EqualFold(word, "none"):
		c.fault(max(s.line, e.line), `%s needs a defuzzifier, such as "defuzzifier: WeightedAverage"`, quote(s.value))
	case isMamdani:
		c.fault(e.line, "the Mamdani defuzzifier %s is not supported; use WeightedAverage or WeightedSum, with Constant or Linear terms", mamdani)
	case !weighted:
		c.unknown(e.line, "a supported defuzzifier", word, weightedDefuzzifiers)
	case strings.EqualFold(kind, "Tsukamoto"):
		c.fault(e.line, "Tsukamoto outputs are not supported; use TakagiSugeno, with Constant or Linear terms")
	case kind != "" && !knownKind:
		c.unknown(e.line, "a type of "+name, kind, weightedTypes)
	}
	return name
}

func (c *compiler) addOutputTerm(v *variable, e entry) {
	t, words := c.declareTerm(v, e, outputKinds)
	if !slices.Contains(outputKinds, t.kind) {
		if t.kind == "Function" {
			c.fault(e.line, "Function terms are not supported in an output; use Constant or Linear")
		} else if t.kind != "" {
			c.fault(e.line, "%s terms are not supported in an output, as Mamdani and Tsukamoto systems have them; use Constant or Linear", t.kind)
		}
		return
	}
	numbers, ok := c.numbers(e.line, words)
	inputs := len(c.inputs)
	switch {
	case !ok:
	case !finite(numbers...):
		c.fault(e.line, "%s cannot take nan or inf", t.kind)
	case t.kind == "Constant" && len(numbers) == 1:
		t.slot = c.newSlot(numbers[0])
	case t.kind == "Constant":
		c.fault(e.line, "Constant takes one number, not %d", len(numbers))
	case len(numbers) == inputs || len(numbers) == inputs+1:
		t.slot = c.newSlot(0)
		c.linears = append(c.linears, linear{numbers[:inputs], append(numbers, 0)[inputs], t.slot})
	default:
		c.fault(e.line, "Linear takes a coefficient for each input (%d here) and then a constant, not %d numbers", inputs, len(numbers))
	}
}

// checkAggregation refuses an output on which the versions of fuzzylite disagree.
func (c *compiler) checkAggregation(v *variable) {
	if v.aggregation.value == "" {
		return
	}
	for _, name := range names(v.terms) {
		if v.terms[name].conclusions > 1 {
			c.fault(v.aggregation.line, `aggregation: %s is not supported where several rules conclude the same term, as with %s: `+
				`fuzzylite 6 ignores it and pyfuzzylite 8 applies it; write "aggregation: none" to have their strengths added`, v.aggregation.value, quote(name))
			return
		}
	}
}
