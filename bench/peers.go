package main

import (
	"fmt"
	"log"

	"picket/bench/appraisal"
	"picket/bench/decisions"
	"picket/bench/routes"
	"picket/internal/behavior/ooda"
	"picket/mind/policy"
)

// decisionRows compares with PsychSim's stated times, in microseconds.
func decisionRows() {
	for _, c := range []struct {
		model            string
		horizon          int
		psychSim, target float64
	}{{"linear", 3, 15_000, 1}, {"stochastic", 3, 34_000, 10}, {"linear", 1, 3.7, 0.2}, {"stochastic", 1, 3.7, 0.2}} {
		r, err := decisions.Measure(c.model, c.horizon, policy.Every)
		check(err)
		ours := r.Decision * 1e6
		row(fmt.Sprintf("One civilian's decision, %s, horizon %d", c.model, c.horizon), fmt.Sprintf("PsychSim, %g µs (stated)", c.psychSim),
			fmt.Sprintf("%.2f µs; compiled in %.1f ms", ours, r.Compile*1e3), c.psychSim/ours, fmt.Sprintf("%g µs", c.target), ours <= c.target && r.Compile < 1)
	}
}

func appraisalRow() {
	r, err := appraisal.Measure([]byte(ooda.StandardRules))
	check(err)
	if r.FuzzyliteMissing != "" {
		log.Fatal("fuzzylite cannot be run: ", r.FuzzyliteMissing)
	}
	row("One leader's fuzzy appraisal", fmt.Sprintf("fuzzylite, %.2f million/s", r.Fuzzylite/1e6), fmt.Sprintf("%.2f million/s", r.Picket/1e6),
		r.Picket/r.Fuzzylite, "5x", r.Picket >= 5*r.Fuzzylite && r.Difference <= 1e-9)
}

func routeRows(data string) {
	results, err := routes.Measure(data)
	check(err)
	describe := func(f routes.Figures) string {
		return fmt.Sprintf("%.1f µs, at worst %.3fx the grid optimum", f.Route.Seconds()*1e6, f.WorstRatio)
	}
	for _, r := range results {
		if r.DetourMissing != "" {
			log.Fatal("Detour cannot be run: ", r.DetourMissing)
		}
		ratio := r.Detour.Route.Seconds() / r.Picket.Route.Seconds()
		row("One route, "+r.Map, "Detour, "+describe(r.Detour), describe(r.Picket), ratio, "2x, 1.02x",
			ratio >= 2 && r.Picket.WorstRatio <= 1.02 && r.Picket.Failed == 0)
	}
}
