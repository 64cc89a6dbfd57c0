package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// The limits on outside entities.
const (
	// MostOutsiders may be in a run at once, and MostEverOutside over its whole length.
	MostOutsiders, MostEverOutside = 20_000, 500_000
	// MostFire is for one step.
	MostFire = 2000
	// beyondMap is the metres past the map's edge within which they must be: the longest that sight.range can be.
	beyondMap   = 2000
	longestName = 100
	// FastestOutsider is in metres a second, and HighestOutsider in metres above or below the ground.
	FastestOutsider, HighestOutsider = 400, 10_000
)

// Reach returns the ground on which outside entities and their fire may be.
func (w *World) Reach() geo.Box { return w.terrain.Plan.Bounds.Pad(beyondMap) }

// CheckTraffic says what is wrong with traffic, if anything.
func (w *World) CheckTraffic(t *trace.Traffic) error {
	if w.setup.Expected {
		return errors.New("a run in expected-outcome mode cannot have outside entities")
	}
	here, strange := map[string]bool{}, map[string]bool{}
	for _, name := range t.Gone {
		here[name] = false
	}
	for i := range t.Entities {
		e := &t.Entities[i]
		if err := w.checkEntity(e); err != nil {
			return fmt.Errorf("the outside entity %.100q: %w", e.Name, err)
		}
		if here[e.Name] = true; w.outsiderNamed(e.Name) == nil {
			strange[e.Name] = true
		}
	}
	for i := range t.Fire {
		f := &t.Fire[i]
		if err := w.checkFire(f); err != nil {
			return fmt.Errorf("the fire of %.100q: %w", f.By, err)
		}
		if w.outsiderNamed(f.By) == nil {
			strange[f.By] = true
		}
	}
	present := w.Outside.Present
	for name, stays := range here {
		if o := w.outsiderNamed(name); o != nil && o.Here {
			present--
		}
		if stays {
			present++
		}
	}
	if present > MostOutsiders || len(w.Outside.All)+len(strange) > MostEverOutside || len(w.Outside.Fire)+len(t.Fire) > MostFire {
		return fmt.Errorf("the limits are %d outside entities at once, %d in a run and %d bursts in a step", MostOutsiders, MostEverOutside, MostFire)
	}
	return nil
}

func (w *World) checkEntity(e *trace.Entity) error {
	if !(e.Velocity.Len() <= FastestOutsider) || !(e.Facing.Len() < math.MaxFloat32) || e.Posture > trace.Prone || e.Health >= 2*trace.Surrendered {
		return fmt.Errorf("its facing, posture or health is impossible, or its speed is over %d m/s", FastestOutsider)
	}
	return errors.Join(checkNames(e.Name, e.Label, e.Side), w.checkPoint(e.At, e.Height))
}

func (w *World) checkFire(f *trace.Fire) error {
	switch {
	case !slices.Contains([]trace.FireKind{trace.Fired, trace.Aimed, trace.Missed, trace.OnTarget, trace.Grenade, trace.Mortar}, f.Kind):
		return fmt.Errorf("its kind is %.100q; expected fired, aimed, missed, hit, grenade or mortar", f.Kind)
	case w.weaponNamed(f.Weapon) < 0:
		return fmt.Errorf("the scenario has no weapon %.100q", f.Weapon)
	case f.Rounds < 0 || !(f.Radius >= 0 && f.Radius <= 200):
		return errors.New("its rounds cannot be negative, and its radius must be from 0 to 200")
	case f.Target == nil && f.Kind == trace.OnTarget, f.Target != nil && (*f.Target < 0 || int(*f.Target) >= w.Headcount()):
		return errors.New("its target must be the index of a soldier or a civilian")
	}
	return errors.Join(checkNames(f.By, f.Side), w.checkPoint(f.From, 0), w.checkPoint(f.To, f.Height))
}

func checkNames(names ...string) error {
	if names[0] == "" || slices.ContainsFunc(names, func(name string) bool { return len(name) > longestName }) {
		return fmt.Errorf("it needs a name, and no name may be over %d bytes", longestName)
	}
	return nil
}

func (w *World) checkPoint(at geo.Vec, height float64) error {
	if !w.Reach().Contains(at) || !(math.Abs(height) <= HighestOutsider) {
		return fmt.Errorf("x %g, y %g, height %g is over %d m from the map or %d m from the ground", at.X, at.Y, height, beyondMap, HighestOutsider)
	}
	return nil
}

func (w *World) weaponNamed(name string) int {
	return slices.IndexFunc(w.setup.Weapons, func(weapon mind.Weapon) bool { return name == "" || strings.EqualFold(weapon.Name, name) })
}

// Receive takes in traffic that has been checked. Bodies follow in the next step.
func (w *World) Receive(t *trace.Traffic) {
	out := &w.Outside
	for _, name := range t.Gone {
		if o := w.outsiderNamed(name); o != nil && o.Here {
			o.Here, out.Present = false, out.Present-1
		}
	}
	for _, e := range t.Entities {
		index := w.enrol(e)
		o := &out.All[index]
		if !o.Here {
			out.Present, out.Coming = out.Present+1, append(out.Coming, index)
		}
		o.Entity, o.Since, o.Here = e, w.Now+1, true
	}
	for _, f := range t.Fire {
		burst := Incoming{Fire: f, Shooter: w.enrol(trace.Entity{Name: f.By, Side: f.Side}), Meant: mind.Nobody}
		if f.Target != nil {
			burst.Meant, burst.Target = *f.Target, nil
		}
		out.Fire = append(out.Fire, burst)
	}
}

func (w *World) outsiderNamed(name string) *Outsider {
	if index, known := w.Outside.Named[name]; known {
		return &w.Outside.All[index]
	}
	return nil
}

// enrol returns an entity's index among the outsiders. One who comes back keeps his.
func (w *World) enrol(e trace.Entity) int32 {
	out := &w.Outside
	index, known := out.Named[e.Name]
	if !known {
		if out.Named == nil {
			out.Named = map[string]int32{}
		}
		index = int32(len(out.All))
		out.Named[e.Name], out.All = index, append(out.All, Outsider{Entity: e, Slot: mind.Nobody, Struck: mind.Never})
		out.Roster = append(out.Roster, trace.Person{Name: e.Name, Unit: e.Label, Side: e.Side})
		if e.Side == "" {
			out.Roster[index].Side = "neutral"
		}
	}
	return index
}
