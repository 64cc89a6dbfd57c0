package sim

import (
	"cmp"
	"slices"

	"picket/engine"
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// mostInView is how many of those whom an engine has in his view he attends to.
const mostInView = 2 * mostTracks

// reportSenses passes on what an engine says that a person sees and hears. It need not know who is whose enemy.
func (w *World) reportSenses(p *engine.Percept) {
	me, mirror, senses := &w.Bodies[*p.Who], &w.Ceded.People[*p.Who], &w.Senses[*p.Who]
	if !me.thinks() {
		return
	}
	if p.Sees != nil && !slices.Equal(p.Sees, mirror.Sees) {
		w.bringIntoView(me, mirror, p.Sees)
	}
	for _, seen := range p.Seen {
		if w.admit(mind.BuildingOf(seen.Floor)); seen.Who != me.ID {
			seen.Relation, seen.Middle = w.relation(me, &w.Bodies[seen.Who]), cmp.Or(seen.Middle, w.middleOf(&w.Bodies[seen.Who]))
			mirror.Seen = append(mirror.Seen, seen)
		}
	}
	for _, sound := range p.Sounds {
		w.reportSound(me, sound)
	}
	for _, id := range p.Heard {
		w.reportHeard(me, id)
	}
	if p.Listening != nil {
		if senses.Listening = 0; *p.Listening {
			senses.Listening = w.Now + 1
		}
	}
	senses.Startled = senses.Startled || p.Alert
}

func (w *World) bringIntoView(me *Body, mirror *Mirror, sees []mind.ID) {
	view := append(w.scratch.near[:0], sees...)
	slices.Sort(view)
	view = slices.DeleteFunc(slices.Compact(view), func(who mind.ID) bool { return who == me.ID })
	if len(view) > mostInView {
		remoteness := func(who mind.ID) float64 {
			other := &w.Bodies[who]
			if relation := w.relation(me, other); relation == mind.Teammate || relation == mind.Enemy && other.Health.Active() {
				return me.At.Dist2(other.At.Vec)
			}
			return 1e12 + me.At.Dist2(other.At.Vec)
		}
		slices.SortStableFunc(view, func(a, b mind.ID) int { return cmp.Compare(remoteness(a), remoteness(b)) })
		view = view[:mostInView]
	}
	for _, who := range view {
		if w.relation(me, &w.Bodies[who]) == mind.Enemy && !slices.Contains(mirror.Sees, who) {
			mirror.Fresh = append(mirror.Fresh, who)
		}
	}
	mirror.Sees, w.scratch.near = append(mirror.Sees[:0], view...), view
}

func (w *World) middleOf(body *Body) float32 { return float32(w.rules.build.Height[body.Posture] / 2) }

// recall is a look with the engine's eyes. Between reviews, only an enemy who has appeared, or is near and has moved, is news.
func (k *worker) recall(id mind.ID) {
	w, p := k.world, &k.desk.Percept
	mirror := &w.Ceded.People[id]
	l := looking{worker: k, me: &w.Bodies[id], senses: &w.Senses[id], ring: w.ring()}
	for _, who := range mirror.Sees {
		other := &w.Bodies[who]
		relation := w.relation(l.me, other)
		if p.Reviewed || relation == mind.Enemy && (slices.Contains(mirror.Fresh, who) ||
			other.Changed >= l.senses.Thought && l.me.At.Dist2(other.At.Vec) < w.rules.earshot2[l.ring]) {
			// Where the map has him hidden, the engine knows better.
			middle, _ := l.showing(other)
			k.report(who, relation, cmp.Or(middle, w.middleOf(other)))
		}
	}
	p.Seen, mirror.Seen, mirror.Fresh = append(p.Seen, mirror.Seen...), mirror.Seen[:0], mirror.Fresh[:0]
}

// reportSound takes incoming fire with no figures to be one aimed round.
func (w *World) reportSound(me *Body, sound mind.Sound) {
	if sound.Weapon = 0; sound.Noise >= mind.Blast {
		sound.Who = mind.Nobody
	} else if source := &w.Bodies[sound.Who]; w.relation(me, source) != mind.Enemy {
		return
	} else if sound.AtHim() {
		if sound.Weapon = source.Weapon; sound.Accuracy == 0 {
			accuracy := mind.Quality(int(source.Skill))
			sound.Accuracy, sound.Weight = float32(accuracy), cmp.Or(sound.Weight, float32(accuracy*w.setup.Weapons[source.Weapon].Suppression(me.At.Dist(sound.At))))
		}
	}
	w.admit(mind.BuildingOf(sound.Floor))
	senses := &w.Senses[me.ID]
	senses.Sounds, senses.Startled = append(senses.Sounds, sound), true
}

func (w *World) reportShot(s *engine.Shot) {
	shooter, asked, rounds := &w.Bodies[s.Who], &w.Ceded.People[s.Who].Aim, max(s.Rounds, 1)
	w.admit(mind.BuildingOf(s.At.Floor))
	aim := mind.Aim{Target: *cmp.Or(s.Target, new(mind.Nobody)), At: s.At.Vec, Floor: s.At.Floor, Height: s.Height, Blind: asked.Blind, Steadiness: cmp.Or(asked.Steadiness, 1)}
	shooter.Fired, shooter.Rounds = w.Now, max(shooter.Rounds-rounds, 0)
	w.Units[shooter.Unit].Shots += int(rounds)
	if shooter.At.Dist(aim.At) > 0.01 {
		w.arrive(s.Who, &aim, aim.Target, int(rounds), false)
	}
}

func (w *World) reportBlast(b engine.Blast) {
	w.admit(mind.BuildingOf(b.At.Floor))
	unit, at := &w.setup.Units[w.Bodies[b.Who].Unit], geo.Spot{Vec: b.At.Vec, Floor: b.At.Floor}
	if b.Mortar {
		w.land(b.Who, at.Vec)
		return
	}
	w.emitLanding(trace.Blast, b.Who, at, "")
	w.blast(b.Who, at, w.chargeOf(&unit.Grenade), 1)
}
