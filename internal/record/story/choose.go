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
			// A leader who comes to the same thing again is less news than a death.
			same := Moment{Event: trace.Event{Who: m.Who, Other: m.Other, Detail: m.Detail}, topic: m.topic}
			if m.Theme() == "decision" {
				m.Rank += 1 + 3*repeats[same]
				repeats[same]++
			}
		}
		all += len(part)
		ranked = append(ranked, crowded(best(part, n))...)
	}
	return best(ranked, n), all
}

// crowded lowers each moment's rank by a share of the number that matter more.
func crowded(part []Moment) []Moment {
	order := make([]*Moment, len(part))
	for i := range part {
		order[i] = &part[i]
	}
	slices.SortStableFunc(order, func(a, b *Moment) int { return cmp.Compare(a.Rank, b.Rank) })
	for above, m := range order {
		m.Rank += above / 2
	}
	return part
}
