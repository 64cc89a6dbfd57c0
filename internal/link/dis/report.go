package dis

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"
)

// Report is what passed through a gateway.
type Report struct {
	// Sent and Received count PDUs. Received leaves out those that were dropped as they arrived.
	Sent     int `json:"sent"`
	Received int `json:"received"`
	// Entities counts the outside entities that have been in the run.
	Entities int `json:"entities"`
	// WrongLength counts PDUs that were whole, and were used in spite of their headers.
	WrongLength int `json:"wrong_length"`
	// LateSteps counts those that began more than a step after they were due.
	LateSteps int    `json:"late_steps"`
	Dropped   []Drop `json:"dropped"`
}

// Drop counts the PDUs or datagrams dropped for one reason, and describes the first.
type Drop struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
	First  string `json:"first"`
}

// The reasons.
const (
	malformed     = "malformed"
	oversized     = "oversized"
	otherVersion  = "other version"
	otherExercise = "other exercise"
	ourOwn        = "our own"
	unusedPDU     = "unused kind of PDU"
	flood         = "flood"
	tooMany       = "too many entities"
	offTheMap     = "off the map"
	unusedType    = "unused type"
	outOfOrder    = "out of order"
	whileFrozen   = "fire while frozen"
	unsent        = "could not be sent"
)

// tally is a Report that the listening goroutine shares.
type tally struct {
	sync.Mutex
	Report
}

func (t *tally) add(count *int, n int) {
	t.Lock()
	defer t.Unlock()
	*count += n
}

func (t *tally) drop(reason, format string, args ...any) {
	t.Lock()
	defer t.Unlock()
	if i := slices.IndexFunc(t.Dropped, func(d Drop) bool { return d.Reason == reason }); i >= 0 {
		t.Dropped[i].Count++
		return
	}
	t.Dropped = append(t.Dropped, Drop{reason, 1, fmt.Sprintf(format, args...)})
}

// Report returns the counts so far.
func (g *Gateway) Report() Report {
	g.tally.Lock()
	defer g.tally.Unlock()
	r := g.tally.Report
	r.Dropped = append([]Drop{}, r.Dropped...)
	return r
}

func (r Report) String() string {
	var text strings.Builder
	n := func(count int) string { return humanize.Comma(int64(count)) }
	fmt.Fprintf(&text, "DIS: PDUs sent %s, received %s; outside entities %s\n", n(r.Sent), n(r.Received), n(r.Entities))
	if r.WrongLength > 0 {
		fmt.Fprintf(&text, "  %s declared a wrong length, and were used all the same\n", n(r.WrongLength))
	}
	if r.LateSteps > 0 {
		fmt.Fprintf(&text, "  %s steps fell behind real time\n", n(r.LateSteps))
	}
	for _, d := range r.Dropped {
		fmt.Fprintf(&text, "  dropped %s: %s (the first: %s)\n", n(d.Count), d.Reason, d.First)
	}
	return text.String()
}
