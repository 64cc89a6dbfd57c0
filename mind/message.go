package mind

import "picket/geo"

// Message is something said aloud: a report of one contact, or an order, which may point one out.
type Message struct {
	// From and FromAt are filled in by the world, for the listener.
	From   ID
	FromAt geo.Spot
	// Report.Who is Nobody in an order that points nobody out.
	Report Contact
	// Order is nil in a report. It is shared and must not be changed.
	Order *Order
}

// Formation is a way of arranging a team.
type Formation uint8

// The four formations of Ellis and Martin.
const (
	Coil Formation = iota
	Line
	Column
	Wedge
)

var formationNames = [...]string{"coil", "line", "column", "wedge"}

func (f Formation) String() string { return formationNames[f] }

// FormationNamed is the inverse of String.
func FormationNamed(name string) (Formation, bool) {
	for f, known := range formationNames {
		if known == name {
			return Formation(f), true
		}
	}
	return Coil, false
}

// Order tells a team to take a formation at a place, or to move there in one.
type Order struct {
	Issuer    ID
	Issued    Tick
	Formation Formation
	// Pace is 0 for a formation that stands at To. Otherwise all take the
	// shortest route From and To, at that many metres a second.
	Pace     float64
	From, To geo.Spot
	// Facing is the formation's direction once it stands.
	Facing geo.Vec
	// Retreat marks To as the place where those who flee should rally.
	Retreat bool
	// Mission goes with every order, so that a successor can carry on.
	Mission Mission
}

// Task is a kind of mission.
type Task uint8

// The kinds of mission. A unit with none holds its ground.
const (
	Hold Task = iota
	Move
	Patrol
	Defend
	Attack
)

func (t Task) String() string { return [...]string{"hold", "move", "patrol", "defend", "attack"}[t] }

// Mission is what a unit has been told to do, and how far it has got.
type Mission struct {
	// Serial is higher for each later mission of the same unit.
	Serial int32
	Task   Task
	Loop   bool
	Run    bool
	// Marching is the formation to move in, if Forced.
	Marching Formation
	Forced   bool
	// Places is shared and must not be changed.
	Places []geo.Spot
	// Facing is the final direction, or zero.
	Facing geo.Vec

	// Leg indexes the place that is next.
	Leg    int32
	Status Status
}

// Status is how a mission stands.
type Status uint8

// The states of a mission.
const (
	Active Status = iota
	Done
	Failed
)

func (s Status) String() string { return [...]string{"active", "done", "failed"}[s] }

// Outcome is the status of the mission with a given Serial.
type Outcome struct {
	Serial int32
	Status Status
}
