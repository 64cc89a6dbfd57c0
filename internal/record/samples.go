package record

import (
	"math"
	"slices"

	"picket/trace"
)

// DecisionsAt is DecisionAt for some steps in ascending order. It reads no chunk twice.
func (r *Recording) DecisionsAt(who int32, steps []int32) ([]*trace.Decision, error) {
	found, unread := make([]*trace.Decision, len(steps)), int32(math.MaxInt32)
	var held []trace.Decision
	for i, step := range slices.Backward(steps) {
		err := r.checkPersonAt(who, step)
		for err == nil && found[i] == nil && (len(held) > 0 || unread > 0) {
			switch last := len(held) - 1; {
			case last < 0:
				held, unread, err = r.decisionsBefore(who, min(unread, step+1))
			case held[last].Step > step:
				held = held[:last]
			default:
				found[i] = &held[last]
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (r *Recording) checkPersonAt(who, step int32) error {
	if !r.header.has(who) {
		return BadInput("%s has no person %d", r.path, who)
	}
	return r.checkStep(step)
}
