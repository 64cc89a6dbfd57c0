package mind

import (
	"slices"

	"picket/geo"
	"picket/trace"
)

// Source is how a belief was last refreshed.
type Source uint8

// The sources of a belief.
const (
	Seen Source = iota
	Heard
	Told
)

func (s Source) String() string { return [...]string{"seen", "heard", "told"}[s] }

// Contact is what one person believes about another.
type Contact struct {
	Sighting
	Source Source `json:"source,omitzero"`
	// Missing marks a teammate who was not where he should have been.
	Missing bool `json:"missing,omitzero"`
	// When is the time that the belief dates from.
	When Tick `json:"when,omitzero"`
	// Threatened is when an enemy was last seen, fired at us, or was heard close by.
	Threatened Tick `json:"threatened,omitzero"`
	// Checked is when he last saw this person or looked for him.
	Checked Tick `json:"checked,omitzero"`
	// Unreported is set while he owes his team a report of this contact.
	Unreported bool `json:"unreported,omitzero"`
	// Briefed is set once this teammate should have heard the present order.
	Briefed bool `json:"briefed,omitzero"`
	// Dry is set once this teammate has said that he has no ammunition left.
	Dry bool `json:"dry,omitzero"`
}

// reckonFor is how long someone out of view is assumed to keep his course.
const reckonFor = 2 * Second

// Expected returns where the contact probably is now.
func (c *Contact) Expected(now Tick) geo.Vec {
	return c.At.Along(c.Velocity, Seconds(min(now-c.When, reckonFor)))
}

// Spot returns the contact's believed place for sight lines. To walk there, ask Terrain.Nearest.
func (c *Contact) Spot() geo.Spot { return geo.Spot{Vec: c.At, Floor: c.Floor} }

// Contacts is a list of beliefs about other people, in order of ID.
type Contacts []Contact

// search returns where who is or would be.
func (cs Contacts) search(who ID) int {
	low, high := 0, len(cs)
	for low < high {
		if middle := int(uint(low+high) >> 1); cs[middle].Who < who {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// Find returns the contact for who, or nil. The pointer is good until the list next changes.
func (cs Contacts) Find(who ID) *Contact {
	if i := cs.search(who); i < len(cs) && cs[i].Who == who {
		return &cs[i]
	}
	return nil
}

// Add makes a blank contact for someone not yet on the list.
func (cs *Contacts) Add(who ID, relation Relation) *Contact {
	i := cs.search(who)
	*cs = slices.Insert(*cs, i, Contact{
		Sighting: Sighting{Who: who, Relation: relation}, When: Never, Threatened: Never, Checked: Never,
	})
	return &(*cs)[i]
}

// Explain returns the list as a recording stores it.
func (cs Contacts) Explain() []trace.Contact {
	told := make([]trace.Contact, len(cs))
	for i, c := range cs {
		told[i] = trace.Contact{
			Who: c.Who, Relation: c.Relation.String(), At: c.At, Floor: c.Floor, Health: c.Health.String(),
			Source: c.Source.String(), Step: c.When, Missing: c.Missing,
		}
	}
	return told
}
