package decisions

import (
	"fmt"
	"testing"

	"picket/mind"
	"picket/mind/policy"
	"picket/scenario"
)

// BenchmarkCivilian times the standard model with all its actions, and with those of a quiet day.
func BenchmarkCivilian(b *testing.B) {
	life, faults := scenario.ParseModel("civilian", scenario.StandardModel)
	if faults != nil {
		b.Fatal(faults)
	}
	quiet := policy.Every
	for action, place := range life.Destinations {
		if place == mind.Side || place == mind.Crowd {
			quiet &^= 1 << action
		}
	}
	states, weights := draw(&life.Model, people)
	for name, open := range map[string]uint32{"all": policy.Every, "quiet": quiet} {
		for horizon := 2; horizon <= 3; horizon++ {
			b.Run(fmt.Sprint("choose/", name, "/", horizon), func(b *testing.B) {
				p, err := policy.Compile(&life.Model, horizon, open)
				if err != nil {
					b.Fatal(err)
				}
				for i, scratch := 0, p.NewScratch(); b.Loop(); i++ {
					p.Choose(states[i%people], weights[i%people], scratch)
				}
			})
		}
	}
	b.Run("apply", func(b *testing.B) {
		for i, next := 0, make([]float64, len(life.Variables)); b.Loop(); i++ {
			life.Apply(i%len(life.Actions), states[i%people], next, func(int) float64 { return 0.5 })
		}
	})
}
