package explain

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// Beliefs is the person's picture of the world when he decided. Offsets are from where he then stood.
type Beliefs struct {
	Leader    string `json:"leader,omitempty"`
	Target    string `json:"target,omitempty"`
	Formation string `json:"formation,omitempty"`
	// Ordered is false when the formation is only the default.
	Ordered     bool   `json:"ordered"`
	Position    int    `json:"position"`
	TeamSize    int    `json:"team_size"`
	Destination Offset `json:"destination"`
	// Contacts lists enemies first and the dead and surrendered last, and otherwise the nearest first.
	Contacts []Contact `json:"contacts"`
	// Map is set if he had a task in a building.
	Map *OwnMap `json:"map,omitempty"`
}

// Contact is what he believed about another person, beside the truth of that moment.
type Contact struct {
	Who      string `json:"who"`
	Relation string `json:"relation"`
	Offset
	// At is where he was thought to be, and TrueAt where he was. Index is his in the roster.
	At         geo.Vec `json:"at"`
	TrueAt     geo.Vec `json:"true_at"`
	Index      int32   `json:"index"`
	Health     string  `json:"health"`
	Source     string  `json:"source"`
	AgeSeconds float64 `json:"age_seconds"`
	Missing    bool    `json:"missing,omitempty"`
	// ErrorMetres is how far the person really was from where he was thought to be.
	ErrorMetres float64 `json:"error_metres"`
	TrueHealth  string  `json:"true_health"`
	// Indoors is the room that he was thought to be in, and TrueIndoors the one that he was in. Each is nil for out of doors.
	Indoors     *record.Whereabouts `json:"indoors,omitempty"`
	TrueIndoors *record.Whereabouts `json:"true_indoors,omitempty"`
}

func beliefsOf(rec *record.Recording, d *trace.Decision) (Beliefs, error) {
	truth, err := rec.Poses(d.Step)
	soldiers := int32(len(truth))
	if err == nil && (d.Who >= soldiers || slices.ContainsFunc(d.Beliefs.Contacts, func(k trace.Contact) bool { return k.Who >= soldiers })) {
		var civilians []trace.Pose
		civilians, err = rec.CivilianPoses(d.Step)
		truth = append(truth, civilians...)
	}
	if err != nil {
		return Beliefs{}, err
	}
	interiors, err := rec.Interiors()
	if err != nil {
		return Beliefs{}, err
	}
	outsiders, err := rec.OutsidersAt(d.Step)
	if err != nil {
		return Beliefs{}, err
	}
	h, held, here := rec.Header(), d.Beliefs, truth[d.Who].At
	b := Beliefs{
		Leader: h.NameOf(held.Leader), Target: h.NameOf(held.Target), Formation: held.Formation, Ordered: held.Ordered,
		Position: held.Position, TeamSize: held.TeamSize, Destination: offset(here, held.Destination), Contacts: []Contact{},
		Map: ownMapOf(held.Map, interiors),
	}
	for _, k := range held.Contacts {
		c := Contact{
			Who: "someone", Relation: k.Relation, Offset: offset(here, k.At), At: k.At, TrueAt: k.At, Index: k.Who, Health: k.Health,
			Source: k.Source, AgeSeconds: record.Seconds(d.Step - k.Step), Missing: k.Missing, Indoors: interiors.Of(k.Floor).Locate(k.Floor, k.At),
		}
		if name := h.NameOf(k.Who); name != "" {
			c.Who = name
		}
		if pose := truePose(truth, outsiders, k.Who); pose != nil {
			c.TrueAt, c.ErrorMetres, c.TrueHealth = pose.At, tenths(k.At.Dist(pose.At)), pose.Health.String()
			c.TrueIndoors = interiors.Of(pose.Floor).Locate(pose.Floor, pose.At)
		}
		b.Contacts = append(b.Contacts, c)
	}
	slices.SortStableFunc(b.Contacts, func(x, y Contact) int {
		return cmp.Or(cmp.Compare(urgency(y), urgency(x)), cmp.Compare(x.Metres, y.Metres))
	})
	return b, nil
}

// truePose returns nil for someone who was not in the run, such as an outsider who had left.
func truePose(ours []trace.Pose, outsiders []trace.Outsider, who int32) *trace.Pose {
	if i := slices.IndexFunc(outsiders, func(o trace.Outsider) bool { return o.Who == who }); i >= 0 {
		return &outsiders[i].Pose
	}
	if who < 0 || int(who) >= len(ours) {
		return nil
	}
	return &ours[who]
}

func urgency(c Contact) int {
	switch {
	case c.Health == trace.Dead.String(), c.Health == trace.Surrendered.String():
		return -1
	case c.Relation == "enemy":
		return 1
	}
	return 0
}
