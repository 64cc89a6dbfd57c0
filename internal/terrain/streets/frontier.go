package streets

import "picket/internal/terrain/nav"

// frontier is the state of a search over junctions, which is cheap to clear.
type frontier struct {
	queue   nav.Queue
	cost    []int32
	touched []int32
}

func newFrontier(junctions int) frontier {
	f := frontier{cost: make([]int32, junctions)}
	for j := range f.cost {
		f.cost[j] = unreached
	}
	return f
}

// lower reports whether cost is the least so far at which a junction is reached, and if so keeps it.
func (f *frontier) lower(j, cost int32) bool {
	if cost >= f.cost[j] {
		return false
	}
	if f.cost[j] == unreached {
		f.touched = append(f.touched, j)
	}
	f.cost[j] = cost
	return true
}

func (f *frontier) clear() {
	for _, j := range f.touched {
		f.cost[j] = unreached
	}
	f.touched, f.queue = f.touched[:0], f.queue[:0]
}
