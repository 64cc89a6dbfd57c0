package link

import "time"

// The limits, which docs/link.md states.
const (
	MaxMessageBytes = 16 << 20
	MaxClients      = 64
	MaxRuns         = 32
	maxBatch        = 256
	maxBatchAnswer  = 4 * MaxMessageBytes
	// maxWaiting and maxWaitingBytes bound the messages that one client has sent and that have not been begun.
	maxWaiting      = 256
	maxWaitingBytes = 2 * MaxMessageBytes
	// maxQueries bounds one client's queries in progress, and maxNotices the notifications that wait for him to read them.
	maxQueries = 8
	maxNotices = 256
	// A client who gives no token within patience is cut off. So is one who takes longer over a message, and as long again for
	// each bytesPerPatience of it.
	patience         = 10 * time.Second
	bytesPerPatience = 1 << 20
	// lockstepPatience is how long, by default, a lock step waits for another client.
	lockstepPatience, longestLockstepPatience = 5 * time.Second, time.Hour
	// maxDirected bounds the people who are named in one request, and the intents that wait for one step.
	maxDirected = 100_000
	// viewBytesPerSecond paces one client's views.
	viewBytesPerSecond = 1_600_000
	// idleBeforeClosing is how long a run must have gone unused before it is closed to make room for another.
	idleBeforeClosing = time.Minute
)
