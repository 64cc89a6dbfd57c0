package routes

import (
	"fmt"
	"os"
	"strings"

	"picket/geo"
	"picket/internal/terrain/nav"
)

// problem is one Moving AI map with its queries. A grid cell is a metre square.
type problem struct {
	rows    []string
	queries []query
}

// query joins the centres of two cells.
type query struct {
	from, to geo.Vec
	// optimum is the length of the best route of straight and diagonal grid moves.
	optimum float64
}

// load reads a .map file and the .map.scen file beside it.
func load(path string) (*problem, error) {
	grid, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	const header = 7 // type octile height H width W map
	words := strings.Fields(string(grid))
	if len(words) <= header || words[header-1] != "map" {
		return nil, fmt.Errorf("%s: not a Moving AI map", path)
	}
	p := &problem{rows: words[header:]}
	scenario, err := os.ReadFile(path + ".scen")
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(strings.TrimSpace(string(scenario)), "\n")[1:] {
		var q query
		var unused string
		if _, err := fmt.Sscan(line, &unused, &unused, &unused, &unused, &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.optimum); err != nil {
			return nil, fmt.Errorf("%s.scen:%d: %w", path, i+2, err)
		}
		centre := geo.Vec{X: 0.5, Y: 0.5}
		p.queries = append(p.queries, query{q.from.Add(centre), q.to.Add(centre), q.optimum})
	}
	if len(p.queries) == 0 {
		return nil, fmt.Errorf("%s.scen: no queries", path)
	}
	return p, nil
}

// layout makes each blocked cell an obstacle.
func (p *problem) layout() nav.Layout {
	var walls nav.Layer
	for y, row := range p.rows {
		for x, terrain := range row {
			if terrain != '.' {
				x, y := float64(x), float64(y)
				square := []geo.Vec{{X: x, Y: y}, {X: x + 1, Y: y}, {X: x + 1, Y: y + 1}, {X: x, Y: y + 1}}
				walls.Shapes = append(walls.Shapes, nav.Shape{Rings: [][]geo.Vec{square}})
			}
		}
	}
	size := geo.Vec{X: float64(len(p.rows[0])), Y: float64(len(p.rows))}
	return nav.Layout{Bounds: geo.Box{Max: size}, Layers: []nav.Layer{walls}}
}
