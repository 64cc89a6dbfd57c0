package mind

import (
	"bytes"
	"encoding/json"
)

// In JSON a missing key is zero, but zero is somebody's ID. So an aim with no target, and a message with no report, are about Nobody.

// UnmarshalJSON reads an aim.
func (a *Aim) UnmarshalJSON(text []byte) error {
	type plain Aim
	*a = Aim{Target: Nobody}
	return strictly(text, (*plain)(a))
}

// UnmarshalJSON reads a message.
func (m *Message) UnmarshalJSON(text []byte) error {
	type plain Message
	*m = Message{Report: noReport}
	return strictly(text, (*plain)(m))
}

var noReport = Contact{Sighting: Sighting{Who: Nobody}}

// IsZero reports whether it is the report of nobody, which JSON leaves out.
func (c Contact) IsZero() bool { return c == noReport }

func strictly(text []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}
