package town

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/terrain/streets"
	"picket/mind"
)

var (
	avoidFrom = param.Declare("risk.avoid_from", 0.1, 0, 1.1, "risk", param.Assumed, "Believed risk from which a civilian routes round a danger.")

	forStaying = mind.For("staying")
)

// decide has a resident choose an action, and starts him on it.
func (t *Town) decide(who int32) {
	r, f := &t.Residents[who], t.figuresOf(who)
	here := t.position(who)
	t.lookRound(who, here)
	t.survey(who, here)
	var action int
	var metres float64
	for routed := false; !routed; {
		r.Troubled = t.chooser.Consider(&r.Resident, f, &t.outlook) || r.Troubled
		action, _ = t.chooser.Choose()
		metres, routed = t.route(r, t.life.Destinations[action])
	}
	destination := t.life.Destinations[action]
	if len(r.Beliefs) > 0 {
		t.tally(f, -1)
		t.chooser.Blame()
		t.tally(f, 1)
	}
	if t.options.Explain && (r.Troubled || action != int(r.Action) || t.sites[destination] != r.Site) {
		t.recordChoice(who, action)
	}
	truth := t.truth
	if len(t.Dangers)+len(r.Beliefs) == 0 {
		truth = nil
	}
	// Someone who is made to think again early has not had a whole step of his last action.
	t.chooser.Do(action, min(float64(t.Now-r.Chose)/float64(t.life.Step)/0.8, 1), truth)
	t.Digest = (t.Digest ^ uint64(who)<<8 ^ uint64(action) ^ uint64(t.sites[destination])<<32) * 0x9e3779b97f4a7c15
	for _, number := range f.Own {
		t.Digest += uint64(math.Float32bits(number + 0))
	}
	t.begin(who, action, here, metres)
	t.gossip(who)
}

func (t *Town) begin(who int32, action int, here geo.Vec, metres float64) {
	r, site := &t.Residents[who], t.sites[t.life.Destinations[action]]
	// The steps vary about the model's, or the whole town would move on the half hour.
	stay := 0.8 + float64(0.4*r.Dice.Uniform(forStaying, t.Now))
	if r.Chose == mind.Never {
		stay = r.Dice.Uniform(forStaying, t.Now)
	}
	r.Action, r.Chose, r.Until, r.Troubled = uint8(action), t.Now, t.Now+mind.Tick(stay*float64(t.life.Step)), false
	switch r.Sheltering = false; {
	case len(t.path) > 0:
		if t.leave(who); site != r.Site || r.Status != walking {
			t.Trips++
		}
		if r.Status == staying && t.land.Sites[r.Site].Radius == 0 {
			here = t.land.Streets.Points[r.Point]
		}
		t.setOut(who, here, t.path, metres, site)
	case r.Status == walking:
		t.appoint(who, t.Walkers[r.Seat].Arrives)
	case t.Now < -walkingWarmUp && site >= 0 && site != r.Site:
		t.leave(who)
		t.enter(who, site)
		fallthrough
	default:
		t.appoint(who, r.Until)
	}
}

// route finds the way to a destination, as t.path, which is empty if he need not change what his legs are doing.
// If there is none clear of the dangers that he knows of, the place is barred, and he must weigh that before he goes.
func (t *Town) route(r *Resident, destination mind.Destination) (metres float64, settled bool) {
	place, site, points := &t.outlook.Places[destination], t.sites[destination], t.land.Streets.Points
	t.path, t.zones = t.path[:0], t.zones[:0]
	if place.Reached || t.Now < -walkingWarmUp {
		return 0, true
	}
	for i := range r.Beliefs {
		if b := &r.Beliefs[i]; b.Dangerous() && !place.Barred && b.Weight(t.Now) >= t.params[avoidFrom] {
			t.zones = append(t.zones, streets.Zone{At: b.At, Radius: float64(b.Radius)})
		}
	}
	from, to := r.Point, int32(0)
	if site >= 0 {
		to = t.land.Sites[site].Door
	} else {
		to = t.land.Streets.Nearest(place.At)
	}
	if r.Status == walking {
		w := &t.Walkers[r.Seat]
		if to == r.Point && site == r.Site && len(t.zones) == 0 && w.Arrives > t.Now {
			return 0, true
		}
		// He turns back if that is the shorter way, or the way out of danger.
		ahead, behind := w.Path[max(w.Next-1, 0)], w.Path[max(w.Next-2, 0)]
		cost := func(p geo.Vec) float64 {
			return t.outlook.At.Dist(p) + p.Dist(place.At) + float64(1e4*r.Beliefs.Threat(t.Now, p, &civilian.Place{At: p, Reached: true}, t.params))
		}
		if from = ahead; cost(points[behind]) < cost(points[ahead]) {
			from = behind
		}
	}
	path, metres, found := t.router.Around(from, to, t.zones, t.path)
	if t.path = path; found {
		return metres, true
	}
	if t.path = path[:0]; len(t.zones) == 0 {
		t.Stuck++
		return 0, true
	}
	place.Barred = true
	return 0, false
}

// tally adds a resident's attitudes to the sides' sums, or takes them out.
func (t *Town) tally(f *civilian.Figures, sign float64) {
	for side, attitude := range f.Attitudes {
		t.Sides[side].Attitudes += float64(sign * float64(attitude))
	}
}
