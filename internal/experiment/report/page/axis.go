package page

import (
	"math"

	"picket/internal/experiment/stats"
)

// Axis is a range of values with round numbers marked along it.
type Axis struct {
	low, high float64
	ticks     []tick
}

type tick struct {
	at    float64
	label string
}

// NewAxis spans some values, with a little room at each end. It ignores those that are not numbers.
func NewAxis(percent bool, values ...float64) Axis {
	low, high := math.Inf(1), math.Inf(-1)
	for _, v := range values {
		if stats.Usable(v) {
			low, high = min(low, v), max(high, v)
		}
	}
	if low > high {
		low, high = 0, 1
	}
	if high-low <= max(1e-9*math.Abs(high), 1e-100) {
		low, high = low-max(0.05, math.Abs(low)/20), high+max(0.05, math.Abs(high)/20)
	}
	const mostSteps, room = 6, 0.05
	a := Axis{low: low - room*(high-low), high: high + room*(high-low)}
	step := math.Pow10(int(math.Floor(math.Log10((a.high - a.low) / mostSteps))))
	for _, times := range []float64{2, 2.5, 2} {
		if (a.high-a.low)/step > mostSteps {
			step *= times
		}
	}
	format := FormatFor(step, 1)
	if percent {
		format = Format{Percent: true, Decimals: FormatFor(100*step, 1).Decimals}
	}
	for n := math.Ceil(a.low / step); n*step <= a.high; n++ {
		a.ticks = append(a.ticks, tick{n * step, format.Bare(n * step)})
	}
	return a
}

// Categories puts labels at 0, 1, 2 and so on.
func Categories(labels []string) Axis {
	const mostLabels, letters = 6, 42
	a, every := Axis{low: -0.5, high: float64(len(labels)) - 0.5}, (len(labels)+mostLabels-1)/mostLabels
	for i := 0; i < len(labels); i += every {
		label, fits := []rune(labels[i]), letters/min(len(labels), mostLabels)
		if len(label) > fits {
			label = append(label[:fits-1], '…')
		}
		a.ticks = append(a.ticks, tick{float64(i), string(label)})
	}
	return a
}

// place maps a value to a coordinate between from and to.
func (a Axis) place(value, from, to float64) float64 {
	return from + (to-from)*min(max((value-a.low)/(a.high-a.low), 0), 1)
}
