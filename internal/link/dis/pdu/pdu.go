// Package pdu reads and writes the protocol data units of IEEE 1278.1, versions 6 and 7, that Picket uses.
// Each struct has the layout of its record on the wire.
package pdu

import (
	"fmt"
	"strings"
	"time"

	"picket/geo"
)

// PDU is one message. Its Body is a pointer to one of the structs below.
type PDU struct {
	Header
	Body Body
	// Parameters are the articulated and attached parts of an entity or a detonation.
	Parameters [][16]byte
}

// Body is what follows the header.
type Body interface{ kind() (number, family uint8) }

// Header begins every PDU.
type Header struct {
	Version, Exercise, Type, Family uint8
	Timestamp                       Timestamp
	Length                          uint16
	// Status is padding in version 6.
	Status uint8
	_      uint8
}

// Timestamp is the time past the hour in 2^31 parts, above a bit that is set if the clock is the true one.
type Timestamp uint32

// Stamp returns the relative timestamp of a time on the sender's own clock.
func Stamp(t time.Duration) Timestamp { return Timestamp((t%time.Hour).Hours()*(1<<31)) << 1 }

// Since returns the time from another timestamp, within half an hour either way.
func (t Timestamp) Since(other Timestamp) time.Duration {
	return time.Duration(float64(int32(t-other)>>1) / (1 << 31) * float64(time.Hour))
}

// Clock is a time of day and date, in UTC.
type Clock struct {
	Hour     int32
	PastHour Timestamp
}

// ClockAt returns the record for a time after 1970.
func ClockAt(t time.Time) Clock {
	return Clock{int32(t.Unix() / 3600), Stamp(t.Sub(t.Truncate(time.Hour))) | 1}
}

// Time is the inverse of ClockAt.
func (c Clock) Time() time.Time {
	return time.Unix(int64(c.Hour)*3600, 0).Add(time.Duration(float64(c.PastHour>>1) / (1 << 31) * float64(time.Hour)))
}

// ID names an entity or an event. The zero ID is none.
type ID struct{ Site, Application, Number uint16 }

// All stands for every site, application or entity.
const All = 0xffff

func (id ID) String() string { return fmt.Sprintf("%d.%d.%d", id.Site, id.Application, id.Number) }

// Type is an entity's or a munition's, from SISO-REF-010.
type Type struct {
	Kind, Domain                           uint8
	Country                                uint16
	Category, Subcategory, Specific, Extra uint8
}

// Parts returns the seven numbers.
func (t Type) Parts() [7]int {
	return [7]int{int(t.Kind), int(t.Domain), int(t.Country), int(t.Category), int(t.Subcategory), int(t.Specific), int(t.Extra)}
}

func (t Type) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(t.Parts()), "[]"), " ", ".")
}

// Vector is a velocity, an acceleration or an offset.
type Vector struct{ X, Y, Z float32 }

// VectorOf rounds a direction.
func VectorOf(g geo.Geocentric) Vector { return Vector{float32(g.X), float32(g.Y), float32(g.Z)} }

// Wide is the inverse of VectorOf.
func (v Vector) Wide() geo.Geocentric {
	return geo.Geocentric{X: float64(v.X), Y: float64(v.Y), Z: float64(v.Z)}
}

// Marking is an entity's label.
type Marking struct {
	CharacterSet uint8
	Characters   [11]byte
}

const ascii = 1

// Mark returns the marking with the last 11 characters of a name, since its end tells it from its fellows.
func Mark(name string) Marking {
	m, text := Marking{CharacterSet: ascii}, printable(name)
	copy(m.Characters[:], text[max(len(text)-len(m.Characters), 0):])
	return m
}

// String returns "" for the army's numeric character sets.
func (m Marking) String() string {
	if m.CharacterSet > ascii {
		return ""
	}
	text, _, _ := strings.Cut(string(m.Characters[:]), "\x00")
	return strings.TrimSpace(printable(text))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
}
