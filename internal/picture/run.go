package picture

import (
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain/plan"
	"picket/trace"
)

// What a picture keeps of a run, however long or large.
const (
	maxTracks = 400
	maxPoints = 200_000
	maxShots  = 1200
)

// Run gathers what a picture of a run needs, in memory that does not grow with the run's length.
type Run struct {
	title  string
	plan   *plan.Plan
	places []record.Place
	cast   *cast

	step  int32
	poses []trace.Pose
	// tracked lists the people whose tracks are kept, and samples their positions.
	tracked []int
	samples thinned[[]geo.Vec]
	shots   thinned[trace.Event]
	// fight surrounds everyone who fired, was fired at or was hit.
	fight geo.Box
	story story
}

// NewRun starts a picture of a run on the map p.
func NewRun(title string, p *plan.Plan, roster []trace.Person, places []record.Place) *Run {
	r := &Run{title: title, plan: p, places: places, cast: newCast(roster), fight: geo.BoxOf()}
	r.story.cast = r.cast
	stride := (len(roster) + maxTracks - 1) / maxTracks
	for who := range roster {
		if who%stride == 0 || len(r.cast.units) <= maxTracks && r.cast.unitOf[who].members[0] == who {
			r.tracked = append(r.tracked, who)
		}
	}
	r.samples = thinned[[]geo.Vec]{every: 2, limit: min(maxPoints/max(len(r.tracked), 1), 4096)}
	r.shots = thinned[trace.Event]{every: 1, limit: maxShots}
	return r
}

// Frame takes in one step. Steps must come in order from 0. It keeps nothing of f.
func (r *Run) Frame(f *trace.Frame) {
	r.step, r.poses = f.Step, append(r.poses[:0], f.Poses...)
	if r.samples.due() {
		positions := make([]geo.Vec, len(r.tracked))
		for i, who := range r.tracked {
			positions[i] = f.Poses[who].At
		}
		r.samples.keep(positions)
	}
	for _, e := range f.Events {
		if !r.cast.has(e.Who) {
			continue
		}
		r.story.note(e)
		r.cast.unitOf[e.Who].note(e)
		if e.Kind == trace.Shot || e.Kind == trace.Hit {
			r.fight = r.fight.Extend(e.At)
			if r.cast.has(e.Other) {
				r.fight = r.fight.Extend(f.Poses[e.Other].At)
			}
		}
		if e.Kind == trace.Shot && r.shots.due() {
			r.shots.keep(r.lineOfFire(e))
		}
	}
}

// lineOfFire ends a miss just past its target. Its whole flight would look like fire from the far side.
func (r *Run) lineOfFire(shot trace.Event) trace.Event {
	const overshoot = 4 // metres
	if r.cast.has(shot.Other) && shot.Detail != "hit" {
		length := min(shot.At.Dist(shot.To), shot.At.Dist(r.poses[shot.Other].At)+overshoot)
		shot.To = shot.At.Along(shot.At.Toward(shot.To), length)
	}
	return shot
}

// track is where one person went: a point every so many steps, and then where he ended.
type track struct {
	who    int
	points []geo.Vec
}

func (r *Run) tracks() []track {
	if len(r.poses) == 0 {
		return nil
	}
	tracks := make([]track, len(r.tracked))
	for i, who := range r.tracked {
		points := make([]geo.Vec, 0, len(r.samples.kept)+1)
		for _, positions := range r.samples.kept {
			points = append(points, positions[i])
		}
		tracks[i] = track{who, append(points, r.poses[who].At)}
	}
	return tracks
}

// thinned keeps evenly spaced items of an endless series, from the first on.
type thinned[T any] struct {
	kept []T
	// every is the spacing, which doubles whenever there are more than limit.
	every, limit int
	seen         int
}

// due counts an item and reports whether it should be kept.
func (t *thinned[T]) due() bool {
	t.seen++
	return (t.seen-1)%t.every == 0
}

func (t *thinned[T]) keep(item T) {
	if t.kept = append(t.kept, item); len(t.kept) <= t.limit {
		return
	}
	n := 0
	for i := 0; i < len(t.kept); i += 2 {
		t.kept[n] = t.kept[i]
		n++
	}
	t.kept = slices.Delete(t.kept, n, len(t.kept))
	t.every *= 2
}
