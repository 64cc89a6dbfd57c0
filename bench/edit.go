package main

import (
	"fmt"
	"log"
	"path/filepath"

	"picket/internal/cputime"
	"picket/internal/draft"
	"picket/internal/setup"
	"picket/scenario"
)

// editRows times an edit and the check after it on Monaco, in CPU time, beside loading the scenario afresh.
func editRows(data string) {
	const mostMs = 50
	file := filepath.Join(data, "maps", "draft.yaml")
	for _, c := range []struct {
		work         string
		units, times int
		path, value  string
	}{
		{"Moving one of 20 units", 20, 50, "units.u0.at", `{"x": %d, "y": 0}`},
		{"Moving one of 200 units", 200, 20, "units.u0.at", `{"x": %d, "y": 0}`},
		{"Drawing a wall", 20, 50, "map.draw.walls", `[{"line": [[%d, 0], [0, 9]]}]`},
	} {
		text := []byte("map: town-monaco.osm.pbf\ncivilians: 2000\nunits:\n")
		for i := range c.units {
			text = fmt.Appendf(text, "  u%d: {type: squad, at: {x: %d, y: 0}, mission: {move: {x: 200, y: 100}}}\n", i, i%200)
		}
		began := cputime.Seconds()
		_, err := setup.Load(file, text, filepath.Dir(file))
		check(err)
		load := (cputime.Seconds() - began) * 1e3
		d := draft.New(file, text, func(string, *scenario.Scenario) scenario.Faults { return nil })
		d.Hasty = true
		d.Layout()
		began = cputime.Seconds()
		for i := range c.times {
			check(d.Apply(draft.Edit{Op: "set", Path: c.path, Value: fmt.Appendf(nil, c.value, i+1)}))
			if faults := d.Layout().Faults; faults != nil {
				log.Fatal(faults)
			}
		}
		ms := (cputime.Seconds() - began) * 1e3 / float64(c.times)
		row(c.work+" in the editor, Monaco", fmt.Sprintf("Loading afresh, %.0f ms", load), fmt.Sprintf("%.0f ms", ms), load/ms, fmt.Sprint(mostMs, " ms"), ms <= mostMs)
		if due := d.Due(); due != nil {
			began = cputime.Seconds()
			due.Run()
			log.Printf("building the drawing into the map afterwards takes %.0f ms", (cputime.Seconds()-began)*1e3)
		}
	}
}
