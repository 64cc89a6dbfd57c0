package sight

import (
	"math"
	"testing"

	"picket/geo"
	"picket/internal/terrain/plan"
)

func eachLine(t *testing.T, check func(s *scene, from, to geo.Vec)) {
	for seed := range uint64(6) {
		s := newScene(seed)
		for i := 0; i < 600 && !t.Failed(); i++ {
			from, to := s.line(150)
			check(s, from, to)
		}
	}
}

func TestHiddenMatchesBruteForce(t *testing.T) {
	partly := 0
	eachLine(t, func(s *scene, from, to geo.Vec) {
		eye := 0.3 + 1.4*s.Float64()
		seen, _ := s.Sight(from, eye, to)
		// A line from close by leaves a blocker that is likely to cross this one.
		var blocker Blocker
		s.SightPast(from.Add(geo.Vec{X: 2}), eye, to, &blocker)
		if hinted, _ := s.SightPast(from, eye, to, &blocker); hinted != seen {
			t.Fatalf("from %v to %v: %v with a blocker, %v without", from, to, hinted, seen)
		}
		for i, got := range []float64{s.Shelter(from, eye, to), s.hidden(from, eye, to, targetFirst), seen} {
			want := s.slowHidden(from, eye, to, i == 2)
			if math.Abs(min(got, Overhead)-min(want, Overhead)) > 0.02 || got > Overhead && !math.IsInf(got, 1) {
				t.Errorf("trace %d from %v to %v hides %v, want %v", i, from, to, got, want)
			}
		}
		if seen > 0 && seen < Overhead {
			partly++
		}
	})
	if partly < 300 {
		t.Errorf("only %d lines were partly hidden", partly)
	}
}

func TestEyesSeeEachOtherOrNeitherDoes(t *testing.T) {
	eachLine(t, func(s *scene, from, to geo.Vec) {
		there, _ := s.Sight(from, 1.6, to)
		back, _ := s.Sight(to, 1.6, from)
		if (there < 1.6) != (back < 1.6) {
			t.Errorf("between %v and %v, %v is hidden one way and %v the other", from, to, there, back)
		}
	})
}

func TestFlightMatchesBruteForce(t *testing.T) {
	eachLine(t, func(s *scene, from, to geo.Vec) {
		z, slope, reach := s.elevation(from)+1.5, 0.06*(s.Float64()-0.5), from.Dist(to)
		height := func(t float64) float64 { return z + slope*reach*t - s.elevation(from.Lerp(to, t)) }
		stop := 1.0
		s.crossed(from, to, func(w Wall, t float64) {
			if !w.Soft && height(t) >= float64(w.Bottom) && height(t) <= float64(w.Top) {
				stop = min(stop, t)
			}
		})
		for t := 0.0; t < stop; t += 0.0005 {
			if height(t) < 0 {
				stop = t
			}
		}
		if got := s.Flight(from, z, from.Toward(to), slope, reach); math.Abs(got-stop*reach) > 0.1 {
			t.Errorf("from %v toward %v a round flies %v, want %v", from, to, got, stop*reach)
		}
	})
}

func TestWallsMatchesBruteForce(t *testing.T) {
	eachLine(t, func(s *scene, from, to geo.Vec) {
		want := 0
		s.crossed(from, to, func(w Wall, _ float64) {
			if !w.Soft && w.Bottom == 0 && w.Top >= muffling {
				want++
			}
		})
		if all, one := s.Walls(from, to, 99), s.Walls(from, to, 1); all != want || one != min(want, 1) {
			t.Errorf("from %v to %v: %d walls, or %d when capped; want %d", from, to, all, one, want)
		}
	})
}

func TestGroundIsBilinear(t *testing.T) {
	eachLine(t, func(s *scene, p, _ geo.Vec) {
		if got, want := s.Ground(p), s.elevation(p); math.Abs(got-want) > 1e-6 {
			t.Errorf("the ground at %v is %v, want %v", p, got, want)
		}
	})
}

func TestNoLineSlipsThroughAJoint(t *testing.T) {
	s := newScene(0)
	for range 2000 {
		joint := PointAt(s.point())
		across := geo.Heading(float64(s.IntN(24) * 15))
		ends := [2]Point{PointAt(joint.Vec().Along(across.Right(), 3)), PointAt(joint.Vec().Along(across.Right(), -3))}
		f := New(&plan.Plan{Bounds: s.plan.Bounds.Pad(2 * cellSide)}, []Wall{{A: ends[0], B: joint, Top: 5}, {A: joint, B: ends[1], Top: 5}})
		from, to := joint.Vec().Along(across, -20), joint.Vec().Along(across, 20)
		if f.Shelter(from, 1.5, to) < Overhead || f.Walls(from, to, 9) != 1 || f.Flight(from, 1, across, 0, 40) > 20.001 {
			t.Fatalf("a line along %v slips through the joint at %v", across, joint)
		}
	}
}

func TestRoundsStopAtTheEdgeOfTheMap(t *testing.T) {
	f := New(&plan.Plan{Bounds: geo.Box{}.Pad(50)}, nil)
	if got := f.Flight(geo.Vec{Y: 10}, 1, geo.North, 0.1, math.Inf(1)); got != 40 {
		t.Errorf("the round flew %v m, want 40", got)
	}
}

func TestASlopeHidesNothing(t *testing.T) {
	g := &plan.Heights{Spacing: geo.Vec{X: 30, Y: 30}, Cols: 21, Rows: 21}
	for i := range g.Cols * g.Rows {
		g.Metres = append(g.Metres, float32(12*(i%g.Cols)-7*(i/g.Cols)))
	}
	s := newScene(0)
	g.SouthWest = s.plan.Bounds.Min
	f := New(&plan.Plan{Bounds: s.plan.Bounds, Ground: g}, nil)
	for range 2000 {
		from := s.point()
		for _, to := range []geo.Vec{from, s.around(from, 200)} {
			if hidden, _ := f.Sight(from, 0.3, to); !(hidden < 1e-9) {
				t.Fatalf("from %v to %v the slope hides %v", from, to, hidden)
			}
		}
	}
}
