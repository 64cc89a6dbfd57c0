package stats

import "math"

// Runs is one measure of every run. The three slices go together.
type Runs struct {
	// Point indexes the design's points. Replication counts from 0 too, and runs with one replication had one seed.
	Point, Replication []int32
	// Value is NaN for a run that failed or has none.
	Value []float64
}

// cell is the runs at one point that have a value.
type cell struct {
	point int
	// runs indexes Runs, and values are theirs.
	runs     []int32
	values   []float64
	mean, sd float64
}

func (c *cell) n() float64 { return float64(len(c.values)) }

// sample is a measure sorted into cells. A point with no value has no cell.
type sample struct {
	Runs
	cells        []cell
	means        []float64
	replications int
	// binary is set if every value is 0 or 1.
	binary bool
	// pooled is the variance among runs at one point, on pooledDF degrees of freedom.
	pooled, pooledDF float64
	// noise is the largest difference that could come from rounding.
	noise float64
}

func newSample(points int, runs Runs) *sample {
	s, all := &sample{Runs: runs, binary: true}, make([]cell, points)
	for i, value := range runs.Value {
		if Usable(value) {
			c := &all[runs.Point[i]]
			c.runs, c.values = append(c.runs, int32(i)), append(c.values, value)
			s.replications = max(s.replications, int(runs.Replication[i])+1)
			s.binary = s.binary && (value == 0 || value == 1)
			s.noise = max(s.noise, rounding*math.Abs(value))
		}
	}
	for point, c := range all {
		if c.values != nil {
			c.point = point
			c.mean, c.sd = meanAndSD(c.values)
			s.cells, s.means = append(s.cells, c), append(s.means, c.mean)
			s.pooled, s.pooledDF = s.pooled+(c.n()-1)*c.sd*c.sd, s.pooledDF+c.n()-1
		}
	}
	s.pooled /= max(s.pooledDF, 1)
	return s
}

func (s *sample) replicated() bool { return s.pooledDF > 0 }

// byReplication returns the mean of some cells in each replication, or NaN where one of them has no run.
func (s *sample) byReplication(cells []int) []float64 {
	means, counts := make([]float64, s.replications), make([]int, s.replications)
	for _, c := range cells {
		for _, run := range s.cells[c].runs {
			means[s.Replication[run]] += s.Value[run]
			counts[s.Replication[run]]++
		}
	}
	for r := range means {
		if means[r] /= float64(len(cells)); counts[r] != len(cells) {
			means[r] = math.NaN()
		}
	}
	return means
}
