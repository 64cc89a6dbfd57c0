package sim

import (
	"slices"

	"picket/mind"
)

// perceived gathers the percepts of someone who has been taken, between one reading and the next. It changes no result.
type perceived struct {
	mind.Percept
	read bool
}

// mostUnread bounds the sounds and messages kept for a client that does not read them.
const mostUnread = 256

func (g *perceived) add(p *mind.Percept) {
	before := g.Percept
	if g.Percept = *p; g.read {
		before.Sounds, before.Heard = before.Sounds[:0], before.Heard[:0]
	} else {
		g.Said, g.Balked, g.Reviewed = p.Said || before.Said, p.Balked || before.Balked, p.Reviewed || before.Reviewed
		if p.Tasked == nil {
			g.Tasked = before.Tasked
		}
		if p.Did.Kind == mind.NoDeed {
			g.Did = before.Did
		}
	}
	g.read, g.Sounds, g.Heard = false, latest(before.Sounds, p.Sounds), latest(before.Heard, p.Heard)
	if g.Ways = before.Ways; len(p.Ways) > 0 || p.Room != before.Room {
		g.Ways = append(before.Ways[:0], p.Ways...)
	}
	// Between reviews a percept holds only enemies close by, but the rest are still in view.
	if g.Seen = before.Seen; p.Reviewed {
		g.Seen = g.Seen[:0]
	}
	for _, seen := range p.Seen {
		if i := slices.IndexFunc(g.Seen, func(s mind.Sighting) bool { return s.Who == seen.Who }); i >= 0 {
			g.Seen[i] = seen
		} else {
			g.Seen = append(g.Seen, seen)
		}
	}
}

func latest[T any](kept, more []T) []T {
	kept = append(kept, more...)
	return slices.Delete(kept, 0, max(len(kept)-mostUnread, 0))
}

// watchTaken makes room for the percepts of someone who has been taken, so that workers only read the map.
func (w *World) watchTaken(id mind.ID) *perceived {
	if w.perceived == nil {
		w.perceived = map[mind.ID]*perceived{}
	}
	if w.perceived[id] == nil {
		w.perceived[id] = &perceived{}
	}
	return w.perceived[id]
}

// Perceived returns what someone who has been taken has in view, and all that he has heard since
// the last call that followed a step. The next step reuses its slices.
func (w *World) Perceived(id mind.ID) mind.Percept {
	gathered, body := w.watchTaken(id), &w.Bodies[id]
	gathered.read = true
	p := gathered.Percept
	if !body.thinks() {
		p = mind.Percept{}
	}
	_, p.Room = w.roomOf(body)
	w.feel(id, &p)
	return p
}
