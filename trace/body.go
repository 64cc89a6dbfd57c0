package trace

// Posture is how a person holds himself. The numbers are stored in recordings.
type Posture uint8

// The postures, from tallest to lowest.
const (
	Standing Posture = iota
	Kneeling
	Prone
)

func (p Posture) String() string {
	switch p {
	case Standing:
		return "standing"
	case Kneeling:
		return "kneeling"
	case Prone:
		return "prone"
	}
	return "unknown"
}

// Health is a set of injuries. The numbers are stored in recordings.
type Health uint8

// The injuries.
const (
	Unhurt         Health = 0
	MobilityWound  Health = 1
	FirepowerWound Health = 2
	Dead           Health = 4
	// Surrendered is no injury, but shows and lasts as one does.
	Surrendered Health = 8
)

// Alive reports whether the person is not dead.
func (h Health) Alive() bool { return h&Dead == 0 }

// Wounded reports whether the person is alive and hurt.
func (h Health) Wounded() bool { return h&(MobilityWound|FirepowerWound) != 0 && h.Alive() }

// Active reports whether the person is neither dead nor a prisoner.
func (h Health) Active() bool { return h&(Dead|Surrendered) == 0 }

func (h Health) String() string {
	switch {
	case !h.Alive():
		return "dead"
	case h&Surrendered != 0:
		return "surrendered"
	case h == MobilityWound:
		return "mobility wound"
	case h == FirepowerWound:
		return "firepower wound"
	case h != Unhurt:
		return "mobility and firepower wounds"
	}
	return "unhurt"
}
