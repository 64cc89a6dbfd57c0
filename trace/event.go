package trace

import "picket/geo"

// EventKind names what happened.
type EventKind string

// The kinds of event, with what Other, To and Detail hold for each.
const (
	// Shot: Who fired one round at Other (or Nobody, for an area), and it ended at To. Detail is "hit", "miss" or "stopped".
	Shot EventKind = "shot"
	// Hit: Who was hit by Other, who stood at To, or by a mortar round that Other called for, which landed there. Detail is Who's health afterwards.
	Hit EventKind = "hit"
	// Struck is a Hit that did no injury. Detail is "stopped by armour" or "non-lethal", or SettledOutside.
	Struck EventKind = "struck"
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
	// Verdict: Who, as a unit's or an element's leader, recognised how the fight with the enemy at To stands. Detail is "winning", "losing" or "stalemate".
	Verdict EventKind = "verdict"
	// Course: Who chose the course of action named by Detail against the enemy at To.
	Course EventKind = "course"
	// Rejected: Who's awareness called for the course named by Detail, but it failed when he thought it through.
	Rejected EventKind = "rejected"
	// Assigned: Who, as commander, gave the element led by Other the task named by Detail, which ends at To:
	// a mission, or "support", "assault", "reserve" or "withdraw". For "support", To is where the fire is to go.
	Assigned EventKind = "assigned"
	// Plan: Who finished telling the elements under him their tasks. Detail is "voice" or "radio".
	Plan EventKind = "plan"
	// Sitrep: Who finished reporting upward, with the enemy, if any, at To. Detail is "voice" or "radio".
	Sitrep EventKind = "sitrep"
	// Succeeded: Who took command of the element whose appointed commander is Other.
	Succeeded EventKind = "succeeded"
	// CallForFire: Who finished calling for mortars on To.
	CallForFire EventKind = "call for fire"
	// Impact: a mortar round that Who called for landed at To.
	Impact EventKind = "impact"
	// Smoke: Who threw a smoke grenade to To.
	Smoke EventKind = "smoke"
	// Hazard, Repair and Rumour are events of the scenario, with Who as Nobody. At is the middle of the ground concerned,
	// To is a point on its edge, and Detail is the side that did it or is blamed, or empty.
	Hazard EventKind = "hazard"
	Repair EventKind = "repair"
	Rumour EventKind = "rumour"
	// Change is the same for a change to the variables of the civilians there.
	Change EventKind = "change"
	// Unaffordable: such an event did not happen, because the side named by Detail lacked the resources.
	Unaffordable EventKind = "unaffordable"
	// Tip: the civilian Who told the side named by Detail of its enemies at To. Other is the leader who got the report, or Nobody.
	Tip EventKind = "tip"
	// Crowd: a crowd has formed at At, with Who as Nobody. Detail is "cheers" or "protests against", and then a side.
	Crowd EventKind = "crowd"
	// Throw: Who threw a "grenade" or a "rock", as Detail says, and it came to rest at To. Blast: his grenade burst at To, which is also the To of each Hit from it.
	Throw EventKind = "throw"
	Blast EventKind = "blast"
	// Weapon: Who's weapon gave a "click" or a "jam" in place of a shot, or he has "reloaded" or "cleared" it.
	Weapon EventKind = "weapon"
	// Door: Who "opened", "shut" or "breached" the door at To, or found it "locked".
	Door EventKind = "door"
	// Enter: Who passed through the opening at To into the room named by Detail, or "outside".
	Enter EventKind = "enter"
	// Cleared: Who, as a team's leader, took the room named by Detail to be clear.
	Cleared EventKind = "cleared"
	// Position: Who chose to fight from To. Detail is the place and the posture, such as "north-east corner of kitchen, kneeling".
	Position EventKind = "position"
	// Retreat: Who began to retreat to the room named by Detail. Abandon: he gave up his mission.
	Retreat EventKind = "retreat"
	Abandon EventKind = "abandon"
	// Call: Who finished calling to those near him, or to Other. Detail is "stack", "go", "falling back", "defend", "understood" or "grenade", and To is the place meant.
	Call EventKind = "call"
	// Surrender: Who gave himself up. Capture: Who secured the prisoner Other.
	Surrender EventKind = "surrender"
	Capture   EventKind = "capture"
	// Rest: Who stopped to recover from the strain named by Detail. Resume: he went on.
	Rest   EventKind = "rest"
	Resume EventKind = "resume"
	// Stuck: Who has wanted to move for 30 s and made no headway.
	Stuck EventKind = "stuck"
)

// Event is one thing that happened to or was done by Who, who stood at At.
type Event struct {
	Step   int32     `json:"step"`
	Kind   EventKind `json:"kind"`
	Who    int32     `json:"who"`
	Other  int32     `json:"other"`
	At     geo.Vec   `json:"at"`
	To     geo.Vec   `json:"to,omitzero"`
	Detail string    `json:"detail,omitzero"`
	// ToFloor is the floor of To for a Throw or a Blast, and must be filled in for those. Any other floor is taken from a pose.
	ToFloor int32 `json:"to_floor,omitzero"`
}
