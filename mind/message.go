package mind

import "picket/geo"

// Message is something said: a report of one contact, or an order or a signal, which may point one out.
type Message struct {
	// From and FromAt are filled in by the world, for the listener.
	From   ID       `json:"from,omitzero"`
	FromAt geo.Spot `json:"from_at,omitzero"`
	// Report.Who is Nobody in an order that points nobody out.
	Report Contact `json:"report,omitzero"`
	// Order is nil in a report. It is shared and must not be changed.
	Order *Order `json:"order,omitzero"`
	// Signal is nil except between leaders.
	Signal *Signal `json:"signal,omitzero"`
	// Call is nil except in a building.
	Call *Call `json:"call,omitzero"`
	// Resting is set if he has had to stop.
	Resting bool `json:"resting,omitzero"`
	// Dry is set if the speaker has no ammunition left.
	Dry bool `json:"dry,omitzero"`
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
	Issuer    ID        `json:"issuer,omitzero"`
	Issued    Tick      `json:"issued,omitzero"`
	Formation Formation `json:"formation,omitzero"`
	// Pace is 0 for a formation that stands at To. Otherwise all take the
	// shortest route From and To, at that many metres a second.
	Pace float64  `json:"pace,omitzero"`
	From geo.Spot `json:"from,omitzero"`
	To   geo.Spot `json:"to"`
	// Facing is the formation's direction once it stands.
	Facing geo.Vec `json:"facing,omitzero"`
	// Retreat marks To as the place where those who flee should rally.
	Retreat bool `json:"retreat,omitzero"`
	// Mission goes with every order, so that a successor can carry on.
	Mission Mission `json:"mission,omitzero"`
}
