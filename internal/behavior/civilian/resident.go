package civilian

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	attitudeGain = param.Declare("attitude.gain", 0.4, 0, 10, "1/reward", param.Assumed, "Shift in attitude to a side for each unit of expected reward that it brings or costs a person.")
	passionLasts = param.Declare("attitude.passion_half_life", 7200, 60, 1e7, "s", param.Assumed, "Time in which the urge to cheer or protest over such a shift halves.")
)

// Resident is what a civilian keeps from one choice to the next, apart from his Figures.
type Resident struct {
	Dice    mind.Dice
	Beliefs Beliefs
	// Passion is how far his attitude to the side Stirred had lately moved at Roused, over something at Cause.
	Passion float32
	Roused  mind.Tick
	Cause   [2]float32
	Stirred uint8
	Horizon uint8
	Action  uint8
}

// Figures are a resident's numbers, whose counts depend on the model and the scenario.
type Figures struct {
	// Own is his unsensed variables, Weights is by goal and Attitudes by side.
	Own, Weights, Attitudes []float32
}

// Place is somewhere that he could go, as he knows it.
type Place struct {
	At geo.Vec
	// Hours is the walk there. Open and Close are local hours, and Close may be past 24.
	Hours, Open, Close float64
	Known, Indoors     bool
	// Reached is set if he is there, and Barred if he has found no way there that avoids the dangers that he knows of.
	Reached, Barred bool
}

// Outlook is what reaches a resident when he chooses. It does for him what a Percept does for a soldier.
type Outlook struct {
	Now           mind.Tick
	Hour, Commute float64
	At            geo.Vec
	Places        [mind.Destinations]Place
	// News is how fresh the word is that he has for the side that he favours.
	News float64
}

// Timetable returns the hours until a place opens, negative if it is open, and until it then closes.
func (p *Place) Timetable(hour float64) (opens, closes float64) {
	const day = 24
	if p.Close-p.Open >= day {
		return -day, day
	}
	if closes = p.Close - hour; closes > day {
		closes -= day
	} else if closes <= 0 {
		closes += day
	}
	return closes - (p.Close - p.Open), closes
}

// Favoured returns the side that he likes best, or -1 if he likes none.
func (f *Figures) Favoured() (side int) {
	side, best := -1, float32(0)
	for i, attitude := range f.Attitudes {
		if attitude > best {
			side, best = i, attitude
		}
	}
	return side
}

// Feeling returns his passion as it has faded: above 0 to cheer, and below to protest.
func (r *Resident) Feeling(now mind.Tick, v param.Values) float64 {
	if r.Passion == 0 {
		return 0
	}
	return float64(float64(r.Passion) * geo.Exp(-math.Ln2*mind.Seconds(now-r.Roused)/v[passionLasts]))
}

// Credit shifts his attitude to a side for the expected reward that it has brought him at a place, or cost him.
func (r *Resident) Credit(f *Figures, side int, reward float64, at geo.Vec, now mind.Tick, v param.Values) {
	shift, feeling := float64(v[attitudeGain]*reward), r.Feeling(now, v)
	f.Attitudes[side] = float32(geo.Clamp(float64(f.Attitudes[side])+shift, -1, 1))
	if int(r.Stirred) == side {
		shift += feeling
	} else if math.Abs(shift) <= math.Abs(feeling) {
		return
	}
	r.Passion, r.Roused, r.Stirred, r.Cause = float32(geo.Clamp(shift, -1, 1)), now, uint8(side), [2]float32{float32(at.X), float32(at.Y)}
}
