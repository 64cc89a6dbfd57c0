package sim

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// manoeuvre is what an umpire saw of one part's move against the enemy.
type manoeuvre struct {
	part int
	from geo.Spot
	// enemy is where it was sent, and watchers where the enemy's people really were at the time.
	enemy    geo.Spot
	watchers []geo.Spot
	// rounds counts those that the other parts fired from a halt meanwhile, and base is the mean of where from.
	rounds int
	base   geo.Vec
	// walked and seen are the metres that its people went outside closeQuarters, in all and in view of the enemy's place.
	walked, seen float64
	// angle is the degrees between the base of fire and the part, at the enemy, when it came to close quarters. It is 0 until then.
	angle float64
}

const closeQuarters = 40

// covered reports whether the rest kept up a real fire while the part moved.
func (m *manoeuvre) covered() bool { return m.rounds >= 50 }

func (m *manoeuvre) flanked() bool { return m.covered() && m.angle >= 40 }

// umpire follows the first unit's attack on the second. It takes from the orders only which part to watch.
type umpire struct {
	w     *World
	moves []manoeuvre
}

func (u *umpire) partOf(id mind.ID) int {
	chart := u.w.briefs[0].Chart
	return slices.IndexFunc(chart[0].Parts, func(e int32) bool { return chart[e].Holds(id) })
}

// inView returns the share of the enemy who could see someone running at a point.
func (u *umpire) inView(m *manoeuvre, p geo.Vec) (share float64) {
	for _, from := range m.watchers {
		if hidden, foliage := u.w.terrain.Sight(from, 1.3, geo.Spot{Vec: p}); hidden < 1.6 && foliage <= u.w.rules.params[woodRange] {
			share += 1 / float64(len(m.watchers))
		}
	}
	return share
}

// middle returns where the living of a range of people are.
func middle(w *World, first, end mind.ID) (at geo.Vec, living int) {
	for _, body := range w.Bodies[first:end] {
		if body.Health.Alive() {
			living++
			at = at.Lerp(body.At.Vec, 1/float64(living))
		}
	}
	return at, living
}

func (u *umpire) watch() {
	w := u.w
	for _, e := range w.frame.Events {
		if e.Kind == trace.Assigned && e.Detail == "assault" && e.Who == w.Units[0].Leader && u.partOf(e.Other) != u.partOf(e.Who) {
			m := manoeuvre{part: u.partOf(e.Other), from: w.Bodies[e.Other].At}
			m.enemy, _ = w.terrain.Usable(e.To)
			for _, body := range w.Bodies[w.Units[0].End:] {
				if body.Health.Alive() {
					m.watchers = append(m.watchers, body.At)
				}
			}
			u.moves = append(u.moves, m)
		}
	}
	if len(u.moves) == 0 || u.moves[len(u.moves)-1].angle > 0 {
		return
	}
	m := &u.moves[len(u.moves)-1]
	for _, e := range w.frame.Events {
		if e.Kind == trace.Shot && e.Who < w.Units[0].End && u.partOf(e.Who) != m.part && w.Bodies[e.Who].Velocity.Len() < 0.5 {
			m.rounds++
			m.base = m.base.Lerp(e.At, 1/float64(m.rounds))
		}
	}
	if w.Now%mind.Second != 0 {
		return
	}
	chart := w.briefs[0].Chart
	element := &chart[chart[0].Parts[m.part]]
	var near geo.Vec
	in := 0
	for _, body := range w.Bodies[element.First:element.End] {
		switch {
		case !body.Health.Alive():
		case body.At.Dist(m.enemy.Vec) < closeQuarters:
			in++
			near = near.Lerp(body.At.Vec, 1/float64(in))
		case body.Velocity != geo.Vec{}:
			m.seen += float64(body.Velocity.Len() * u.inView(m, body.At.Vec))
			m.walked += body.Velocity.Len()
		}
	}
	if _, living := middle(w, element.First, element.End); 3*in > living {
		m.angle = max(math.Acos(min(m.enemy.Toward(near).Dot(m.enemy.Toward(m.base)), 1))*180/math.Pi, 1)
	}
}

// last returns the move that went in, or else the one that had most fire to cover it.
func (u *umpire) last() (best manoeuvre) {
	for _, m := range u.moves {
		if m.angle > 0 && m.covered() {
			return m
		}
		if m.rounds >= best.rounds {
			best = m
		}
	}
	return best
}

// straightInView returns the share of the straight way from a move's start to close quarters that the enemy overlooks.
func (u *umpire) straightInView(m *manoeuvre) float64 {
	corners, _ := u.w.terrain.Mesh.NewRouter().Route(m.from, m.enemy, []geo.Spot{m.from})
	seen, all := 0.0, 0.0
	for i := 1; i < len(corners); i++ {
		a, b := corners[i-1].Vec, corners[i].Vec
		for gone := 0.0; gone < a.Dist(b); gone++ {
			if p := a.Along(a.Toward(b), gone); p.Dist(m.enemy.Vec) >= closeQuarters {
				all, seen = all+1, seen+u.inView(m, p)
			}
		}
	}
	return seen / max(all, 1)
}
