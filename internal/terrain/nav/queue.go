package nav

import "math"

// Queue is a binary heap of ids by priority, and among equals by id.
type Queue []uint64

// push and pop rely on the bits of a positive float sorting as the float does.
func (q *Queue) push(priority float32, id int32) { q.Push(math.Float32bits(priority), id) }

func (q *Queue) pop() (priority float32, id int32) {
	bits, id := q.Pop()
	return math.Float32frombits(bits), id
}

// Push adds an id that is not negative.
func (q *Queue) Push(priority uint32, id int32) {
	item := uint64(priority)<<32 | uint64(id)
	*q = append(*q, item)
	q.raise(len(*q)-1, item)
}

func (q *Queue) raise(i int, item uint64) {
	heap := *q
	for ; i > 0 && heap[(i-1)/2] > item; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = item
}

// Pop removes the id with the lowest priority.
func (q *Queue) Pop() (priority uint32, id int32) {
	heap, last := *q, len(*q)-1
	top, i := heap[0], 0
	for child := 1; child < last; child = 2*i + 1 {
		child += int(oneIf(heap[child+1] < heap[child]))
		heap[i], i = heap[child], child
	}
	q.raise(i, heap[last])
	*q = heap[:last]
	return uint32(top >> 32), int32(uint32(top))
}
