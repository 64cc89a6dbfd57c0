package debrief

import (
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// mostDrawn is about how many soldiers are drawn, and how many outside entities.
const mostDrawn = 300

// trail is where someone was at each sample. An outside entity's is only of those at which it was present.
type trail struct {
	who   int32
	poses []trace.Pose
}

func (p *page) leads(who int32) bool {
	return who == 0 || who < trace.FirstOutsider && p.Roster[who-1].Unit != p.Roster[who].Unit
}

// drawn returns everyone of a small run, and an even sample and each unit's first member of a large one.
func (p *page) drawn() (trails []trail) {
	for who := range int32(len(p.Roster)) {
		if int(who)%(len(p.Roster)/mostDrawn+1) == 0 || p.leads(who) && len(p.Outcome.Units) <= mostDrawn {
			trails = append(trails, trail{who: who})
		}
	}
	for i := 0; i < len(p.Outsiders); i += len(p.Outsiders)/mostDrawn + 1 {
		trails = append(trails, trail{who: trace.FirstOutsider + int32(i)})
	}
	return trails
}

// sampledSteps are at even times over the run, and between each key moment and the next.
// The action of a long run may all be in a few minutes of it.
func (p *page) sampledSteps(last int32) (steps []int32) {
	spread := func(from, to int32, count int64) {
		for i := range count + 1 {
			steps = append(steps, from+int32(int64(to-from)*i/count))
		}
	}
	spread(0, last, 200)
	before := int32(0)
	for _, m := range p.Moments {
		spread(before, m.Step, 50)
		before = m.Step
	}
	// The last of each second is enough.
	slices.Sort(steps)
	slices.Reverse(steps)
	steps = slices.CompactFunc(steps, func(a, b int32) bool { return a/trace.StepsPerSecond == b/trace.StepsPerSecond })
	slices.Reverse(steps)
	return steps
}

// follow returns the trails of those who are drawn. None is empty.
func (p *page) follow(rec *record.Recording) ([]trail, error) {
	trails, outside := p.drawn(), map[int32]*trail{}
	for i, t := range trails {
		if t.who >= trace.FirstOutsider {
			outside[t.who] = &trails[i]
		}
	}
	for _, step := range p.sampledSteps(rec.LastStep()) {
		poses, err := rec.Poses(step)
		if err != nil {
			return nil, err
		}
		for i, t := range trails[:len(trails)-len(outside)] {
			trails[i].poses = append(t.poses, poses[t.who])
		}
		present, err := rec.OutsidersAt(step)
		if err != nil {
			return nil, err
		}
		for _, o := range present {
			if t := outside[o.Who]; t != nil {
				t.poses = append(t.poses, o.Pose)
			}
		}
	}
	return slices.DeleteFunc(trails, func(t trail) bool { return t.poses == nil }), nil
}
