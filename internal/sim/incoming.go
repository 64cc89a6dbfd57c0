package sim

import (
	"slices"

	"picket/geo"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

// Incoming is fire from the outsider with the index Shooter, at the person whose ID is Meant or at Nobody.
type Incoming struct {
	trace.Fire
	Shooter, Meant int32
}

// Beaten is a place that counts as fighting ground Until a step.
type Beaten struct {
	At    geo.Vec
	Until mind.Tick
}

// takeFire passes outsiders' fire through the ordinary models.
func (w *World) takeFire() {
	out := &w.Outside
	if w.town != nil && w.markBeaten() {
		w.changeDetail()
	}
	for i := range out.Fire {
		f := &out.Fire[i]
		o := &out.All[f.Shooter]
		if o.Slot != mind.Nobody {
			w.resolve(o.Slot, f, i)
			continue
		}
		// One who is not in the run has a body for this fire only. The crowd never learns of it.
		o.At = f.From
		w.addOutsider(f.Shooter)
		slot := o.Slot
		w.resolve(slot, f, i)
		w.truncate(slot)
		o.Slot, out.Embodied = mind.Nobody, out.Embodied-1
	}
	out.Fire = out.Fire[:0]
}

// markBeaten reports whether fire is about to fall on new ground, where civilians need bodies if they are to be hit.
func (w *World) markBeaten() (fresh bool) {
	const lasts, most = 20 * mind.Second, 200
	out := &w.Outside
	out.Beaten = slices.DeleteFunc(out.Beaten, func(b Beaten) bool { return b.Until < w.Now })
	for _, f := range out.Fire {
		i := slices.IndexFunc(out.Beaten, func(b Beaten) bool { return b.At.Dist(f.To) < w.rules.params[embodyWithin]/4 })
		switch {
		case f.Kind == trace.Fired:
		case i >= 0:
			out.Beaten[i].Until = w.Now + lasts
		case len(out.Beaten) < most:
			out.Beaten, fresh = append(out.Beaten, Beaten{f.To, w.Now + lasts}), true
		}
	}
	return fresh
}

func (w *World) resolve(slot mind.ID, f *Incoming, serial int) {
	shooter := &w.Bodies[slot]
	if f.Kind == trace.Grenade || f.Kind == trace.Mortar {
		w.explode(slot, f)
		return
	}
	// Nobody can fire out of a building, or be seen at its window, until it has an interior.
	if o := w.outsiderOf(shooter); o.Here && shooter.At.Floor == 0 && w.terrain.Solid(shooter.At.Vec) {
		building, _ := w.terrain.BuildingNear(shooter.At.Vec)
		w.admit(building)
		shooter.At, shooter.Changed = w.spotOf(shooter.At.Vec, o.Height), w.Now
	}
	shooter.Fired, shooter.Weapon = w.Now, uint16(w.weaponNamed(f.Weapon))
	aim := mind.Aim{Target: f.Meant, At: f.To, Floor: w.spotOf(f.To, f.Height).Floor, Height: f.Height, Steadiness: 1}
	if aim.Floor != 0 {
		aim.Height += w.terrain.Ground(f.To) - w.terrain.Underfoot(geo.Spot{Vec: f.To, Floor: aim.Floor})
	}
	target := w.slotOf(f.Meant)
	if target != mind.Nobody && f.Kind != trace.Missed {
		other := &w.Bodies[target]
		aim.At, aim.Floor, aim.Height = other.At.Vec, other.At.Floor, w.rules.build.Height[other.Posture]/2
	}
	if shooter.At.Dist(aim.At) < 0.01 {
		aim.At.Y += 0.02
	}
	switch rounds := int32(min(max(f.Rounds, 1), mostRounds)); f.Kind {
	case trace.Fired:
	case trace.Aimed:
		w.shoot(slot, &aim, f.Meant, rounds)
	default:
		hit := f.Kind == trace.OnTarget && target != mind.Nobody && w.Bodies[target].Health.Alive() && w.setup.Casualties
		w.arrive(slot, &aim, target, int(rounds), hit)
		if hit {
			w.wound(target, slot, shooter.At.Vec, w.shotEffect(shooter, shooter.At.Dist(aim.At)), w.Now*mostRounds+mind.Tick(serial%mostRounds))
		}
	}
}

// arrive takes the other simulator's word for where a burst ended, and finds whom it troubled on the way.
func (w *World) arrive(slot mind.ID, aim *mind.Aim, target mind.ID, rounds int, hit bool) {
	shooter := &w.Bodies[slot]
	distance := shooter.At.Dist(aim.At)
	w.alarmTown(shooter, shooter.At.Vec, aim.At)
	r := w.lay(shooter, aim, distance)
	r.end, w.scratch.missed = distance, w.scratch.missed[:0]
	w.scratch.near = w.crowd.beside(r.from.Vec, r.direction, distance, w.rules.params[nearMiss], w.scratch.near[:0])
	w.follow(slot, &r)
	for i := range rounds {
		result := "miss"
		if hit && i == 0 {
			result = "hit"
		}
		w.emit(trace.Shot, slot, aim.Target, aim.At, result)
	}
	beaten := geo.Spot{Vec: aim.At, Floor: aim.Floor}
	// A miss flies on, but the ground that it beats is where it passed its target.
	if target != mind.Nobody && aim.Floor == 0 {
		beaten.Vec = r.from.Along(r.direction, geo.Clamp(w.Bodies[target].At.Sub(r.from.Vec).Dot(r.direction), 0, distance))
	}
	w.suppress(slot, aim, beaten, rounds)
}

func (w *World) explode(slot mind.ID, f *Incoming) {
	munition, kind, at := setup.Munition{Shell: f.Kind == trace.Mortar, Lethal: true, Fragments: true}, trace.Blast, w.spotOf(f.To, f.Height)
	if munition.Shell {
		kind = trace.Impact
	}
	if f.Radius > 0 {
		munition.Radius = &f.Radius
	}
	w.emitLanding(kind, slot, at, "")
	w.blast(slot, at, w.chargeOf(&munition), 1)
}

// slotOf returns the place in Bodies of a soldier or a civilian, or Nobody.
func (w *World) slotOf(id mind.ID) mind.ID {
	if id < w.soldiers() {
		return id
	}
	return mind.ID(slices.IndexFunc(w.Bodies, func(b Body) bool { return b.ID == id }))
}
