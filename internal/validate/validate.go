// Package validate tests the papers' claims. Each is an ordinary scenario, run
// with the default parameters over many seeds and judged from what it gives off.
package validate

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"picket"
	"picket/internal/record"
)

// Models lists what can be validated.
func Models() []string { return []string{"teamwork", "leaders", "civilians", "defenders", "body"} }

// Run tests one model's claims, with so many seeds for each condition.
func Run(model string, seeds int) ([]Claim, error) {
	switch strings.ToLower(model) {
	case "teamwork":
		return teamwork(seeds)
	case "leaders":
		return leaders(seeds)
	case "civilians":
		return civilians(seeds)
	case "defenders":
		return defenders(seeds)
	case "body":
		return bodies()
	}
	return nil, record.BadInput("this release has no model %q to validate; it has %s", model, strings.Join(Models(), ", "))
}

// replicate runs a scenario with seeds from 1, and returns what watch makes of each run.
func replicate[T any](seeds int, text string, sets []string, options picket.Options, watch func(*picket.Simulation) (T, error)) ([]T, error) {
	s, err := picket.Parse("validation", []byte(text), sets...)
	if err != nil {
		return nil, err
	}
	return inParallel(seeds, func(i int) (result T, err error) {
		simulation, err := picket.New(s, uint64(i+1), options)
		if err != nil {
			return result, err
		}
		return watch(simulation)
	})
}

// inParallel does so many jobs on every core, and returns their results in order.
func inParallel[T any](jobs int, do func(int) (T, error)) ([]T, error) {
	results, errs := make([]T, jobs), make([]error, jobs)
	var group sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := int(taken.Add(1)) - 1; i < jobs; i = int(taken.Add(1)) - 1 {
				results[i], errs[i] = do(i)
			}
		})
	}
	group.Wait()
	return results, errors.Join(errs...)
}

// share is how many runs showed something.
type share struct{ count, of int }

func shareOf[T any](runs []T, shows func(T) bool) share {
	var s share
	for _, run := range runs {
		s.add(shows(run))
	}
	return s
}

func (s *share) add(shown bool) {
	if s.of++; shown {
		s.count++
	}
}

func (s share) percent() float64 { return 100 * float64(s.count) / float64(max(s.of, 1)) }

func (s share) String() string {
	return fmt.Sprintf("%d of %d runs (%.0f %%)", s.count, s.of, s.percent())
}
