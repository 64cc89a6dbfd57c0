package msdl

import (
	"cmp"
	"slices"
	"strings"
)

// side is a ForceSide that owes allegiance to no other.
type side struct {
	name  string
	line  int
	units int
}

// stance runs from the closest to the most hostile, after unstated.
type stance int

const (
	unstated stance = iota
	friendly
	neutral
	hostile
)

func (s stance) String() string { return [...]string{"", "friendly", "neutral", "hostile"}[s] }

// stances is by hostility code. Jokers and fakers are friends who play the enemy.
var stances = map[string]stance{
	"FR": friendly, "AFR": friendly, "NEUTRL": neutral, "ANT": neutral,
	"HO": hostile, "AHO": hostile, "SUSPCT": hostile, "JOKER": hostile, "FAKER": hostile,
}

// readSides gives each force to the side at the end of its chain of allegiance.
func (r *reader) readSides(root *element) {
	all, taken := root.find("ForceSides").all("ForceSide"), names{}
	byHandle := r.index(all)
	for _, e := range all {
		// No real chain is this long, so it is a circle.
		head, links := e, 0
		for ; links < maxDepth; links++ {
			next := byHandle[head.word("AllegianceHandle")]
			if next == nil || next == head {
				break
			}
			head = next
		}
		if links == maxDepth {
			r.note(e, "the allegiance of %q goes round in a circle, so it is a side of its own", nameOf(e))
			head = e
		}
		if r.sideOf[head] == nil {
			r.sideOf[head] = &side{name: taken.claim(strings.ToLower(nameOf(head)), "", "side"), line: head.line}
			r.sides = append(r.sides, r.sideOf[head])
		}
		if r.sideOf[e] = r.sideOf[head]; e != head {
			r.note(e, "the force %q becomes part of the side %s", nameOf(e), r.sideOf[e].name)
		}
	}
	r.forces = byHandle
	for _, e := range all {
		for _, association := range e.all("Association") {
			r.associate(r.sideOf[e], association)
		}
	}
}

// associate keeps the more hostile of two views, since a relation in Picket holds both ways.
func (r *reader) associate(own *side, e *element) {
	other, code := r.sideOf[r.forces[e.word("AffiliateHandle")]], e.word("Relationship")
	given := cmp.Or(stances[code], neutral)
	switch {
	case other == nil:
		r.note(e, "an association of %s is with %.40q, which is no side or force in the file", own.name, e.value("AffiliateHandle"))
		return
	case other == own:
		if given != friendly {
			r.note(e, "the forces of %s are all friends, whatever their associations with each other", own.name)
		}
		return
	case stances[code] == unstated:
		r.note(e, "the relationship %.40q of %s to %s is taken as neutral", code, own.name, other.name)
	}
	before := r.stances[[2]*side{own, other}]
	kept := max(before, given)
	if r.stances[[2]*side{own, other}], r.stances[[2]*side{other, own}] = kept, kept; before != unstated && before != given {
		r.note(e, "%s and %s are said to be both %v and %v; a relation holds both ways, so they are %v", own.name, other.name, before, given, kept)
	}
}

// keepPeopledSides drops those with no unit, and points out the pairs that are hostile only by default.
func (r *reader) keepPeopledSides() {
	r.sides = slices.DeleteFunc(r.sides, func(s *side) bool {
		if s.units == 0 {
			r.note(&element{line: s.line}, "the side %s is left out: none of its units could be used", s.name)
		}
		return s.units == 0
	})
	for i, a := range r.sides {
		for _, b := range r.sides[:i] {
			if r.stances[[2]*side{a, b}] == unstated {
				r.note(&element{line: a.line}, "the file does not say how %s and %s regard each other, so they are hostile", b.name, a.name)
			}
		}
	}
}
