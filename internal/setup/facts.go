package setup

import (
	"fmt"

	"picket/geo"
)

// Facts is what a condition can ask about a run.
type Facts struct {
	Seconds float64
	// Stuck counts the people who have wanted to move and made no headway.
	Stuck int
	// Units are in the order of Setup.Units.
	Units []UnitFacts
	// Town is nil if there are no civilians.
	Town TownFacts

	// own is all that an operator's condition can ask: the values of indoor.Facts.
	own []float64
}

// UnitFacts is what a condition can ask about one unit.
type UnitFacts struct {
	Members, Unhurt, Wounded, Dead, Surrendered, Fratricide, Shots int
	// Mission is done, failed or active.
	Mission        string
	MissionSeconds float64
	// Contact means that some member knows of a live enemy.
	Contact bool
	// At is where the leader is.
	At geo.Vec
}

// Condition is a checked question about a run. Concurrent runs may share one.
type Condition struct {
	text string
	test func(*Facts) bool
	// units is how many units the facts must cover.
	units int
	town  bool
}

// AsksTown reports whether the condition calls Facts.Town, whose answers are costly.
func (c *Condition) AsksTown() bool { return c.town }

// Holds answers the question. It fails only if facts lacks a unit that it names, or the town.
func (c *Condition) Holds(facts *Facts) (bool, error) {
	if len(facts.Units) < c.units {
		return false, fmt.Errorf("the condition %q needs facts about %d units, and has %d", c.text, c.units, len(facts.Units))
	}
	if c.town && facts.Town == nil {
		return false, fmt.Errorf("the condition %q needs facts about the town, and has none", c.text)
	}
	return c.test(facts), nil
}

// String returns the condition as it was written.
func (c *Condition) String() string { return c.text }

// The four types of value in a condition. Each is a function of the facts.
type (
	number   = func(*Facts) float64
	truth    = func(*Facts) bool
	state    = func(*Facts) string
	position = func(*Facts) geo.Vec
)

var (
	missionStates = []string{"done", "failed", "active"}
	unitFields    = []string{"members", "unhurt", "wounded", "dead", "surrendered", "fratricide", "shots", "mission", "mission_seconds", "contact"}
)

// unitField returns one of unitFields for the unit with index i, or nil.
func unitField(i int, name string) any {
	switch name {
	case "members":
		return func(f *Facts) float64 { return float64(f.Units[i].Members) }
	case "unhurt":
		return func(f *Facts) float64 { return float64(f.Units[i].Unhurt) }
	case "wounded":
		return func(f *Facts) float64 { return float64(f.Units[i].Wounded) }
	case "dead":
		return func(f *Facts) float64 { return float64(f.Units[i].Dead) }
	case "surrendered":
		return func(f *Facts) float64 { return float64(f.Units[i].Surrendered) }
	case "fratricide":
		return func(f *Facts) float64 { return float64(f.Units[i].Fratricide) }
	case "shots":
		return func(f *Facts) float64 { return float64(f.Units[i].Shots) }
	case "mission":
		return func(f *Facts) string { return f.Units[i].Mission }
	case "mission_seconds":
		return func(f *Facts) float64 { return f.Units[i].MissionSeconds }
	case "contact":
		return func(f *Facts) bool { return f.Units[i].Contact }
	}
	return nil
}

func constant[T any](value T) func(*Facts) T { return func(*Facts) T { return value } }

// typeName describes a value's type in a message.
func typeName(value any) string {
	switch value.(type) {
	case number:
		return "a number"
	case truth:
		return "true or false"
	case state:
		return "a mission's state"
	}
	return "a unit or a place"
}
