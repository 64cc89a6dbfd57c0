package picture

import (
	"picket/geo"
	"picket/trace"
)

// stay is one person's time on one storey. Tracks sampled by the clock would cut through walls, so it has a point every short way.
type stay struct {
	who  int32
	way  []geo.Vec
	pose trace.Pose
	// began is set if he was there at the start, and seen is the last step at which he was there.
	began bool
	seen  int32
}

// stays follows everyone indoors, until it has maxPoints.
type stays struct {
	latest map[int32]*stay
	points int
	// fullAt is the step at which it had, or 0.
	fullAt int32
}

func (r *Run) followIndoors(f *trace.Frame) {
	if len(r.houses) == 0 {
		return
	}
	for who, p := range f.Poses {
		r.followStay(int32(who), p)
	}
	for _, b := range f.Bystanders {
		r.followStay(int32(len(f.Poses))+b.Who, b.Pose)
	}
	if r.stays.points > maxPoints && r.stays.fullAt == 0 {
		r.stays.fullAt = f.Step
	}
}

func (r *Run) followStay(who int32, p trace.Pose) {
	const stride = 0.25 // metres
	if p.Floor == 0 {
		return
	}
	storey, s, keeping := r.storeyOf(p.Floor), r.stays.latest[who], r.stays.fullAt == 0
	if storey == nil {
		return
	}
	if s == nil || s.pose.Floor != p.Floor || s.seen < r.step-1 {
		s = &stay{who: who, began: r.step == 0}
		r.stays.latest[who] = s
		if storey.weight++; keeping {
			storey.stays = append(storey.stays, s)
		}
	}
	if keeping && (s.way == nil || s.way[len(s.way)-1].Dist(p.At) > stride) {
		s.way = append(s.way, p.At)
		r.stays.points++
	}
	s.pose, s.seen = p, r.step
}

// outdoors returns the parts of a track that are out of doors.
func (t track) outdoors() (parts [][]geo.Vec) {
	start := 0
	for i := range len(t.points) + 1 {
		if i == len(t.points) || t.indoors[i] {
			if i > start {
				parts = append(parts, t.points[start:i])
			}
			start = i + 1
		}
	}
	return parts
}

// waitAtDoors moves each point indoors to where he went in, or first came out.
func (t track) waitAtDoors() {
	parts := t.outdoors()
	if parts == nil {
		return
	}
	door := parts[0][0]
	for i, p := range t.points {
		if t.indoors[i] {
			t.points[i] = door
		} else {
			door = p
		}
	}
}
