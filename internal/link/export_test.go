package link

import "time"

// Hurry shortens the time-outs of a hub that has no client yet.
func (h *Hub) Hurry(patience, idleBeforeClosing time.Duration) {
	h.patience, h.idleBeforeClosing = patience, idleBeforeClosing
}
