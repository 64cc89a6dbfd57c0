package review

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/story"
	"picket/internal/suggest"
	"picket/trace"
)

// Knowledge is who knew of a soldier or a unit, and when.
type Knowledge struct {
	Of string `json:"of"`
	// OpenedFire is the step of its first shot, if it fired.
	OpenedFire *int32 `json:"opened_fire,omitempty"`
	// People has every member of each hostile unit in which anyone knew: those who knew, soonest first, and then the rest.
	People []Knower `json:"people,omitempty"`
	// Unaware counts the soldiers of the other hostile units.
	Unaware int `json:"unaware"`
}

// Knower is what one person knew.
type Knower struct {
	Who  int32  `json:"who"`
	Name string `json:"name"`
	// Learned has the first time that he knew in each way, soonest first. It is absent if he never knew.
	Learned []Learned `json:"learned,omitempty"`
	// Hit is the step at which the enemy first hit him, if they did.
	Hit *int32 `json:"hit,omitempty"`
}

// Learned is one belief about an enemy, beside the truth at that step.
type Learned struct {
	Step int32 `json:"step"`
	// Source is seen, heard or told.
	Source string  `json:"source"`
	Of     string  `json:"of"`
	At     geo.Vec `json:"at"`
	TrueAt geo.Vec `json:"true_at"`
	// From is where he himself stood.
	From        geo.Vec `json:"from"`
	ErrorMetres float64 `json:"error_metres"`
}

// Known names the units of which some enemy knew, in the order in which they became known.
func (r *Review) Known() ([]string, error) {
	return ask(r, func() ([]string, error) {
		since := map[*story.Unit]int32{}
		for enemy, knowers := range r.knowledge.of {
			unit := r.cast.UnitOf[enemy]
			for _, all := range knowers {
				for _, first := range all {
					if first.step > 0 {
						since[unit] = min(cmp.Or(since[unit], math.MaxInt32), first.step)
					}
				}
			}
		}
		var names []string
		for _, unit := range slices.SortedFunc(maps.Keys(since), func(a, b *story.Unit) int {
			return cmp.Or(cmp.Compare(since[a], since[b]), cmp.Compare(a.First, b.First))
		}) {
			names = append(names, unit.Name)
		}
		return names, nil
	})
}

// WhoKnew says when each enemy of a soldier or unit first knew of it, how, and how wrong he was.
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
		k, truth := &Knowledge{Of: name}, map[int32][]trace.Pose{}
		var hit map[int32]*int32
		k.OpenedFire, hit = r.fireOf(subject)
		for i, person := range r.header.Roster {
			who := int32(i)
			if !aware[r.cast.UnitOf[who]] {
				if r.stances().hostile(person.Side, r.cast.UnitOf[subject[0]].Side) {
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
					if truth[first.step], err = r.rec.Poses(first.step); err != nil {
						return nil, err
					}
				}
				at := truth[first.step][first.of].At
				knower.Learned = append(knower.Learned, Learned{first.step, sources[source], r.header.NameOf(first.of), first.at, at, truth[first.step][who].At, tenths(at.Dist(first.at))})
			}
			slices.SortStableFunc(knower.Learned, func(a, b Learned) int { return cmp.Compare(a.Step, b.Step) })
			k.People = append(k.People, knower)
		}
		slices.SortStableFunc(k.People, func(a, b Knower) int { return cmp.Compare(a.since(), b.since()) })
		return k, nil
	})
}

func (k Knower) since() int32 {
	if len(k.Learned) == 0 {
		return math.MaxInt32
	}
	return k.Learned[0].Step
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
	if people != nil {
		return people, nil
	}
	if closest := suggest.Closest(name, names); closest != "" {
		return nil, record.BadInput("no soldier or unit is called %q; did you mean %q?", name, closest)
	}
	return nil, record.BadInput("no soldier or unit is called %q", name)
}
