package sim

import (
	"math"
	"math/bits"

	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	sightRange   = param.Declare("sight.range", 400, 10, 2000, "m", param.Assumed, "Farthest that a person can be seen.")
	fieldOfView  = param.Declare("sight.field_of_view", 160, 10, 360, "degrees", param.Assumed, "Width of the field of view.")
	allRound     = param.Declare("sight.all_round", 3, 0, 12, "m", param.Assumed, "Within this distance a person is noticed whichever way one faces.")
	noticeRange  = param.Declare("sight.notice_range", 120, 1, 5000, "m", param.Assumed, "Distance up to which one look is sure to notice a still, standing stranger in the open. Beyond it the chance falls with the square.")
	movingShows  = param.Declare("sight.movement", 3, 1, 100, "factor", param.Assumed, "How much movement raises the chance of being noticed.")
	firingShows  = param.Declare("sight.muzzle_flash", 8, 1, 100, "factor", param.Assumed, "How much having just fired raises it.")
	woodRange    = param.Declare("sight.through_wood", 40, 0.1, 2000, "m", param.Assumed, "Depth of wood that hides a person entirely.")
	leastShowing = param.Declare("sight.least_height", 0.08, 0.01, 0.25, "m", param.Assumed, "Least height of a person that must show for him to be seen.")

	forNoticing = mind.For("notice")
)

const (
	// A look of ring r comes every 2^r steps and reaches twice as far as one of
	// ring r-1, so what is near is noticed at once and what is far within seconds.
	outerRing = 5
	// From reviewRing outward, a look also takes in teammates and everyone being tracked.
	reviewRing = 2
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

// look fills in whom a person sees in this step, and adds what he hears of enemies.
func (k *worker) look(id mind.ID) {
	w, p := k.world, &k.percept
	me, senses := &w.Bodies[id], &w.Senses[id]
	// The phase comes from his name, so that people do not all look far in the same step.
	ring := bits.TrailingZeros32(uint32(w.Now) + uint32(me.Dice.Key) | 1<<outerRing)
	p.Seen, p.Reviewed, senses.Crowded = p.Seen[:0], ring >= reviewRing, false
	if p.Reviewed {
		k.reviewTracks(me, senses)
	}

	loudest := listening{who: mind.Nobody}
	k.near = w.crowd.within(me.At.Vec, max(w.rules.rings[ring], reachOfOthers), k.near[:0])
	for _, who := range k.near {
		if who == id {
			continue
		}
		other := &w.Bodies[who]
		distance2 := me.At.Dist2(other.At.Vec)
		if distance2 < reachOfOthers*reachOfOthers && other.Health.Alive() {
			senses.Crowded = true
		}
		relation := w.relation(me, other)
		if relation == mind.Teammate && !p.Reviewed {
			continue
		}
		if relation == mind.Enemy {
			w.listenTo(&loudest, me, who, distance2)
		}
		if w.inField(me, other, distance2) {
			k.notice(me, senses, who, relation, distance2)
		}
	}
	if loudest.who != mind.Nobody {
		w.sound(id, loudest.who, loudest.noise)
	}
}

func (w *World) inField(me, other *Body, distance2 float64) bool {
	v := w.rules.params
	if distance2 > v[sightRange]*v[sightRange] {
		return false
	}
	// Comparing signed squares saves a square root.
	ahead, edge := other.At.Sub(me.At.Vec).Dot(me.Facing), w.rules.inField
	return ahead*math.Abs(ahead) >= edge*math.Abs(edge)*distance2 || distance2 < v[allRound]*v[allRound]
}

// reviewTracks sees again those whom he is tracking, and lets go of the long unseen.
func (k *worker) reviewTracks(me *Body, senses *Senses) {
	w := k.world
	kept := senses.Tracks[:0]
	for _, track := range senses.Tracks {
		other := &w.Bodies[track.Who]
		if w.inField(me, other, me.At.Dist2(other.At.Vec)) {
			if track.Traced <= max(me.Changed, other.Changed) {
				track.Middle, _ = w.showing(me, other)
				track.Traced = w.Now
			}
			if track.Middle > 0 {
				track.Seen = w.Now
				if k.report(track.Who, w.relation(me, other), track.Middle); !other.Health.Alive() {
					continue
				}
			}
		}
		if w.Now-track.Seen < trackLasts {
			kept = append(kept, track)
		}
	}
	senses.Tracks = kept
}

// notice gives him his chance of seeing someone in his field whom he is not tracking.
func (k *worker) notice(me *Body, senses *Senses, who mind.ID, relation mind.Relation, distance2 float64) {
	w, v := k.world, k.world.rules.params
	other := &w.Bodies[who]
	if !other.Health.Alive() && w.Now-other.Changed > freshDeath && (relation != mind.Teammate || w.Now%mind.Second >= 4) {
		return
	}
	chance := v[noticeRange] * v[noticeRange] / (distance2 + 1)
	if w.Now-other.Fired <= 2*mind.Second {
		chance *= v[firingShows]
	} else if other.Changed == w.Now-1 || relation == mind.Teammate {
		chance *= v[movingShows]
	}
	// The same draw decides twice: first as if all of him showed, which spares most sight lines.
	dice := me.Dice.About(other.Dice)
	if !dice.Chance(chance, forNoticing, w.Now) {
		return
	}
	for i := range senses.Tracks {
		if senses.Tracks[i].Who == who {
			return
		}
	}
	middle, share := w.showing(me, other)
	if middle == 0 || !dice.Chance(chance*share, forNoticing, w.Now) {
		return
	}
	k.report(who, relation, middle)
	if other.Health.Alive() {
		w.startTrack(me, senses, Track{Who: who, Seen: w.Now, Traced: w.Now, Middle: middle})
	}
}

// showing traces a sight line. It returns the height of the middle of what
// shows of the other, 0 if nothing does, and its share of a standing person in the open.
func (w *World) showing(me, other *Body) (middle float32, share float64) {
	build, v := &w.rules.build, w.rules.params
	hidden, foliage := w.terrain.Sight(me.At, build.Eye[me.Posture], other.At)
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
		if w.Now-old.Seen > mind.Second/2 {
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
	other := &k.world.Bodies[who]
	k.percept.Seen = append(k.percept.Seen, mind.Sighting{
		Who: who, Floor: other.At.Floor, At: other.At.Vec, Velocity: other.Velocity, Middle: middle, Relation: relation, Health: other.Health,
	})
}
