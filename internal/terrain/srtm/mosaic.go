package srtm

// mosaic is several tiles seen as one grid, counted from 0 N, 0 E.
type mosaic struct {
	tiles []*tile
	// perDegree is that of the finest tile.
	perDegree int
}

// readMosaic reads those of the wanted tiles that there are files for. Of
// several files for one tile it keeps the finest.
func readMosaic(files map[corner][]string, wanted []corner) (*mosaic, error) {
	m := &mosaic{}
	for _, c := range wanted {
		var best *tile
		for _, path := range files[c.wrapped()] {
			t, err := readTile(path, c)
			if err != nil {
				return nil, err
			}
			if best == nil || t.perDegree > best.perDegree {
				best = t
			}
		}
		if best != nil {
			m.tiles, m.perDegree = append(m.tiles, best), max(m.perDegree, best.perDegree)
		}
	}
	return m, nil
}

// height returns the sample at a point of the grid, or at the nearest point that a tile covers.
func (m *mosaic) height(x, y int) float32 {
	var nearest *tile
	var col, row, distance int
	for _, t := range m.tiles {
		east, north := x-t.corner.lon*m.perDegree, y-t.corner.lat*m.perDegree
		c, r := min(max(east, 0), m.perDegree), min(max(north, 0), m.perDegree)
		if d := (east-c)*(east-c) + (north-r)*(north-r); nearest == nil || d < distance {
			nearest, col, row, distance = t, c, r, d
		}
	}
	return nearest.interpolate(col, row, m.perDegree/nearest.perDegree)
}

// interpolate returns the height at a point of a grid that is ratio times as fine as the tile.
func (t *tile) interpolate(col, row, ratio int) float32 {
	var sum float32
	for up, rowWeight := range [2]int{ratio - row%ratio, row % ratio} {
		for right, colWeight := range [2]int{ratio - col%ratio, col % ratio} {
			if weight := rowWeight * colWeight; weight > 0 {
				sum += float32(float32(weight) * t.sample(col/ratio+right, row/ratio+up))
			}
		}
	}
	return sum / float32(ratio*ratio)
}
