package record

import (
	"iter"
	"math"

	"picket/geo"
	"picket/trace"
)

// Leg is a part of a civilian's track, which holds until his next: a trip, or a sighting of his body.
type Leg struct {
	// Trip has only Who and Step, and To as -1, in a sighting.
	trace.Trip
	// Arrives is the first step in which he is at the trip's end.
	Arrives int32
	// Body is nil for a trip. Embodied is the step since which he has had it.
	Body     *trace.Pose
	Embodied int32
}

// firstLeg is where a civilian is until he first moves.
func firstLeg(t *trace.Town, who int32) Leg {
	start := t.Residents[who].Start
	return Leg{Trip: trace.Trip{Who: who, From: t.Sites[start].Standing(who), To: start}}
}

// End returns where a trip leads.
func (l *Leg) End(t *trace.Town) geo.Vec {
	switch {
	case l.To >= 0:
		return t.Sites[l.To].Standing(l.Who)
	case len(l.Path) > 0:
		return t.Points[l.Path[len(l.Path)-1]]
	}
	return l.From
}

// Corners yields each corner of a trip, from its start to its end, and the seconds into the run at which he is there.
func (l *Leg) Corners(t *trace.Town) iter.Seq2[geo.Vec, float64] {
	return func(yield func(geo.Vec, float64) bool) {
		at, seconds := l.From, Seconds(l.Step)
		walk := func(to geo.Vec) bool {
			if to == at {
				return true
			}
			if len(l.Path) > 0 && l.Speed > 0 {
				seconds += at.Dist(to) / float64(l.Speed)
			}
			at = to
			return yield(at, seconds)
		}
		if !yield(at, seconds) {
			return
		}
		for _, point := range l.Path {
			if !walk(t.Points[point]) {
				return
			}
		}
		walk(l.End(t))
	}
}

func (l *Leg) arrival(t *trace.Town) int32 {
	var end float64
	for _, seconds := range l.Corners(t) {
		end = seconds
	}
	const rounding = 1e-6
	return int32(min(math.Ceil(float64(end*trace.StepsPerSecond)-rounding), math.MaxInt32))
}

// Pose returns how he stands at a step. Without a body he faces the way that he walks, or else north.
func (l *Leg) Pose(t *trace.Town, step int32) trace.Pose {
	if l.Body != nil {
		return *l.Body
	}
	if step < l.Arrives {
		last, then, now := l.From, Seconds(l.Step), Seconds(step)
		for at, seconds := range l.Corners(t) {
			if seconds > now && seconds > then {
				return trace.Pose{At: last.Lerp(at, (now-then)/(seconds-then)), Facing: last.Toward(at)}
			}
			last, then = at, seconds
		}
	}
	return trace.Pose{At: l.End(t), Facing: geo.North}
}
