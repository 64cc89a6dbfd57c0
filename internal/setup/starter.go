package setup

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/town"
)

const starterText = `# A Picket scenario. "picket check" finds its faults, and "picket run" runs it.
format: 1
name: %q
map: %s
seed: 1            # another seed gives another run
duration: %dm
until: units.alpha.mission != active

# A place is {name: ...} on the map, {lat: ..., lon: ...},
# or {x: ..., y: ...} in metres east and north of the map's centre.
places:
  base: %s
  objective: %s

units:
  alpha:
    side: blue
    type: squad      # person, team, squad, platoon, company
    skill: trained   # untrained, trained, veteran, elite
    morale: good     # low, average, good, high
    at: base
    mission: {patrol: [objective, base]}   # also move, defend, attack
  guard:
    side: red        # different sides are hostile
    type: team
    at: objective
    mission: {defend: objective}

# Orders come at a time (at: 5m) or on a condition.
events:
  - {when: units.alpha.dead > 3, order: alpha, mission: {move: base, pace: run}}
`

// The starter's patrol, in metres.
const (
	shortestPatrol, longestPatrol = 300, 600
	starterBuildings              = 800
)

// Starter returns a short scenario, to be saved in scenarioDir, in which a squad
// patrols to a defended place on a map. With mapPath "" it uses a generated town.
func Starter(mapPath, scenarioDir string) ([]byte, error) {
	m, mapText, err := StarterMap(mapPath, scenarioDir)
	if err != nil {
		return nil, err
	}
	base, objective, walk := choosePatrol(m, landmarks(m))
	if walk == 0 {
		base, objective, walk = choosePatrol(m, gridPoints(m))
	}
	if walk == 0 {
		base, objective, walk = widestPatrol(gridPoints(m))
	}
	// There and back at a cautious metre a second, and time for a fight.
	minutes := 5 * int(math.Ceil((2*walk/60+5)/5))
	title := "Patrol to " + cmp.Or(objective.name, "the objective")
	return fmt.Appendf(nil, starterText, title, mapText, minutes, base.yaml(m), objective.yaml(m)), nil
}

// StarterMap returns the map, and the value of the map key that gives it.
func StarterMap(path, scenarioDir string) (*terrain.Map, string, error) {
	if path == "" {
		p, err := town.Generate(starterBuildings, 1)
		if err != nil {
			return nil, "", err
		}
		m, err := terrain.New(p)
		return m, fmt.Sprintf("{generate: town, buildings: %d, seed: 1}   # or the path of a map file", starterBuildings), err
	}
	written := filepath.Join(physical(filepath.Dir(path)), filepath.Base(path))
	// On Windows there is no relative path to another drive.
	if relative, err := filepath.Rel(physical(scenarioDir), written); err == nil {
		written = relative
	}
	if written = filepath.ToSlash(written); !writable(written) || strings.Contains(written, `\`) {
		return nil, "", fmt.Errorf("a scenario cannot name the map %q; rename it without backslashes, control characters or spaces at its ends", written)
	}
	m, err := LoadMap(path, nil)
	return m, fmt.Sprintf("%q", written), err
}

// physical returns a folder's absolute path without symbolic links, from which
// ".." leads where the system says it does. The folder need not exist yet.
func physical(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	if parent := filepath.Dir(dir); parent != dir {
		return filepath.Join(physical(parent), filepath.Base(dir))
	}
	return dir
}

// writable reports whether text comes back unchanged from a scenario.
func writable(text string) bool {
	return utf8.ValidString(text) && text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// stop is a possible end of the patrol.
type stop struct {
	name string // "" for a point
	at   geo.Spot
}

func (s stop) yaml(m *terrain.Map) string {
	if s.name != "" {
		return fmt.Sprintf("{name: %q}", s.name)
	}
	if m.Plan.Origin == (geo.LatLon{}) {
		return fmt.Sprintf("{x: %.1f, y: %.1f}", s.at.X, s.at.Y)
	}
	at := geo.NewFrame(m.Plan.Origin).Unproject(s.at.Vec)
	return fmt.Sprintf("{lat: %.6f, lon: %.6f}", at.Lat, at.Lon)
}

// choosePatrol returns the earliest two stops that are a patrol apart, with no
// long way round, and the walk between them. The walk is 0 if there are none.
func choosePatrol(m *terrain.Map, stops []stop) (base, objective stop, walk float64) {
	router := m.Mesh.NewRouter()
	for i, base := range stops {
		for _, objective := range stops[:i] {
			apart := base.at.Dist(objective.at.Vec)
			if apart < shortestPatrol || apart > longestPatrol {
				continue
			}
			corners, _ := router.Route(base.at, objective.at, []geo.Spot{base.at})
			walk = 0
			for j := 1; j < len(corners); j++ {
				walk += corners[j-1].Dist(corners[j].Vec)
			}
			if walk > 0 && walk <= 1.5*apart {
				return base, objective, walk
			}
		}
	}
	return stop{}, stop{}, 0
}

// widestPatrol returns the two stops furthest apart, for a map too small to choose from.
func widestPatrol(stops []stop) (base, objective stop, walk float64) {
	for i, a := range stops {
		for _, b := range stops[:i] {
			if apart := a.at.Dist(b.at.Vec); apart >= walk {
				base, objective, walk = a, b, apart
			}
		}
	}
	return base, objective, walk
}

// gridPoints returns points spread around the middle of the map, the middle first.
func gridPoints(m *terrain.Map) []stop {
	bounds := m.Plan.Bounds
	spacing := geo.Vec{X: min(bounds.Size().X/6, 200), Y: min(bounds.Size().Y/6, 200)}
	offsets := []float64{0, -1, 1, -2, 2}
	var stops []stop
	for _, north := range offsets {
		for _, east := range offsets {
			at, _ := m.Usable(bounds.Centre().Along(geo.Vec{X: spacing.X}, east).Along(geo.Vec{Y: spacing.Y}, north))
			stops = append(stops, stop{at: at})
		}
	}
	return stops
}
