package stats

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

var studies = flag.Int("studies", 60, "made-up studies of each kind, for the rate of false alarms")

// In each kind of study x0 and x1 act and interact, and every other factor is a dummy.
func TestPlantedEffectsAreFoundAndDummiesAreNot(t *testing.T) {
	if testing.Short() {
		t.Skip("analyses 600 studies on one thread")
	}
	grid := func(levels ...int) func(*rand.Rand) Design {
		return func(*rand.Rand) Design { return factorial(levels...).design(1, 2) }
	}
	cube := func(points, factors int) func(*rand.Rand) Design {
		return func(random *rand.Rand) Design { return latin(random, points, factors).design() }
	}
	// The seed's own luck is large, and so is the difference between the points' variances.
	uneven := func(a, b, seed, own float64) float64 { return 2*a + 2*b + 3*a*b + 5*seed + (1.2+a)*own }
	// No second-order model fits this, and the runs are all but exact, so errors from the seeds alone would blame the dummies.
	rough := func(a, b, _, own float64) float64 {
		return 3*a + 3*b + 5*a*b + math.Sin(9*a) + oneIf(b > 0.3) + own/100
	}
	wins := func(a, b, seed, own float64) float64 { return oneIf(a+b+1.5*a*b+seed+own > 0) }
	certain := func(a, b, _, _ float64) float64 { return oneIf(a+b > 0.1) }
	rare := func(a, b, seed, own float64) float64 { return oneIf(a+b+seed+own > 3.5) }
	skewed := func(a, b, seed, own float64) float64 { return math.Exp(a + b + seed + own) }
	for i, kind := range []struct {
		name         string
		design       func(*rand.Rand) Design
		replications int
		value        func(a, b, seed, own float64) float64
	}{
		{"factorial", grid(3, 2, 3, 2), 10, uneven},
		{"factorial of a proportion", grid(2, 2, 2), 40, wins},
		{"factorial with one replication", grid(4, 3, 3, 2), 1, uneven},
		{"Latin", cube(33, 6), 10, uneven},
		{"Latin that no model fits", cube(49, 6), 4, rough},
		{"Latin of a proportion", cube(33, 4), 40, wins},
		{"Latin of a proportion that is separated", cube(65, 4), 5, certain},
		{"Latin of a rare event", cube(33, 4), 20, rare},
		{"factorial of a rare event", grid(2, 2, 2), 10, rare},
		{"factorial of a skewed measure", grid(2, 2, 2), 10, skewed},
	} {
		// The last kinds have too little data to be sure of finding anything. They must still not find what is not there.
		const findsInteraction, findsEffects = 6, 7
		t.Run(kind.name, func(t *testing.T) {
			var found, interacts, alarms, interactionAlarms, covered, dummies float64
			for seed := range *studies {
				random := rand.New(rand.NewPCG(uint64(seed), 8))
				d, luck := kind.design(random), normals(random, kind.replications)
				at := func(f, p int) float64 {
					return 2*float64(d.Factors[f].At[p])/float64(len(d.Factors[f].Levels)-1) - 1
				}
				a := Analyse(d, simulate(d.Points, kind.replications, func(p, r int) float64 { return kind.value(at(0, p), at(1, p), luck[r], random.NormFloat64()) }))
				found += oneIf(effectOf(a, "x0").Found() && effectOf(a, "x1").Found())
				alarms += oneIf(slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Factor > "x1" && e.Found() }))
				planted := func(i Interaction) bool { return max(i.Along.Factor, i.By.Factor) == "x1" }
				interacts += oneIf(slices.ContainsFunc(a.Interactions, func(i Interaction) bool { return planted(i) && i.Found() }))
				interactionAlarms += oneIf(slices.ContainsFunc(a.Interactions, func(i Interaction) bool { return !planted(i) && i.Found() }))
				for _, e := range a.Effects {
					if e.Factor > "x1" {
						covered, dummies = covered+oneIf(e.Low <= 0 && e.High >= 0), dummies+1
					}
				}
			}
			n := float64(*studies)
			t.Logf("effects found %.1f %%, interaction %.1f %%; false effects %.1f %%, false interactions %.1f %%; coverage %.1f %%",
				100*found/n, 100*interacts/n, 100*alarms/n, 100*interactionAlarms/n, 100*covered/dummies)
			if i < findsEffects && found < 0.9*n || i < findsInteraction && interacts < 0.9*n {
				t.Error("what was planted was missed too often")
			}
			if tooMany(alarms, n) || tooMany(interactionAlarms, n) || tooMany(dummies-covered, dummies) {
				t.Error("dummies were blamed too often")
			}
		})
	}
}

// tooMany reports whether a rate of Alpha would give so many misses less than once in a hundred times.
func tooMany(misses, of float64) bool {
	return distuv.Binomial{N: of, P: Alpha}.Survival(misses-1) < 0.01
}

func TestIntervalsForProportionsCover(t *testing.T) {
	const trials, n = 1000, 30
	random := rand.New(rand.NewPCG(3, 8))
	for _, p := range [][2]float64{{0.02, 0.05}, {0.5, 0.7}, {0.9, 1}} {
		var missedChange, missedRatio float64
		for range trials {
			from, to, counts, tries := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
			for i := range n {
				luck, other := random.Float64(), random.Float64()
				if random.IntN(2) == 0 {
					other = luck
				}
				from[i], to[i] = oneIf(luck < p[0]), oneIf(other < p[1])
				// All of a run's trials go the same way, so they are worth only one.
				tries[i] = float64(3 + random.IntN(3))
				counts[i] = from[i] * tries[i]
			}
			change, ratio := pairedProportions(from, to), Ratio(counts, tries)
			missedChange += oneIf(change.Low > p[1]-p[0] || change.High < p[1]-p[0])
			missedRatio += oneIf(ratio.Low > p[0] || ratio.High < p[0])
		}
		if tooMany(missedChange, trials) || tooMany(missedRatio, trials) {
			t.Errorf("at %v, of %d intervals %v missed the change and %v the ratio", p, trials, missedChange, missedRatio)
		}
	}
}

func BenchmarkAnalyse(b *testing.B) {
	for _, size := range []struct {
		name                 string
		points, replications int
	}{{"129x775", 129, 775}, {"10000x10", 10_000, 10}, {"100000x1", 100_000, 1}} {
		random := rand.New(rand.NewPCG(1, 8))
		x := latin(random, size.points, 20)
		for name, measure := range map[string]func(float64) float64{"mean": math.Exp, "proportion": func(v float64) float64 { return oneIf(v > 0) }} {
			d, runs := x.design(), simulate(size.points, size.replications, func(p, _ int) float64 { return measure(x[p][0] + x[p][1]*x[p][2] + random.NormFloat64()) })
			b.Run(size.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					Analyse(d, runs)
				}
			})
		}
	}
}
