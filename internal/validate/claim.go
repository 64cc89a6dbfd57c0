package validate

import (
	"cmp"
	"fmt"
	"strings"

	"picket/internal/experiment/report/page"
	"picket/internal/experiment/stats"
)

// The bases of a claim.
const (
	independent = "independent"
	calibrated  = "calibrated"
)

// Claim is one result of a paper beside Picket's.
type Claim struct {
	Model  string `json:"model"`
	Claim  string `json:"claim"`
	Source string `json:"source"`
	// Paper is the source's own value, and Expected the threshold that Picket sets itself for agreeing with it.
	Paper    string `json:"paper"`
	Expected string `json:"expected"`
	Got      string `json:"got"`
	// Interval puts Figures into words, or says why there are none.
	Interval string   `json:"interval"`
	Figures  []Figure `json:"figures"`
	Pass     bool     `json:"pass"`
	// Basis is "calibrated" where a constant was fitted to the claim, and otherwise "independent".
	Basis string `json:"basis"`
}

// Figure is one of a claim's numbers that other seeds would change, with its 95 % confidence interval.
type Figure struct {
	Name   string  `json:"name"`
	Value  float64 `json:"value"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Unit   string  `json:"unit"`
	Method string  `json:"method"`
	// Limits are the claim's thresholds on this figure alone.
	Limits []float64 `json:"limits,omitempty"`
}

// Why a claim has no interval.
const (
	computed  = "none: computed exactly, with no chance in it"
	oneCourse = "none: expected-outcome mode is deterministic, though a small change of input can move it"
	isATest   = "none: the figure is itself a test statistic"
	tooFew    = "none: too few seeds"
)

func newClaim(model, claim, source, expected, got string, pass bool, basis string) Claim {
	return Claim{Model: model, Claim: claim, Source: source, Paper: "in words, with no figure", Expected: expected, Got: got, Figures: []Figure{}, Pass: pass, Basis: basis}
}

// printed gives the source's own value.
func (c Claim) printed(value string) Claim {
	c.Paper = value
	return c
}

// without says why a claim has no interval.
func (c Claim) without(why string) Claim {
	c.Interval = why
	return c
}

// with adds those of some figures that have an interval.
func (c Claim) with(figures ...Figure) Claim {
	var words []string
	for _, f := range figures {
		if f.interval().Known() {
			c.Figures, words = append(c.Figures, f), append(words, f.String())
		}
	}
	return c.without(cmp.Or(strings.Join(words, "; "), tooFew))
}

func estimated(name, unit, method string, i stats.Interval) Figure {
	if unit == "%" {
		i = stats.Interval{Value: 100 * i.Value, Low: 100 * i.Low, High: 100 * i.High}
	}
	return Figure{Name: name, Value: i.Value, Low: i.Low, High: i.High, Unit: unit, Method: method}
}

func (f Figure) against(limits ...float64) Figure {
	f.Limits = limits
	return f
}

func (f Figure) interval() stats.Interval {
	return stats.Interval{Value: f.Value, Low: f.Low, High: f.High}
}

// Close reports whether a threshold lies inside the interval, so that other seeds could well change the verdict.
func (f Figure) Close() bool {
	for _, limit := range f.Limits {
		if f.Low < limit && limit < f.High {
			return true
		}
	}
	return false
}

func (f Figure) String() string {
	format := page.FormatFor(cmp.Or(f.High-f.Low, f.Value), 2)
	format.Decimals = min(format.Decimals, 4)
	value := strings.TrimSpace(format.Bare(f.Value) + " " + f.Unit)
	// A plain hyphen, since this also goes to terminals.
	return strings.ReplaceAll(fmt.Sprintf("%s: %s (%s)", f.Name, value, format.Range(f.interval())), "−", "-")
}
