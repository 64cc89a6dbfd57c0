package report

import (
	"errors"
	"fmt"
	"math"

	"picket/internal/experiment/stats"
)

// index is what one pass over the runs tells, without keeping their values.
type index struct {
	// point and replication place each run, counting from 0. numbers gives each replication's own number.
	point, replication []int32
	numbers            []int
	columns            []column
	failures           []*failure
	failed             int
}

// column describes one measure.
type column struct {
	values          int
	least, greatest float64
	// digest is the same for two measures that are equal in every run.
	digest uint64
}

// failure is the runs that ended with one error.
type failure struct {
	Error string
	Runs  int
	First run
}

// run names one run, as the results do.
type run struct{ Point, Replication int }

func readIndex(study Study) (*index, error) {
	x := &index{columns: make([]column, len(study.Measures))}
	points, replications, failures := map[int]int32{}, map[int]int32{}, map[string]*failure{}
	for i, p := range study.Points {
		if points[p.Number] = int32(i); len(p.Values) != len(study.Factors) {
			return nil, fmt.Errorf("point %d has %d values for %d factors", p.Number, len(p.Values), len(study.Factors))
		}
	}
	for r, err := range study.Runs {
		if err != nil {
			return nil, err
		}
		point, known := points[r.Point]
		if !known || r.Error == "" && len(r.Values) != len(x.columns) {
			return nil, fmt.Errorf("the run of point %d, replication %d, does not fit the study", r.Point, r.Replication)
		}
		if _, seen := replications[r.Replication]; !seen {
			replications[r.Replication], x.numbers = int32(len(x.numbers)), append(x.numbers, r.Replication)
		}
		x.point, x.replication = append(x.point, point), append(x.replication, replications[r.Replication])
		if r.Error != "" {
			x.fail(r, failures)
			continue
		}
		for m, value := range r.Values {
			x.columns[m].add(value)
		}
	}
	return x, nil
}

func (x *index) fail(r Run, byError map[string]*failure) {
	const mostKinds, longest = 20, 600
	text := fmt.Sprintf("%.*s", longest, r.Error)
	if byError[text] == nil && len(x.failures) >= mostKinds {
		text = "Other errors"
	}
	if byError[text] == nil {
		byError[text] = &failure{Error: text, First: run{r.Point, r.Replication}}
		x.failures = append(x.failures, byError[text])
	}
	byError[text].Runs++
	x.failed++
}

func (c *column) add(value float64) {
	const prime = 0x9e3779b97f4a7c15
	c.digest = (c.digest ^ c.digest>>32 ^ math.Float64bits(value) + 1) * prime
	if !stats.Usable(value) {
		return
	}
	if c.values++; c.values == 1 {
		c.least, c.greatest = value, value
	}
	c.least, c.greatest = min(c.least, value), max(c.greatest, value)
}

// valuesAtOnce is how many are read in one pass over the runs.
const valuesAtOnce = 1 << 20

// eachMeasure gives some measures of every run, one measure at a time. Their values are not to be kept.
func (x *index) eachMeasure(study Study, measures []int, use func(measure int, runs stats.Runs)) error {
	runs := len(x.point)
	batch := make([][]float64, min(len(measures), max(1, valuesAtOnce/max(runs, 1))))
	for len(measures) > 0 {
		batch = batch[:min(len(batch), len(measures))]
		for i := range batch {
			batch[i] = batch[i][:0]
		}
		for r, err := range study.Runs {
			if err != nil {
				return err
			}
			for i := range batch {
				value := math.NaN()
				if r.Error == "" {
					value = r.Values[measures[i]]
				}
				batch[i] = append(batch[i], value)
			}
		}
		if len(batch[0]) != runs {
			return errors.New("the results changed while the report was being written")
		}
		for i, values := range batch {
			use(measures[i], stats.Runs{Point: x.point, Replication: x.replication, Value: values})
		}
		measures = measures[len(batch):]
	}
	return nil
}
