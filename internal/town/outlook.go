package town

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/terrain/landuse"
	"picket/mind"
)

var (
	winding = param.Declare("civilian.winding", 1.3, 1, 3, "factor", param.Assumed, "How much longer than the straight line a civilian reckons a walk to be.")
	fancy   = param.Declare("civilian.fancy", 250, 0, 5000, "m", param.Assumed, "Detour that he would make for the eatery that he likes best over the one that he likes least.")

	forTaste = mind.For("taste")
)

var always = landuse.Hours{Close: 24}

// hour returns the local time.
func (t *Town) hour() float64 {
	const day = 24 * 3600 * int(mind.Second)
	return float64((t.startSecond*int(mind.Second)+int(t.Now)+day)%day) / float64(day/24)
}

// survey fills in the outlook from the map and from what a resident believes. It reads nothing else.
func (t *Town) survey(who int32, here geo.Vec) {
	r, o := &t.Residents[who], &t.outlook
	*o = civilian.Outlook{Now: t.Now, Hour: t.hour(), At: here}
	o.Commute = t.hoursFor(r, t.land.Sites[r.Home].At.Dist(t.land.Sites[r.Work].At))
	if r.Status == staying && (t.land.Sites[r.Site].Radius == 0 || r.Beliefs.Threat(t.Now, here, &civilian.Place{At: here, Reached: true}, t.params) == 0) {
		t.offer(r, mind.Here, r.Site, always)
	} else {
		t.offer(r, mind.Here, t.nearestShelter(here), always)
	}
	t.offer(r, mind.Home, r.Home, always)
	t.offer(r, mind.Work, r.Work, r.Hours)
	if t.eats {
		site := t.chooseEatery(r)
		t.offer(r, mind.Eatery, site, t.land.Sites[site].Serving)
	}
	if len(r.Beliefs) > 0 {
		t.offerSide(who)
	}
	const stirred = 0.05
	if math.Abs(r.Feeling(t.Now, t.params)) > stirred {
		t.offerGathering(r)
	}
}

func (t *Town) hoursFor(r *Resident, metres float64) float64 {
	return metres * t.params[winding] / float64(r.Pace) / 3600
}

func (t *Town) offer(r *Resident, destination mind.Destination, index int32, hours landuse.Hours) {
	site, place := &t.land.Sites[index], &t.outlook.Places[destination]
	t.sites[destination] = index
	place.At, place.Open, place.Close, place.Hours = site.At, float64(hours.Open), float64(hours.Close), 0
	place.Known, place.Indoors, place.Reached, place.Barred = true, site.Radius == 0, r.Status == staying && r.Site == index, false
	if !place.Reached {
		place.Hours = t.hoursFor(r, t.outlook.At.Dist(site.At))
	}
}

// nearestShelter returns the nearest building, or the nearest site of any kind if none is close.
func (t *Town) nearestShelter(p geo.Vec) int32 {
	const close = 80
	if buildings := t.buildingsNear(p, close, 1); len(buildings) > 0 {
		return buildings[0]
	}
	for radius := 50.0; ; radius *= 2 {
		t.found = t.found[:0]
		for site := range t.sitesWithin(p, radius) {
			t.found = append(t.found, site)
		}
		if len(t.found) > 0 {
			return t.nearest(t.found, p, 1)[0]
		}
	}
}

// chooseEatery takes the one that is least out of his way to where he is likely to go next, and is open and safe.
func (t *Town) chooseEatery(r *Resident) int32 {
	const soon, closed, dangerous = 1.5, 1e5, 1e4
	o, next := &t.outlook, t.outlook.Places[mind.Home].At
	if opens, closes := o.Places[mind.Work].Timetable(o.Hour); opens < soon && closes > soon {
		next = o.Places[mind.Work].At
	}
	best, least := int32(-1), math.Inf(1)
	weigh := func(eateries []eatery) {
		for i := range eateries {
			e := &eateries[i]
			cost := o.At.Dist(e.at) + e.at.Dist(next)
			if cost >= least {
				continue
			}
			place := civilian.Place{At: e.at, Open: float64(e.serving.Open), Close: float64(e.serving.Close)}
			if opens, closes := place.Timetable(o.Hour); opens > 0.25 || closes < 0.5 {
				cost += closed
			}
			if len(r.Beliefs) > 0 {
				cost += float64(dangerous * r.Beliefs.Threat(t.Now, e.at, &place, t.params))
			}
			if cost += float64(t.params[fancy] * r.Dice.Uniform(forTaste, e.site)); cost < least {
				best, least = e.site, cost
			}
		}
	}
	weigh(t.eateriesNear(o.At))
	if far := t.params[fancy]; o.At.Dist2(next) > 4*far*far {
		weigh(t.eateriesNear(o.At.Lerp(next, 0.5)))
	}
	return best
}

// offerGathering picks the safe square nearest to the office of the side that has stirred him, or else to the cause.
func (t *Town) offerGathering(r *Resident) {
	const dangerous = 1e4
	near := geo.Vec{X: float64(r.Cause[0]), Y: float64(r.Cause[1])}
	if office := t.setup.Standings[r.Stirred].Office; office != nil {
		near = office.Vec
	}
	least := math.Inf(1)
	for _, index := range t.gatherings {
		at := t.land.Sites[index].At
		if cost := at.Dist(near) + float64(dangerous*r.Beliefs.Threat(t.Now, at, &civilian.Place{At: at, Reached: true}, t.params)); cost < least {
			least = cost
			t.offer(r, mind.Crowd, index, always)
		}
	}
}
