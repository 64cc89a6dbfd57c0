package latin

// swap exchanges the values of two points in one column.
type swap struct{ column, a, b int }

// pick returns a swap that changes something, if it can find one.
func (d *design) pick() (s swap, ok bool) {
	bits, points := d.random.Uint64(), uint64(len(d.scores))
	s = swap{int(bits >> 48 * uint64(len(d.columns)) >> 16), int(bits >> 24 & 0xffffff * points >> 24), int(bits & 0xffffff * points >> 24)}
	return s, d.scores[s.a][s.column] != d.scores[s.b][s.column]
}

// correlationCost is the change in the sum of the correlations' fourth powers, which weighs most on the largest.
func (d *design) correlationCost(s swap) (cost float64) {
	a, b := d.scores[s.a], d.scores[s.b]
	step := b[s.column] - a[s.column]
	for g, before := range d.correlations[s.column] {
		if g != s.column {
			after := before + float64(step*(a[g]-b[g]))
			before, after = before*before, after*after
			cost += float64(after*after) - float64(before*before)
		}
	}
	return cost
}

func (d *design) apply(s swap) {
	f, a, b := s.column, d.scores[s.a], d.scores[s.b]
	for g := range d.columns {
		if g != f {
			d.correlations[f][g] += float64((b[f] - a[f]) * (a[g] - b[g]))
			d.correlations[g][f] = d.correlations[f][g]
		}
	}
	values := d.columns[f].Values
	a[f], b[f], values[s.a], values[s.b] = b[f], a[f], values[s.b], values[s.a]
}

// stages is the number of steps in which a search is tightened.
const stages = 40

// decorrelate lowers the correlations. It starts by taking swaps that are a little worse, to get out of dead ends.
func (d *design) decorrelate() {
	points, factors := len(d.scores), len(d.columns)
	trials := min(effort/factors, 3000*points*factors) / stages
	// Going lower than this gains nothing, and undoes the spreading.
	negligible := min(max(0.5/float64(points), 0.004), 0.9*goodEnough)
	for stage := 0; stage < stages && d.largest() > negligible; stage++ {
		square := float64(d.largest() * d.largest())
		slack := float64(square*square) * float64(stages*4/5-min(stage, stages*4/5)) / stages
		for trial := 1; trial <= trials; trial++ {
			if s, ok := d.pick(); ok && d.correlationCost(s) < slack {
				d.apply(s)
			}
			if trial%(factors*factors) == 0 && d.largest() <= negligible {
				return
			}
		}
	}
}

// spread pushes the points apart: it lowers the sum, over pairs, of one over their squared distance.
func (d *design) spread() {
	points, factors := len(d.scores), len(d.columns)
	distances := grid(points, points)
	for a := range distances {
		for b := range distances {
			distances[a][b] = 0.01 * float64(factors) / float64(points) // so that two points may coincide
			for f := range factors {
				distances[a][b] += d.gap(f, a, b)
			}
		}
	}
	// A typical squared distance is 2*factors/points, which makes this sum about 1.
	scale := 4 * float64(factors) / float64(points*points*points)
	trials, weight := min(effort/4/(points+factors), 300*points*factors)/stages, 0.05
	changes := make([]float64, points)
	for range stages {
		for range trials {
			s, ok := d.pick()
			if !ok {
				continue
			}
			crowding, a, b := 0.0, distances[s.a], distances[s.b]
			for other := range changes {
				if changes[other] = 0; other != s.a && other != s.b {
					change := d.gap(s.column, s.b, other) - d.gap(s.column, s.a, other)
					changes[other] = change
					crowding += change/float64(b[other]*(b[other]-change)) - change/float64(a[other]*(a[other]+change))
				}
			}
			if float64(scale*crowding)+float64(weight*d.correlationCost(s)) < 0 {
				d.apply(s)
				for other, change := range changes {
					a[other], b[other] = a[other]+change, b[other]-change
					distances[other][s.a], distances[other][s.b] = a[other], b[other]
				}
			}
		}
		weight *= 1.5
	}
}

// gap is one column's part in the squared distance between two points.
func (d *design) gap(column, a, b int) float64 {
	difference := d.scores[a][column] - d.scores[b][column]
	if difference != 0 && d.columns[column].Unordered {
		return 4 / float64(len(d.scores))
	}
	return float64(difference * difference)
}
