// Command bench times Picket against its speed targets, and prints the table of docs/performance.md.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strings"

	"picket/bench/appraisal"
	"picket/bench/decisions"
	"picket/bench/expected"
	"picket/bench/routes"
	"picket/internal/behavior/ooda"
	"picket/internal/scenes"
	"picket/internal/setup"
	"picket/mind/policy"
)

// Soar's rates are stated figures: it has no package to run beside Picket.
const (
	soarAlone, soarInThousands = 150_000, 25_000
	firefightRatio, townRatio  = 5, 20
	mostKiBEach                = 16
)

type benchMap struct{ name, file, elevation string }

var benchMaps = []benchMap{
	{"the village", "village-neudrossenfeld.osm", "N50E011.hgt.zip"},
	{"Monaco", "town-monaco.osm.pbf", "N43E007.hgt.zip"},
	{"Vancouver", "city-vancouver.osm.pbf", ""},
	{"Queens Village", "city-queens-village.osm.pbf", ""},
}

func main() {
	data := flag.String("data", filepath.Join("..", "shared", "data"), "the folder that holds maps/ and paths/")
	only := flag.String("only", "firefight,town,routes,appraisal,decisions,heat,walkers,minds,day", "the rows to measure; dis takes a minute; study and study-full time studies; million and expected are two more, which take minutes")
	runs := flag.Int("runs", 200, "how many ordinary runs expected-outcome mode is compared with")
	python := flag.String("python", "python3", "a Python that has Mesa")
	onlyMap := flag.String("map", "", "measure only on the map whose file name contains this")
	profile := flag.String("cpuprofile", "", "write a CPU profile to this file")
	flag.Parse()
	log.SetFlags(0)
	if *profile != "" {
		file, err := os.Create(*profile)
		check(err)
		check(pprof.StartCPUProfile(file))
		defer pprof.StopCPUProfile()
	}
	wanted := func(row string) bool { return slices.Contains(strings.Split(*only, ","), row) }

	if wanted("expected") {
		check(expected.Compare(os.Stdout, slices.Concat(expected.Study, expected.Fights), max(*runs, 1)))
		if *only == "expected" {
			return
		}
	}
	fmt.Println("| Work | Peer | Picket | Ratio | Target | Met |\n|---|---|---|---|---|---|")
	for _, m := range benchMaps {
		if (wanted("firefight") || wanted("town")) && strings.Contains(m.file, *onlyMap) {
			soldierRows(filepath.Join(*data, "maps"), m, wanted)
		}
	}
	if wanted("routes") {
		routeRows(*data)
	}
	if wanted("appraisal") {
		appraisalRow()
	}
	if wanted("decisions") {
		decisionRows()
	}
	if wanted("heat") {
		heatRows()
	}
	if wanted("walkers") {
		walkerRows(*data, *python)
	}
	if wanted("day") {
		dayRow(*data)
	}
	if wanted("minds") {
		mindsRows()
	}
	if wanted("study") || wanted("study-full") {
		studyRows(*data, wanted("study-full"))
	}
	if wanted("lockstep") {
		lockstepRows()
	}
	if wanted("viewer") {
		viewerRows(*data)
	}
	if wanted("seek") {
		seekRows(*data)
	}
	if wanted("dis") {
		disRows(*data)
	}
	if wanted("edit") {
		editRows(*data)
	}
	if wanted("million") {
		millionRow(*data)
	}
}

// decisionRows compares with PsychSim's stated times, in microseconds.
func decisionRows() {
	for _, c := range []struct {
		model            string
		horizon          int
		psychSim, target float64
	}{{"linear", 3, 15_000, 1}, {"stochastic", 3, 34_000, 10}, {"linear", 1, 3.7, 0.2}, {"stochastic", 1, 3.7, 0.2}} {
		r, err := decisions.Measure(c.model, c.horizon, policy.Every)
		check(err)
		ours := r.Decision * 1e6
		row(fmt.Sprintf("One civilian's decision, %s, horizon %d", c.model, c.horizon), fmt.Sprintf("PsychSim, %g µs (stated)", c.psychSim),
			fmt.Sprintf("%.2f µs; compiled in %.1f ms", ours, r.Compile*1e3), c.psychSim/ours, fmt.Sprintf("%g µs", c.target), ours <= c.target && r.Compile < 1)
	}
}

func appraisalRow() {
	r, err := appraisal.Measure([]byte(ooda.StandardRules))
	check(err)
	if r.FuzzyliteMissing != "" {
		log.Fatal("fuzzylite cannot be run: ", r.FuzzyliteMissing)
	}
	row("One leader's fuzzy appraisal", fmt.Sprintf("fuzzylite, %.2f million/s", r.Fuzzylite/1e6), fmt.Sprintf("%.2f million/s", r.Picket/1e6),
		r.Picket/r.Fuzzylite, "5x", r.Picket >= 5*r.Fuzzylite && r.Difference <= 1e-9)
}

func routeRows(data string) {
	results, err := routes.Measure(data)
	check(err)
	describe := func(f routes.Figures) string {
		return fmt.Sprintf("%.1f µs, at worst %.3fx the grid optimum", f.Route.Seconds()*1e6, f.WorstRatio)
	}
	for _, r := range results {
		if r.DetourMissing != "" {
			log.Fatal("Detour cannot be run: ", r.DetourMissing)
		}
		ratio := r.Detour.Route.Seconds() / r.Picket.Route.Seconds()
		row("One route, "+r.Map, "Detour, "+describe(r.Detour), describe(r.Picket), ratio, "2x, 1.02x",
			ratio >= 2 && r.Picket.WorstRatio <= 1.02 && r.Picket.Failed == 0)
	}
}

func soldierRows(folder string, m benchMap, wanted func(string) bool) {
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

func row(work, peer, ours string, ratio float64, target string, met bool) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	fmt.Printf("| %s | %s | %s | %.1fx | %s | %s |\n", work, peer, ours, ratio, target, verdict)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
