package validate

import (
	"fmt"
	"math"
	"time"
)

func bodyClaim(claim, expected, got string, pass bool) Claim {
	return newClaim("body", claim, "Ubink et al., section 5.1", expected, got, pass, calibrated).without(oneCourse)
}

// study is the patrol's outcome in each condition.
type study map[condition]marchRun

var easiest, hardest = condition{0, len(fitnesses) - 1, cool, 0}, condition{len(kits) - 1, 0, hot, 0}

func runStudy() (study, error) {
	all := conditions()
	runs, err := inParallel(len(all), func(i int) (marchRun, error) { return all[i].march(all[i] == hardest) })
	s := study{}
	for i, c := range all {
		s[c] = runs[i]
	}
	return s, err
}

func bodies() ([]Claim, error) {
	s, err := runStudy()
	if err != nil {
		return nil, err
	}
	claims := append(append(sheet(), s.extremes()...), s.fitness()...)
	return append(append(claims, s.protection()...), bodyClaim("a hot man slows, rests and resumes, as in Figure 9", "at least once in the worst case",
		fmt.Sprintf("%d times, in %d rests", s[hardest].cycles, s[hardest].Rests), s[hardest].cycles > 0).printed("a chart of one typical march")), nil
}

func (r marchRun) took() time.Duration { return time.Duration(math.Round(r.minutes())) * time.Minute }

func (s study) extremes() []Claim {
	const best, within, worst, leastSaved, mostSaved = 170, 5, 240, 5, 20
	var finished share
	fastest, slowest := s[easiest].minutes(), s[hardest].minutes()
	for _, r := range s {
		finished.add(r.Mission == "done")
		fastest, slowest = min(fastest, r.minutes()), max(slowest, r.minutes())
	}
	acclimatised := hardest
	acclimatised.days++
	saved := s[hardest].minutes() - s[acclimatised].minutes()
	return []Claim{
		bodyClaim("the patrol finishes in every condition", "all", finished.String(), finished.count == finished.of),
		bodyClaim("the best case is "+easiest.String(), "2 h 50 min, within 5 min", s[easiest].took().String(), math.Abs(s[easiest].minutes()-best) <= within && s[easiest].minutes() < fastest+1).
			printed("2 h 50 min"),
		bodyClaim("the worst case is "+hardest.String(), "over 4 h", s[hardest].took().String(), slowest > worst && s[hardest].minutes() == slowest).printed("4 h 11 min"),
		bodyClaim("acclimatisation helps the worst case", "by 5 to 20 min", fmt.Sprintf("%.1f min", saved), saved >= leastSaved && saved <= mostSaved).printed("10 min"),
	}
}

func (s study) fitness() []Claim {
	least := math.Inf(1)
	var gain [len(climates)]float64
	for _, c := range conditions() {
		if fitter := c; c.fitness < len(fitnesses)-1 {
			fitter.fitness++
			saved := s[c].minutes() - s[fitter].minutes()
			least = min(least, saved)
			gain[c.climate] += saved / float64(len(kits)*len(daysIn))
		}
	}
	return []Claim{
		bodyClaim("fitness never slows the patrol", "each step up saves time, in all 32 pairs", fmt.Sprintf("at least %.1f min", least), least >= 0),
		bodyClaim("fitness helps more in the cool climate", "a greater mean saving from 0.5 to 1", fmt.Sprintf("%.1f min against %.1f", gain[cool], gain[hot]), gain[cool] > gain[hot]).
			printed("10 min in the cool, and less in the heat"),
	}
}

func (s study) protection() []Claim {
	// G4 adds weight and no armour.
	const armoured = 3
	byKit := func(claim, expected, format string, kitsJudged int, sign float64, of func(marchRun) float64) Claim {
		var means [len(kits)]float64
		for _, c := range conditions() {
			means[c.kit] += of(s[c]) / float64(len(s)/len(kits))
		}
		pass := true
		for kit := 1; kit < kitsJudged; kit++ {
			pass = pass && sign*(means[kit]-means[kit-1]) > 0
		}
		return bodyClaim(claim, expected, fmt.Sprintf(format, means), pass)
	}
	return []Claim{
		byKit("protection cuts casualties", "the mean falls from G1 to G3", "%.2f", armoured, -1, func(r marchRun) float64 { return r.Casualties }),
		byKit("kit costs time", "the mean rises from G1 to G4", "%.0f min", len(kits), 1, marchRun.minutes),
		byKit("kit costs readiness", "the mean falls from G1 to G4", "%.2f", len(kits), -1, func(r marchRun) float64 { return r.Readiness }),
	}
}
