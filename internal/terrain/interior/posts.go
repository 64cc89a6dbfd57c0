package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
)

// The measures of posts, in metres.
const (
	fewPosts, mostPosts = 5, 14
	postSpacing         = 0.8
	// offWall is how far a post stands from its wall, and aside how far from the edge of a gap or from a bend.
	offWall, aside = 0.45, 0.55
	windowPace     = 1.4
	// A wall has a post for each postPitch of its length.
	postPitch = 3.0
	// leastTurn is the sine of the slightest turn that makes a corner or a bend.
	leastTurn = 0.5
)

// offers are the places that might be posts, by kind.
type offers [mind.AtWindow + 1][]mind.Post

func (o *offers) add(kind mind.PostKind, at geo.Vec, opening int32) {
	o[kind] = append(o[kind], mind.Post{Spot: geo.Spot{Vec: at}, Kind: kind, Opening: opening})
}

// posts takes one of each kind in turn, so that a large room has some of all.
func (b *Building) posts(r *room) []mind.Post {
	var all offers
	for _, ring := range r.rings {
		for i, at := range ring {
			all.addCorner(ring[(i+len(ring)-1)%len(ring)], at, ring[(i+1)%len(ring)])
		}
	}
	for _, index := range b.Rooms[r.index].Openings {
		all.addOpening(&b.Openings[index], index, r.index)
	}
	posts := b.takePosts(r, all, nil, mostPosts)
	if len(posts) >= fewPosts {
		return posts
	}
	// In a small room the openings spoil the usual places, so any stretch of wall will do.
	var walls offers
	for _, e := range r.rim {
		walls.addWall(e, math.Floor(e.length()/offWall))
	}
	return b.takePosts(r, walls, posts, fewPosts)
}

// takePosts adds offers to the posts until there are enough, or none is left that suits.
func (b *Building) takePosts(r *room, all offers, posts []mind.Post, enough int) []mind.Post {
	for kind := range all {
		all[kind] = slices.DeleteFunc(all[kind], func(p mind.Post) bool {
			return !b.suits(r, p) || slices.ContainsFunc(posts, func(taken mind.Post) bool { return taken.Dist(p.Vec) < postSpacing })
		})
	}
	for more := true; more; {
		more = false
		for _, kind := range []mind.PostKind{mind.InCorner, mind.AtWindow, mind.BesideOpening, mind.AtBend, mind.InCorner, mind.ByWall} {
			if len(all[kind]) == 0 || len(posts) == enough {
				continue
			}
			post := best(all[kind], func(p mind.Post) float64 { return b.appeal(p, posts) })
			post.Spot, _ = b.spotIn(r, post.Vec)
			posts, more = append(posts, post), true
			for kind := range all {
				all[kind] = slices.DeleteFunc(all[kind], func(p mind.Post) bool { return p.Dist(post.Vec) < postSpacing })
			}
		}
	}
	return posts
}

// appeal spreads posts about the room, and puts doors before windows as things to stand beside.
func (b *Building) appeal(p mind.Post, taken []mind.Post) float64 {
	apart := float64(sweepRange)
	for _, other := range taken {
		apart = min(apart, p.Dist(other.Vec))
	}
	if p.Opening >= 0 && b.Openings[p.Opening].Kind != mind.Window {
		apart += sweepRange
	}
	return apart
}

// suits reports whether a post is in the room, out of people's way, and not standing in a gap.
func (b *Building) suits(r *room, p mind.Post) bool {
	for _, index := range b.Rooms[r.index].Openings {
		o := &b.Openings[index]
		if o.Passable && o.Ends[o.Side(r.index)].Dist(p.Vec) < postSpacing {
			return false
		}
		if offset := p.Sub(o.At); o.Kind != mind.Stairs && math.Abs(offset.Dot(o.Through)) < endDepth && math.Abs(offset.Cross(o.Through)) < o.Width/2 {
			return false
		}
	}
	_, ok := b.spotIn(r, p.Vec)
	return ok && (p.Opening < 0 || r.sees(p.Vec, b.Openings[p.Opening].Ends[b.Openings[p.Opening].Side(r.index)].Vec))
}

// addCorner offers posts at one corner of a room and along the wall after it.
func (o *offers) addCorner(before, at, after geo.Vec) {
	in, out := before.Toward(at), at.Toward(after)
	switch sin := in.Cross(out); {
	case sin > leastTurn || sin > 0 && in.Dot(out) < 0:
		o.add(mind.InCorner, at.Along(out.Sub(in), offWall/sin), -1)
	case sin < -leastTurn || sin < 0 && in.Dot(out) < 0:
		if before.Dist(at) > aside {
			o.add(mind.AtBend, at.Along(in, -aside).Along(in.Right(), -offWall), -1)
		}
		if after.Dist(at) > aside {
			o.add(mind.AtBend, at.Along(out, aside).Along(out.Right(), -offWall), -1)
		}
	}
	o.addWall(edge{at, after}, min(math.Floor(at.Dist(after)/postPitch), 4))
}

func (o *offers) addWall(e edge, count float64) {
	for i := range int(count) {
		o.add(mind.ByWall, e.a.Lerp(e.b, float64(i+1)/(count+1)).Along(e.along().Right(), -offWall), -1)
	}
}

func (o *offers) addOpening(opening *mind.Opening, index, room int32) {
	if opening.Kind == mind.Stairs {
		return
	}
	inward := opening.Through.Scale(float64(2*opening.Side(room) - 1))
	for _, hand := range []float64{1, -1} {
		o.add(mind.BesideOpening, opening.At.Along(inward, offWall).Along(inward.Right(), hand*(float64(opening.Width/2)+aside)), index)
	}
	if opening.Kind == mind.Window {
		o.add(mind.AtWindow, opening.At.Along(inward, windowPace), index)
	}
}
