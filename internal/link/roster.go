package link

import (
	"slices"

	"picket/trace"
)

// Roster is who takes part.
type Roster struct {
	// People are the soldiers. Everything else refers to each by his index here.
	People List[Person] `json:"people"`
	Units  List[Unit]   `json:"units"`
	Sides  List[string] `json:"sides"`
	// Stances[a][b] is how side a regards side b: friendly, neutral or hostile.
	Stances   List[List[string]] `json:"stances"`
	Civilians int                `json:"civilians"`
}

// Person is one soldier.
type Person struct {
	trace.Person
	Weapon string `json:"weapon,omitempty"`
}

// Unit is one of a scenario's units.
type Unit struct {
	Name string `json:"name"`
	Side string `json:"side"`
	// Elements are its chain of command. The first is the whole unit, and each is followed by those within it.
	Elements List[Element] `json:"elements"`
}

// Element is a unit or a part of one.
type Element struct {
	// Echelon is person, team, squad, platoon or company, by the levels of command within it.
	Echelon string `json:"echelon"`
	// Its members are the people from First up to but not including End. The first leads it.
	First int32 `json:"first"`
	End   int32 `json:"end"`
	// Parent is the index of the element above it, or -1.
	Parent int32 `json:"parent"`
}

func (r *Run) roster() *Roster {
	roster := &Roster{}
	if r.Header.Town != nil {
		roster.Civilians = len(r.Header.Town.Residents)
	}
	for who, person := range r.Header.Roster {
		if roster.People = append(roster.People, Person{Person: person}); who == 0 || r.Header.Roster[who-1].Unit != person.Unit {
			roster.Units = append(roster.Units, Unit{person.Unit, person.Side, []Element{{Echelon: "team", First: int32(who), Parent: -1}}})
		}
		roster.Units[len(roster.Units)-1].Elements[0].End = int32(who) + 1
		if !slices.Contains(roster.Sides, person.Side) {
			roster.Sides = append(roster.Sides, person.Side)
		}
	}
	if r.Scenario != nil {
		r.addCommand(roster)
	}
	return roster
}

// addCommand adds what only the scenario holds, and a recording does not.
func (r *Run) addCommand(roster *Roster) {
	s := internals.Setup(r.Scenario)
	roster.Sides = s.Sides
	for _, row := range s.Stance {
		var stances []string
		for _, stance := range row {
			stances = append(stances, [...]string{"friendly", "neutral", "hostile"}[stance])
		}
		roster.Stances = append(roster.Stances, stances)
	}
	for i := range min(len(s.Units), len(roster.Units)) {
		given, whole := &s.Units[i], roster.Units[i].Elements[0]
		if given.Size != int(whole.End-whole.First) {
			continue
		}
		for place, member := range given.Members {
			roster.People[int(whole.First)+place].Weapon = s.Weapons[member.Weapon].Name
		}
		elements, depths := make([]Element, len(given.Chart)), make([]int, len(given.Chart))
		for k, e := range slices.Backward(given.Chart) {
			elements[k] = Element{[...]string{"team", "squad", "platoon", "company"}[min(depths[k], 3)], whole.First + e.First, whole.First + e.End, e.Parent}
			if e.Size() == 1 {
				elements[k].Echelon = "person"
			}
			if e.Parent >= 0 {
				depths[e.Parent] = max(depths[e.Parent], depths[k]+1)
			}
		}
		roster.Units[i].Elements = elements
	}
}
