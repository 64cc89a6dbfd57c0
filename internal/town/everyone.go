package town

import "picket/trace"

// Everyone shows where each resident without a body is, the dead too.
func (t *Town) Everyone(show func(who int32, pose trace.Pose)) {
	for who := range int32(len(t.Residents)) {
		if r := &t.Residents[who]; r.Status != embodied && r.Status != walking {
			show(who, trace.Pose{At: t.position(who), Health: r.Health})
		}
	}
	for _, walker := range t.Positions(nil) {
		show(walker.Who, trace.Pose{At: walker.At})
	}
}
