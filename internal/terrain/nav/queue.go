package nav

import "math"

// queue is a binary heap of corners by priority. The two are packed in one
// integer, since the bits of a positive float sort as the float does.
type queue []uint64

func (q *queue) push(priority float32, id int32) {
	item := uint64(math.Float32bits(priority))<<32 | uint64(id)
	*q = append(*q, item)
	q.raise(len(*q)-1, item)
}

func (q *queue) raise(i int, item uint64) {
	heap := *q
	for ; i > 0 && heap[(i-1)/2] > item; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = item
}

// pop removes the corner with the lowest priority.
func (q *queue) pop() (priority float32, id int32) {
	heap, last := *q, len(*q)-1
	top, i := heap[0], 0
	for child := 1; child < last; child = 2*i + 1 {
		child += int(oneIf(heap[child+1] < heap[child]))
		heap[i], i = heap[child], child
	}
	q.raise(i, heap[last])
	*q = heap[:last]
	return math.Float32frombits(uint32(top >> 32)), int32(uint32(top))
}
