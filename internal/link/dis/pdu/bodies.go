package pdu

import "picket/geo"

// Motion is what an Entity State and an Entity State Update have in common.
type Motion struct {
	Velocity    Vector
	Location    geo.Geocentric
	Orientation Euler
	Appearance  uint32
}

// EntityState says what an entity is, where it is and how it moves.
type EntityState struct {
	ID                    ID
	Force, ParameterCount uint8
	Type, Guise           Type
	Motion
	Algorithm             Algorithm
	OtherReckoning        [15]byte
	Acceleration, Angular Vector
	Marking               Marking
	Capabilities          uint32
}

// EntityUpdate changes the motion of an entity that is already known.
type EntityUpdate struct {
	ID             ID
	_              uint8
	ParameterCount uint8
	Motion
}

// Engagement is how a Fire and its Detonation both begin.
type Engagement struct{ Shooter, Target, Munition, Event ID }

// Descriptor says what was fired. For an expendable or an explosion, only Type has this meaning.
type Descriptor struct {
	Type                          Type
	Warhead, Fuse, Quantity, Rate uint16
}

// Fire is the launch of a round or a burst.
type Fire struct {
	Engagement
	Mission    uint32
	Location   geo.Geocentric
	Descriptor Descriptor
	Velocity   Vector
	Range      float32
}

// Detonation is the end of its flight.
type Detonation struct {
	Engagement
	Velocity   Vector
	Location   geo.Geocentric
	Descriptor Descriptor
	// OnTarget is the location in the target's own axes.
	OnTarget               Vector
	Result, ParameterCount uint8
	_                      uint16
}

// Some of the results of a detonation.
const (
	OtherResult  = 0
	EntityImpact = 1
	GroundImpact = 3
	Detonated    = 5
	NoDetonation = 6
	AirHit       = 17
	AirBurst     = 25
)

// Expendable reports whether a Fire or a Detonation is of chaff, a flare or the like.
func (h Header) Expendable() bool { return h.Version == 7 && h.Status>>4&3 == 1 }

// Explosion reports whether a Detonation is of something other than a munition, such as a fuel tank.
func (h Header) Explosion() bool { return h.Version == 7 && h.Status>>4&3 == 2 }

// Parties is how a request and its answer begin.
type Parties struct{ From, To ID }

// Start is a Start/Resume.
type Start struct {
	Parties
	When, Simulated Clock
	Request         uint32
}

// Stop is a Stop/Freeze.
type Stop struct {
	Parties
	When             Clock
	Reason, Behavior uint8
	_                uint16
	Request          uint32
}

// Two reasons to stop, and the bits of Stop.Behavior that ask a frozen simulation to go on sending and receiving.
const (
	Recess, Termination = 1, 2
	KeepTalking         = 1<<1 | 1<<2
)

// Acknowledge answers a Start or a Stop.
type Acknowledge struct {
	Parties
	Of, Response uint16
	Request      uint32
}

// The values of Acknowledge.Of, and the Response that agrees.
const OfStart, OfStop, Able = 3, 4, 1

func (*EntityState) kind() (uint8, uint8)  { return 1, 1 }
func (*Fire) kind() (uint8, uint8)         { return 2, 2 }
func (*Detonation) kind() (uint8, uint8)   { return 3, 2 }
func (*Start) kind() (uint8, uint8)        { return 13, 5 }
func (*Stop) kind() (uint8, uint8)         { return 14, 5 }
func (*Acknowledge) kind() (uint8, uint8)  { return 15, 5 }
func (*EntityUpdate) kind() (uint8, uint8) { return 67, 1 }

// bodyOf returns an empty body for a type of PDU, or nil, and its count of parameters.
func bodyOf(number uint8) (body Body, parameters *uint8) {
	switch number {
	case 1:
		b := new(EntityState)
		return b, &b.ParameterCount
	case 2:
		body = new(Fire)
	case 3:
		b := new(Detonation)
		return b, &b.ParameterCount
	case 13:
		body = new(Start)
	case 14:
		body = new(Stop)
	case 15:
		body = new(Acknowledge)
	case 67:
		b := new(EntityUpdate)
		return b, &b.ParameterCount
	}
	return body, new(uint8)
}
