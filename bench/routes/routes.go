// Package routes times Picket's router beside Detour on the Moving AI maps.
package routes

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"picket/geo"
	"picket/internal/cputime"
	"picket/internal/terrain/nav"
)

// Maps names the files that Measure reads, each with its .scen file.
var Maps = []string{"Berlin_0_256.map", "16room_000.map"}

// passes is how often each router answers all the queries while it is timed, after one pass to warm up.
const passes = 10

// Result compares the routers on one map.
type Result struct {
	Map            string
	Queries        int
	Picket, Detour Figures
	// DetourMissing says why Detour could not be compiled; its figures are then zero.
	DetourMissing string
}

// Figures describes one router on one map. Times are process CPU time.
type Figures struct {
	// Build is the time from the grid to a mesh that can answer queries.
	Build time.Duration
	// Route is the mean time of a query, locating both ends included.
	Route time.Duration
	// WorstRatio is the greatest length of a route over its grid optimum.
	WorstRatio float64
	// Failed counts the queries that got no route, or one that stops short.
	Failed int
}

// Measure runs both routers on the maps in the folder "paths" of dataDir.
func Measure(dataDir string) ([]Result, error) {
	scratch, err := os.MkdirTemp("", "picket-detour")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	harness, missing := compileDetour(scratch)
	var results []Result
	for _, name := range Maps {
		p, err := load(filepath.Join(dataDir, "paths", name))
		if err != nil {
			return nil, err
		}
		result := Result{Map: name, Queries: len(p.queries)}
		if result.Picket, err = measurePicket(p); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if missing != nil {
			result.DetourMissing = missing.Error()
		} else if result.Detour, err = measureDetour(harness, p); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		results = append(results, result)
	}
	return results, nil
}

func measurePicket(p *problem) (figures Figures, err error) {
	start := cpuTime()
	mesh, err := nav.Build(p.layout())
	if err != nil {
		return figures, err
	}
	runtime.GC() // the build pays for its own garbage
	figures.Build = cpuTime() - start

	router := mesh.NewRouter()
	var route []geo.Spot
	for pass := range passes + 1 {
		if pass == 1 {
			start = cpuTime()
		}
		for _, q := range p.queries {
			route = q.answer(mesh, router, route)
		}
	}
	figures.Route = (cpuTime() - start) / time.Duration(passes*len(p.queries))

	for _, q := range p.queries {
		if route = q.answer(mesh, router, route); len(route) == 0 {
			figures.Failed++
		} else if q.optimum > 0 {
			figures.WorstRatio = max(figures.WorstRatio, length(route)/q.optimum)
		}
	}
	return figures, nil
}

// answer overwrites buf with the whole route, its start included, or with nothing.
func (q query) answer(mesh *nav.Mesh, router *nav.Router, buf []geo.Spot) []geo.Spot {
	from, fromFree := mesh.Locate(q.from)
	to, toFree := mesh.Locate(q.to)
	if fromFree && toFree {
		if route, ok := router.Route(from, to, append(buf[:0], from)); ok {
			return route
		}
	}
	return buf[:0]
}

func length(route []geo.Spot) (metres float64) {
	for i, spot := range route[1:] {
		metres += spot.Dist(route[i].Vec)
	}
	return metres
}

func cpuTime() time.Duration { return time.Duration(cputime.Seconds() * float64(time.Second)) }
