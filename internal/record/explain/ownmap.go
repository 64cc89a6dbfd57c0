package explain

import (
	"cmp"
	"fmt"
	"strings"

	"picket/internal/record"
	"picket/mind"
	"picket/trace"
)

// OwnMap is what he knew of the building of his task, by the names of its rooms.
type OwnMap struct {
	Building string `json:"building"`
	// Room is the one that he was in. Duty is his own task, and DutyRoom its room.
	Room     string `json:"room,omitempty"`
	Duty     string `json:"duty"`
	DutyRoom string `json:"duty_room,omitempty"`
	// Known and Unknown together are all of its rooms.
	Known   []string `json:"known"`
	Unknown []string `json:"unknown"`
	Cleared []string `json:"cleared"`
	// Locked are the openings that he had found so, and Deadly those at which he knew of losses.
	Locked []Opening `json:"locked"`
	Deadly []Opening `json:"deadly"`
	// Watching is where he expected the enemy, and Predicted the room that he took a lost enemy to be in.
	Watching  *Opening `json:"watching,omitempty"`
	Predicted string   `json:"predicted,omitempty"`
}

// Opening is a door, a doorway, stairs or a window.
type Opening struct {
	Kind    string    `json:"kind"`
	Between [2]string `json:"between"`
	X       float64   `json:"x"`
	Y       float64   `json:"y"`
}

func (o Opening) String() string {
	return fmt.Sprintf("the %s between %s and %s", o.Kind, o.Between[0], o.Between[1])
}

func ownMapOf(m *trace.OwnMap, interiors record.Interiors) *OwnMap {
	if m == nil {
		return nil
	}
	in := cmp.Or(interiors[m.Building], &record.Interior{})
	room := func(i int32) string {
		if i < 0 || int(i) >= len(in.Rooms) {
			return ""
		}
		return in.Rooms[i].Name
	}
	openings := func(indices ...int32) []Opening {
		named := []Opening{}
		for _, i := range indices {
			if i >= 0 && int(i) < len(in.Openings) {
				o := &in.Openings[i]
				named = append(named, Opening{o.Kind.String(), [2]string{room(o.Rooms[0]), cmp.Or(room(o.Rooms[1]), outside)}, tenths(o.At.X), tenths(o.At.Y)})
			}
		}
		return named
	}
	own := &OwnMap{
		Building: in.ID, Room: room(m.Room), Duty: m.Duty, DutyRoom: room(m.DutyRoom), Predicted: room(m.Predicted),
		Known: []string{}, Unknown: []string{}, Cleared: []string{}, Locked: openings(m.Locked...), Deadly: openings(m.Deadly...),
	}
	if watched := openings(m.Watching); len(watched) > 0 {
		own.Watching = &watched[0]
	}
	known := map[int32]bool{}
	for _, i := range m.Known {
		known[i] = true
	}
	for i, r := range in.Rooms {
		if known[int32(i)] {
			own.Known = append(own.Known, r.Name)
		} else {
			own.Unknown = append(own.Unknown, r.Name)
		}
	}
	for _, i := range m.Cleared {
		if i != mind.Outside {
			own.Cleared = append(own.Cleared, room(i))
		}
	}
	return own
}

const outside = "outside"

// roomPhrase names a place indoors, or the outside for nil.
func roomPhrase(w *record.Whereabouts) string {
	if w == nil {
		return outside
	}
	return fmt.Sprintf("%s (%s)", w.Room, record.LevelName(w.Level))
}

func (m *OwnMap) write(p page) {
	p.heading("His own map of %s", cmp.Or(m.Building, "the building"))
	p.line("His duty: %s", joinSome(", in ", m.Duty, m.DutyRoom))
	if all := len(m.Known) + len(m.Unknown); len(m.Unknown) == 0 && all > 0 {
		p.line("He knew all %d rooms.", all)
	} else {
		p.line("%s", joinSome(": ", fmt.Sprintf("He knew %d of %d rooms", len(m.Known), all), abridged(m.Known)))
	}
	if len(m.Cleared) > 0 {
		p.line("Cleared (%d): %s", len(m.Cleared), abridged(m.Cleared))
	}
	for _, o := range m.Locked {
		p.line("Locked: %s", o)
	}
	for _, o := range m.Deadly {
		p.line("Losses at: %s", o)
	}
	if m.Watching != nil {
		p.line("He was watching %s.", m.Watching)
	}
	if m.Predicted != "" {
		p.line("He took the enemy whom he had lost to be in %s.", m.Predicted)
	}
}

// abridged lists the first of many names.
func abridged(names []string) string {
	const most = 24
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
