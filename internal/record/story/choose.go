package story

import (
	"cmp"
	"slices"

	"picket/trace"
)

// Best returns the n moments that matter most, in order of time, and how many there were in all.
func (s *Story) Best(n int) (chosen []Moment, all int) {
	return best(s.Moments, n), len(s.Moments) + s.passed
}

func best(moments []Moment, n int) []Moment {
	order := make([]int, len(moments))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(moments[a].Rank, moments[b].Rank) })
	order = order[:min(n, len(order))]
	slices.Sort(order)
	chosen := make([]Moment, len(order))
	for i, at := range order {
		chosen[i] = moments[at]
	}
	return chosen
}

// Between is Best for the steps from one to another. It ranks each part of that time by itself,
// so that the first fight of a long day does not crowd out the rest.
func (s *Story) Between(from, to int32, n int) (chosen []Moment, all int) {
	const parts, shortestPart = 24, 1800
	search := func(step int64) int {
		i, _ := slices.BinarySearchFunc(s.Moments, step, func(m Moment, step int64) int { return cmp.Compare(int64(m.Step), step) })
		return i
	}
	length := max((int64(to)-int64(from))/parts+1, shortestPart)
	var ranked []Moment
	repeats := map[Moment]int{}
	for start := int64(from); start <= int64(to); start += length {
		var told [topics]int
		part := slices.Clone(s.Moments[search(start):search(min(start+length, int64(to)+1))])
		for i := range part {
			m := &part[i]
			m.Rank = m.topic.rank(told[m.topic])
			told[m.topic]++
			m.Rank += m.staleness(repeats)
		}
		all += len(part)
		ranked = append(ranked, crowded(best(part, n), int((int64(to)-int64(from))/length+1))...)
	}
	return best(ranked, n), all
}

// staleness adjusts a rank for a review, where little is told of a long time. Deaths and incidents come
// first, and someone who does the same thing again is less news each time, which repeats counts.
func (m *Moment) staleness(repeats map[Moment]int) int {
	switch theme := m.Theme(); {
	case m.topic == incident:
		return -2
	case m.Kind == trace.Hit && m.Detail == trace.Dead.String():
		return -1
	case theme == "contact":
		return 1
	case theme == "decision" || theme == "building" || theme == "person":
		same := Moment{Event: trace.Event{Who: m.Who, Other: m.Other, Detail: m.Detail}, topic: m.topic}
		repeats[same]++
		return 3*repeats[same] - 1
	}
	return 0
}

// crowded lowers each moment's rank for those in its part that matter more: the more parts there are, the further.
func crowded(part []Moment, parts int) []Moment {
	order := make([]*Moment, len(part))
	for i := range part {
		order[i] = &part[i]
	}
	slices.SortStableFunc(order, func(a, b *Moment) int { return cmp.Compare(a.Rank, b.Rank) })
	for above, m := range order {
		m.Rank += above * (parts + 2) / 8
	}
	return part
}
