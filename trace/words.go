package trace

import "picket/internal/words"

var (
	postures = words.Of("posture", Prone)
	// In JSON, as in exports, the dead and those who have surrendered show no wounds.
	healths     = [...]Health{Unhurt, MobilityWound, FirepowerWound, MobilityWound | FirepowerWound, Dead, Surrendered}
	healthWords = words.List{What: "health", Words: append(words.Of("", Dead).Words, Surrendered.String())}
)

// MarshalText returns its word.
func (p Posture) MarshalText() ([]byte, error) { return words.Write(postures, p) }

// UnmarshalText reads its word.
func (p *Posture) UnmarshalText(text []byte) error { return words.Read(postures, text, p) }

// MarshalText returns its words.
func (h Health) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads its words.
func (h *Health) UnmarshalText(text []byte) error {
	var i uint8
	err := words.Read(healthWords, text, &i)
	*h = healths[i]
	return err
}
