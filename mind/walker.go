package mind

import "picket/geo"

// Walker is the way that a person has planned to where he is going.
type Walker struct {
	Path []geo.Spot
	Next int
	// Walked is when he last followed the path, and Checked when he last made sure of its next leg.
	Walked, Checked Tick
}

const (
	// Arrived is how near to a goal counts as being there, in metres.
	Arrived = 0.03
	// cornering is how near a corner he starts to look round it.
	cornering = 1.2
	// recheckEvery bounds how long he can go on after being pushed off his line unawares.
	recheckEvery = 2 * Second
)

// WalkTo sets the intent to go along the shortest way to goal, and
// reports whether he is there. With no way there he strains on the spot, which
// the world counts as being stuck.
func (s *Self) WalkTo(goal geo.Spot, speed float64) (arrived bool) {
	w, here, now := &s.Walker, s.Percept.At, s.Percept.Now
	// Out of doors, a place that was named indoors means the ground nearest to it.
	if here.Floor == 0 && goal.Floor != 0 {
		goal = s.Terrain.Nearest(here, goal.Vec)
	}
	if here.Floor == goal.Floor && here.Dist2(goal.Vec) < Arrived*Arrived {
		return true
	}
	if !s.onCourse(goal) {
		w.Path, _ = s.Terrain.Route(here, goal, w.Path[:0])
		w.Next, w.Checked = 0, now
	}
	w.Walked = now
	s.Intent.Toward, s.Intent.Speed = here.Vec, speed
	if len(w.Path) == 0 {
		return false
	}
	for w.Next+1 < len(w.Path) && here.Dist2(w.Path[w.Next].Vec) < cornering*cornering {
		if _, open := s.Terrain.Cast(here, w.Path[w.Next+1].Vec); !open && here.Dist2(w.Path[w.Next].Vec) > 1e-6 {
			break
		}
		w.Next++
	}
	s.Intent.Toward = w.Path[w.Next].Vec
	clearRun := here.Dist(s.Intent.Toward)
	if w.Next+1 < len(w.Path) {
		clearRun -= cornering
	}
	s.Intent.ThinkBy(now + 1 + Tick(geo.Clamp(clearRun/(max(speed, 0.1)*StepSeconds), 0, 100)))
	return false
}

// onCourse reports whether the planned path still serves.
func (s *Self) onCourse(goal geo.Spot) bool {
	w, p := &s.Walker, s.Percept
	if len(w.Path) == 0 {
		return false
	}
	// A distant goal that has shifted a little is not worth a new route yet.
	if end := w.Path[len(w.Path)-1]; end.Floor != goal.Floor || end.Dist2(goal.Vec)*25 > p.At.Dist2(goal.Vec) ||
		end != goal && w.Next+1 == len(w.Path) {
		return false
	}
	if !p.Hindered && p.Now-w.Walked <= p.Elapsed && p.Now-w.Checked < recheckEvery {
		return true
	}
	w.Checked = p.Now
	_, open := s.Terrain.Cast(p.At, w.Path[w.Next].Vec)
	return open
}
