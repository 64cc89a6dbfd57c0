package sim

import (
	"math"
	"math/bits"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	sightRange   = param.Declare("sight.range", 400, 10, 2000, "m", param.Assumed, "Farthest that a person can be seen.")
	fieldOfView  = param.Declare("sight.field_of_view", 160, 10, 360, "degrees", param.Assumed, "Width of the field of view.")
	tunnelField  = param.Declare("sight.tunnel", 60, 10, 360, "degrees", param.Assumed, "Width of the field of view with the worst tunnel vision.")
	allRound     = param.Declare("sight.all_round", 3, 0, 12, "m", param.Assumed, "Within this distance a person is noticed whichever way one faces.")
	noticeRange  = param.Declare("sight.notice_range", 65, 1, 5000, "m", param.Assumed, "Distance up to which one look is sure to notice a still, standing stranger in the open. Beyond it the chance falls with the square.")
	heedOfOthers = param.Declare("sight.heed_of_others", 0.1, 0, 1, "factor", param.Assumed, "How much less likely he is to take note of a friend or neutral outside his team than of an enemy.")
	movingShows  = param.Declare("sight.movement", 3, 1, 100, "factor", param.Assumed, "How much movement raises the chance of being noticed.")
	firingShows  = param.Declare("sight.muzzle_flash", 5, 1, 100, "factor", param.Assumed, "How much having just fired raises it.")
	woodRange    = param.Declare("sight.through_wood", 40, 0.1, 2000, "m", param.Assumed, "Depth of wood that hides a person entirely.")
	leastShowing = param.Declare("sight.least_height", 0.08, 0.01, 0.25, "m", param.Assumed, "Least height of a person that must show for him to be seen.")

	forNoticing = mind.For("notice")
)

const (
	// A look of ring r comes every 2^r steps and reaches twice as far as one of
	// ring r-1, so what is near is seen at once and what is far within seconds.
	outerRing = 5
	// From reviewRing outward, which is every mind.ReviewEvery steps, a look also takes in teammates and everyone being tracked.
	reviewRing = 3
	// From bearingsRing outward, a look also notes who is close by.
	bearingsRing = 2
	// mostTracks is how many people he can keep his eye on; others must be noticed afresh.
	mostTracks = 16
	// trackLasts is how long he remembers where to look for someone.
	trackLasts = 6 * mind.Second
	// freshDeath is how long a fallen stranger draws the eye.
	freshDeath = 10 * mind.Second
)

// Track is someone whom a person has noticed, and so sees again whenever the line is clear.
type Track struct {
	Who mind.ID
	// Seen is when he last saw him. Middle is the result of the sight line last
	// traced, at Traced, which stands until one of them moves; 0 means hidden.
	Seen, Traced mind.Tick
	Middle       float32
}

func (s *Senses) trackOf(who mind.ID) *Track {
	tracks := s.Tracks
	for i := range tracks {
		if tracks[i].Who == who {
			return &tracks[i]
		}
	}
	return nil
}

// conspicuous returns how much what a person is doing raises the chance that a stranger notices him.
func (w *World) conspicuous(b *Body) float32 {
	v := w.rules.params
	switch {
	case !b.Health.Alive() && w.Now-b.Changed > freshDeath:
		return 0
	case w.Now-b.Fired < flashLasts:
		return float32(v[firingShows])
	case b.Changed == w.Now:
		return float32(v[movingShows])
	}
	return 1
}

// looking is one look by one person.
type looking struct {
	*worker
	me     *Body
	senses *Senses
	ring   int
	// fieldEdge is the signed square of the cosine of half his field of view.
	fieldEdge float64
}

// ring returns that of this step's looks.
func (w *World) ring() int { return bits.TrailingZeros32(uint32(w.Now-1) | 1<<outerRing) }

