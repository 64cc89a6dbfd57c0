package export

import (
	"picket/internal/record"
	"picket/trace"
)

// stay is an outside entity's track from when he came until he left.
type stay struct {
	line   []position
	times  []float64
	health trace.Health
	seen   int32
}

// eachStay passes on the tracks of outside entities. A long one is cut into parts, so as to hold about maxPoints at a time.
func (s *source) eachStay(maxPoints int, use func(geometry, any) error) error {
	stays, points := make([]*stay, len(s.Header().Outsiders)), 0
	var open []int32
	finish := func(keep func(*stay) bool) error {
		kept := open[:0]
		for _, i := range open {
			t, p := stays[i], s.Header().Outsiders[i]
			if keep(t) {
				kept = append(kept, i)
				continue
			}
			shape, when := trackShape(t.line, t.times)
			if err := use(shape, trackProperties{Kind: trackKind, Person: p.Name, Unit: p.Unit, Side: p.Side, Health: t.health.String(), Times: when}); err != nil {
				return err
			}
			stays[i], points = nil, points-len(t.line)
		}
		open = kept
		return nil
	}
	for f, err := range s.Frames(0, s.LastStep()) {
		if err != nil {
			return err
		}
		if !s.samples(f.Step) {
			continue
		}
		for _, o := range f.Outsiders {
			i, at := o.Who-trace.FirstOutsider, s.onEarth(o.At)
			if stays[i] == nil {
				stays[i], open = new(stay), append(open, i)
			}
			t := stays[i]
			t.line, t.times, t.health, t.seen = append(t.line, position{at.Lon, at.Lat}), append(t.times, record.Seconds(f.Step)), o.Health, f.Step
			points++
		}
		goesOn := points < maxPoints && f.Step < s.LastStep()
		if err := finish(func(t *stay) bool { return goesOn && t.seen == f.Step }); err != nil {
			return err
		}
	}
	return nil
}
