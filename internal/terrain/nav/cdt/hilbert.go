package cdt

import "math/bits"

// HilbertOrder returns the indexes of the points in the order in which a
// Hilbert curve visits them, so that neighbours in the list are near each other.
func HilbertOrder(points []Point) []int32 {
	var extent int32
	for _, p := range points {
		extent |= p.X | p.Y
	}
	shift := max(bits.Len32(uint32(extent))-16, 0)
	keys, spare := make([]uint64, len(points)), make([]uint64, len(points))
	for i, p := range points {
		keys[i] = uint64(hilbert(p.X>>shift, p.Y>>shift))<<32 | uint64(i)
	}
	// A radix sort, because a comparison sort would be a tenth of a city's build time.
	for digit := 32; digit < 64; digit += 8 {
		var starts [257]int32
		for _, key := range keys {
			starts[key>>digit&255+1]++
		}
		for i := range 256 {
			starts[i+1] += starts[i]
		}
		for _, key := range keys {
			spare[starts[key>>digit&255]] = key
			starts[key>>digit&255]++
		}
		keys, spare = spare, keys
	}
	order := make([]int32, len(points))
	for i, key := range keys {
		order[i] = int32(uint32(key))
	}
	return order
}

// hilbert returns how far along the curve a point with 16-bit coordinates lies.
func hilbert(x, y int32) uint32 {
	var along uint32
	for bit := 15; bit >= 0; bit-- {
		east, north := x>>bit&1, y>>bit&1
		along = along<<2 | uint32(3*east^north)
		south := north - 1 // all ones in the two quadrants that are transposed
		swap := (x ^ y) & south
		mirror := -east & south
		x, y = x^swap^mirror, y^swap^mirror
	}
	return along
}
