package town

import (
	"iter"

	"picket/mind"
)

// agenda files residents under the second at which each is due, round a ring
// of about an hour. An entry whose resident has since been given another time is dropped when it comes up.
type agenda [4096][]int32

func (a *agenda) slot(due mind.Tick) *[]int32 {
	return &a[uint32(due/mind.Second)%uint32(len(a))]
}

// due yields those whose time it is, in the order in which they were filed.
func (a *agenda) due(now mind.Tick, residents []Resident) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		slot, kept := a.slot(now), 0
		// Someone may be filed here again meanwhile, for a whole turn of the ring later.
		for i := 0; i < len(*slot); i++ {
			switch who := (*slot)[i]; {
			case residents[who].Due == now:
				yield(who)
			case residents[who].Due > now && a.slot(residents[who].Due) == slot:
				(*slot)[kept] = who
				kept++
			}
		}
		*slot = (*slot)[:kept]
	}
}

// appoint makes a resident due at the first whole second that is after now and not before a time.
func (t *Town) appoint(who int32, when mind.Tick) {
	when = max(when, t.Now+1)
	when += ((-when)%mind.Second + mind.Second) % mind.Second
	if r := &t.Residents[who]; r.Due != when {
		r.Due = when
		slot := t.Agenda.slot(when)
		*slot = append(*slot, who)
	}
}

var forWaking = mind.For("waking")

// wake makes a resident choose again within some time, because he has news.
func (t *Town) wake(who int32, within mind.Tick) {
	r := &t.Residents[who]
	r.Troubled = true
	if when := t.Now + mind.Tick(r.Dice.Uniform(forWaking, t.Now)*float64(within)); r.Status <= walking && when < r.Due {
		r.Until = when
		t.appoint(who, when)
	}
}
