package sim

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"picket/engine"
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// The limits on batches, which docs/minds.md states.
const (
	longestGap     = 60 * mind.Second
	mostBatches    = 100
	mostListed     = 256
	mostFireEach   = 10
	mostCarried    = 1_000_000
	loudestWeight  = 100
	edgeTolerance  = 1.0
	tallestReached = 1000
)

// StepOf returns the step at whose end a batch holds.
func (w *World) StepOf(b *engine.Batch) mind.Tick {
	if b.Time == nil {
		return w.Now
	}
	return mind.Tick(math.Round(*b.Time * trace.StepsPerSecond))
}

// CheckBatch says what is wrong with a batch, if anything.
func (w *World) CheckBatch(b *engine.Batch) error {
	if w.Ceded == nil {
		return errors.New("this run has its own bodies; it takes percepts only after it has been started as minds only")
	}
	if err := w.checkTime(b); err != nil {
		return err
	}
	if people := len(w.Minds); len(b.Percepts) > people || len(b.Shots)+len(b.Blasts) > mostListed+mostFireEach*people {
		return fmt.Errorf("a batch for %d people may hold %[1]d percepts, and %d shots and blasts", people, mostListed+mostFireEach*people)
	}
	for i := range b.Percepts {
		p := &b.Percepts[i]
		if p.Who == nil {
			return fmt.Errorf("percepts[%d] does not say `who` it is for", i)
		}
		if err := w.checkIDs(*p.Who); err != nil {
			return fmt.Errorf("percepts[%d]: %w", i, err)
		}
		if err := errors.Join(w.checkBody(p), w.checkSenses(p)); err != nil {
			return fmt.Errorf("percepts[%d], for %s: %w", i, w.roster[*p.Who].Name, err)
		}
	}
	for i := range b.Shots {
		if err := w.checkShot(&b.Shots[i]); err != nil {
			return fmt.Errorf("shots[%d]: %w", i, err)
		}
	}
	for i, blast := range b.Blasts {
		if err := errors.Join(w.checkIDs(blast.Who), w.checkSpot(blast.At, beyondMap)); err != nil {
			return fmt.Errorf("blasts[%d]: %w", i, err)
		}
	}
	return nil
}

func (w *World) checkTime(b *engine.Batch) error {
	now := mind.Seconds(w.Now)
	switch {
	case b.Time == nil:
	case math.IsNaN(*b.Time) || *b.Time > now+mind.Seconds(longestGap):
		return fmt.Errorf("the time is %g s and the minds are at %.1f s; the clock starts at 0 and may jump %g s at most", *b.Time, now, mind.Seconds(longestGap))
	case *b.Time < w.Ceded.Clock || w.StepOf(b) < w.Now-1:
		return fmt.Errorf("the time has gone back from %g s to %g s; reset the run to start again", max(w.Ceded.Clock, mind.Seconds(w.Now-1)), *b.Time)
	case w.StepOf(b) < w.Now && w.Ceded.Batches >= mostBatches:
		return fmt.Errorf("%d batches have come within one step of 0.1 s; the time must advance", mostBatches)
	}
	return nil
}

func (w *World) checkIDs(ids ...mind.ID) error {
	for _, id := range ids {
		if id < 0 || id >= w.soldiers() {
			return fmt.Errorf("nobody has the id %d; they run from 0 to %d", id, w.soldiers()-1)
		}
	}
	return nil
}

// checkSpot allows so many metres past the edge of the map.
func (w *World) checkSpot(at geo.Spot, beyond float64) error {
	if box := w.terrain.Plan.Bounds; !box.Pad(beyond).Contains(at.Vec) {
		return fmt.Errorf("x %g, y %g is off the map, where x runs from %.0f to %.0f and y from %.0f to %.0f", at.X, at.Y, box.Min.X, box.Max.X, box.Min.Y, box.Max.Y)
	}
	if at.Floor != 0 && !w.hasFloor(at.Floor) {
		return fmt.Errorf("the map has no floor %d", at.Floor)
	}
	return nil
}

