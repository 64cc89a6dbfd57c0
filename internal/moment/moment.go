// Package moment writes the present state of a run as a scenario that starts there.
package moment

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"picket/internal/record"
	"picket/internal/rewrite"
	"picket/internal/setup"
	"picket/internal/sim"
	"picket/mind"
	"picket/scenario"
	"picket/trace"
)

// writer changes the tree of the run's own scenario.
type writer struct {
	setup *setup.Setup
	world *sim.World
	facts []setup.UnitFacts
	root  *yaml.Node
	// given is the scenario as it was parsed, with its types filled in.
	given *scenario.Scenario
	// lost says what the new scenario cannot.
	lost []string
}

// Write returns the scenario, whose paths are relative to the same folder as the run's own, and what it could not carry over.
func Write(s *setup.Setup, world *sim.World, seed uint64) (text []byte, lost []string, err error) {
	root, faults := scenario.Tree(s.File, s.Text, s.Sets...)
	if faults != nil {
		return nil, nil, faults
	}
	w := &writer{setup: s, world: world, root: root, facts: world.Facts().Units}
	w.given, _ = scenario.Parse(s.File, s.Text, s.Sets...)
	w.clock(seed)
	w.fixBounds()
	w.units()
	w.events()
	w.until()
	w.sides()
	w.tellTheRest()

	var out strings.Builder
	fmt.Fprintf(&out, "# The moment %s of a run of %q.\n", record.Clock(world.Now), s.Name)
	if w.lost != nil {
		out.WriteString("# Not carried over:\n")
	}
	for _, line := range w.lost {
		fmt.Fprintf(&out, "# - %s\n", strings.Join(strings.Fields(line), " "))
	}
	out.WriteString(rewrite.Write(w.inOrder()))
	return []byte(out.String()), w.lost, nil
}

func (w *writer) lose(format string, args ...any) {
	w.lost = append(w.lost, fmt.Sprintf(format, args...))
}

// section returns a top-level key's value, which it adds if need be.
func (w *writer) section(key string) *yaml.Node {
	if rewrite.Get(w.root, key) == nil {
		rewrite.Put(w.root, key, rewrite.Null())
	}
	return rewrite.Get(w.root, key)
}

// inOrder returns the root with its long sections last.
func (w *writer) inOrder() *yaml.Node {
	for _, key := range []string{"map", "places", "sides", "unit_types", "units", "civilians", "events"} {
		value := rewrite.Get(w.root, key)
		if rewrite.Put(w.root, key, nil); value != nil && (len(value.Content) > 0 || value.Value != "") {
			rewrite.Put(w.root, key, value)
		}
	}
	return w.root
}

func duration(steps mind.Tick) time.Duration {
	return time.Duration(steps) * time.Second / trace.StepsPerSecond
}

func span(steps mind.Tick) *yaml.Node { return rewrite.Word(duration(steps).String()) }

func (w *writer) clock(seed uint64) {
	now, left := w.world.Now, w.setup.Steps-w.world.Now
	if left <= 0 {
		left = w.setup.Steps
	}
	rewrite.Put(w.root, "name", rewrite.Word(fmt.Sprintf("%.400s, from %s", w.setup.Name, record.Clock(now))))
	rewrite.Put(w.root, "seed", rewrite.Word(strconv.FormatUint(seed, 10)))
	rewrite.Put(w.root, "start", rewrite.Word(w.setup.Start.Add(duration(now)).Format(time.DateTime)))
	rewrite.Put(w.root, "duration", span(left))
}

// fixBounds keeps a drawn map from shrinking or growing round the new positions.
func (w *writer) fixBounds() {
	if m := w.given.Map; m != nil && m.File == nil && m.Generate == "" && m.Draw != nil && m.Draw.Size == nil {
		size := w.setup.Map.Plan.Bounds.Size()
		rewrite.Put(rewrite.Get(w.root, "map", "draw"), "size", rewrite.List(rewrite.Number(size.X), rewrite.Number(size.Y)))
	}
}

// sides keeps each side in being, even one with nobody left, with what it now has.
func (w *writer) sides() {
	town := w.world.Civilians()
	if town == nil && w.given.Sides == nil {
		return
	}
	for i, name := range w.setup.Sides {
		side := rewrite.Get(w.section("sides"), name)
		if side == nil {
			side = &yaml.Node{Kind: yaml.MappingNode}
			rewrite.Put(w.section("sides"), name, side)
		}
		if town != nil {
			rewrite.Put(side, "resources", rewrite.Number(town.Resources(i)))
			rewrite.Put(side, "information", rewrite.Number(town.Information(i)))
		}
	}
}

func (w *writer) tellTheRest() {
	world := w.world
	if len(w.setup.Units) > 0 && world.Now > 0 {
		w.lose("What soldiers know of the enemy, their postures, shock and suppression, and their bodies' heat and thirst. Each unit's members share its mean fatigue and supplies, and face as its leader does.")
	}
	if w.setup.Expected {
		w.lose("The fractional casualties of expected-outcome mode.")
	}
	if len(world.Clouds)+len(world.Grenades)+len(world.Barrages) > 0 {
		w.lose("Smoke, grenades in flight and barrages under way.")
	}
	if world.DoorMoved > 0 {
		w.lose("Doors that have been opened, shut or breached.")
	}
	if town := world.Civilians(); town != nil && world.Now > 0 {
		w.lose("The civilians' whereabouts, memories, rumours, casualties (%d dead, %d wounded) and changes of attitude. They take up their day afresh at this hour.", town.Dead(), town.Wounded())
	}
}

// listed names some people or units, and counts the rest.
func listed(names []string) string {
	const most = 8
	if more := len(names) - most; more > 0 {
		names = append(slices.Clone(names[:most]), fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}
