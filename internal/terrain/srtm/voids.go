package srtm

import "picket/internal/terrain/plan"

// fillVoids fills voids from their rims inward, each sample with the mean of
// its known neighbours. It reports false if there is nothing to fill them from.
func fillVoids(h *plan.Heights) bool {
	queued := make([]bool, len(h.Metres))
	var rim []int
	for i, height := range h.Metres {
		if isVoid(height) && !isVoid(meanAround(h, i)) {
			rim, queued[i] = append(rim, i), true
		}
	}
	for len(rim) > 0 {
		// A whole rim is worked out before any of it is stored, so that no direction is favoured.
		means := make([]float32, len(rim))
		for k, i := range rim {
			means[k] = meanAround(h, i)
		}
		var next []int
		for k, i := range rim {
			h.Metres[i] = means[k]
			eachNeighbour(h, i, func(n int) {
				if isVoid(h.Metres[n]) && !queued[n] {
					next, queued[n] = append(next, n), true
				}
			})
		}
		rim = next
	}
	return !isVoid(h.Metres[0])
}

// meanAround returns the mean of a sample's known neighbours, or a void.
func meanAround(h *plan.Heights, i int) float32 {
	var sum, count float32
	eachNeighbour(h, i, func(n int) {
		if !isVoid(h.Metres[n]) {
			sum, count = sum+h.Metres[n], count+1
		}
	})
	if count == 0 {
		return void
	}
	return sum / count
}

// eachNeighbour visits a sample and the up to eight around it.
func eachNeighbour(h *plan.Heights, i int, visit func(int)) {
	col, row := i%h.Cols, i/h.Cols
	for r := max(row-1, 0); r <= min(row+1, h.Rows-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, h.Cols-1); c++ {
			visit(r*h.Cols + c)
		}
	}
}
