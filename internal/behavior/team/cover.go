package team

import (
	"picket/mind/pandemonium"
)

// TakeCover makes for the best cover close by, or drops where he is. The place
// becomes his post, so that keeping formation does not pull him out again.
func (m *Member) TakeCover(t *Turn) Progress {
	if !m.InContact() {
		return pandemonium.Idle
	}
	here := m.Percept.At
	if !t.Continuing() || !m.Post.Chosen {
		search := m.placeNear(here.Vec)
		search.offer(here, 0)
		search.offerCover(here)
		m.takePost(search.best())
	}
	if !m.Post.Reached {
		t.Note("running for cover")
		m.Post.Reached = m.MoveTo(t, m.Post.At, m.RunSpeed) || m.Percept.Hindered
		return pandemonium.Working
	}
	t.Note("keeping low")
	m.settle()
	return pandemonium.Done
}
