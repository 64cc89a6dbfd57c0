package setup

import (
	"path/filepath"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/osm"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/srtm"
	"picket/internal/terrain/town"
	"picket/scenario"
)

// LoadMap builds the map in a file, with the elevation in SRTM tiles if any are given.
func LoadMap(path string, elevation []string) (*terrain.Map, error) {
	p, err := osm.Load(path)
	if err == nil {
		err = elevate(p, elevation)
	}
	if err != nil {
		return nil, err
	}
	return terrain.New(p)
}

func elevate(p *plan.Plan, tiles []string) (err error) {
	if len(tiles) > 0 {
		p.Ground, err = srtm.Load(tiles, p.Origin, p.Bounds)
	}
	return err
}

// buildMap returns a scenario's map, or nil if a fault prevents it.
func (r *resolver) buildMap(s *scenario.Scenario, dir string) *terrain.Map {
	if s.Map == nil || s.Map.Broken {
		return nil
	}
	base, ok := r.basePlan(s, dir)
	if !ok {
		return nil
	}
	before := len(r.Faults)
	drawn := r.draw(s, base)
	if len(r.Faults) > before {
		return nil
	}
	whole := overlay(base, drawn)
	if s.Latitude != nil && s.Longitude != nil && s.Map.File == nil {
		whole.Origin = geo.LatLon{Lat: *s.Latitude, Lon: *s.Longitude}
	}
	m := r.terrainOf(s.Map, whole)
	r.checkInteriors(s.Map.Draw, m)
	return m
}

// basePlan returns the map file or the generated town. It is nil for a map that is only drawn.
func (r *resolver) basePlan(s *scenario.Scenario, dir string) (p *plan.Plan, ok bool) {
	var err error
	switch {
	case s.Map.File != nil:
		if p, err = osm.Load(Within(dir, *s.Map.File)); err == nil {
			r.addElevation(p, s.Elevation, dir)
		}
	case s.Map.Generate != "":
		p, err = town.Generate(s.Map.Buildings, s.Map.Seed)
	}
	if err != nil {
		r.Add(s.Map.Source, "cannot use this map: %v", err)
	}
	return p, err == nil
}

func (r *resolver) terrainOf(given *scenario.Map, p *plan.Plan) *terrain.Map {
	m, err := terrain.New(p)
	if err != nil {
		r.Add(given.Source, "cannot use this map: %v", err)
	}
	return m
}

// addElevation leaves the ground flat after a fault, so that places can still be checked.
func (r *resolver) addElevation(p *plan.Plan, paths []scenario.Path, dir string) {
	var tiles []string
	for _, path := range paths {
		if path.Broken {
			return
		}
		tiles = append(tiles, Within(dir, path))
	}
	if err := elevate(p, tiles); err != nil {
		p.Ground = nil
		r.Add(paths[0].Source, "cannot use this elevation: %v", err)
	}
}

// Within returns a path as seen from dir. filepath.Join would cancel a ".."
// against dir, which is wrong if dir is a symbolic link.
func Within(dir string, path scenario.Path) string {
	local := filepath.FromSlash(path.Value)
	if dir = filepath.Clean(dir); dir == "." || filepath.IsAbs(local) {
		return local
	}
	return dir + string(filepath.Separator) + local
}
