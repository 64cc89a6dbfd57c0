package export

import (
	"cmp"
	"math"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// The kinds of row for the start of a civilian's trip, and for each of its later corners.
const tripKind, cornerKind = "trip", "corner"

// stretch is a trip of one civilian as far as he took it, or the track of his body for as long as he had it.
type stretch struct {
	// leg is the trip, or the latest sighting.
	leg     record.Leg
	samples []sample
}

type sample struct {
	seconds float64
	trace.Pose
}

// eachStretch passes on each civilian's stretches in order of time. Each is held
// only until it is known to be over, so memory goes with the number on the move.
func (s *source) eachStretch(use func(*stretch) error) error {
	const sweepSteps = 5 * 60 * trace.StepsPerSecond
	town := s.Header().Town
	if town == nil || !s.tracks {
		return nil
	}
	open := make([]*stretch, len(town.Residents))
	var err error
	finish := func(who, step int32) {
		if t := open[who]; t != nil && err == nil {
			t.complete(town, step)
			open[who], err = nil, use(t)
		}
	}
	swept := int32(0)
	for leg, failure := range s.Legs() {
		if err = cmp.Or(err, failure); err != nil {
			return err
		}
		if leg.Step >= swept+sweepSteps {
			swept = leg.Step
			for who, t := range open {
				if t != nil && t.leg.Body == nil && t.leg.Arrives <= swept {
					finish(int32(who), swept)
				}
			}
		}
		if t := open[leg.Who]; t == nil || t.leg.Body == nil || leg.Body == nil || t.leg.Embodied != leg.Embodied {
			finish(leg.Who, leg.Step)
			open[leg.Who] = new(stretch)
		}
		open[leg.Who].add(leg, s.every)
	}
	for who := range int32(len(open)) {
		finish(who, s.LastStep())
	}
	return err
}

// add keeps a sighting if it is the first after a multiple of every, or shows a new wound.
func (t *stretch) add(leg record.Leg, every int32) {
	if leg.Body != nil && (t.leg.Body == nil || leg.Step/every != t.leg.Step/every || leg.Body.Health != t.leg.Body.Health) {
		t.samples = append(t.samples, sample{record.Seconds(leg.Step), *leg.Body})
	}
	t.leg = leg
}

// complete ends a stretch at a step, which may cut a trip short.
func (t *stretch) complete(town *trace.Town, step int32) {
	if body, seconds := t.leg.Body, record.Seconds(t.leg.Step); body != nil {
		if t.samples[len(t.samples)-1].seconds < seconds {
			t.samples = append(t.samples, sample{seconds, *body})
		}
		return
	}
	for at, seconds := range t.leg.Corners(town) {
		cut := step < t.leg.Arrives && seconds >= record.Seconds(step)
		if cut {
			at, seconds = t.leg.Pose(town, step).At, record.Seconds(step)
		}
		next := sample{hundredths(seconds), trace.Pose{At: geo.Vec{X: hundredths(at.X), Y: hundredths(at.Y)}}}
		if n := len(t.samples); n > 0 {
			next.Facing = t.samples[n-1].At.Toward(next.At)
			t.samples[n-1].Facing = next.Facing
		}
		if t.samples = append(t.samples, next); cut {
			return
		}
	}
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }

// describe returns whose a stretch is, and the name or else the use of the site that it leads to, if any.
func (s *source) describe(t *stretch) (person trace.Person, site string) {
	h := s.Header()
	if t.leg.To >= 0 {
		site = cmp.Or(h.Town.Sites[t.leg.To].Name, h.Town.Sites[t.leg.To].Use)
	}
	return h.Person(int32(len(h.Roster)) + t.leg.Who), site
}

func (s *source) eachCorner(t *stretch, use func(row) error) error {
	person, site := s.describe(t)
	for i, at := range t.samples {
		r := s.trackRow(0, person, at.Pose)
		if r.Seconds = at.seconds; t.leg.Body == nil {
			r.Kind, r.Posture, r.Health = cornerKind, "", ""
			if i == 0 {
				r.Kind, r.Detail = tripKind, site
			}
		}
		if err := use(r); err != nil {
			return err
		}
	}
	return nil
}

func (s *source) stretchFeature(t *stretch) (geometry, any) {
	line, times := make([]position, len(t.samples)), make([]float64, len(t.samples))
	for i, at := range t.samples {
		p := s.onEarth(at.At)
		line[i], times[i] = position{p.Lon, p.Lat}, at.seconds
	}
	person, site := s.describe(t)
	shape, when := trackShape(line, times)
	properties := trackProperties{tripKind, person.Name, person.Unit, person.Side, "", site, when, nil}
	if t.leg.Body != nil {
		properties.Kind, properties.Health = trackKind, t.leg.Body.Health.String()
	}
	return shape, properties
}
