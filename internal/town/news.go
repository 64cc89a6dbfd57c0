package town

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/mind"
)

var (
	seenWithin  = param.Declare("news.seen_within", 40, 0, 2000, "m", param.Assumed, "Distance from a danger's edge within which a civilian sees whether it is there.")
	heardWithin = param.Declare("news.heard_within", 250, 0, 5000, "m", param.Assumed, "Distance from its edge within which he hears a hazard begin, or gunfire.")
	byEar       = param.Declare("news.by_ear", 0.7, 0, 1, "credence", param.Assumed, "How far he believes in a danger that he has only heard.")
	listeners   = param.Declare("news.listeners", 1, 0, 20, "people", param.Assumed, "How many of those in the same place he tells his news to, each time that he chooses.")
	phoning     = param.Declare("news.phone", 0.5, 0, 1, "probability", param.Assumed, "Chance that he also tells one of his acquaintances, wherever they are.")
	sinksIn     = param.Declare("news.sinks_in", 300, 1, 86400, "s", param.Assumed, "Longest that someone who is told news takes to act on it.")

	forGossip = mind.For("gossip")
)

// atOnce is the longest that someone takes to act on what he has seen or heard himself.
const atOnce = 10 * mind.Second

// Danger is a story that is true.
type Danger struct {
	civilian.Story
	// Alerted is when everyone near was last made aware of it, at the risk Known.
	Alerted mind.Tick
	Known   float32
}

func (t *Town) newStory(kind civilian.Kind, at geo.Vec, radius, risk float64, side int, lasts mind.Tick) civilian.Story {
	t.Stories, t.StoriesEnd = t.Stories+1, max(t.StoriesEnd, t.Now+lasts)
	return civilian.Story{ID: t.Stories, Kind: kind, Side: int16(side), Began: t.Now, For: max(lasts, 1), Radius: float32(radius), Risk: float32(risk), At: at}
}

func (t *Town) tell(who int32, story *civilian.Story, source mind.Source, credence float32) {
	within := atOnce
	if source == mind.Told {
		within = t.params.Steps(sinksIn)
	}
	if r := &t.Residents[who]; r.Status != dead && r.Beliefs.Learn(story, source, credence, t.Now) {
		t.wake(who, within)
	}
}

// alert makes a danger known to all who can see or hear it.
func (t *Town) alert(d *Danger) {
	d.Alerted, d.Known = t.Now, d.Risk
	sight := float64(d.Radius) + t.params[seenWithin]
	for _, who := range t.within(Disc{d.At, max(float64(d.Radius)+t.params[heardWithin], sight)}) {
		if t.position(who).Dist(d.At) <= sight {
			t.tell(who, &d.Story, mind.Seen, 1)
		} else if d.Kind != civilian.Repair {
			t.tell(who, &d.Story, mind.Heard, float32(t.params[byEar]))
		}
	}
}

// lookRound shows a resident the dangers and repairs that are near, and that those he has heard of are not there.
func (t *Town) lookRound(who int32, at geo.Vec) {
	near := func(s *civilian.Story) bool {
		reach := float64(s.Radius) + t.params[seenWithin]
		return s.At.Dist2(at) <= reach*reach
	}
	for i := range t.Dangers {
		if d := &t.Dangers[i]; near(&d.Story) {
			t.tell(who, &d.Story, mind.Seen, 1)
		}
	}
	beliefs := t.Residents[who].Beliefs
	for i := range beliefs {
		// From its edge he cannot tell that the middle is clear.
		if b := &beliefs[i]; b.Dangerous() && b.Credence > 0 && b.At.Dist(at) <= max(float64(b.Radius)/2, t.params[seenWithin]) && t.danger(b.ID) == nil {
			b.Disprove()
			t.wake(who, atOnce)
		}
	}
}

func (t *Town) danger(id int32) *Danger {
	if i := slices.IndexFunc(t.Dangers, func(d Danger) bool { return d.ID == id }); i >= 0 {
		return &t.Dangers[i]
	}
	return nil
}

// noticeDangers has the walkers look round, while there is anything to see or to disprove.
func (t *Town) noticeDangers() {
	t.Dangers = slices.DeleteFunc(t.Dangers, func(d Danger) bool { return d.Level(t.Now) == 0 })
	if t.Now > t.StoriesEnd {
		return
	}
	t.discs.clear()
	for i := range t.Dangers {
		t.discs.add(Disc{t.Dangers[i].At, float64(t.Dangers[i].Radius) + t.params[seenWithin]})
	}
	for _, rumour := range t.Rumours {
		t.discs.add(rumour)
	}
	now, points := float64(t.Now), t.land.Streets.Points
	for i := range t.Walkers {
		if at := t.Walkers[i].at(now, points); t.discs.hold(at) {
			t.lookRound(t.Walkers[i].Who, at)
		}
	}
}

// gossip passes one piece of a resident's news to people in the same place, and perhaps to an acquaintance.
func (t *Town) gossip(who int32) {
	const acquaintances = 8
	r := &t.Residents[who]
	if len(r.Beliefs) == 0 {
		return
	}
	draw := func(n int) float64 { return r.Dice.Uniform(forGossip+mind.Purpose(n), t.Now) }
	belief, credence := r.Beliefs.Gossip(t.Now, draw(0), t.params)
	if belief == nil {
		return
	}
	story := belief.Story
	if place := t.sites[mind.Here]; len(t.Present[place]) > 0 {
		for i := range int(t.params[listeners] + draw(1)) {
			t.tell(t.Present[place][int(draw(4+i)*float64(len(t.Present[place])))], &story, mind.Told, credence)
		}
	}
	if draw(2) < t.params[phoning] {
		t.tell(int32(r.Dice.Uniform(forGossip, -1-mind.Tick(draw(3)*acquaintances))*float64(len(t.Residents))), &story, mind.Told, credence)
	}
}

// trueThreat is the real risk of going to a place.
func (t *Town) trueThreat(from geo.Vec, to *civilian.Place) (risk float64) {
	for i := range t.Dangers {
		if d := &t.Dangers[i]; d.Dangerous() {
			open := *to
			open.Barred = false
			risk = max(risk, d.Threat(t.Now, from, &open, t.params))
		}
	}
	return risk
}
