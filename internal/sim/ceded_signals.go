package sim

import (
	"fmt"
	"strings"

	"picket/mind"
)

// bodySignals are those that an engine may give, by their JSON keys. The ranges are wider than anyone survives.
var bodySignals = [...]struct {
	key         string
	least, most float64
	of          func(*mind.Signals) *float64
}{
	{"heat", -100, 100, func(s *mind.Signals) *float64 { return &s.Heat }},
	{"core", 10, 50, func(s *mind.Signals) *float64 { return &s.Core }},
	{"dehydration", -20, 30, func(s *mind.Signals) *float64 { return &s.Dehydration }},
	{"shivering", 0, 1000, func(s *mind.Signals) *float64 { return &s.Shivering }},
	{"muscle", 0, 1, func(s *mind.Signals) *float64 { return &s.Muscle }},
	{"glucose", 0, 50, func(s *mind.Signals) *float64 { return &s.Glucose }},
	{"lactate", 0, 50, func(s *mind.Signals) *float64 { return &s.Lactate }},
	{"lactate_limit", 2, 50, func(s *mind.Signals) *float64 { return &s.LactateLimit }},
	{"water", 0, 1000, func(s *mind.Signals) *float64 { return &s.Water }},
	{"food", 0, 100_000, func(s *mind.Signals) *float64 { return &s.Food }},
	{"walk", 0.1, fastestOnFoot, func(s *mind.Signals) *float64 { return &s.Walk }},
	{"run", 0.1, fastestOnFoot, func(s *mind.Signals) *float64 { return &s.Run }},
}

func checkSignal(key string, value float64) error {
	var keys []string
	for _, s := range bodySignals {
		if keys = append(keys, s.key); s.key != key {
			continue
		}
		if !(value >= s.least && value <= s.most) {
			return fmt.Errorf("body.%s must be from %g to %g, not %g", key, s.least, s.most, value)
		}
		return nil
	}
	return fmt.Errorf("body has no key %.40q; it has %s", key, strings.Join(keys, ", "))
}

func overrideSignals(signals *mind.Signals, given map[string]float64) {
	for i := 0; len(given) > 0 && i < len(bodySignals); i++ {
		if value, set := given[bodySignals[i].key]; set {
			*bodySignals[i].of(signals) = value
		}
	}
}
