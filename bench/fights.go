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
)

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
		small := func(work string, units func(*scenes.Scenes) string) {
			t, err := fight(ground, units, 30, 10)
			check(err)
			row(work+m.name, "Soar, 150,000/s (stated)", t.describe(), t.rate()/soarAlone, "5x", t.rate() >= firefightRatio*soarAlone && t.contactShare() >= 0.5)
		}
		small("14 soldiers, ", func(s *scenes.Scenes) string { return s.Firefights(1) })
		small("14 soldiers indoors, ", (*scenes.Scenes).RoomFight)
	}
	// Ten thousand in the village would stand shoulder to shoulder.
	if wanted("town") && len(ground.Plan.Buildings) > 10_000 {
		t, err := fight(ground, func(s *scenes.Scenes) string { return s.Firefights(715) }, 1, 1)
		check(err)
		row("10,010 soldiers, "+m.name, "Soar, 25,000/s, 670 KiB each (stated)", fmt.Sprintf("%s; %.1f KiB each", t.describe(), t.bytesEach/1024),
			t.rate()/soarInThousands, "20x, 16 KiB", t.rate() >= townRatio*soarInThousands && t.bytesEach <= mostKiBEach*1024 && t.contactShare() >= 0.5)
	}
}

func (t tally) describe() string {
	return fmt.Sprintf("%.2f million soldier-steps/s, in contact %.0f %% of the time", t.rate()/1e6, 100*t.contactShare())
}
