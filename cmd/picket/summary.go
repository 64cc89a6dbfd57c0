package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"picket"
)

func printSummary(out *output, s *picket.Summary, recording, picturePath string) {
	fmt.Fprintf(out, "%s: %s simulated, seed %d\n", s.Name, clock(s.SimSeconds), s.Seed)
	someone := ""
	if s.Civilians.Count > 0 {
		someone = "civilian/1"
	}
	if len(s.UnitOrder) > 0 {
		someone = s.UnitOrder[0] + "/1"
		printUnits(out, s)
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