// look fills in whom a person sees in this step, and adds what he hears of enemies.
func (k *worker) look(id mind.ID) {
	w, p := k.world, &k.desk.Percept
	// Everyone looks far in the same steps, so that the walls of each district are fetched from memory once.
	var l looking
	l.worker, l.me, l.senses, l.ring = k, &w.Bodies[id], &w.Senses[id], w.ring()
	p.Seen, p.Reviewed = p.Seen[:0], l.ring >= reviewRing
	if l.ring >= bearingsRing {
		l.senses.Alone, l.senses.Neighbours = true, l.senses.Neighbours[:0]
	} else if l.senses.Alone {
		return
	}
	l.fieldEdge = w.rules.fieldEdge
	if narrowing := w.Wills[id].Narrowing; narrowing > 0 {
		l.fieldEdge += float64(min(narrowing, 1) * max(w.rules.tunnelEdge-l.fieldEdge, 0))
	}
	if p.Reviewed {
		l.reviewTracks()
	}
	loudest := listening{who: mind.Nobody, distance2: w.rules.earshot2[l.ring]}
	at, reach := l.me.At.Vec, w.rules.reach[l.ring]
	for band, last := w.crowd.bands(at.Y-reach, at.Y+reach); band <= last; band++ {
		// The circle is narrower in the bands toward its top and bottom.
		off := math.Abs(at.Y-float64((float64(band)+0.5)*bandHeight)) - bandHeight/2
		wide := reach
		if off > 0 {
			wide = math.Sqrt(math.Abs(float64(reach*reach) - float64(off*off)))
		}
		l.scan(id, w.crowd.from(band, at.X-wide, &k.cursor), at.X+wide, &loudest)
	}
	if loudest.who != mind.Nobody {
		w.sound(id, loudest.who, mind.Sound{Noise: loudest.noise})
	}
}

// scan goes along one band of the crowd. It is the hottest loop of a large run, and touches a body only when it must.
func (l *looking) scan(id mind.ID, row []member, east float64, loudest *listening) {
	w, me, rules := l.world, l.me, &l.world.rules
	sides := rules.sides
	relations := rules.relations[int(me.Side)*sides:][:sides]
	eyeshot2, onlyEnemies := rules.eyeshot2[l.ring], l.ring < bearingsRing
	for i := range row {
		other := &row[i]
		if other.at.X > east {
			return
		}
		if onlyEnemies && relations[other.side] != mind.Enemy {
			continue
		}
		offset := other.at.Sub(me.At.Vec)
		distance2, relation, shows := offset.Dot(offset), relations[other.side], float64(other.shows)
		if other.team == me.Team {
			relation, shows = mind.Teammate, 1
		}
		if distance2 < rules.closeBy2 {
			if other.who == id || !l.closeBy(other, relation, distance2) {
				continue
			}
		} else if relation == mind.Teammate && l.ring < reviewRing {
			continue
		}
		if relation == mind.Enemy && distance2 < loudest.distance2 {
			w.listenTo(loudest, me, other, distance2)
		}
		if distance2 > eyeshot2 || !l.inField(offset) {
			continue
		}
		heed := rules.notices[relation]
		if relation == mind.Neutral {
			heed = l.heedOfNeutral(offset)
		}
		// The same draw decides twice: first as if all of him showed, which spares most sight lines.
		chance := heed * shows / (distance2 + 1)
		if dice := me.Dice.About(mind.Dice{Key: other.luck}); dice.Chance(chance, forNoticing, w.Now) {
			l.notice(other.who, relation, dice, chance)
		}
	}
}

// heedOfNeutral has a soldier notice someone in front of his weapon as readily as a moving enemy. Civilians pay each other none.
func (l *looking) heedOfNeutral(offset geo.Vec) float64 {
	const cosine2OfTenDegrees = 0.97
	rules := &l.world.rules
	if ahead := offset.Dot(l.me.Facing); l.me.Unit < 0 {
		return 0
	} else if ahead*math.Abs(ahead) > cosine2OfTenDegrees*offset.Dot(offset) {
		return rules.notices[mind.Teammate]
	}
	return rules.notices[mind.Neutral]
}

// closeBy notes someone who may matter between one set of bearings and the next, and reports whether to look at him now.
func (l *looking) closeBy(other *member, relation mind.Relation, distance2 float64) bool {
	if l.ring >= bearingsRing {
		l.senses.Alone = l.senses.Alone && (relation != mind.Enemy || other.shows == 0)
		if relation <= mind.Friend {
			l.senses.Volley = max(l.senses.Volley, other.fired)
		}
		if distance2 < reachOfOthers*reachOfOthers {
			l.senses.Neighbours = append(l.senses.Neighbours, other.who)
		}
	}
	return relation == mind.Enemy || l.ring >= reviewRing
}

func (l *looking) inField(offset geo.Vec) bool {
	// Comparing signed squares saves a square root.
	ahead, distance2 := offset.Dot(l.me.Facing), offset.Dot(offset)
	return ahead*math.Abs(ahead) >= l.fieldEdge*distance2 || distance2 < l.world.rules.allRound2
}

