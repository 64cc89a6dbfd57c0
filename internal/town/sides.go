package town

import (
	"math"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

var (
	soldiersSeen = param.Declare("news.soldiers_within", 60, 0, 400, "m", param.Assumed, "Distance within which a civilian in the open notices soldiers, and can call to them.")
	fromWindow   = param.Declare("news.window", 0.02, 0, 1, "probability", param.Assumed, "Chance in 10 s that one indoors notices soldiers within that distance.")
	atTheDoor    = param.Declare("news.door", 0.05, 0, 1, "probability", param.Assumed, "Chance in 10 s that one who would notice soldiers at a building's door notices that there are some inside.")
	sightingKept = param.Declare("news.sighting_lasts", 3600, 60, 1e6, "s", param.Assumed, "Time over which word of soldiers goes stale.")
	tipWorth     = param.Declare("side.tip", 0.1, 0, 1, "share", param.Assumed, "Share of the way to full information, of 1, that a fresh tip takes a side.")
	infoFades    = param.Declare("side.information_fades", 7200, 60, 1e7, "s", param.Assumed, "Time constant with which a side's information goes stale.")
	levy         = param.Declare("side.support", 0.5, 0, 100, "1/day", param.Assumed, "Resources that a side gains from a town whose mean attitude to it is 1.")
	crowdSize    = param.Declare("side.crowd", 20, 2, 1e6, "people", param.Assumed, "People of one mind at a gathering place who count as a crowd.")

	forWindow, forDoor = mind.For("window"), mind.For("door")
)

// Side is a side's standing in the town.
type Side struct {
	Resources, Information float64
	// Attitudes is the sum over the living.
	Attitudes float64
}

// Presence is some soldiers whom civilians could see.
type Presence struct {
	// Shows is At, or for those in a building its door, where their comings and goings give them away.
	At, Shows  geo.Spot
	Who        mind.ID
	Unit, Side int
}

// Tip is a civilian's word to a side.
type Tip struct {
	// From is his number among all people. Unit is the one that he spoke to, or -1 if he went to the side's office.
	From       mind.ID
	At         geo.Vec
	Side, Unit int
	Story      civilian.Story
}

func (t *Town) provideForSides() {
	seconds := mind.Seconds(LookEvery)
	for i := range t.Sides {
		side := &t.Sides[i]
		side.Resources += t.params[levy] * max(t.Attitude(i), 0) * seconds / 86400
		side.Information -= side.Information * seconds / t.params[infoFades]
	}
}

// Notice lets civilians see the soldiers near them, and tell them what they have come to tell.
func (t *Town) Notice(soldiers []Presence) {
	const eye = 1.6
	reach := t.params[soldiersSeen]
	inView := func(at geo.Vec, p *Presence) bool {
		hidden, _ := t.setup.Map.Sight(geo.Spot{Vec: at}, eye, p.Shows)
		return hidden < eye
	}
	t.discs.clear()
	for i := range soldiers {
		p := &soldiers[i]
		t.discs.add(Disc{p.Shows.Vec, reach})
		for index := range t.sitesWithin(p.Shows.Vec, reach) {
			present, site := t.Present[index], &t.land.Sites[index]
			if len(present) == 0 || !inView(t.land.Streets.Points[site.Door], p) {
				continue
			}
			for _, who := range present {
				if site.Radius > 0 || t.Residents[who].Dice.Chance(t.params[fromWindow], forWindow, t.Now) {
					t.meet(who, p)
				}
			}
		}
	}
	now, points := float64(t.Now), t.land.Streets.Points
	for i := range t.Walkers {
		at := t.Walkers[i].at(now, points)
		for near := range t.discs.holding(at) {
			if inView(at, &soldiers[near]) {
				t.meet(t.Walkers[i].Who, &soldiers[near])
			}
		}
	}
}

func (t *Town) meet(who int32, p *Presence) {
	const talkedOf, moved = 0.4, 100
	r := &t.Residents[who]
	if p.At.Floor != 0 && !r.Dice.Chance(t.params[atTheDoor], forDoor, t.Now) {
		return
	}
	story := civilian.Story{
		ID: int32(-1 - p.Unit), Kind: civilian.Soldiers, Side: int16(p.Side), Began: t.Now, For: t.params.Steps(sightingKept),
		Radius: moved, Risk: talkedOf, At: p.At.Vec, Who: p.Who, Floor: p.At.Floor,
	}
	if t.tell(who, &story, mind.Seen, 1); t.life.Destinations[r.Action] == mind.Side && t.figuresOf(who).Favoured() == p.Side {
		t.report(who, p.Side, p.Unit)
	}
}

// newsFor returns a resident's freshest word of a side's enemies that he has not yet given it, or nil.
func (t *Town) newsFor(r *Resident, side int) (news *civilian.Belief) {
	for i := range r.Beliefs {
		b := &r.Beliefs[i]
		if b.Kind == civilian.Soldiers && !b.Reported && t.setup.Stance[side][b.Side] == setup.Hostile && (news == nil || b.Began > news.Began) {
			news = b
		}
	}
	return news
}

// offerSide finds where he could take his news: the nearest of the office of the side that he favours and where he has lately known its soldiers to be.
func (t *Town) offerSide(who int32) {
	const lately = 600 * mind.Second
	r, o, side := &t.Residents[who], &t.outlook, t.figuresOf(who).Favoured()
	if side < 0 {
		return
	}
	news := t.newsFor(r, side)
	if news == nil {
		return
	}
	o.News, t.sites[mind.Side] = news.Weight(t.Now)/float64(news.Risk), -1
	least := math.Inf(1)
	offer := func(at geo.Vec) {
		if metres := o.At.Dist(at); metres < least {
			least, o.Places[mind.Side] = metres, civilian.Place{At: at, Hours: t.hoursFor(r, metres), Close: 24, Known: true}
		}
	}
	if office := t.setup.Standings[side].Office; office != nil {
		offer(office.Vec)
	}
	for i := range r.Beliefs {
		if b := &r.Beliefs[i]; b.Kind == civilian.Soldiers && int(b.Side) == side && b.Credence > 0 && t.Now-b.Began < lately {
			offer(b.At)
		}
	}
}

// reportOnArrival gives his news at an office. Where he expected soldiers and has met none, he stops expecting them.
func (t *Town) reportOnArrival(who int32) {
	r := &t.Residents[who]
	if t.life.Destinations[r.Action] != mind.Side {
		return
	}
	at, side := t.land.Streets.Points[r.Point], t.figuresOf(who).Favoured()
	if side < 0 {
		return
	}
	if office := t.setup.Standings[side].Office; office != nil && t.land.Streets.Nearest(office.Vec) == r.Point {
		t.report(who, side, -1)
	}
	for i := range r.Beliefs {
		if b := &r.Beliefs[i]; b.Kind == civilian.Soldiers && int(b.Side) == side && (b.At.Dist(at) < float64(b.Radius) || t.land.Streets.Nearest(b.At) == r.Point) {
			b.Disprove()
		}
	}
}

func (t *Town) report(who int32, side, unit int) {
	r := &t.Residents[who]
	for news := t.newsFor(r, side); news != nil; news = t.newsFor(r, side) {
		news.Reported, t.Informed = true, t.Informed+1
		information := &t.Sides[side].Information
		*information += float64(max(1-*information, 0) * t.params[tipWorth] * (news.Weight(t.Now) / float64(news.Risk)))
		t.Tips = append(t.Tips, Tip{t.firstID + who, t.position(who), side, unit, news.Story})
		t.wake(who, atOnce)
	}
}

// countCrowd puts a crowd on record when a newcomer makes it one.
func (t *Town) countCrowd(who int32) {
	const again = 3600 * mind.Second
	r, alike := &t.Residents[who], 0
	if last := t.Crowds[r.Site]; last > 0 && t.Now-last < again {
		return
	}
	for _, other := range t.Present[r.Site] {
		if o := &t.Residents[other]; o.Action == r.Action && o.Stirred == r.Stirred && (o.Passion > 0) == (r.Passion > 0) {
			alike++
		}
	}
	if float64(alike) >= t.params[crowdSize] {
		mood, at := "protests against ", t.land.Sites[r.Site].At
		if t.Crowds[r.Site] = t.Now; r.Passion > 0 {
			mood = "cheers "
		}
		t.emit(trace.Crowd, at, at, mood+t.setup.Sides[r.Stirred])
	}
}
