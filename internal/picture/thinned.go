package picture

import "slices"

// thinned keeps evenly spaced items of an endless series, from the first on.
type thinned[T any] struct {
	kept []T
	// every is the spacing, which doubles whenever there are more than limit.
	every, limit int
	seen         int
}

// due counts an item and reports whether it should be kept.
func (t *thinned[T]) due() bool {
	t.seen++
	return (t.seen-1)%t.every == 0
}

func (t *thinned[T]) keep(item T) {
	if t.kept = append(t.kept, item); len(t.kept) > t.limit {
		t.halve()
	}
}

// offer counts an item, and keeps it if it is due.
func (t *thinned[T]) offer(item T) {
	if t.due() {
		t.keep(item)
	}
}

func (t *thinned[T]) halve() {
	n := 0
	for i := 0; i < len(t.kept); i += 2 {
		t.kept[n] = t.kept[i]
		n++
	}
	t.kept = slices.Delete(t.kept, n, len(t.kept))
	t.every *= 2
}

// shrink lowers the limit and gives back the memory.
func (t *thinned[T]) shrink(limit int) {
	for t.limit = limit; len(t.kept) > limit; {
		t.halve()
	}
	t.kept = slices.Clone(t.kept)
}
