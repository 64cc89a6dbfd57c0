package record

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"picket/geo"
	"picket/trace"
)

// recent is what the last seeks unpacked, which the next is likely to need again. Nothing in it is ever changed.
type recent struct {
	sync.Mutex
	keyframes map[string]keyframe
	legs      map[int32][]byte
}

// CivilianPoses returns every civilian's pose at a step, in the order of Town.Residents.
// Only those who have bodies show their wounds.
func (r *Recording) CivilianPoses(step int32) ([]trace.Pose, error) {
	t := r.header.Town
	if err := r.checkStep(step); err != nil || t == nil {
		return nil, err
	}
	k, last, err := r.seek(legsTable, step)
	if err != nil {
		return nil, r.damaged(err)
	}
	s := townSeek{Recording: r, step: step, poses: make([]trace.Pose, len(t.Residents)), placed: make([]bool, len(t.Residents))}
	// Those who were at no site at the keyframe are placed by the block that then held their latest leg.
	wanted := make([]bool, k.block+1)
	for who, code := range k.resting {
		if code == seeLeg && within(k.latest[who], wanted) {
			wanted[k.latest[who]] = true
		}
	}
	var numbers []int32
	for block := last; block > 0; block-- {
		if block > k.block || wanted[block] {
			numbers = append(numbers, block)
		}
	}
	blocks, err := r.legBlocks(numbers)
	for _, block := range numbers {
		if err == nil {
			err = s.placeFrom(blocks[block], func(who int32) bool { return block > k.block || k.resting[who] == seeLeg })
		}
	}
	for who := range int32(len(s.poses)) {
		if site := k.siteOf(t, who); !s.placed[who] && within(site, t.Sites) {
			s.poses[who] = trace.Pose{At: t.Sites[site].Standing(who), Facing: geo.North}
		}
	}
	return s.poses, r.damaged(err)
}

// legBlocks returns some blocks, unpacked. A long walk's may be a thousand back, so it fetches them in one query.
func (r *Recording) legBlocks(numbers []int32) (map[int32][]byte, error) {
	r.recent.Lock()
	defer r.recent.Unlock()
	blocks, missing := make(map[int32][]byte, len(numbers)), []int32{}
	for _, n := range numbers {
		if data, held := r.recent.legs[n]; held {
			blocks[n] = data
		} else {
			missing = append(missing, n)
		}
	}
	slices.Sort(missing)
	list, _ := json.Marshal(missing) // integers always marshal
	type row struct {
		block int32
		data  []byte
	}
	rows, err := selectAll(r.db, func(b *row) []any { return []any{&b.block, &b.data} },
		"SELECT block, data FROM json_each(?) CROSS JOIN legs ON block = value", string(list))
	for i := 0; i < len(rows) && err == nil; i++ {
		blocks[rows[i].block], err = unpack(rows[i].data)
	}
	if err == nil && len(rows) < len(missing) {
		err = fmt.Errorf("%d blocks of its legs are missing", len(missing)-len(rows))
	}
	if err == nil {
		r.recent.legs = blocks
	}
	return blocks, err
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
	// legs and path are room that each block and each leg reuse.
	legs []storedLeg
	path []int32
}

func (s *townSeek) placeFrom(block []byte, wanted func(who int32) bool) (err error) {
	s.legs, err = legsOf(s.header.Town, block, s.legs[:0])
	for i := len(s.legs) - 1; i >= 0 && err == nil; i-- {
		l := &s.legs[i]
		if l.Step > s.step || s.placed[l.Who] || !wanted(l.Who) {
			continue
		}
		if l.Arrives > s.step || l.To < 0 {
			// The margin is far more than the rounding of a path's length.
			const margin = 1
			metres := wholePath
			if l.Arrives > s.step {
				metres = float64(Seconds(s.step-l.Step)*float64(l.Speed)) + margin
			}
			if err = s.unfold(l, s.path, metres); l.Path != nil {
				s.path = l.Path
			}
		}
		s.poses[l.Who], s.placed[l.Who] = l.Pose(s.header.Town, s.step), true
	}
	return err
}
