package validate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"picket"
)

const wray = "Wray et al. 2004, "

func defenderClaim(claim, section, expected, got string, pass bool) Claim {
	return Claim{"defenders", claim, wray + section, expected, got, pass, independent}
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
	return append(claims, fairness(all), grenades(all), sentries(all[seeds:]), partners(all),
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
		"at least 6, and none in over 35 % of runs", fmt.Sprintf("%d; the commonest in %v", len(chosen), commonest), len(chosen) >= 6 && commonest.percent() <= 35 && chosen[""] == 0)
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
		fmt.Sprintf("at worst %.1f, among %d options in %.0f draws", worst, options, draws), options > 0 && worst <= mostErrors)
}

func pool(runs []siegeRun, of func(siegeRun) share) (sum share) {
	for _, r := range runs {
		sum = share{sum.count + of(r).count, sum.of + of(r).of}
	}
	return sum
}

func grenades(runs []siegeRun) Claim {
	timely, untimely := pool(runs, func(r siegeRun) share { return r.timely }), pool(runs, func(r siegeRun) share { return r.untimely })
	return defenderClaim("grenades are rare outside their proper moment, but do occur", "Behavior Variability",
		"in over 0 and under 5 % of such choices, and in over 25 % at that moment",
		fmt.Sprintf("%d of %d (%.1f %%), and %.0f %%", untimely.count, untimely.of, untimely.percent(), timely.percent()),
		untimely.count > 0 && untimely.percent() < 5 && timely.percent() > 25)
}

func sentries(runs []siegeRun) Claim {
	got := shareOf(runs, func(r siegeRun) bool { return r.reported && r.retasked })
	return defenderClaim("a sentry reports the enemy's approach, and is given a room to defend", "Taskability", "in at least 80 % of runs with 5 or 8", got.String(), got.percent() >= 80)
}

func partners(runs []siegeRun) Claim {
	announced, silent := pool(runs, func(r siegeRun) share { return r.announced }), pool(runs, func(r siegeRun) share { return r.silent })
	return defenderClaim("a partner misses an unannounced retreat", "Observational Fidelity",
		"he goes too after under half of them, and less often than after an announced one by 3 standard errors",
		fmt.Sprintf("%d of %d (%.0f %%), against %d of %d (%.0f %%)", silent.count, silent.of, silent.percent(), announced.count, announced.of, announced.percent()),
		silent.percent() < 50 && silent.percent() < announced.percent() && silent.apart(announced) >= 3)
}

// outdo is a claim that some defenders stay in action longer than others, seed for seed.
func outdo(claim, section string, better, worse []siegeRun) Claim {
	compare := func(measure func(siegeRun) float64) (a, b, errors float64) {
		n, squares := float64(len(better)), 0.0
		for i := range better {
			a, b = a+measure(better[i])/n, b+measure(worse[i])/n
		}
		for i := range better {
			squares += math.Pow(measure(better[i])-measure(worse[i])-(a-b), 2)
		}
		return a, b, (a - b) / math.Sqrt(squares/(n*max(n-1, 1)))
	}
	long, short, longer := compare(func(r siegeRun) float64 { return r.lasted })
	many, few, _ := compare(func(r siegeRun) float64 { return r.hits })
	return defenderClaim(claim, section, "the better stay in action longer by 3 standard errors",
		fmt.Sprintf("%.0f s against %.0f s (%.1f standard errors); %.1f hits against %.1f", long, short, longer, many, few), longer >= 3)
}

func guidance(guided, unguided []siegeRun) Claim {
	median := func(runs []siegeRun) float64 {
		return slices.SortedFunc(slices.Values(runs), func(a, b siegeRun) int { return cmp.Compare(a.inside, b.inside) })[len(runs)/2].inside
	}
	with, without := median(guided), median(unguided)
	return defenderClaim("attackers with no map take longer to find a room", "Competence", "at least twice as long inside",
		fmt.Sprintf("a median of %.0f s, against %.0f s", without, with), without >= 2*with && with > 0)
}
