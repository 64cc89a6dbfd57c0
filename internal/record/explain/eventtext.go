package explain

import (
	"cmp"
	"fmt"
	"strings"

	"picket/trace"
)

// Sentence words the event.
func (e Event) Sentence() string {
	if e.Times > 1 {
		return fmt.Sprintf("%s (%d times)", e.once(), e.Times)
	}
	return e.once()
}

func (e Event) once() string {
	other := cmp.Or(e.Other, "nobody in particular")
	switch e.Kind {
	case trace.Shot:
		return fmt.Sprintf("%s fired at %s: %s", e.Who, other, e.Detail)
	case trace.Struck:
		if e.Detail == trace.SettledOutside {
			return fmt.Sprintf("%s was struck by %s", e.Who, other)
		}
		return fmt.Sprintf("%s was struck by %s but not injured: %s", e.Who, other, e.Detail)
	case trace.Hit:
		if e.Mortar {
			other = mortarOf(other)
		} else if e.Grenade {
			other = grenadeOf(other)
		}
		return fmt.Sprintf("%s was hit by %s: %s", e.Who, other, e.Detail)
	case trace.Report:
		return fmt.Sprintf("%s reported %s (%s)", e.Who, other, e.Detail)
	case trace.Order:
		return fmt.Sprintf("%s ordered the formation %q", e.Who, e.Detail)
	case trace.Mode:
		return fmt.Sprintf("%s changed to the mode %q", e.Who, e.Detail)
	case trace.Tasked:
		return fmt.Sprintf("%s was given the mission %q", e.Who, e.Detail)
	case trace.Mission:
		return fmt.Sprintf("the mission of %s ended: %s", e.Who, e.Detail)
	case trace.Stuck:
		return e.Who + " was stuck"
	case trace.Rest:
		return fmt.Sprintf("%s stopped to recover (%s)", e.Who, e.Detail)
	case trace.Resume:
		return e.Who + " went on after a rest"
	case trace.Verdict:
		return e.Who + " " + verdictPhrase(e.Detail)
	case trace.Course:
		return fmt.Sprintf("%s chose the course %q", e.Who, e.Detail)
	case trace.Rejected:
		return fmt.Sprintf("%s thought the course %q through and rejected it", e.Who, e.Detail)
	case trace.Assigned:
		return fmt.Sprintf("%s gave the element of %s the task %q", e.Who, other, e.Detail)
	case trace.Plan:
		return fmt.Sprintf("%s told his elements their tasks by %s", e.Who, e.Detail)
	case trace.Sitrep:
		return fmt.Sprintf("%s reported to his commander by %s", e.Who, e.Detail)
	case trace.Succeeded:
		return fmt.Sprintf("%s took command in place of %s", e.Who, other)
	case trace.CallForFire:
		return e.Who + " called for mortar fire"
	case trace.Impact:
		return mortarOf(e.Who) + " landed"
	case trace.Tip:
		return fmt.Sprintf("%s told %s where its enemies were%s", e.Who, e.Detail, strings.TrimSuffix(sentence(", and word reached ", e.Other), "."))
	case trace.Smoke:
		return e.Who + " threw a smoke grenade"
	case trace.Blast:
		return grenadeOf(e.Who) + " burst"
	}
	if deed := e.indoorDeed(); deed != "" {
		return e.Who + " " + deed
	}
	return fmt.Sprintf("%s: %s", e.Who, joinSome(", ", string(e.Kind), e.Other, e.Detail))
}

// weaponDeeds are by the Detail of a Weapon event.
var weaponDeeds = map[string]string{"click": "found his weapon empty", "jam": "had a jam", "reloaded": "reloaded", "cleared": "cleared a jam"}

func (e Event) indoorDeed() string {
	switch e.Kind {
	case trace.Throw:
		return "threw a " + e.Detail
	case trace.Weapon:
		return weaponDeeds[e.Detail]
	case trace.Door:
		if e.Detail == "locked" {
			return "found a door locked"
		}
		return e.Detail + " a door"
	case trace.Enter:
		if e.Detail == outside {
			return "went outside"
		}
		return "entered " + e.Detail
	case trace.Cleared:
		return "took " + e.Detail + " to be clear"
	case trace.Position:
		return "chose to fight from: " + e.Detail
	case trace.Retreat:
		return joinSome(" to ", "began to retreat", e.Detail)
	case trace.Abandon:
		return "abandoned his mission"
	case trace.Call:
		return joinSome(" to ", fmt.Sprintf("called %q", e.Detail), e.Other)
	case trace.Surrender:
		return "surrendered"
	case trace.Capture:
		return "took " + e.Other + " prisoner"
	}
	return ""
}

func grenadeOf(thrower string) string { return "a grenade thrown by " + thrower }

func mortarOf(caller string) string { return "a mortar round called for by " + caller }

func verdictPhrase(verdict string) string {
	if verdict == "stalemate" {
		return "judged the fight a stalemate"
	}
	return "judged that he was " + verdict
}
