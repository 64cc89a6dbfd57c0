package record

import (
	"picket/geo"
	"picket/trace"
)

// CivilianPoses returns every civilian's pose at a step, in the order of Town.Residents.
// Only those who have bodies show their wounds.
func (r *Recording) CivilianPoses(step int32) ([]trace.Pose, error) {
	t := r.header.Town
	if err := r.checkStep(step); err != nil || t == nil {
		return nil, err
	}
	k, last, err := r.seek(legsTable, step)
	s := townSeek{r, step, make([]trace.Pose, len(t.Residents)), make([]bool, len(t.Residents))}
	for block := last; block > k.block && err == nil; block-- {
		err = s.placeFrom(block)
	}
	wanted := map[int32]bool{}
	for who := int32(0); int(who) < len(s.poses) && err == nil; who++ {
		switch site := k.siteOf(t, who); {
		case s.placed[who]:
		case within(site, t.Sites):
			s.poses[who], s.placed[who] = trace.Pose{At: t.Sites[site].Standing(who), Facing: geo.North}, true
		default:
			wanted[k.latest[who]] = true
		}
	}
	for block := min(k.block, last); block > 0 && err == nil; block-- {
		if wanted[block] {
			err = s.placeFrom(block)
		}
	}
	return s.poses, r.damaged(err)
}

// siteOf returns the site at which a civilian was resting, or -1.
func (k *keyframe) siteOf(t *trace.Town, who int32) int32 {
	switch r := &t.Residents[who]; {
	case k.resting == nil:
		return r.Start
	case k.resting[who] == seeLeg:
		return -1
	case k.resting[who] == atHome:
		return r.Home
	case k.resting[who] == atWork:
		return r.Work
	}
	return k.resting[who] - atSite
}

// townSeek places civilians by going back through their legs.
type townSeek struct {
	*Recording
	step   int32
	poses  []trace.Pose
	placed []bool
}

func (s *townSeek) placeFrom(block int32) error {
	legs, err := s.legsIn(block)
	room := make([]int32, 1024)
	for i := len(legs) - 1; i >= 0 && err == nil; i-- {
		l := &legs[i]
		if l.Step > s.step || s.placed[l.Who] {
			continue
		}
		if l.Arrives > s.step || l.To < 0 {
			err = s.unfold(l, room)
		}
		s.poses[l.Who], s.placed[l.Who] = l.Pose(s.header.Town, s.step), true
	}
	return err
}
