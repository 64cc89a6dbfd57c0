package experiment

import "sync"

// shelf keeps what is costly to make, up to a total weight, and then lets the oldest go.
type shelf[K comparable, V any] struct {
	room int

	lock   sync.Mutex
	items  map[K]func() (V, error)
	order  []weighed[K]
	weight int
}

type weighed[K any] struct {
	key    K
	weight int
}

// get returns the item with a key. Only one caller makes it, while any others wait.
func (s *shelf[K, V]) get(key K, weight int, create func() (V, error)) (V, error) {
	s.lock.Lock()
	item := s.items[key]
	if item == nil {
		// The last stays too, since the runs of one point overlap with those of the next.
		for s.weight += weight; s.weight > s.room && len(s.order) > 1; s.order = s.order[1:] {
			s.weight -= s.order[0].weight
			delete(s.items, s.order[0].key)
		}
		if s.items == nil {
			s.items = map[K]func() (V, error){}
		}
		item = sync.OnceValues(create)
		s.items[key], s.order = item, append(s.order, weighed[K]{key, weight})
	}
	s.lock.Unlock()
	return item()
}
