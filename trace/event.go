package trace

import "picket/geo"

// EventKind names what happened.
type EventKind string

// The kinds of event, with what Other, To and Detail hold for each.
const (
	// Shot: Who fired at Other (or Nobody), and the round ended at To. Detail is "hit", "miss" or "stopped".
	Shot EventKind = "shot"
	// Hit: Who was hit by Other, who stood at To. Detail is Who's health afterwards.
	Hit EventKind = "hit"
	// Report: Who finished telling those near him that Other is at To. Detail is Other's health.
	Report EventKind = "report"
	// Order: Who finished ordering a formation, named by Detail, at or toward To.
	Order EventKind = "order"
	// Mode: Who changed to the mode named by Detail: "good soldier", "search", "berserk" or "scared".
	Mode EventKind = "mode"
	// Tasked: Who, as leader, was given the mission named by Detail, which ends at To.
	Tasked EventKind = "tasked"
	// Mission: the mission of Who's unit ended. Detail is "done" or "failed".
	Mission EventKind = "mission"
	// Stuck: Who has wanted to move for 30 s and made no headway.
	Stuck EventKind = "stuck"
)

// Event is one thing that happened to or was done by Who, who stood at At.
type Event struct {
	Step   int32
	Kind   EventKind
	Who    int32
	Other  int32
	At, To geo.Vec
	Detail string
}
