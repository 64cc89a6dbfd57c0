package town

import (
	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var woundCosts = param.Declare("civilian.wound", 0.5, 0, 100, "health", param.Assumed, "What a wound takes from a civilian's variable called health, if his model has one.")

// Passerby is what a civilian brings with him when he is given a body.
type Passerby struct {
	Who         int32
	Dice        mind.Dice
	Health      trace.Health
	Pace        float64
	At, Heading geo.Vec
	// Errand is a point well along his way, if he is Bound anywhere. Doors are the nearest to him.
	Errand geo.Vec
	Bound  bool
	Doors  []geo.Vec
}

// Embody takes up to so many of those who are out of doors on some ground away from the town, until Return.
func (t *Town) Embody(ground []Disc, most int) (people []Passerby) {
	t.discs.clear()
	var chosen []int32
	for _, disc := range ground {
		for site := range t.sitesWithin(disc.At, disc.Radius) {
			if t.land.Sites[site].Radius > 0 && !t.discs.hold(t.land.Sites[site].At) {
				chosen = append(chosen, t.Present[site]...)
			}
		}
		t.discs.add(disc)
	}
	now, points := float64(t.Now), t.land.Streets.Points
	for i := range t.Walkers {
		if t.discs.hold(t.Walkers[i].at(now, points)) {
			chosen = append(chosen, t.Walkers[i].Who)
		}
	}
	for _, who := range chosen[:min(len(chosen), most)] {
		people = append(people, t.passerby(who))
		t.leave(who)
		t.Residents[who].Status, t.Residents[who].Due = embodied, mind.Never
	}
	return people
}

// EmbodyIndoors does the same for up to so many of those who are in a building.
func (t *Town) EmbodyIndoors(building int32, most int) (people []Passerby) {
	outline := t.setup.Map.Plan.Buildings[building].Parts[0].Outer
	box := geo.BoxOf(outline...)
	for index := range t.sitesWithin(box.Centre(), box.Size().Len()) {
		for site := &t.land.Sites[index]; site.Radius == 0 && site.Building == building && len(t.Present[index]) > 0 && len(people) < most; {
			who := t.Present[index][0]
			r := &t.Residents[who]
			people = append(people, Passerby{Who: who, Dice: r.Dice, Health: r.Health, Pace: float64(r.Pace), At: site.At, Heading: geo.North})
			t.leave(who)
			r.Status, r.Due = embodied, mind.Never
		}
	}
	return people
}

// ReturnIndoors gives such a civilian back, at the site that he was taken from.
func (t *Town) ReturnIndoors(who int32) {
	t.Return(who, t.land.Streets.Points[t.land.Sites[t.Residents[who].Site].Door], true)
}

func (t *Town) passerby(who int32) Passerby {
	const doors, doorsWithin, errand = 6, 120, 400
	r, points := &t.Residents[who], t.land.Streets.Points
	p := Passerby{Who: who, Dice: r.Dice, Health: r.Health, Pace: float64(r.Pace), At: t.position(who), Heading: geo.Heading(float64(who % 360))}
	if p.Bound = r.Status == walking; p.Bound {
		w := &t.Walkers[r.Seat]
		for _, point := range w.Path[max(w.Next-1, 0):] {
			if p.Errand = points[point]; p.Errand.Dist(p.At) > errand {
				break
			}
		}
		if w.Stride != (geo.Vec{}) {
			p.Heading = w.Stride.Unit()
		}
	}
	for _, site := range t.buildingsNear(p.At, doorsWithin, doors) {
		p.Doors = append(p.Doors, points[t.land.Sites[site].Door])
	}
	return p
}

func (t *Town) buildingsNear(p geo.Vec, radius float64, most int) []int32 {
	t.found = t.found[:0]
	for site := range t.sitesWithin(p, radius) {
		if t.land.Sites[site].Radius == 0 {
			t.found = append(t.found, site)
		}
	}
	return t.nearest(t.found, p, most)
}

// Near reports whether a point is on the ground last given to Embody, or within a margin of it.
func (t *Town) Near(p geo.Vec, margin float64) bool {
	return t.discs.hold(p) || t.discs.hold(p.Add(geo.Vec{X: margin})) || t.discs.hold(p.Add(geo.Vec{X: -margin})) ||
		t.discs.hold(p.Add(geo.Vec{Y: margin})) || t.discs.hold(p.Add(geo.Vec{Y: -margin}))
}

// Wound is a hit on a civilian with a body, by a side.
func (t *Town) Wound(who int32, at geo.Vec, health trace.Health, side int) {
	r := &t.Residents[who]
	if r.Health != trace.Unhurt {
		t.Hurt--
	}
	if r.Health = health; !health.Alive() {
		t.Killed++
		t.tally(t.figuresOf(who), -1)
		r.Status, r.Beliefs = dead, nil
		return
	}
	if t.Hurt++; t.health >= 0 {
		t.change(who, at, side, func(own []float32) { own[t.health] -= float32(t.params[woundCosts]) })
	}
}

// Return gives a civilian back to the town. If he entered a door he is in that building, and otherwise he chooses afresh from the street.
func (t *Town) Return(who int32, at geo.Vec, entered bool) {
	const atDoor, largest = 3, 300
	r, points := &t.Residents[who], t.land.Streets.Points
	if r.Status == dead {
		return
	}
	inside := int32(-1)
	if entered && r.Site >= 0 && points[t.land.Sites[r.Site].Door].Dist(at) < atDoor {
		inside = r.Site
	}
	for site := range t.sitesWithin(at, largest) {
		if entered && inside < 0 && t.land.Sites[site].Radius == 0 && points[t.land.Sites[site].Door].Dist(at) < atDoor {
			inside = site
		}
	}
	if inside < 0 {
		t.setOut(who, at, []int32{t.land.Streets.Nearest(at)}, 0, -1)
	} else {
		r.Sheltering = inside != r.Site
		t.enter(who, inside)
		if t.options.Observe {
			t.frame.Trips = append(t.frame.Trips, trace.Trip{Who: who, Step: t.Now, From: at, Speed: r.Pace, To: inside})
		}
	}
	t.lookRound(who, at)
	t.hearGunfire(who, at)
	if r.Troubled = true; inside >= 0 {
		const catchingBreath = 300 * mind.Second
		t.appoint(who, t.Now+mind.Tick((0.5+r.Dice.Uniform(forWaking, t.Now))*float64(catchingBreath)))
	}
}

// hearGunfire tells someone who has had a body of the shooting that he could not have missed.
func (t *Town) hearGunfire(who int32, at geo.Vec) {
	const lately = 120 * mind.Second
	for i := range t.Dangers {
		if d := &t.Dangers[i]; t.Now-d.Began < lately && d.At.Dist(at) < float64(d.Radius)+t.params[heardWithin] {
			t.tell(who, &d.Story, mind.Heard, 1)
		}
	}
}
