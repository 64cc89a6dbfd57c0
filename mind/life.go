package mind

import "picket/mind/policy"

// Life is a civilian's model, with what it needs to live in a town.
type Life struct {
	policy.Model
	// Step is how long he keeps to an action once he has got to its place.
	Step Tick
	// Start and Senses are by variable. A variable with a sense is filled in by the town before each choice.
	Start  []policy.Spread
	Senses []Sense
	// Destinations is by action.
	Destinations []Destination
}

// Destination is the kind of place where an action is done.
type Destination uint8

// The destinations.
const (
	// Here is wherever he is.
	Here Destination = iota
	Home
	Work
	Eatery
	// Side is where he can tell his news to the side that he favours.
	Side
	// Crowd is where people gather to cheer or protest.
	Crowd
	Destinations
)

func (d Destination) String() string {
	return [...]string{"here", "home", "work", "eatery", "side", "crowd"}[d]
}

// Sense is something that a civilian knows or believes of his surroundings. It is written as "hour" or "risk.work".
type Sense struct {
	Kind SenseKind
	// Of is the place that a kind from Risk onward is about.
	Of Destination
}

// SenseKind is the first part of a sense's name.
type SenseKind uint8

// The kinds of sense.
const (
	// Unsensed marks a variable of his own, which only actions and events change.
	Unsensed SenseKind = iota
	// Hour is the local time, from 0 to 24.
	Hour
	// Commute is the hours that he takes to walk between home and work.
	Commute
	// News is how fresh his word of the enemies of the side that he favours is, from 0 to 1.
	News
	// Favour is his attitude to that side, from -1 to 1.
	Favour
	// Passion is how far his attitude to some side has lately moved, either way, from 0 to 1.
	Passion
	// Risk is that of going to a place and being there, as he believes, from 0 to 1.
	Risk
	// Travel is the hours that he would take to walk there.
	Travel
	// Opens is the hours until it opens, which is negative while it is open, and Closes those until it then closes.
	Opens
	Closes
	SenseKinds
)

func (k SenseKind) String() string {
	return [...]string{"", "hour", "commute", "news", "favour", "passion", "risk", "travel", "opens", "closes"}[k]
}

func (s Sense) String() string {
	if s.Kind < Risk {
		return s.Kind.String()
	}
	return s.Kind.String() + "." + s.Of.String()
}
