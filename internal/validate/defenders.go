package validate

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"picket"
	"picket/internal/experiment/stats"
)

const wray = "Wray et al. 2004, "

func defenderClaim(claim, section, expected, got string, pass bool) Claim {
	return newClaim("defenders", claim, wray+section, expected, got, pass, independent)
}

func defenders(seeds int) ([]Claim, error) {
	var failure error
	run := func(count int, explain bool, sets ...string) []siegeRun {
		runs, err := replicate(seeds, siege(count), sets, picket.Options{Explain: explain}, watchSiege)
		failure = errors.Join(failure, err)
		return runs
	}
	var claims []Claim
	var all []siegeRun
	for _, count := range []int{2, 5, 8} {
		// The room is the same in every run, so that only the position varies.
		claims = append(claims, variety(count, run(count, false, "duration=40s", "units.guard.mission.defend={building: house, room: room 1.2}", "events=[]")))
		all = append(all, run(count, true)...)
	}
	experts, novices := run(5, false, "units.guard.profile=expert"), run(5, false, "units.guard.profile=novice")
	lost := run(5, false, "units.guard.knows_map=false")
	const oneRoom = "events.0.mission={clear: {building: house, room: room 2.2}}"
	unopposed := []string{oneRoom, "units.guard.inert=true", "units.guard.at=[0, 140]", "units.guard.side=blue", "units.alpha.type=team"}
	guided, unguided := run(2, false, append(unopposed, "units.alpha.knows_map=true")...), run(2, false, unopposed...)
	if failure != nil {
		return nil, failure
	}
	return append(claims, fairness(all), grenades(seeds, all), sentries(seeds, all[seeds:]), partners(seeds, all),
		outdo("experts outlast novices", "Behavior Variability", experts, novices),
		outdo("defenders with no map do worse", "Competence", all[seeds:2*seeds], lost), guidance(guided, unguided)), nil
}

func variety(count int, runs []siegeRun) Claim {
	chosen := map[string]int{}
	for _, r := range runs {
		chosen[r.position]++
	}
	commonest := share{slices.Max(slices.Collect(maps.Values(chosen))), len(runs)}
	return defenderClaim(fmt.Sprintf("one of %d defenders takes many positions and postures in the same room", count), "Figure 3",
		"at least 6, and none in over 35 % of runs", fmt.Sprintf("%d; the commonest in %v", len(chosen), commonest), len(chosen) >= 6 && commonest.percent() <= 35 && chosen[""] == 0).
		with(commonest.figure("the commonest").against(35))
}

func fairness(runs []siegeRun) Claim {
	const enough, mostErrors = 10, 4
	sums := map[string]tally{}
	for _, r := range runs {
		for name, t := range r.draws {
			sum := sums[name]
			sums[name] = tally{sum.drawn + t.drawn, sum.expected + t.expected, sum.variance + t.variance}
		}
	}
	options, draws, worst := 0, 0.0, 0.0
	for _, sum := range sums {
		if sum.expected >= enough {
			options, draws, worst = options+1, draws+sum.drawn, max(worst, math.Abs(sum.drawn-sum.expected)/math.Sqrt(sum.variance))
		}
	}
	return defenderClaim("choices are made as often as their weights say", "Behavior Variability", "no option is off by over 4 standard errors",
		fmt.Sprintf("at worst %.1f, among %d options in %.0f draws", worst, options, draws), options > 0 && worst <= mostErrors).without(isATest)
}

func pool(runs []siegeRun, of func(siegeRun) share) (sum share) {
	for _, r := range runs {
		sum = share{sum.count + of(r).count, sum.of + of(r).of}
	}
	return sum
}

func grenades(seeds int, runs []siegeRun) Claim {
	then, otherwise := func(r siegeRun) share { return r.timely }, func(r siegeRun) share { return r.untimely }
	timely, untimely := pool(runs, then), pool(runs, otherwise)
	return defenderClaim("grenades are rare outside their proper moment, but do occur", "Behavior Variability",
		"in over 0 and under 5 % of such choices, and in over 25 % at that moment",
		fmt.Sprintf("%d of %d (%.1f %%), and %.0f %%", untimely.count, untimely.of, untimely.percent(), timely.percent()),
		untimely.count > 0 && untimely.percent() < 5 && timely.percent() > 25).
		with(bySeed("outside it", seeds, runs, otherwise).against(5), bySeed("at that moment", seeds, runs, then).against(25))
}

func sentries(seeds int, runs []siegeRun) Claim {
	did := func(r siegeRun) share { return once(r.reported && r.retasked) }
	got := pool(runs, did)
	return defenderClaim("a sentry reports the enemy's approach, and is given a room to defend", "Taskability", "in at least 80 % of runs with 5 or 8", got.String(), got.percent() >= 80).
		with(bySeed("runs", seeds, runs, did).against(80))
}

func partners(seeds int, runs []siegeRun) Claim {
	told, untold := func(r siegeRun) share { return r.announced }, func(r siegeRun) share { return r.silent }
	announced, silent := pool(runs, told), pool(runs, untold)
	return defenderClaim("a partner misses an unannounced retreat", "Observational Fidelity",
		"he goes too after under half of them, and less often than after an announced one by 3 standard errors",
		fmt.Sprintf("%d of %d (%.0f %%), against %d of %d (%.0f %%)", silent.count, silent.of, silent.percent(), announced.count, announced.of, announced.percent()),
		silent.percent() < 50 && silent.percent() < announced.percent() && silent.apart(announced) >= 3).
		with(bySeed("unannounced", seeds, runs, untold).against(50), bySeed("announced", seeds, runs, told))
}

// outdo is a claim that some defenders stay in action longer than others, seed for seed.
func outdo(claim, section string, better, worse []siegeRun) Claim {
	lasted, hits := func(r siegeRun) float64 { return r.lasted }, func(r siegeRun) float64 { return r.hits }
	mean := func(runs []siegeRun, of func(siegeRun) float64) float64 { return stats.Mean(each(runs, of)).Value }
	longer := stats.Paired(each(worse, lasted), each(better, lasted))
	return defenderClaim(claim, section, "the better stay in action longer by 3 standard errors",
		fmt.Sprintf("%.0f s against %.0f s (%.1f standard errors); %.1f hits against %.1f", mean(better, lasted), mean(worse, lasted), longer.Value/longer.SE, mean(better, hits), mean(worse, hits)),
		longer.Value/longer.SE >= 3).
		with(paired("longer by", "s", each(worse, lasted), each(better, lasted)), paired("more hits", "", each(worse, hits), each(better, hits)))
}

func guidance(guided, unguided []siegeRun) Claim {
	inside := func(r siegeRun) float64 { return r.inside }
	with, without := median("with a map", each(guided, inside)), median("without", each(unguided, inside))
	return defenderClaim("attackers with no map take longer to find a room", "Competence", "at least twice as long inside",
		fmt.Sprintf("a median of %.0f s, against %.0f s", without.Value, with.Value), without.Value >= 2*with.Value && with.Value > 0).with(without, with)
}
