package main

import (
	"fmt"
	"math"

	"picket/internal/body"
	"picket/internal/cputime"
	"picket/internal/param"
)

// JOS-3's stated time for a person-hour, and Picket's target, in microseconds.
const jos3Micros, heatMicros = 56_000, 30

func heatRows() {
	for _, c := range []struct {
		work  string
		calls int
	}{{"steady work and weather", 1}, {"work and weather new at every step", 360}} {
		ours := personHour(c.calls)
		row("One person-hour of heat balance at 10 s steps, "+c.work, "JOS-3, 56 ms (stated)", fmt.Sprintf("%.1f µs", ours), jos3Micros/ours, "30 µs", ours <= heatMicros)
	}
}

// personHour returns the microseconds that an hour's march in the heat takes, when it is cut into so many calls.
// Each works out the metabolic rate and the clothing afresh. People march one after another, and the best of seven rounds counts.
func personHour(calls int) float64 {
	const people = 1000
	p, best := body.NewPhysique(body.Usual, body.FightingOrder, param.Defaults()), math.Inf(1)
	for range 7 {
		start := cputime.Seconds()
		for i := range people {
			s, climate := p.Fresh(), body.Climate{Air: 25 + float64(i%10), Radiant: 45, Humidity: 50, Wind: 1.5}
			for call := range calls {
				speed := 1.2 + float64(call%7)/100
				p.Advance(&s, &climate, p.Power(speed, 1, 1.1), speed, 1, 3600/float64(calls))
				climate.Air += 0.001
			}
		}
		best = min(best, (cputime.Seconds()-start)*1e6/people)
	}
	return best
}
