package review

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record/story"
	"picket/trace"
)

// sources are the ways of knowing, as a contact names them.
var sources = [...]string{"seen", "heard", "told"}

// knowledge is when each soldier first knew of each enemy.
type knowledge struct {
	// of is by the enemy, and then by who knew of him.
	of      map[int32]map[int32]*firsts
	sighted map[sighting]bool
}

// sighting is of another unit, or of one side's outside entities, who have no units.
type sighting struct {
	by, of *story.Unit
	side   string
}

func (r *Review) sightingOf(enemy, by int32) sighting {
	if outsider := r.cast.Outsider(enemy); outsider != nil {
		return sighting{by: r.cast.UnitOf[by], side: outsider.Side}
	}
	return sighting{by: r.cast.UnitOf[by], of: r.cast.UnitOf[enemy]}
}

func newKnowledge() knowledge {
	return knowledge{map[int32]map[int32]*firsts{}, map[sighting]bool{}}
}

// firsts is by source. A way in which he never knew has the step 0, at which nobody has perceived anything.
type firsts [len(sources)]struct {
	step, of int32
	at       geo.Vec
}

// readKnowledge takes in the beliefs up to a step, and returns each unit's first sighting of another.
func (r *Review) readKnowledge(last int32) ([]trace.Event, error) {
	earliest := map[sighting]trace.Event{}
	err := r.rec.EnemyContacts(r.next, last, func(who, step int32, c *trace.Contact) {
		source := slices.Index(sources[:], c.Source)
		if source < 0 || !r.cast.Has(c.Who) && r.cast.Outsider(c.Who) == nil {
			return
		}
		first := &r.knowledge.firstsOf(c.Who, who)[source]
		if first.step > 0 {
			return
		}
		first.step, first.of, first.at = step, c.Who, c.At
		pair := r.sightingOf(c.Who, who)
		if held, had := earliest[pair]; c.Source == sources[0] && !r.knowledge.sighted[pair] && (!had || step < held.Step) {
			earliest[pair] = trace.Event{Step: step, Kind: story.Sighted, Who: who, Other: c.Who, At: c.At, To: c.At}
		}
	})
	var sightings []trace.Event
	for pair, e := range earliest {
		sightings, r.knowledge.sighted[pair] = append(sightings, e), true
	}
	slices.SortFunc(sightings, func(a, b trace.Event) int { return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(a.Other, b.Other)) })
	return sightings, err
}

func (k *knowledge) firstsOf(enemy, knower int32) *firsts {
	if k.of[enemy] == nil {
		k.of[enemy] = map[int32]*firsts{}
	}
	if k.of[enemy][knower] == nil {
		k.of[enemy][knower] = new(firsts)
	}
	return k.of[enemy][knower]
}
