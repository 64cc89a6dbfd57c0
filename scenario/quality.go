package scenario

import (
	"cmp"
	"slices"

	"picket/mind"
)

// Quality is a skill and a morale. Either is "" if it is not stated.
type Quality struct {
	Skill  string `json:"skill" oneof:"skill" doc:"The default is that of his people."`
	Morale string `json:"morale" oneof:"morale" doc:"The default is that of his people."`
}

// over returns q, with base's values where it has none.
func (q Quality) over(base Quality) Quality {
	return Quality{cmp.Or(q.Skill, base.Skill), cmp.Or(q.Morale, base.Morale)}
}

// SkillRank returns 0 for untrained, up to 3 for elite.
func (q Quality) SkillRank() int { return slices.Index(choices["skill"], q.Skill) }

// MoraleRank returns 0 for low, up to 3 for high.
func (q Quality) MoraleRank() int { return slices.Index(choices["morale"], q.Morale) }

// Troops is the quality of a kind of troops, written as its name.
type Troops Quality

// troopKinds is Table 6-1 of Morrissey (2017).
var troopKinds = vocabulary[Troops]{
	{"ana", Troops{"untrained", "low"}, nil},
	{"non-combat", Troops{"untrained", "average"}, []string{"non-cbt"}},
	{"regulars", Troops{"trained", "average"}, nil},
	{"veterans", Troops{"veteran", "good"}, nil},
	{"sof", Troops{"veteran", "high"}, nil},
	{"tier-1", Troops{"elite", "high"}, nil},
	{"local-acm", Troops{"untrained", "average"}, nil},
	{"hardcore-acm", Troops{"untrained", "good"}, nil},
	{"foreign-fighters", Troops{"trained", "high"}, nil},
}

func (t *Troops) read(d *decoder, n *node, path string) { troopKinds.read(d, n, path, "", t) }

func (Troops) schema(definitions) object { return object{"enum": troopKinds.spellings()} }

// profiles gives the quality that goes with each profile.
var profiles = map[string]Quality{
	"novice": {"untrained", "low"}, "regular": {"trained", "average"}, "expert": {"veteran", "good"}, "fanatic": {"untrained", "high"},
}

// Fighter returns the unit's profile: the one written, or else that of its skill.
func (u *Unit) Fighter() mind.Profile {
	if i := slices.Index(choices["profile"], u.Profile); i >= 0 {
		return mind.Profile(i)
	}
	return min(mind.Profile(Quality{Skill: u.Skill}.SkillRank()), mind.Expert)
}

// traits are what a unit or a type says about its people. What it leaves unsaid is empty.
type traits struct {
	people, leader Quality
	weapons        issue
}

// over returns t, with base's values where it has none.
func (t traits) over(base traits) traits {
	return traits{t.people.over(base.people), t.leader.over(base.leader), cmp.Or(t.weapons, base.weapons)}
}

// writtenTraits returns the traits among the keys just read into u.
func (u *Unit) writtenTraits(d *decoder, given map[string]*node, path string) traits {
	var t traits
	if given["skill"] != nil {
		t.people.Skill = u.Skill
	}
	if given["morale"] != nil {
		t.people.Morale = u.Morale
	}
	if given["troops"] != nil {
		t.people = t.people.over(Quality(u.Troops))
	}
	if given["profile"] != nil {
		t.people = t.people.over(profiles[u.Profile])
	}
	if given["leader"] != nil {
		t.leader = *u.Leader
	}
	if n := given["weapons"]; n != nil {
		t.weapons = d.issueOf(u.Weapons, n, join(path, "weapons"))
	}
	return t
}

// setTraits lays the traits written on a unit or a type over those that it inherits.
func (u *Unit) setTraits(written traits) {
	r := &u.Roster
	r.written, r.traits, u.stated = written, written.over(r.traits), written.over(u.stated)
	u.Skill, u.Morale = r.traits.people.Skill, r.traits.people.Morale
}
