package indoor

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/mind/goal"
	"picket/trace"
)

// Position is the post and the posture that he has chosen in a room, against an enemy by one opening.
type Position struct {
	Room, Door int32
	// Post is an index of the room's posts, or none if he stays At where he was.
	Post    int32
	At      geo.Spot
	Posture Posture
	Since   mind.Tick
	// Chances is the probability of each post in each posture.
	Chances []float32
}

const postures = 3

var forPosition = mind.For("position")

func (f *Fighter) positioned() bool {
	return f.Position.Room == f.Scene.Room && (f.Position.Door == f.Scene.Door || f.Duty.Task == mind.Sentry || f.covers(f.Position.At, f.Position.Posture))
}

func (f *Fighter) covers(spot geo.Spot, posture Posture) bool {
	return f.Terrain.Hidden(spot, f.EyeHeight[posture], f.threatPoint()) < 1
}

// taken reports whether he believes someone else to be at a spot.
func (f *Fighter) taken(spot geo.Spot) bool {
	return f.Anyone(func(c *mind.Contact) bool {
		return c.Health.Alive() && c.Floor == spot.Floor && c.Source == mind.Seen && c.At.Dist2(spot.Vec) < 0.7*0.7
	})
}

// choosePosition draws among every post of the room in every posture.
func (f *Fighter) choosePosition() {
	p, posts, any := &f.Position, f.room().Posts, false
	blocked := int32(none)
	if p.Room == f.Scene.Room && f.Percept.At.Dist(p.At.Vec) > 1 {
		blocked = p.Post
	}
	*p = Position{Room: f.Scene.Room, Door: f.Scene.Door, Post: none, At: f.Percept.At, Posture: trace.Kneeling, Since: f.now(), Chances: p.Chances[:0]}
	for i := range posts {
		for posture := range Posture(postures) {
			share := 0.0
			if int32(i) != blocked && !f.taken(posts[i].Spot) {
				share = f.merit(&posts[i], posture)
			}
			p.Chances, any = append(p.Chances, float32(share)), any || share > 0
		}
	}
	if any {
		drawn := goal.Draw(p.Chances, f.Dice.Choice(forPosition, f.now()))
		p.Post, p.At, p.Posture = int32(drawn/postures), posts[drawn/postures].Spot, Posture(drawn%postures)
		if f.Duty.Task != mind.Clear {
			f.Record(trace.Position, mind.Nobody, p.At.Vec, f.positionName(drawn)+" in "+f.room().Name)
		}
	}
}

// merit averages his preferences for a post and a posture. It is 0 for one that he would not consider.
func (f *Fighter) merit(post *mind.Post, posture Posture) float64 {
	if f.Duty.Task == mind.Sentry && f.outlook(f.room(), geo.Vec{}) > 0 {
		if post.Kind != mind.AtWindow || posture != trace.Standing {
			return 0
		}
		facing := (1.01 + f.house.Openings[post.Opening].Through.Dot(f.Duty.Threat)) / 2
		return facing * facing * facing * facing
	}
	const tooCloseToLie = 3
	threat := f.threatPoint()
	distance := post.Dist(threat.Vec)
	if posture == trace.Prone && distance < tooCloseToLie {
		return 0
	}
	field, funnel, room := 0.0, 1.0, min(distance/4, 1, 8/distance)
	if f.covers(post.Spot, posture) {
		field = 1
	}
	// Whoever comes through a door looks straight ahead first.
	if f.Scene.Door != none {
		funnel = 1 - math.Abs(threat.Toward(post.Vec).Dot(f.house.Openings[f.Scene.Door].Through))
	}
	if f.room().Kind == mind.Hallway {
		room = min(distance/10, 1)
	}
	shelter := [...]float64{mind.InCorner: 1, mind.AtBend: 1, mind.ByWall: 0.5, mind.BesideOpening: 0.6, mind.AtWindow: 0.1}[post.Kind]
	mean, share := goal.Average(field, field, funnel, room, shelter, [...]float64{0.4, 1, 0.9}[posture]), 1.0
	for range int(f.trait(&keenness)) {
		share *= mean
	}
	return share
}

// takePosition goes to his post, and chooses another if he finds it taken. In a crush he makes do where he is.
func (f *Fighter) takePosition() {
	p := &f.Position
	if away := f.Percept.Reviewed && f.Percept.At.Dist(p.At.Vec) > 0.3; f.positioned() && away && f.stalled() {
		p.Post, p.At = none, f.Percept.At
	} else if !f.positioned() || away && f.taken(p.At) {
		f.choosePosition()
	}
	if f.walkTo(p.At, 0.3, f.pace()) {
		f.Plan.Posture = p.Posture
		f.watch()
	} else if f.InContact() {
		f.watch()
	}
}

// watch keeps his eyes on the threat. A sentry's sweep the ground outside his window.
func (f *Fighter) watch() {
	p := &f.Position
	if f.Duty.Task == mind.Sentry && !f.Scene.InView && p.Room == f.Scene.Room && p.Post != none && f.room().Posts[p.Post].Kind == mind.AtWindow {
		f.Plan.Look = f.house.Openings[f.room().Posts[p.Post].Opening].Through
		return
	}
	f.lookAt(f.threatPoint().Vec)
}

// pastDoor reports whether the line to a spot of his room comes in by a door, which is no cover even when it is shut.
func (f *Fighter) pastDoor(from, spot geo.Spot) bool {
	return from.Floor == spot.Floor && slices.ContainsFunc(f.openings(f.Scene.Room), func(opening int32) bool {
		o := &f.house.Openings[opening]
		return o.Kind == mind.Door && from.Lerp(spot.Vec, o.At.ShareAlong(from.Vec, spot.Vec)).Dist2(o.At) < o.Width*o.Width/4
	})
}

// hidingPlace returns the post or the sidestep that is best out of the way of something, or where he is if none is better.
func (f *Fighter) hidingPlace(from geo.Spot, eye float64) (best geo.Spot, hidden bool) {
	best, most := f.Percept.At, math.Inf(-1)
	weigh := func(spot geo.Spot) {
		const worthHiding = 20
		// Cover is worth more than any distance from the threat in a room, so past a covered spot only nearer ones need a look.
		if hidden && worthHiding-spot.Dist(f.Percept.At.Vec) <= most {
			return
		}
		merit, covered := spot.Dist(from.Vec)-float64(spot.Dist(f.Percept.At.Vec)/2), f.Terrain.Hidden(from, eye, spot) > f.EyeHeight[trace.Prone] && !f.pastDoor(from, spot)
		if covered {
			merit = worthHiding - spot.Dist(f.Percept.At.Vec)
		}
		if merit > most && !f.taken(spot) {
			best, hidden, most = spot, covered, merit
		}
	}
	weigh(best)
	aside := from.Toward(f.Percept.At.Vec).Right()
	for _, metres := range [...]float64{1.3, -1.3, 2.2, -2.2} {
		spot, _ := f.Terrain.Cast(f.Percept.At, f.Percept.At.Along(aside, metres))
		weigh(spot)
	}
	if f.inside() {
		for _, post := range f.room().Posts {
			weigh(post.Spot)
		}
	}
	return best, hidden
}
