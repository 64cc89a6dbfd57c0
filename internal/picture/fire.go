package picture

import (
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

const (
	maxShots  = 1200
	maxBursts = 400 // of mortar rounds, and of smoke
)

// fire is a sample of what was shot, dropped and thrown, with an end out of doors.
type fire struct {
	rounds                        int
	shots, impacts, smoke, throws thinned[trace.Event]
}

func newFire() fire {
	few := thinned[trace.Event]{every: 1, limit: maxBursts}
	return fire{shots: thinned[trace.Event]{every: 1, limit: maxShots}, impacts: few, smoke: few, throws: few}
}

// noteFire takes in the event at an index of a step's.
func (r *Run) noteFire(events []trace.Event, i int) {
	switch e := events[i]; e.Kind {
	case trace.Shot:
		r.rounds++
		// A burst is one line, or automatic weapons would take most of the sample.
		inBurst := i > 0 && events[i-1].Kind == trace.Shot && events[i-1].Who == e.Who && e.Detail != "hit"
		within := r.floorOf(e.Who) != 0 && (!r.cast.has(e.Other) || mind.BuildingOf(r.floorOf(e.Who)) == mind.BuildingOf(r.floorOf(e.Other)))
		if !inBurst && !within && r.shots.due() {
			r.shots.keep(r.lineOfFire(e))
		}
		r.fight = r.fight.Extend(e.At)
		if at, known := r.whereIs(e.Other); known {
			r.fight = r.fight.Extend(at)
		}
	case trace.Hit:
		r.fight = r.fight.Extend(e.At).Extend(e.To)
	case trace.Impact:
		r.impacts.offer(e)
		r.fight = r.fight.Extend(e.To)
	case trace.Smoke:
		r.smoke.offer(e)
	case trace.Throw, trace.Blast:
		if e.ToFloor == 0 || e.Kind == trace.Throw && r.floorOf(e.Who) == 0 {
			r.throws.offer(e)
		}
	}
}

// lineOfFire ends a miss just past its target. Its whole flight would look like fire from the far side.
func (r *Run) lineOfFire(shot trace.Event) trace.Event {
	const overshoot = 4 // metres
	if target, known := r.whereIs(shot.Other); known && shot.Detail != "hit" {
		length := min(shot.At.Dist(shot.To), shot.At.Dist(target)+overshoot)
		shot.To = shot.At.Along(shot.At.Toward(shot.To), length)
	}
	return shot
}

var shotDashes = []float64{5, 3}

func (s *scene) drawShots(shots []trace.Event) {
	// The more there are the fainter each is, so that they show where fire was thick.
	opacity, ofHit := geo.Clamp(50/float64(len(shots)+1), 0.07, 0.45), 0.85
	if len(s.inSight) > maxTracks {
		opacity = max(opacity, 0.16) // a crowd's shots are short, and seldom overlap
	} else if len(s.inSight) > maxNamedPeople {
		ofHit = 0.5
	}
	for _, e := range shots {
		p := pen{colour: faded(s.run.colourOf(e.Who), opacity), width: 0.8, dashes: shotDashes}
		if e.Detail == "hit" {
			p.colour, p.width = faded(p.colour, ofHit), 1.2
		}
		s.stroke(p, s.path([]geo.Vec{e.At, e.To}))
	}
}

// drawBursts draws smoke and mortar impacts as symbols: an event does not say how far either reached.
func (s *scene) drawBursts() {
	unseen := func(e trace.Event) bool { return !s.box.Contains(e.To) }
	for _, e := range slices.DeleteFunc(slices.Clone(s.run.smoke.kept), unseen) {
		s.markSmoke(s.at(e.To), geo.Clamp(6*s.scale, 7, 26))
	}
	for _, e := range slices.DeleteFunc(slices.Clone(s.run.impacts.kept), unseen) {
		s.markImpact(s.at(e.To), geo.Clamp(3*s.scale, 5, 10), s.run.colourOf(e.Who))
	}
}
