package setup

import (
	"cmp"

	"picket/geo"
	"picket/scenario"
)

// MaxSides bounds the table of stances, which grows as its square.
const MaxSides = 100

func (r *resolver) defineUnits(units scenario.Named[scenario.Unit], tuner *tuner) {
	sides := &r.sides
	people, mustered := 0, musters{}
	for i := range units {
		entry, u := &units[i], &units[i].Value
		unit := r.unit(entry.Name, u)
		unit.Tactics = tuner.tactics(u.Operators)
		known := len(sides.list)
		if unit.Side = sides.add(u.Side); unit.Side == known && known <= MaxSides {
			r.checkNewSide(entry.Source, u.Side, sides.list[:known])
		}
		if people <= MaxPeople && people+u.Size > MaxPeople {
			r.Add(entry.Source, "%s takes the scenario past the limit of %d people", entry.Name, MaxPeople)
		}
		if people += u.Size; people <= MaxPeople {
			unit.Chart, unit.Members = mustered.of(u, r.out.Weapons)
		}
		if r.peopled && scenario.Fold(entry.Name) == "civilian" {
			r.Add(entry.Source, "the civilians are called civilian/1, civilian/2 and so on, so this unit needs another name")
		}
		r.units.add(entry.Name)
		r.out.Units = append(r.out.Units, unit)
	}
}

func (r *resolver) checkNewSide(at scenario.Source, side string, earlier []string) {
	if len(earlier) == MaxSides {
		r.Add(at, "the side %q is past the limit of %d sides", side, MaxSides)
	} else if guess := r.Closest(side, earlier); guess != "" {
		r.notes.Add(at, "%q is a different side from %q", side, guess)
	}
}

func (r *resolver) unit(name string, u *scenario.Unit) Unit {
	unit := Unit{
		Name: name, Size: u.Size, Fatigue: u.Fatigue, ExpectsContact: float64(u.ExpectsContact),
		Mortars: int(u.Mortars), Smoke: u.Smoke, Radio: u.Radio, Profile: u.Fighter(), Grenades: u.Grenades,
		Scatter: u.Scatter, Formation: u.Formation, Inert: u.Inert,
		Communicate: u.Teamwork.Communicate, Synchronise: u.Teamwork.Synchronise, Monitor: u.Teamwork.Monitor,
	}
	unit.equip(u)
	if u.At != nil {
		unit.At = r.place(u.At).Spot
	}
	if unit.Positions = r.places(u.Positions); unit.Positions != nil {
		unit.At = unit.Positions[0]
	} else if u.At == nil && r.out.Map != nil {
		unit.At, _ = r.out.Map.Usable(r.out.Map.Plan.Bounds.Centre())
		r.notes.Add(u.Source, "%s has no at, so it starts at the map's centre", name)
	}
	unit.Facing = r.facing(u.Facing, unit.At)
	if u.Mission != nil {
		mission := r.mission(u.Mission, unit.At)
		unit.Mission = &mission
		// A route often begins where the unit stands.
		for _, place := range mission.Places {
			unit.Facing = cmp.Or(unit.Facing, unit.At.Toward(place.Vec))
		}
		if u.Inert {
			r.notes.Add(u.Mission.Source, "%s is inert, so it will ignore its mission", name)
		}
	}
	unit.Facing = cmp.Or(unit.Facing, geo.North)
	unit.Roles = r.roles(u, unit.Mission)
	unit.KnowsMap = *cmp.Or(u.KnowsMap, new(unit.At.Floor != 0 || unit.Mission.holdsBuilding()))
	return unit
}

// facing returns a direction as seen from a spot, or zero if there is none.
func (r *resolver) facing(f *scenario.Facing, from geo.Spot) geo.Vec {
	if f == nil {
		return geo.Vec{}
	}
	if f.Place == nil {
		return geo.Heading(f.Degrees)
	}
	// What is faced need not be reachable, or even on the map.
	target, ok := r.point(f.Place)
	if !ok {
		target = r.place(f.Place, scenario.Compass()...).Vec
	}
	if target == from.Vec {
		r.notes.Add(f.Source, "facing names the spot where the unit stands, so it gives no direction")
	}
	return from.Toward(target)
}

// unitNamed returns the index of a unit, or -1 if there is a fault.
func (r *resolver) unitNamed(name *scenario.Text) int {
	if name == nil || name.Broken {
		return -1
	}
	i := r.units.find(name.Value)
	if i < 0 && !r.lost("units", name.Value) {
		r.Add(name.Source, "unknown unit %q%s", name.Value, scenario.DidYouMean(r.Closest(name.Value, r.units.list), r.units.list))
	}
	return i
}
