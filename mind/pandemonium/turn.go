package pandemonium

// Turn is a demon's handle on the cycle in progress. One goroutine reuses one
// Turn for all of its people.
type Turn struct {
	cast *cast
	last Memory
	left [MaxResources]float64

	demon       uint8
	level       float64
	performance float64
	// scarcest is the resource that holds performance under 1.
	scarcest Resource

	inQueue       uint64
	entered, next int
	queue         [MaxDemons]entry

	log *log
}

type entry struct {
	level float64
	demon uint8
}

func (t *Turn) reset(c *cast, last Memory) {
	t.cast, t.last = c, last
	t.left = [MaxResources]float64{1, 1, 1, 1, 1, 1, 1, 1}
	t.inQueue, t.entered, t.next = 0, 0, 0
	if t.log != nil {
		t.log.reset(len(c.names))
	}
}

// enter queues a demon behind all that are at least as loud or have had their turn.
func (t *Turn) enter(demon uint8, level float64) {
	i := t.entered
	for ; i > t.next && t.queue[i-1].level < level; i-- {
		t.queue[i] = t.queue[i-1]
	}
	t.queue[i] = entry{level, demon}
	t.entered++
	t.inQueue |= 1 << demon
}

func (t *Turn) afford(needs []Need) bool {
	t.performance = 1
	for _, need := range needs {
		left := t.left[need.Resource]
		if left < need.Least {
			if t.log != nil {
				t.log.lack(t.demon, need.Resource)
			}
			return false
		}
		if left < t.performance*need.Ideal {
			t.performance, t.scarcest = left/need.Ideal, need.Resource
		}
	}
	return true
}

func (t *Turn) take(needs []Need) {
	if t.log != nil {
		t.log.demons[t.demon].acted, t.log.demons[t.demon].performance = true, t.performance
		if t.performance < 1 {
			t.log.lack(t.demon, t.scarcest)
		}
	}
	for _, need := range needs {
		amount := need.Ideal
		if left := t.left[need.Resource]; left < amount {
			amount = left
		}
		t.left[need.Resource] -= amount
		if t.log != nil {
			t.log.drain(t.demon, need.Resource, amount, false)
		}
	}
}

// Level returns the present demon's shrieking level, in Impair and Act.
func (t *Turn) Level() float64 { return t.level }

// Performance returns, in Act, the smallest share of an ideal need that was met.
func (t *Turn) Performance() float64 { return t.performance }

// Continuing reports whether the present demon also acted in the last cycle.
func (t *Turn) Continuing() bool { return t.last.Acted>>t.demon&1 != 0 }

// Impair takes away a share, from 0 to 1, of what is left of a resource, for nothing in return.
func (t *Turn) Impair(resource Resource, share float64) {
	if !(share > 0) {
		return
	}
	amount := t.left[resource]
	if share < 1 {
		amount = float64(amount * share)
	}
	t.left[resource] -= amount
	if t.log != nil {
		t.log.drain(t.demon, resource, amount, true)
	}
}

// Wake gives a child its parent's level for this cycle. The child must still win its own resources.
func (t *Turn) Wake(child string) { t.WakeAt(child, t.level) }

// WakeAt is Wake at another level. A child that is already awake keeps the level that it has.
func (t *Turn) WakeAt(child string, level float64) {
	index := t.child(child)
	if t.inQueue>>index&1 != 0 || !(level > 0) {
		return
	}
	t.enter(index, level)
	if t.log != nil {
		t.log.demons[index].parent = t.cast.names[t.demon]
	}
}

// Progress returns what a child reported in the last cycle.
func (t *Turn) Progress(child string) Progress {
	index := t.child(child)
	return Progress(t.last.Acted>>index&1 + t.last.Done>>index&1)
}

func (t *Turn) child(name string) uint8 {
	for _, c := range t.cast.children[t.demon] {
		if c.name == name {
			return c.index
		}
	}
	panic("pandemonium: " + name + " is not among the Children of " + t.cast.names[t.demon])
}

// Explaining reports whether terms and notes are being kept, so that a demon need not work out one that is costly.
func (t *Turn) Explaining() bool { return t.log != nil }
