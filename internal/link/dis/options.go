package dis

import (
	"math"
	"time"

	"picket/internal/link/dis/pdu"
	"picket/internal/record"
)

// Options say which exercise to join, and how. Start from Defaults.
type Options struct {
	// Send and Listen are UDP addresses. Nothing is sent without the one, or received without the other.
	Send, Listen string
	// Version is that of what is sent. Both 6 and 7 are read.
	Exercise, Version uint8
	Site, Application uint16
	Control           string
	// Types is a table whose rows come before the standard ones.
	Types string
	// Bundle packs several PDUs into each datagram.
	Bundle bool
	// A state is sent once the last has become wrong by Metres or Degrees, and otherwise at every Heartbeat.
	Metres, Degrees float64
	// Timeout is the silence after which an outside entity is taken to have gone.
	Heartbeat, Timeout time.Duration
	// Geoid is the height of sea level above the ellipsoid, in metres.
	Geoid float64
}

// The values of Options.Control. Each obeys others' Start and Stop. Lead also sends its own, and Wait begins frozen.
const Lead, Join, Wait = "lead", "join", "wait"

// Defaults returns the standard's thresholds and times, and no address. Its role cannot start or end others' exercise.
func Defaults() Options {
	return Options{Exercise: 1, Version: 7, Site: 80, Application: 100, Control: Join, Metres: 1, Degrees: 3, Heartbeat: 5 * time.Second, Timeout: 12 * time.Second}
}

// Wanted reports whether the user has named an address.
func (o *Options) Wanted() bool { return o.Send != "" || o.Listen != "" }

// lastApplication leaves room for the numbers that a town of millions spills into.
const lastApplication = 65000

func (o *Options) check() error {
	switch {
	case o.Exercise == 0:
		return record.BadInput("--dis-exercise must be from 1 to 255")
	case o.Version != 6 && o.Version != 7:
		return record.BadInput("--dis-version must be 6 or 7, not %d", o.Version)
	case o.Site == 0 || o.Site == pdu.All || o.Application == 0 || o.Application > lastApplication:
		return record.BadInput("--dis-site must be from 1 to %d, and --dis-application from 1 to %d", pdu.All-1, lastApplication)
	case o.Control != Lead && o.Control != Join && o.Control != Wait:
		return record.BadInput("--dis-control must be lead, join or wait, not %q", o.Control)
	case o.Control == Wait && o.Listen == "":
		return record.BadInput("--dis-control wait needs --dis-listen, or no Start could ever come")
	case !(o.Metres >= 0 && o.Metres <= 1000) || !(o.Degrees >= 0 && o.Degrees <= 180):
		return record.BadInput("--dis-metres must be from 0 to 1000, and --dis-degrees from 0 to 180")
	case o.Heartbeat < tick || o.Timeout < tick || o.Heartbeat > time.Hour:
		return record.BadInput("--dis-heartbeat must be from %v to 1h, and --dis-timeout at least %[1]v", tick)
	case !(math.Abs(o.Geoid) <= 9000):
		return record.BadInput("--dis-geoid must be within 9000 m of 0")
	}
	return nil
}
