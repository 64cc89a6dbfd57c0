// Command bench times Picket against its speed targets, and prints the tables of docs/performance.md.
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
	"sync"
	"time"

	"picket/bench/expected"
)

// The names of the rows. Those on request take many minutes each.
const (
	usual     = "firefight,town,routes,appraisal,decisions,heat,walkers,day,market-day,minds,study,lockstep,dis,edit,commands"
	onRequest = "viewer,seek,million,study-full,expected"
)

var (
	data    = flag.String("data", filepath.Join("..", "shared", "data"), "the folder that holds maps/ and paths/")
	only    = flag.String("only", usual, "the rows to measure, or all; these take many minutes each: "+onRequest)
	runs    = flag.Int("runs", 200, "how many ordinary runs expected-outcome mode is compared with")
	python  = flag.String("python", "python3", "a Python that has Mesa")
	onlyMap = flag.String("map", "", "measure fights and commands only on the map whose file name contains this")
	profile = flag.String("cpuprofile", "", "write a CPU profile to this file")
)

type benchMap struct{ name, file, elevation string }

var benchMaps = []benchMap{
	{"the village", "village-neudrossenfeld.osm", "N50E011.hgt.zip"},
	{"Monaco", "town-monaco.osm.pbf", "N43E007.hgt.zip"},
	{"Vancouver", "city-vancouver.osm.pbf", ""},
	{"Queens Village", "city-queens-village.osm.pbf", ""},
}

func main() {
	flag.Parse()
	log.SetFlags(0)
	for name := range strings.SplitSeq(*only, ",") {
		if !listed(name, "all,"+usual+","+onRequest) {
			log.Fatalf("no rows are called %q; choose all, or among %s,%s", name, usual, onRequest)
		}
	}
	if *profile != "" {
		file, err := os.Create(*profile)
		check(err)
		check(pprof.StartCPUProfile(file))
		defer pprof.StopCPUProfile()
	}
	var err error
	scratch, err = os.MkdirTemp("", "picket-bench-")
	check(err)
	defer func() { check(os.RemoveAll(scratch)) }()

	measure(func() { soldierRows(*data) }, "firefight", "town")
	measure(func() { routeRows(*data) }, "routes")
	measure(appraisalRow, "appraisal")
	measure(decisionRows, "decisions")
	measure(heatRows, "heat")
	measure(func() { walkerRows(*data, *python) }, "walkers")
	measure(func() { dayRow(*data) }, "day")
	measure(func() { millionRow(*data) }, "million")
	measure(marketDayRow, "market-day")
	measure(mindsRows, "minds")
	measure(func() { studyRows(*data, wanted("study-full")) }, "study", "study-full")
	measure(lockstepRows, "lockstep")
	measure(func() { viewerRows(*data) }, "viewer")
	measure(seekRows, "seek")
	measure(func() { disRows(*data) }, "dis")
	measure(func() { editRows(*data) }, "edit")
	measure(func() { smallRunRows(); fmt.Println(); commandTable(*data) }, "commands")
	measure(func() {
		fmt.Println()
		check(expected.Compare(os.Stdout, slices.Concat(expected.Study, expected.Fights), max(*runs, 1)))
	}, "expected")
}

func listed(name, list string) bool { return slices.Contains(strings.Split(list, ","), name) }

func wanted(name string) bool { return listed(name, *only) || listed("all", *only) }

// measure prints some rows if any of their names is wanted, and says on standard error how long that took.
func measure(rows func(), names ...string) {
	if slices.ContainsFunc(names, wanted) {
		began := time.Now()
		rows()
		log.Printf("(%s took %s)", strings.Join(names, " and "), time.Since(began).Round(time.Second))
	}
}

var heading sync.Once

// cells prints a row of the main table, under its heading if it is the first.
func cells(texts ...string) {
	heading.Do(func() { fmt.Println("| Work | Peer | Picket | Ratio | Target | Met |\n|---|---|---|---|---|---|") })
	fmt.Println("|", strings.Join(texts, " | "), "|")
}

// figure is a row without a peer or a target.
func figure(work, ours string) { cells(work, "", ours, "", "", "") }

func row(work, peer, ours string, ratio float64, target string, met bool) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	cells(work, peer, ours, fmt.Sprintf("%.1fx", ratio), target, verdict)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