// reviewTracks sees again those whom he is tracking, and lets go of the long unseen.
func (l *looking) reviewTracks() {
	w, kept := l.world, l.senses.Tracks[:0]
	for _, track := range l.senses.Tracks {
		other := &w.Bodies[track.Who]
		offset := other.At.Sub(l.me.At.Vec)
		seen := offset.Dot(offset) <= w.rules.eyeshot2[outerRing] && l.inField(offset) && l.follow(&track)
		// Once he has seen him dead, there is nothing to follow.
		if w.Now-track.Seen < trackLasts && (!seen || other.Health.Alive()) {
			kept = append(kept, track)
		}
	}
	l.senses.Tracks = kept
}

// follow looks at someone whom he is tracking, and reports whether he sees him.
func (l *looking) follow(track *Track) bool {
	w := l.world
	other := &w.Bodies[track.Who]
	if track.Traced <= max(l.me.Changed, other.Changed) || track.Traced <= w.DoorMoved && l.me.At.Floor|other.At.Floor != 0 {
		track.Middle, _ = l.showing(other)
		track.Traced = w.Now
	}
	seen := track.Middle > 0 && w.lit(l.me, other) > 0 && !w.smoky(l.me.At.Vec, other.At.Vec)
	if seen {
		track.Seen = w.Now
		l.report(track.Who, w.relation(l.me, other), track.Middle)
	}
	return seen
}

// notice looks at someone who has caught his eye.
func (l *looking) notice(who mind.ID, relation mind.Relation, dice mind.Dice, chance float64) {
	w, other := l.world, &l.world.Bodies[who]
	if track := l.senses.trackOf(who); track != nil {
		// Between reviews there is no news in someone who is just as he last saw him.
		if l.ring < reviewRing && (other.Changed >= track.Seen || w.Now-track.Seen >= mind.ReviewEvery) {
			l.follow(track)
		}
		return
	}
	lit := w.lit(l.me, other)
	if lit == 0 {
		return
	}
	middle, share := l.showing(other)
	if middle == 0 || !dice.Chance(chance*share*lit, forNoticing, w.Now) || w.smoky(l.me.At.Vec, other.At.Vec) {
		return
	}
	l.report(who, relation, middle)
	if other.Health.Alive() {
		w.startTrack(l.me, l.senses, Track{Who: who, Seen: w.Now, Traced: w.Now, Middle: middle})
	}
}

// showing traces a sight line. It returns the height of the middle of what
// shows of the other, 0 if nothing does, and its share of a standing person in the open.
func (l *looking) showing(other *Body) (middle float32, share float64) {
	w, me := l.world, l.me
	build, v := &w.rules.build, w.rules.params
	hidden, foliage := l.lines.between(w.terrain, me, build.Eye[me.Posture], other)
	top := build.Height[other.Posture]
	if top-hidden < v[leastShowing] || foliage >= v[woodRange] {
		return 0, 0
	}
	return float32((top + hidden) / 2), (top - hidden) / build.Height[trace.Standing] * (1 - foliage/v[woodRange])
}

// startTrack follows one more person, if need be in place of the one who matters least.
func (w *World) startTrack(me *Body, senses *Senses, track Track) {
	if len(senses.Tracks) < mostTracks {
		senses.Tracks = append(senses.Tracks, track)
		return
	}
	remoteness := func(who mind.ID) float64 {
		other := &w.Bodies[who]
		if w.relation(me, other) == mind.Enemy {
			return me.At.Dist2(other.At.Vec)
		}
		return 100 * me.At.Dist2(other.At.Vec)
	}
	least, farthest := -1, remoteness(track.Who)
	for i, old := range senses.Tracks {
		// Where someone out of view has got to is not his to know.
		if w.Now-old.Seen > mind.ReviewEvery {
			least = i
			break
		}
		if r := remoteness(old.Who); r > farthest {
			least, farthest = i, r
		}
	}
	if least >= 0 {
		senses.Tracks[least] = track
	}
}

func (k *worker) report(who mind.ID, relation mind.Relation, middle float32) {
	other, p := &k.world.Bodies[who], &k.desk.Percept
	p.Seen = append(p.Seen, mind.Sighting{})
	seen := &p.Seen[len(p.Seen)-1]
	seen.Who, seen.Floor, seen.At, seen.Velocity = other.ID, other.At.Floor, other.At.Vec, other.Velocity
	seen.Middle, seen.Relation, seen.Health = middle, relation, other.Health
}
