package picket_test

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"picket"
	"picket/internal/record"
	"picket/internal/record/explain"
)

// firingRange has a rifleman with few rounds shoot at someone who does nothing, so that only the weapon's effects are compared.
func firingRange(t *testing.T, wall float64, sets ...string) *picket.Scenario {
	t.Helper()
	s, err := picket.Parse("range", fmt.Appendf(nil, `
map: {draw: {size: [200, 200], walls: [{line: [[-9, 38], [9, 38]], height: %g}]}}
duration: 30s
units:
  shooter: {side: blue, type: person, positions: [[0, 0]], facing: north, ammunition: 0.02}
  target: {side: red, type: person, positions: [[0, 40]], inert: true}
`, wall), sets...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestExpectedCasualtiesAreTheMeanOnAFiringRange(t *testing.T) {
	const runs = 500
	before := 1.0
	for _, c := range []struct {
		wall float64
		kit  string
	}{{0.5, "G1"}, {1.2, "G1"}, {1.2, "G4"}} {
		kit := "units.target.kit=" + c.kit
		ordinary, mean := firingRange(t, c.wall, kit), 0.0
		for seed := range uint64(runs) {
			mean += finish(t, begin(t, ordinary, seed, picket.Options{})).Units["target"].Casualties / runs
		}
		got := finish(t, begin(t, firingRange(t, c.wall, kit, "mode=expected"), 1, picket.Options{})).Units["target"].Casualties
		if math.Abs(got-mean) > 0.07 || got <= 0 || got >= before {
			t.Errorf("%+v: expected %.3f, mean %.3f, and %.3f with less protection", c, got, mean, before)
		}
		before = got
	}
}

func TestExpectedModeIgnoresTheSeedAndAddsUp(t *testing.T) {
	for _, name := range []string{"farm", "house"} {
		s := load(t, name, "mode=expected")
		a, b := finish(t, begin(t, s, 1, picket.Options{})), finish(t, begin(t, s, 2, picket.Options{Workers: 2}))
		if a.Mode != "expected" || a.Digest != b.Digest {
			t.Errorf("%s: mode %q, digests %s and %s", name, a.Mode, a.Digest, b.Digest)
		}
		fractions := false
		for unit, u := range a.Units {
			fractions = fractions || u.Casualties != math.Round(u.Casualties)
			if u.Unhurt+u.Wounded+u.Dead+u.Surrendered != u.Members || u.Casualties > float64(u.Members) || u.Casualties < float64(u.Dead)*0.5 {
				t.Errorf("%s, %s: %+v", name, unit, u)
			}
		}
		if !fractions {
			t.Errorf("%s has only whole casualties: %+v", name, a.Units)
		}
	}
}

func TestARecordingSaysItsMode(t *testing.T) {
	for _, mode := range []string{"ordinary", "expected"} {
		path := filepath.Join(t.TempDir(), "run.picket")
		summary := finish(t, begin(t, firingRange(t, 0.5, "mode="+mode), 1, picket.Options{Record: path}))
		rec, err := record.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		e, err := explain.At(rec, "shooter/1", 10, "")
		if err != nil || summary.Mode != mode || e.Mode != mode || !strings.Contains(e.Text(), "in "+mode+" mode") {
			t.Errorf("%s: summary %q, explanation %+v, %v", mode, summary.Mode, e, err)
		}
		if err := rec.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
