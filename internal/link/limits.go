package link

import "time"

// The limits, which docs/link.md states.
const (
	MaxMessageBytes = 16 << 20
	MaxClients      = 64
	MaxRuns         = 32
	maxBatch        = 256
	// maxWaiting and maxWaitingBytes bound the messages that one client has sent and that have not been begun.
	maxWaiting      = 256
	maxWaitingBytes = 2 * MaxMessageBytes
	// maxQueries bounds one client's queries in progress, and maxNotices the notifications that wait for him to read them.
	maxQueries = 8
	maxNotices = 256
	// A client that takes no bytes for writePatience, or gives no token within it, is cut off.
	writePatience = 10 * time.Second
	// viewBytesPerSecond paces one client's views.
	viewBytesPerSecond = 1_600_000
	// idleBeforeClosing is how long a run must have gone unused before it is closed to make room for another.
	idleBeforeClosing = time.Minute
)
