// Package expected compares expected-outcome mode with the mean of ordinary runs.
package expected

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"picket"
)

// outcome is one run's, or the mean of many. Time and own casualties are the first unit's.
type outcome struct{ minutes, own, others, civilians float64 }

func (c *Case) load(sets ...string) (*picket.Scenario, error) {
	if sets = slices.Concat(c.Sets, sets); c.Text == "" {
		return picket.Load(c.Example, sets...)
	}
	return picket.Parse(c.Name, []byte(c.Text), sets...)
}

// mean runs a case with seeds from 1. It also returns the standard error of the first unit's casualties.
func (c *Case) mean(runs int, sets ...string) (mean outcome, ownError float64, err error) {
	s, err := c.load(sets...)
	if err != nil {
		return mean, 0, err
	}
	n, squares := float64(runs), 0.0
	for seed := range uint64(runs) {
		run, err := picket.New(s, seed+1, picket.Options{Workers: 1})
		if err != nil {
			return mean, 0, err
		}
		summary, err := run.Run(context.Background())
		if err != nil {
			return mean, 0, err
		}
		first := summary.Units[summary.UnitOrder[0]]
		mean.minutes, mean.own = mean.minutes+first.MissionSeconds/60/n, mean.own+first.Casualties/n
		mean.civilians += float64(summary.Civilians.Wounded+summary.Civilians.Dead) / n
		squares += first.Casualties * first.Casualties / n
		for _, name := range summary.UnitOrder[1:] {
			mean.others += summary.Units[name].Casualties / n
		}
	}
	return mean, math.Sqrt(max(squares-mean.own*mean.own, 0) / max(n-1, 1)), nil
}

// Compare writes a table with a row for each case. The target is 15 % in time, and 15 % or 0.2 people in own casualties.
func Compare(out io.Writer, cases []Case, runs int) error {
	const share, people = 0.15, 0.2
	fmt.Fprintln(out, "| Case | Minutes: mean | expected | Casualties: mean | expected | Enemy's: mean | expected | Met |\n|---|---|---|---|---|---|---|---|")
	for _, c := range cases {
		mean, ownError, err := c.mean(runs)
		if err != nil {
			return err
		}
		one, _, err := c.mean(1, "mode=expected")
		if err != nil {
			return err
		}
		verdict := "**no**"
		if math.Abs(one.minutes-mean.minutes) <= share*mean.minutes && math.Abs(one.own-mean.own) <= max(share*mean.own, people) {
			verdict = "yes"
		}
		fmt.Fprintf(out, "| %s | %.1f | %.1f | %.2f ± %.2f | %.2f | %.2f | %.2f | %s |\n",
			c.Name, mean.minutes, one.minutes, mean.own, ownError, one.own, mean.others, one.others, verdict)
		if mean.civilians+one.civilians > 0 {
			fmt.Fprintf(out, "| ...and its civilians | | | %.2f | %.2f | | | |\n", mean.civilians, one.civilians)
		}
	}
	return nil
}
