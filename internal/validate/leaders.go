package validate

import (
	"fmt"
	"math"
	"slices"

	"picket"
	"picket/trace"
)

const morrissey = "Morrissey 2017, "

// row is a scenario of Table 7-1 with the sequence of decisions that the thesis saw in it.
type row struct {
	meeting
	claim string
	shows func(meetingRun) bool
	// assaultAt is the thesis's time to the decision to assault, if it gives one.
	assaultAt float64
}

func begins(steps []string, with ...string) bool {
	return len(steps) >= len(with) && slices.Equal(steps[:len(with)], with)
}

// fixed reports whether the section's commander came to defend in place, and never tried to leave or attack, before any assault on him went in.
func (r meetingRun) fixed() bool {
	decisions := r.section.decisions()
	return len(decisions) > 0 && slices.Contains(decisions, trace.Defend) && len(r.section.only(trace.BreakContact, trace.Assault)) == 0
}

func (r meetingRun) assaults() bool { return begins(r.squad.decisions(), trace.Assault, flank) }

func (r meetingRun) assaultsAfterMortars(verdict string) bool {
	return r.squad.firstVerdict() == verdict && begins(r.squad.decisions(), mortars, trace.Assault, flank)
}

var table71 = []row{
	{meeting: meeting{squad: 3, section: 3}, claim: "equals: stalemate; Blue brings up his second team and supports by fire; Red is fixed, and defends", shows: func(r meetingRun) bool {
		return r.squad.firstVerdict() == "stalemate" && slices.Equal(r.squad.decisions(), []string{trace.SupportByFire, reinforce}) && r.fixed()
	}},
	{meeting: meeting{squad: 3, section: 3, mortars: 1}, claim: "equals: stalemate; Blue calls mortars, then assaults", shows: func(r meetingRun) bool {
		return r.assaultsAfterMortars("stalemate")
	}},
	{meeting: meeting{squad: 3, section: 2}, claim: "Blue is a level better: he wins the firefight and assaults", shows: meetingRun.assaults, assaultAt: 37},
	{meeting: meeting{squad: 4, section: 1}, claim: "Blue is far better: he assaults", shows: meetingRun.assaults, assaultAt: 18},
	{meeting: meeting{squad: 2, section: 3, mortars: 1}, claim: "Blue is a level worse: he is losing, calls mortars, then assaults; Red can only defend", shows: func(r meetingRun) bool {
		return r.assaultsAfterMortars("losing") && r.fixed()
	}},
	{meeting: meeting{squad: 2, section: 4, mortars: 1}, claim: "Red is elite: he rejects an assault and supports by fire; Blue is losing and calls mortars; Red breaks contact before Blue can assault", shows: func(r meetingRun) bool {
		leaves := r.section.when(trace.BreakContact)
		red := r.section.until(leaves+0.01).only(trace.Assault+rejected, trace.Assault, trace.SupportByFire, trace.BreakContact, trace.Defend)
		return slices.Equal(red, []string{trace.Assault + rejected, trace.SupportByFire, trace.BreakContact}) &&
			r.squad.firstVerdict() == "losing" && slices.Equal(r.squad.until(leaves).decisions(), []string{mortars})
	}},
}

func (r row) run(seeds int, sets ...string) ([]meetingRun, error) {
	return replicate(seeds, r.scenario(), sets, picket.Options{}, watchMeeting)
}

func (r row) verdicts(runs []meetingRun) (shown []bool) {
	for _, run := range runs {
		shown = append(shown, r.shows(run))
	}
	return shown
}

func (r row) timing(source string, runs []meetingRun) Claim {
	const within = 0.25
	got := median("median", each(runs, func(r meetingRun) float64 { return r.squad.when(trace.Assault) }))
	return newClaim(
		"leaders", "the time that Blue takes to decide on that assault", source, fmt.Sprintf("a median within 25 %% of %.0f s", r.assaultAt),
		fmt.Sprintf("%.1f s", got.Value), math.Abs(got.Value/r.assaultAt-1) <= within, calibrated,
	).printed(fmt.Sprintf("about %.0f s", r.assaultAt)).with(got.against((1-within)*r.assaultAt, (1+within)*r.assaultAt))
}

func leaders(seeds int) ([]Claim, error) {
	var claims []Claim
	var straight, swapped share
	var straightRuns, swappedRuns []bool
	worst := 0.0
	for i, r := range table71 {
		runs, err := r.run(seeds)
		if err != nil {
			return nil, err
		}
		source, got := fmt.Sprintf("%sTable 7-1, scenario %d", morrissey, i+1), shareOf(runs, r.shows)
		claims = append(claims, newClaim("leaders", r.claim, source, "in at least 80 % of runs", got.String(), got.percent() >= 80, calibrated).
			printed("this sequence, with no frequency").with(got.figure("runs").against(80)))
		if r.assaultAt > 0 {
			claims = append(claims, r.timing(source, runs))
		}
		straightRuns = append(straightRuns, r.verdicts(runs)...)

		r.swapped = true
		if runs, err = r.run(seeds); err != nil {
			return nil, err
		}
		other := shareOf(runs, r.shows)
		straight, swapped = share{straight.count + got.count, straight.of + got.of}, share{swapped.count + other.count, swapped.of + other.of}
		swappedRuns, worst = append(swappedRuns, r.verdicts(runs)...), max(worst, got.apart(other))
	}
	printed, err := tables()
	return append(claims, append(printed, newClaim(
		"leaders", "outcomes do not depend on a side's colour or end of the map", morrissey+"7.1",
		"with both swapped, no scenario's share differs by over 3 standard errors",
		fmt.Sprintf("%v as above and %v swapped; at worst %.1f standard errors", straight, swapped, worst), worst <= 3, independent,
	).with(bySeed("as above", seeds, straightRuns, once), bySeed("swapped", seeds, swappedRuns, once)))...), err
}

// apart returns the difference between two shares, in standard errors.
func (s share) apart(other share) float64 {
	pooled := float64(s.count+other.count) / float64(s.of+other.of)
	if pooled == 0 || pooled == 1 {
		return 0
	}
	return math.Abs(s.percent()-other.percent()) / 100 / math.Sqrt(pooled*(1-pooled)*(1/float64(s.of)+1/float64(other.of)))
}

// Table71 returns the text of a scenario of Morrissey's Table 7-1, counted from 1, for a run that is made elsewhere.
func Table71(scenario int) string { return table71[scenario-1].scenario() }

// Decided is what the commanders made of such a run.
type Decided struct {
	// Shown is set if they decided as in the thesis. Assault is when the squad's did so, in seconds.
	Shown   bool
	Assault float64
	// Story is all their verdicts and decisions, with the times.
	Story string
}

// Judge71 reads the events of such a run.
func Judge71(scenario int, roster []trace.Person, events []trace.Event) Decided {
	var r meetingRun
	r.note(roster, events)
	return Decided{table71[scenario-1].shows(r), r.squad.when(trace.Assault), fmt.Sprint(r)}
}
