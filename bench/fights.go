package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"picket/internal/scenes"
	"picket/internal/setup"
)

// Soar's rates are stated figures: it has no package to run beside Picket.
const (
	soarAlone, soarInThousands = 150_000, 25_000
	firefightRatio, townRatio  = 5, 20
	mostKiBEach                = 16
	// aim is the soldier-steps a second that every size is to reach, over and above its ratio.
	aim = 1_000_000
)

var firefights = []struct {
	work          string
	units         func(*scenes.Scenes) string
	places, seeds int
	soar, ratio   float64
}{
	{"14 soldiers", outdoors(1), 30, 10, soarAlone, firefightRatio},
	{"14 soldiers indoors", (*scenes.Scenes).RoomFight, 30, 10, soarAlone, firefightRatio},
	{"98 soldiers", outdoors(7), 10, 3, soarAlone, firefightRatio},
	{"1,008 soldiers", outdoors(72), 1, 3, soarInThousands, townRatio},
}

func outdoors(fights int) func(*scenes.Scenes) string {
	return func(s *scenes.Scenes) string { return s.Firefights(fights) }
}

func soldierRows(data string) {
	for _, m := range benchMaps {
		if strings.Contains(m.file, *onlyMap) {
			soldierRowsOn(filepath.Join(data, "maps"), m)
		}
	}
}

func soldierRowsOn(folder string, m benchMap) {
	var tiles []string
	if m.elevation != "" {
		tiles = append(tiles, filepath.Join(folder, m.elevation))
	}
	ground, err := setup.LoadMap(filepath.Join(folder, m.file), tiles)
	check(err)
	if wanted("firefight") {
		for _, f := range firefights {
			t, err := fight(ground, f.units, f.places, f.seeds)
			check(err)
			row(f.work+", "+m.name, fmt.Sprintf("Soar, %.0f,000/s (stated)", f.soar/1000), t.describe(), t.rate()/f.soar,
				fmt.Sprintf("%gx; %s", f.ratio, t.againstAim()), t.rate() >= f.ratio*f.soar && t.contactShare() >= 0.5)
		}
	}
	// Ten thousand in the village would stand shoulder to shoulder.
	if wanted("town") && len(ground.Plan.Buildings) > 10_000 {
		t, err := fight(ground, outdoors(715), 1, 1)
		check(err)
		row("10,010 soldiers, "+m.name, "Soar, 25,000/s, 670 KiB each (stated)", fmt.Sprintf("%s; %.1f KiB each", t.describe(), t.bytesEach/1024),
			t.rate()/soarInThousands, "20x, 16 KiB; "+t.againstAim(), t.rate() >= townRatio*soarInThousands && t.bytesEach <= mostKiBEach*1024 && t.contactShare() >= 0.5)
	}
}

func (t tally) againstAim() string {
	if t.rate() < aim {
		return "a million: **no**"
	}
	return "a million: yes"
}

func (t tally) describe() string {
	return fmt.Sprintf("%.2f million soldier-steps/s, in contact %.0f %% of the time", t.rate()/1e6, 100*t.contactShare())
}
