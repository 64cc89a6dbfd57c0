package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"picket"
)

func printSummary(out *output, s *picket.Summary, recording, picturePath string) {
	mode := fmt.Sprintf("seed %d, ordinary mode", s.Seed)
	if s.Mode == "expected" {
		mode = "expected mode"
	}
	fmt.Fprintf(out, "%s: %s simulated, %s\n", s.Name, clock(s.SimSeconds), mode)
	someone := ""
	if s.Civilians.Count > 0 {
		someone = "civilian/1"
	}
	if len(s.UnitOrder) > 0 {
		someone = s.UnitOrder[0] + "/1"
		printUnits(out, s)
		printBodies(out, s)
	}
	if s.Civilians.Count > 0 {
		printCivilians(out, &s.Civilians)
	}
	fmt.Fprintf(out, "\nStuck: %d. Loaded in %.2f s; %d soldier-steps in %.2f s of CPU. Digest %s.\n",
		s.Stuck, s.LoadSeconds, s.SoldierSteps, s.CPUSeconds, s.Digest)
	if picturePath != "" {
		fmt.Fprintln(out, "Picture:", picturePath)
	}
	if recording != "" && someone != "" {
		fmt.Fprintf(out, "Recording: %s. Try: picket explain %s --who %s --at %s\n",
			recording, shellWord(recording), shellWord(someone), clock(float64(int(s.SimSeconds/2))))
	}
}

func printTable(out *output, header string, rows []string) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%s\n%s\n", header, strings.Join(rows, "\n"))
	_ = table.Flush() // as with Fprintf, a closed output is not worth an error
}

func printUnits(out *output, s *picket.Summary) {
	var rows []string
	losses, anySurrendered := "dead", slices.ContainsFunc(s.UnitOrder, func(name string) bool { return s.Units[name].Surrendered > 0 })
	if anySurrendered {
		losses += "\tsurrendered"
	}
	for _, name := range s.UnitOrder {
		u := s.Units[name]
		mission, lost := u.Mission, fmt.Sprint(u.Dead)
		if anySurrendered {
			lost += fmt.Sprint("\t", u.Surrendered)
		}
		if mission != "active" {
			mission += " after " + clock(u.MissionSeconds)
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%d\t%d\t%d\t%s\t%d\t%d\t%s", name, u.Side, u.Members, u.Unhurt, u.Wounded, lost, u.Shots, u.Fratricide, mission))
	}
	printTable(out, "unit\tside\tmembers\tunhurt\twounded\t"+losses+"\tshots\tfratricide\tmission", rows)
	if s.Mode == "expected" {
		var each []string
		for _, name := range s.UnitOrder {
			each = append(each, fmt.Sprintf("%s %.2f", name, s.Units[name].Casualties))
		}
		fmt.Fprintf(out, "\nExpected casualties: %s. The table counts only those who left the fight, as dead.\n", strings.Join(each, ", "))
	}
}

// printBodies lists the units on which the run has told.
func printBodies(out *output, s *picket.Summary) {
	const warm, tired = 38, 0.5
	var rows []string
	for _, name := range s.UnitOrder {
		u := s.Units[name]
		if u.Rests == 0 && u.WaterLitres == 0 && u.PeakCore < warm && (u.Readiness > tired || u.Dead == u.Members) {
			continue
		}
		rests, readiness := "none", fmt.Sprintf("%.0f%%", 100*u.Readiness)
		if u.Rests > 0 {
			rests = fmt.Sprintf("%d, for %s", u.Rests, clock(math.Round(u.RestSeconds)))
		}
		if u.Dead == u.Members {
			readiness = "-"
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%.1f C\t%.1f litres\t%s", name, rests, u.PeakCore, u.WaterLitres, readiness))
	}
	if len(rows) > 0 {
		printTable(out, "unit\trests\tpeak core\twater used\treadiness", rows)
	}
}

func printCivilians(out *output, c *picket.Civilians) {
	fmt.Fprintf(out, "\n%d civilians made %d trips and gave %d tips; %d were wounded and %d killed.\n", c.Count, c.Trips, c.Tips, c.Wounded, c.Dead)
	var rows []string
	for _, name := range slices.Sorted(maps.Keys(c.Sides)) {
		side := c.Sides[name]
		rows = append(rows, fmt.Sprintf("%s\t%+.3f\t%.2f\t%.2f", name, side.Attitude, side.Resources, side.Information))
	}
	if len(rows) > 0 {
		printTable(out, "side\tattitude to it\tresources\tinformation", rows)
	}
}
