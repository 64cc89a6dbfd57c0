package experiment

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pgregory.net/rapid"

	"picket"
)

// pretend replaces the simulation with something instant that depends on the point and the seed.
func pretend(stage *Stage) *Stage {
	stage.simulate = func(_ context.Context, s *picket.Scenario, seed uint64, _ picket.Options) (*picket.Summary, error) {
		return &picket.Summary{Digest: fmt.Sprint(seed), Stuck: int(seed / 7 % uint64(s.Seconds()))}, nil
	}
	return stage
}

func TestResultsAreTheSameHoweverTheyAreMade(t *testing.T) {
	for _, replications := range []string{"3", "{min: 2, max: 7, within: {shots: 60%}}"} {
		file := files(t, sixPoints+"replications: "+replications)
		one, two, shared, apart, resumed := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
		runs := fill(t, prepare(t, file), one, Shard{}, 1)
		want := results(t, one)
		digests := map[string]bool{}
		for _, row := range cells(t, want) {
			digests[row["digest"]] = true
		}
		if len(digests) != runs || runs < 18 || runs == 42 {
			t.Fatalf("%d runs have %d digests:\n%s", runs, len(digests), want)
		}
		fill(t, prepare(t, file), two, Shard{}, 2)
		inShards := 0
		for number := 1; number <= 3; number++ {
			inShards += fill(t, prepare(t, file), shared, Shard{number, 3}, 2)
			if !testing.Short() {
				fill(t, prepare(t, file), filepath.Join(apart, fmt.Sprint(number)), Shard{number, 3}, 1)
			}
		}
		stage := prepare(t, file)
		session, err := stage.Begin(resumed, Shard{})
		must(t, err)
		ctx, interrupt := context.WithCancel(t.Context())
		session.OnProgress = func(s Status) {
			if s.Done == 7 {
				interrupt()
			}
		}
		says(t, stage.RunAll(ctx, session, 2), "canceled")
		must(t, session.Close())
		if rest := fill(t, prepare(t, file), resumed, Shard{}, 2); rest != runs-session.Status().Done || inShards != runs {
			t.Errorf("of %d runs, %d were made after resuming and %d in shards", runs, rest, inShards)
		}
		folders := map[string]string{"two workers": two, "shards": shared, "resuming": resumed}
		if !testing.Short() {
			_, err = Merge(apart, apart)
			must(t, err)
			folders["merging"] = apart
		}
		for how, dir := range folders {
			if got := results(t, dir); got != want {
				t.Errorf("with %s:\n%s\nwant\n%s", how, got, want)
			}
		}
	}
}

const quick = "scenario: fight.yaml\nfactors: {duration: [1, 3, 40]}\nreplications: {min: 5, max: 60, within: {stuck: 0.4}}\n"

func TestPointsStopWhenNarrowEnough(t *testing.T) {
	dir := t.TempDir()
	stage := pretend(prepare(t, files(t, quick)))
	fill(t, stage, dir, Shard{}, 4)
	values := make([][]float64, 3)
	for row, err := range stage.Study.Rows() {
		must(t, err)
		values[row.Point-1] = append(values[row.Point-1], row.Values[stage.Study.Precision.Targets[0].Measure])
	}
	middle := values[1]
	half, _ := halfWidth(Number, middle)
	earlier, _ := halfWidth(Number, middle[:len(middle)-5])
	if len(values[0]) != 5 || len(values[2]) != 60 || half > 0.4 || earlier <= 0.4 {
		t.Errorf("the points have %d, %d and %d runs; the second is within %g, and was within %g", len(values[0]), len(middle), len(values[2]), half, earlier)
	}
	if status, err := stage.Study.Finish(false, Run.String); err != nil || status.Wide != 1 {
		t.Errorf("%+v, %v", status, err)
	}
}

func TestAJournalCutOrDamagedAnywhereResumes(t *testing.T) {
	if testing.Short() {
		t.Skip("a hundred studies")
	}
	dir := t.TempDir()
	stage := pretend(prepare(t, files(t, strings.Replace(quick, "60", "20", 1))))
	fill(t, stage, dir, Shard{}, 1)
	want, path := results(t, dir), filepath.Join(dir, runsFolder, Shard{}.journal())
	whole, err := os.ReadFile(path)
	must(t, err)
	rapid.Check(t, func(r *rapid.T) {
		left := bytes.Clone(whole[:rapid.IntRange(0, len(whole)).Draw(r, "length")])
		if heading := len(stage.Study.journalHeading()); len(left) > heading {
			from := rapid.IntRange(heading, len(left)).Draw(r, "hole")
			clear(left[from:min(from+rapid.IntRange(0, 200).Draw(r, "size"), len(left))])
		}
		must(t, os.WriteFile(path, left, 0o644))
		if fill(t, stage, dir, Shard{}, 2); results(t, dir) != want {
			r.Fatalf("the results differ after\n%s", left)
		}
	})
}

