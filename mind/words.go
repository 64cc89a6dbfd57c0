package mind

import "picket/internal/words"

// The words of the JSON form, which docs/percepts.md lists. Clients depend on them.
var (
	relations  = words.Of("relation", Enemy)
	sources    = words.Of("source", Told)
	formations = words.Of("formation", Wedge)
	tasks      = words.Of("task", Withdraw)
	statuses   = words.Of("status", Failed)
	calls      = words.Of("call", Grenade)
	noises     = words.List{What: "noise", Words: []string{"footsteps", "voices", "gunfire", "incoming", "near miss", "blast", "thrown"}}
	speeches   = words.List{What: "speech", Words: []string{"silent", "begin", "go on"}}
	stoppages  = words.List{What: "stoppage", Words: []string{"none", "click", "jam"}}
	deeds      = words.List{What: "deed", Words: []string{
		"none", "reload", "clear jam", "throw grenade", "throw rock", "drink", "eat", "open door", "shut door", "breach", "pass", "mark", "surrender", "capture",
	}}
)

// MarshalText returns its word.
func (r Relation) MarshalText() ([]byte, error) { return words.Write(relations, r) }

// UnmarshalText reads its word.
func (r *Relation) UnmarshalText(text []byte) error { return words.Read(relations, text, r) }

// MarshalText returns its word.
func (s Source) MarshalText() ([]byte, error) { return words.Write(sources, s) }

// UnmarshalText reads its word.
func (s *Source) UnmarshalText(text []byte) error { return words.Read(sources, text, s) }

// MarshalText returns its word.
func (f Formation) MarshalText() ([]byte, error) { return words.Write(formations, f) }

// UnmarshalText reads its word.
func (f *Formation) UnmarshalText(text []byte) error { return words.Read(formations, text, f) }

// MarshalText returns its word.
func (t Task) MarshalText() ([]byte, error) { return words.Write(tasks, t) }

// UnmarshalText reads its word.
func (t *Task) UnmarshalText(text []byte) error { return words.Read(tasks, text, t) }

// MarshalText returns its word.
func (s Status) MarshalText() ([]byte, error) { return words.Write(statuses, s) }

// UnmarshalText reads its word.
func (s *Status) UnmarshalText(text []byte) error { return words.Read(statuses, text, s) }

// MarshalText returns its word.
func (c CallKind) MarshalText() ([]byte, error) { return words.Write(calls, c) }

// UnmarshalText reads its word.
func (c *CallKind) UnmarshalText(text []byte) error { return words.Read(calls, text, c) }

// MarshalText returns its word.
func (n Noise) MarshalText() ([]byte, error) { return words.Write(noises, n) }

// UnmarshalText reads its word.
func (n *Noise) UnmarshalText(text []byte) error { return words.Read(noises, text, n) }

// MarshalText returns its word.
func (s Speech) MarshalText() ([]byte, error) { return words.Write(speeches, s) }

// UnmarshalText reads its word.
func (s *Speech) UnmarshalText(text []byte) error { return words.Read(speeches, text, s) }

// MarshalText returns its word.
func (s Stoppage) MarshalText() ([]byte, error) { return words.Write(stoppages, s) }

// UnmarshalText reads its word.
func (s *Stoppage) UnmarshalText(text []byte) error { return words.Read(stoppages, text, s) }

// MarshalText returns its word.
func (d DeedKind) MarshalText() ([]byte, error) { return words.Write(deeds, d) }

// UnmarshalText reads its word.
func (d *DeedKind) UnmarshalText(text []byte) error { return words.Read(deeds, text, d) }
