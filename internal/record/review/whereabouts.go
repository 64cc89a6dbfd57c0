package review

import (
	"slices"

	"picket/geo"
	"picket/trace"
)

// whereabouts is where the soldiers and the outside entities were at one step.
type whereabouts struct {
	soldiers  []trace.Pose
	outsiders []trace.Outsider
}

func (r *Review) whereaboutsAt(step int32) (*whereabouts, error) {
	soldiers, err := r.rec.Poses(step)
	if err != nil {
		return nil, err
	}
	outsiders, err := r.rec.OutsidersAt(step)
	return &whereabouts{soldiers, outsiders}, err
}

func (w *whereabouts) of(who int32) (at geo.Vec, present bool) {
	if who < trace.FirstOutsider {
		return w.soldiers[who].At, true
	}
	if i := slices.IndexFunc(w.outsiders, func(o trace.Outsider) bool { return o.Who == who }); i >= 0 {
		return w.outsiders[i].At, true
	}
	return at, false
}
