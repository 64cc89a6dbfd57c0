package validate

import (
	"fmt"
	"slices"

	"picket"
)

const chapterV = "Ellis and Martin 2006, V."

// enablingBehaviours is the scenario of section V.C: a loose team in the south and an inert enemy in the north.
const enablingBehaviours = `
map: {draw: {size: [800, 800]}}
duration: 4m
units:
  team: {side: blue, size: 5, at: {x: 0, y: 0}, scatter: 15}
  enemy: {side: red, size: 4, at: {x: 0, y: 100}, formation: line, inert: true}
`

// highEnemyRatio is the scenario of section V.B.1: three who come upon a large force.
const highEnemyRatio = `
map: {draw: {size: [1200, 1200]}}
duration: 3m
units:
  team: {side: blue, size: 3, at: {x: 0, y: 0}, scatter: 8}
  enemy: {side: red, size: 24, at: {x: 0, y: 270}, facing: south}
`

// loneMember is that section's split team, with no enemy.
const loneMember = `
map: {draw: {size: [400, 400]}}
duration: 2m
units:
  team: {positions: [{x: 0, y: 0}, {x: 5, y: 2}, {x: -3, y: 5}, {x: 70, y: -50}]}
`

func teamwork(seeds int) ([]Claim, error) {
	var failure error
	run := func(text string, sets ...string) []teamRun {
		runs, err := replicate(seeds, text, sets, picket.Options{Explain: true}, watchTeam)
		if err != nil {
			failure = err
		}
		return runs
	}
	baseline := run(enablingBehaviours)
	silent := run(enablingBehaviours, "units.team.teamwork.communicate=0")
	unsynchronised := run(enablingBehaviours, "units.team.teamwork.synchronise=0")
	unaware := run(enablingBehaviours, "units.team.teamwork.monitor=0")
	outnumbered := run(highEnemyRatio)
	overawed := run(highEnemyRatio, "units.enemy.inert=true")
	split := run(loneMember)
	if failure != nil {
		return nil, failure
	}

	return []Claim{
		atLeast(90, "the baseline goes coil, line, engage, coil", "C.2", independent, baseline, func(r teamRun) bool {
			return slices.Equal(r.held, []string{"coil", "line", "coil"}) && r.firedFromLine && r.enemiesLeft == 0 && r.endsInCoil
		}),
		atLeast(100, "without communication no formation order is given, and no line forms", "C.3.a", independent, silent, func(r teamRun) bool {
			return r.messages == 0 && !r.firedFromLine
		}),
		oftener("without communication formations misalign", "C.3.a", silent, baseline, teamRun.misaligned),
		atLeast(95, "without synchronising they talk and fight, but nobody takes up a position", "C.3.b", independent, unsynchronised, func(r teamRun) bool {
			return r.messages > 0 && r.shots > 0 && r.farthestAsGoodSoldier < 1
		}),
		atLeast(100, "without monitoring nobody speaks or knows of a team", "C.3.c", independent, unaware, func(r teamRun) bool {
			return r.messages == 0 && r.largestTeamKnown == 1
		}),
		oftener("without monitoring there is fratricide", "C.3.c", unaware, baseline, func(r teamRun) bool { return r.fratricide > 0 }),
		atLeast(80, "a small team facing a large force ends up scared and withdraws", "B.1.a", calibrated, outnumbered, teamRun.withdrew),
		atLeast(80, "it does so even if that force is inert", "B.1.b", calibrated, overawed, teamRun.withdrew),
		atLeast(90, "with no enemy, a lone member rejoins the team and all stay good soldiers", "B.1.b", independent, split, func(r teamRun) bool {
			return r.endsInCoil && r.modeChanges == 0
		}),
	}, nil
}

// atLeast is a claim that holds in most runs.
func atLeast(percent float64, claim, section, basis string, runs []teamRun, shows func(teamRun) bool) Claim {
	got := shareOf(runs, shows)
	expected := fmt.Sprintf("in at least %.0f %% of runs", percent)
	if percent == 100 {
		expected = "in every run"
	}
	return newClaim("teamwork", claim, chapterV+section, expected, got.String(), got.percent() >= percent, basis).with(got.figure("runs").against(percent))
}

// oftener is a claim that something which the baseline all but never shows can happen without one behaviour.
func oftener(claim, section string, runs, baseline []teamRun, shows func(teamRun) bool) Claim {
	const often, rare = 20, 5
	got, usual := shareOf(runs, shows), shareOf(baseline, shows)
	return newClaim(
		"teamwork", claim, chapterV+section,
		fmt.Sprintf("in at least %d %% of runs, against at most %d %% in the baseline", often, rare),
		fmt.Sprintf("%v, against %v", got, usual), got.percent() >= often && usual.percent() <= rare, independent,
	).with(got.figure("runs").against(often), usual.figure("in the baseline").against(rare))
}
