package record

import (
	"iter"

	"picket/trace"
)

// These queries know a civilian by his index in Town.Residents.

func (r *Recording) checkCivilian(who, step int32) error {
	if r.header.Town == nil || !within(who, r.header.Town.Residents) {
		return BadInput("%s has no %s", r.path, CivilianName(who))
	}
	return r.checkStep(step)
}

// ChoiceAt returns the choice that stood for a civilian at a step, or nil if he had made none.
func (r *Recording) ChoiceAt(who, step int32) (*trace.Choice, error) {
	return latestEntry(r, choicesTable, who, step, func(block []byte) (*trace.Choice, error) {
		return lastChoice(r.header.Town, block, who, step)
	})
}

// LegAt returns the leg that held for a civilian at a step. Before his first, it is a trip of no length to where he began.
func (r *Recording) LegAt(who, step int32) (Leg, error) {
	leg, err := latestEntry(r, legsTable, who, step, func(block []byte) (*Leg, error) {
		legs, err := legsOf(r.header.Town, block, nil)
		for i := len(legs) - 1; i >= 0 && err == nil; i-- {
			if l := &legs[i]; l.Who == who && l.Step <= step {
				return &l.Leg, r.unfold(l, nil, wholePath)
			}
		}
		return nil, err
	})
	switch {
	case err != nil:
		return Leg{}, err
	case leg == nil:
		return firstLeg(r.header.Town, who), nil
	}
	return *leg, nil
}

// Legs yields every leg in order of time, starting with one for where each civilian began.
func (r *Recording) Legs() iter.Seq2[Leg, error] {
	return func(yield func(Leg, error) bool) {
		t := r.header.Town
		if t == nil || r.last < 0 {
			return
		}
		for who := range int32(len(t.Residents)) {
			if !yield(firstLeg(t, who), nil) {
				return
			}
		}
		_, last, err := r.seek(legsTable, r.last)
		for block := int32(1); block <= last && err == nil; block++ {
			var legs []storedLeg
			legs, err = r.legsIn(block)
			for i := 0; err == nil && i < len(legs) && legs[i].Step <= r.last; i++ {
				if err = r.unfold(&legs[i], nil, wholePath); err == nil && !yield(legs[i].Leg, nil) {
					return
				}
			}
		}
		if err != nil {
			yield(Leg{}, r.damaged(err))
		}
	}
}

func (r *Recording) legsIn(block int32) ([]storedLeg, error) {
	data, err := r.block(legsTable, block)
	if err != nil {
		return nil, err
	}
	return legsOf(r.header.Town, data, nil)
}

// unfold fills in a leg's path as far as so many metres, in room if that is large enough.
func (r *Recording) unfold(l *storedLeg, room []int32, metres float64) error {
	if len(l.turns) == 0 {
		return nil
	}
	ls, err := r.links()
	if err == nil {
		l.Path, err = ls.follow(room[:0], l.turns, metres)
	}
	return err
}

func (r *Recording) readLinks() (*linkIndex, error) {
	ls := make(links, len(r.header.Town.Points))
	blocks, err := selectAll(r.db, func(b *[]byte) []any { return []any{b} }, "SELECT data FROM links ORDER BY id")
	for i := 0; i < len(blocks) && err == nil; i++ {
		if blocks[i], err = unpack(blocks[i]); err == nil {
			err = ls.add(blocks[i])
		}
	}
	return ls.index(r.header.Town.Points), err
}

// Censuses returns the counts of civilians, in order of time.
func (r *Recording) Censuses() ([]Census, error) {
	blocks, err := selectAll(r.db, func(b *[]byte) []any { return []any{b} }, "SELECT data FROM censuses WHERE step <= ? ORDER BY step", r.last)
	all := make([]Census, len(blocks))
	for i := 0; i < len(blocks) && err == nil; i++ {
		err = decode(blocks[i], &all[i], codeCensus)
	}
	return all, r.damaged(err)
}

// PoseOf returns the pose at a step of a person, who may be a civilian, by the index that events give him.
func (r *Recording) PoseOf(person, step int32) (trace.Pose, error) {
	if person >= trace.FirstOutsider {
		return r.outsiderPose(person, step)
	}
	if !within(person, r.header.Roster) {
		leg, err := r.LegAt(person-int32(len(r.header.Roster)), step)
		if err != nil {
			return trace.Pose{}, err
		}
		return leg.Pose(r.header.Town, step), nil
	}
	poses, err := r.Poses(step)
	if err != nil {
		return trace.Pose{}, err
	}
	return poses[person], nil
}