func TestAFullDiskLosesNothing(t *testing.T) {
	stage, clean, dir := pretend(prepare(t, files(t, quick))), t.TempDir(), t.TempDir()
	runs := fill(t, stage, clean, Shard{}, 1)
	session, err := stage.Begin(dir, Shard{})
	must(t, err)
	room := 1000
	session.write = func(line []byte) (int, error) {
		written, err := session.file.Write(line[:min(len(line), room)])
		if room -= written; written < len(line) {
			room, err = 1000, syscall.ENOSPC // and then someone makes room
		}
		return written, err
	}
	if err := stage.RunAll(t.Context(), session, 3); !errors.Is(err, syscall.ENOSPC) {
		t.Fatal(err)
	}
	must(t, session.Close())
	_, err = stage.Study.Finish(false, Run.String)
	says(t, err, "run the same picket experiment command again")
	kept := session.Status().Done
	if rest := fill(t, stage, dir, Shard{}, 2); kept == 0 || kept+rest != runs || results(t, dir) != results(t, clean) {
		t.Errorf("%d runs were kept and %d added, of %d", kept, rest, runs)
	}
}

func TestOnlyDifferentShardsShareAFolder(t *testing.T) {
	stage, dir := prepare(t, files(t, quick)), t.TempDir()
	for _, c := range []struct {
		first, second Shard
		allowed       bool
	}{{Shard{}, Shard{}, false}, {Shard{}, Shard{1, 2}, false}, {Shard{1, 2}, Shard{}, false}, {Shard{1, 2}, Shard{1, 2}, false}, {Shard{1, 2}, Shard{2, 2}, true}} {
		first, err := stage.Begin(dir, c.first)
		must(t, err)
		if second, err := stage.Begin(dir, c.second); c.allowed {
			must(t, err)
			must(t, second.Close())
		} else {
			says(t, err, "another process is working in")
		}
		must(t, first.Close())
	}
	fill(t, pretend(stage), dir, Shard{1, 2}, 1)
	_, err := stage.Study.Finish(false, Run.String)
	says(t, err, "unfinished (2/2)")
}

func TestNothingChangedMixesIntoAFolder(t *testing.T) {
	const study = "scenario: s.yaml\ndesign: {file: p.csv}\nreplications: 1\n"
	house := func(east float64) string {
		return fmt.Sprintf(`{"type":"FeatureCollection","features":[{"type":"Feature","properties":{"building":"yes"},
"geometry":{"type":"Polygon","coordinates":[[[11,50],[%[1]g,50],[%[1]g,50.0002],[11,50.0002],[11,50]]]}}]}`, east)
	}
	const scene = "map: m.geojson\nevent_list: e.csv\nunits: {a: {at: {x: 30, y: 30}}}\nplaces: {p: {x: 0, y: 30}}\n"
	base := []string{"s.yaml", scene, "m.geojson", house(11.0002), "p.csv", "weather.air\n10\n20\n", "e.csv", "at,order,mission\n5s,a,{move: p}\n"}
	dir := t.TempDir()
	fill(t, pretend(prepare(t, files(t, study, base...))), dir, Shard{}, 1)
	for want, change := range map[string][]string{
		"the seed":                       {"study.yaml", study + "seed: 2"},
		"the replications":               {"study.yaml", strings.Replace(study, "1", "2", 1)},
		"the measures":                   {"study.yaml", study + "measures: {x: stuck}"},
		"the values that are set":        {"study.yaml", study + "set: {duration: 5s}"},
		"the scenario":                   {"s.yaml", scene + "duration: 5s"},
		"the map":                        {"m.geojson", house(11.0003)},
		"the design's points":            {"p.csv", "weather.air\n10\n21\n"},
		"a file that the scenario names": {"e.csv", "at,order,mission\n6s,a,{move: p}\n"},
		"the build (it was":              nil,
	} {
		stage := pretend(prepare(t, files(t, study, append(base, change...)...)))
		if change == nil {
			stage.Study.Build.ID = "another"
		}
		_, err := stage.Begin(dir, Shard{})
		says(t, err, "What differs: "+want)
		if change == nil {
			other := t.TempDir()
			fill(t, stage, other, Shard{}, 1)
			_, err = Merge(dir, other)
			says(t, err, "What differs: the build")
			must(t, os.Rename(filepath.Join(dir, runsFolder, "all.log"), filepath.Join(other, runsFolder, "stray.log")))
			_, err = stage.Begin(other, Shard{})
			says(t, err, "stray.log is not part of the study")
		}
	}
	// Comments, the spelling of a table and where the files lie are no change.
	fill(t, pretend(prepare(t, files(t, "# Again\n"+study, append(base, "p.csv", "Weather.Air;notes\r\n10,0;cool\r\n20\r\n")...))), dir, Shard{}, 1)
}

func TestSeedsAreDistinctAndSmall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Study{Seed: rapid.Uint64Range(0, picket.MaxSeed).Draw(t, "seed")}
		next, seen := Study{Seed: s.Seed + 1}, map[uint64]bool{}
		first := rapid.IntRange(1, MaxRuns).Draw(t, "first")
		for replication := first; replication < first+100; replication++ {
			for _, seed := range []uint64{s.SeedOf(replication), next.SeedOf(replication)} {
				if seen[seed] || seed > picket.MaxSeed {
					t.Fatal(seed)
				}
				seen[seed] = true
			}
		}
	})
}