func (w *World) checkBody(p *engine.Percept) error {
	miscounted := func(count *int32) bool { return count != nil && (*count < 0 || *count > mostCarried) }
	switch {
	case p.Facing != nil && !(p.Facing.Len() > 1e-9 && p.Facing.Len() < math.MaxFloat32):
		return fmt.Errorf("facing must be a direction, not x %g, y %g", p.Facing.X, p.Facing.Y)
	case p.Posture != nil && *p.Posture > trace.Prone, p.Stoppage != nil && *p.Stoppage > mind.Jam, p.Health != nil && *p.Health >= 2*trace.Surrendered:
		return errors.New("there is no such posture, stoppage or health")
	case p.Health != nil && p.Health.Alive() && !w.Bodies[*p.Who].Health.Alive():
		return errors.New("he is dead, and cannot come back to life")
	case miscounted(p.Rounds) || miscounted(p.Smoke) || miscounted(p.Grenades):
		return fmt.Errorf("rounds, smoke and grenades must be from 0 to %d", mostCarried)
	case p.HitBy != nil && w.checkIDs(*p.HitBy) != nil:
		return fmt.Errorf("hit_by: %w", w.checkIDs(*p.HitBy))
	}
	if len(p.Body) > 0 {
		for _, key := range slices.Sorted(maps.Keys(p.Body)) {
			if err := checkSignal(key, p.Body[key]); err != nil {
				return err
			}
		}
	}
	if p.At == nil {
		return nil
	}
	at := geo.Spot{Vec: p.At.Vec}
	if p.At.Floor != nil {
		at.Floor = *p.At.Floor
	}
	return w.checkSpot(at, edgeTolerance)
}

func (w *World) checkSenses(p *engine.Percept) error {
	if len(p.Sees) > len(w.Minds) || max(len(p.Seen), len(p.Sounds), len(p.Heard)) > mostListed {
		return fmt.Errorf("sees may list %d people; seen, sounds and heard may each have %d entries", len(w.Minds), mostListed)
	}
	if err := w.checkIDs(p.Sees...); err != nil {
		return fmt.Errorf("sees: %w", err)
	}
	for i, s := range p.Seen {
		err := errors.Join(w.checkIDs(s.Who), w.checkSpot(geo.Spot{Vec: s.At, Floor: s.Floor}, edgeTolerance))
		if err == nil && !(s.Velocity.Len() <= FastestOutsider && s.Middle >= 0 && s.Middle <= tallestReached && s.Health < 2*trace.Surrendered) {
			err = errors.New("his velocity, middle or health is impossible")
		}
		if err != nil {
			return fmt.Errorf("seen[%d]: %w", i, err)
		}
	}
	for i, s := range p.Sounds {
		err := w.checkSpot(geo.Spot{Vec: s.At, Floor: s.Floor}, beyondMap)
		if s.Noise < mind.Blast {
			err = errors.Join(err, w.checkIDs(s.Who))
		}
		if err == nil && !(s.Noise <= mind.Thrown && s.Weight >= 0 && s.Weight <= loudestWeight && s.Accuracy >= 0 && s.Accuracy <= 1) {
			err = fmt.Errorf("it needs a known noise, a weight from 0 to %d and an accuracy from 0 to 1", loudestWeight)
		}
		if err != nil {
			return fmt.Errorf("sounds[%d]: %w", i, err)
		}
	}
	if len(p.Heard) > 0 && !w.Ceded.Messages {
		return errors.New("heard: Picket is delivering the messages; start with the duty `messages` to deliver them yourself")
	}
	for _, id := range p.Heard {
		if id < 1 || id > w.Ceded.Begun {
			return fmt.Errorf("heard: nobody has spoken a message %d", id)
		}
	}
	return nil
}

func (w *World) checkShot(s *engine.Shot) error {
	err := errors.Join(w.checkIDs(s.Who), w.checkSpot(s.At, beyondMap))
	switch {
	case err != nil:
		return err
	case s.Rounds < 0 || s.Rounds > mostRounds || !(math.Abs(s.Height) <= tallestReached):
		return fmt.Errorf("a burst has up to %d rounds, and ends within %d m of the ground", mostRounds, tallestReached)
	case !w.Ceded.Fire && !w.Bodies[s.Who].Inert:
		return fmt.Errorf("Picket already counts the bursts of %s; start with the duty `fire` to report them yourself", w.roster[s.Who].Name) //nolint:staticcheck // a name
	case s.Target != nil:
		return w.checkIDs(*s.Target)
	}
	return nil
}
