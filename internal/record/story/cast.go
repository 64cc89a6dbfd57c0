package story

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// Cast is the soldiers of a run by unit, and how to speak of them. Several stories may share one.
type Cast struct {
	// UnitOf is by person.
	UnitOf    []*Unit
	Places    []record.Place
	Districts []trace.District
	// Outsiders is as in a recording's header.
	Outsiders []trace.Person
	// Name names a soldier or a civilian.
	Name func(who int32) string
	// Legible returns a user's text as it can be shown, or else the fallback.
	Legible func(fallback string, names ...string) string
}

// Unit is what the events so far say of a unit.
type Unit struct {
	Name, Side string
	// First is its appointed commander, and Commander who leads it now.
	First, Commander int32
	Size, Shots      int
	// Mission is its latest, and Outcome "" until that has ended at the step Ended.
	Mission, Outcome string
	Ended            int32
	// Elements lists those whom its commander has given tasks.
	Elements  []int32
	formation string
}

// Muster returns the units of a roster, in its order, and each person's.
func Muster(roster []trace.Person) (units, unitOf []*Unit) {
	byName := map[string]*Unit{}
	for who, p := range roster {
		if byName[p.Unit] == nil {
			byName[p.Unit] = &Unit{Name: p.Unit, Side: p.Side, First: int32(who), Commander: int32(who)}
			units = append(units, byName[p.Unit])
		}
		byName[p.Unit].Size++
		unitOf = append(unitOf, byName[p.Unit])
	}
	return units, unitOf
}

// Has reports whether someone is a soldier.
func (c *Cast) Has(who int32) bool { return who >= 0 && int(who) < len(c.UnitOf) }

// OwnSide reports whether an event is between two soldiers of one side.
func (c *Cast) OwnSide(e trace.Event) bool {
	return c.Has(e.Who) && c.Has(e.Other) && c.UnitOf[e.Who].Side == c.UnitOf[e.Other].Side
}

// Note keeps the tally of one of the unit's events. Stories must see the event first.
func (u *Unit) Note(e trace.Event) {
	switch e.Kind {
	case trace.Shot:
		u.Shots++
	case trace.Tasked:
		u.Mission, u.Outcome = e.Detail, ""
	case trace.Mission:
		u.Outcome, u.Ended = e.Detail, e.Step
	case trace.Order:
		u.formation = e.Detail
	case trace.Succeeded:
		if u.Senior(e) {
			u.Commander = e.Who
		}
	case trace.Assigned:
		if u.Senior(e) && !slices.Contains(u.Elements, e.Other) {
			u.Elements = append(u.Elements, e.Other)
		}
	}
}

// Senior reports whether an event is of the unit's commander, or of someone who takes his place.
func (u *Unit) Senior(e trace.Event) bool {
	return e.Who == u.Commander || e.Kind == trace.Succeeded && e.Other == u.First
}

// Where ends a sentence with the scenario's place at a point, or else its district.
func (c *Cast) Where(at geo.Vec) string {
	const near = 50 // metres
	name, word, least := "", " at ", float64(near)
	for _, p := range c.Places {
		if d := p.At.Dist(at); d < least {
			name, least = p.Name, d
		}
	}
	if name == "" && len(c.Districts) > 0 {
		nearer := func(a, b trace.District) int { return cmp.Compare(a.Centre.Dist2(at), b.Centre.Dist2(at)) }
		name, word = slices.MinFunc(c.Districts, nearer).Name, " in "
	}
	if name = c.Legible("", name); name == "" {
		return ""
	}
	return word + name
}
