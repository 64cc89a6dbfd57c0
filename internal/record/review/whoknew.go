package review

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"picket/internal/record"
	"picket/internal/record/story"
	"picket/internal/suggest"
	"picket/trace"
)

// Known names the units and outside entities of which some enemy knew, in the order in which they became known.
func (r *Review) Known() ([]string, error) {
	return ask(r, func() ([]string, error) {
		// A unit goes by its first member.
		since := map[int32]int32{}
		for enemy, knowers := range r.knowledge.of {
			if r.cast.Has(enemy) {
				enemy = r.cast.UnitOf[enemy].First
			}
			for _, all := range knowers {
				for _, first := range all {
					if first.step > 0 {
						since[enemy] = min(cmp.Or(since[enemy], math.MaxInt32), first.step)
					}
				}
			}
		}
		var names []string
		for _, enemy := range slices.SortedFunc(maps.Keys(since), func(a, b int32) int { return cmp.Or(cmp.Compare(since[a], since[b]), cmp.Compare(a, b)) }) {
			if r.cast.Has(enemy) {
				names = append(names, r.cast.UnitOf[enemy].Name)
			} else {
				names = append(names, r.header.NameOf(enemy))
			}
		}
		return names, nil
	})
}

// WhoKnew says when each enemy of a soldier, a unit or an outside entity first knew of it, how, and how wrong he was.
func (r *Review) WhoKnew(name string) (*Knowledge, error) {
	return ask(r, func() (*Knowledge, error) {
		subject, err := r.peopleCalled(name)
		if err != nil {
			return nil, err
		}
		earliest, aware := r.earliestOf(subject), map[*story.Unit]bool{}
		for who := range earliest {
			aware[r.cast.UnitOf[who]] = true
		}
		k, truth := &Knowledge{Of: name}, map[int32]*whereabouts{}
		var hit map[int32]*int32
		k.OpenedFire, hit = r.fireOf(subject)
		for i, person := range r.header.Roster {
			who := int32(i)
			if !aware[r.cast.UnitOf[who]] {
				if r.stances().hostile(person.Side, r.header.Person(subject[0]).Side) {
					k.Unaware++
				}
				continue
			}
			knower := Knower{Who: who, Name: person.Name, Hit: hit[who]}
			for source, first := range earliest[who] {
				// Another reader may have taken the index further than this one goes.
				if first.step == 0 || first.step > r.rec.LastStep() {
					continue
				}
				if truth[first.step] == nil {
					if truth[first.step], err = r.whereaboutsAt(first.step); err != nil {
						return nil, err
					}
				}
				// A belief about an entity that had left the exercise has no truth to stand beside.
				at, present := truth[first.step].of(first.of)
				if !present {
					continue
				}
				knower.Learned = append(knower.Learned, Learned{first.step, sources[source], r.header.NameOf(first.of), first.at, at, truth[first.step].soldiers[who].At, tenths(at.Dist(first.at))})
			}
			slices.SortStableFunc(knower.Learned, func(a, b Learned) int { return cmp.Compare(a.Step, b.Step) })
			k.People = append(k.People, knower)
		}
		slices.SortStableFunc(k.People, func(a, b Knower) int { return cmp.Compare(a.since(), b.since()) })
		k.frame()
		return k, nil
	})
}

// earliestOf returns each knower's first knowledge of any of some people.
func (r *Review) earliestOf(subject []int32) map[int32]firsts {
	earliest := map[int32]firsts{}
	for _, enemy := range subject {
		for who, all := range r.knowledge.of[enemy] {
			held := earliest[who]
			for source, first := range all {
				if first.step > 0 && (held[source].step == 0 || first.step < held[source].step) {
					held[source] = first
				}
			}
			earliest[who] = held
		}
	}
	return earliest
}

// fireOf returns when some people first fired, and when they first hit each person.
func (r *Review) fireOf(subject []int32) (opened *int32, hit map[int32]*int32) {
	hit = map[int32]*int32{}
	among := func(who int32) bool { _, found := slices.BinarySearch(subject, who); return found }
	for _, e := range r.log.entries {
		switch l := &r.log.lines[e.line]; {
		case l.kind == trace.Shot && opened == nil && among(l.who):
			opened = new(e.step)
		case l.kind == trace.Hit && hit[l.who] == nil && among(l.other):
			hit[l.who] = new(e.step)
		}
	}
	return opened, hit
}

func (r *Review) peopleCalled(name string) (people []int32, err error) {
	var names []string
	for who, p := range r.header.Roster {
		if names = append(names, p.Unit, p.Name); strings.EqualFold(p.Name, name) || strings.EqualFold(p.Unit, name) {
			people = append(people, int32(who))
		}
	}
	for i := 0; people == nil && i < len(r.header.Outsiders); i++ {
		if names = append(names, r.header.Outsiders[i].Name); strings.EqualFold(r.header.Outsiders[i].Name, name) {
			people = []int32{trace.FirstOutsider + int32(i)}
		}
	}
	if people != nil {
		return people, nil
	}
	if closest := suggest.Closest(name, names); closest != "" {
		return nil, record.BadInput("no soldier or unit is called %q; did you mean %q?", name, closest)
	}
	return nil, record.BadInput("no soldier or unit is called %q", name)
}
