package explain

import (
	"math"
	"slices"

	"picket/internal/record"
	"picket/trace"
)

// History is the time that led up to the moment asked about, sampled evenly. Every series has a value for each of Seconds.
type History struct {
	Seconds []float64 `json:"seconds"`
	// Levels has each demon that shrieked by itself at any sample.
	Levels []Series `json:"levels"`
	// Impaired and Used have the shares of each resource, unless they were always 0.
	Impaired []Series `json:"impaired"`
	Used     []Series `json:"used"`
}

// Series is one figure over time.
type Series struct {
	Name   string    `json:"name"`
	Values []float64 `json:"values"`
}

// A body changes over many minutes and a fight in seconds, so the time between samples depends on which he is taken up with.
const (
	samples        = 30
	quickInterval  = 4 * trace.StepsPerSecond
	strainInterval = 60 * trace.StepsPerSecond
)

// historyOf returns nil if he had decided nothing by the sample before the last.
func historyOf(rec *record.Recording, who, step int32, strained bool) (*History, error) {
	interval := int32(quickInterval)
	if strained {
		interval = min(max(step/samples/quickInterval, 1)*quickInterval, strainInterval)
	}
	h := &History{Levels: []Series{}, Impaired: []Series{}, Used: []Series{}}
	var steps []int32
	for at := step - min(samples-1, step/interval)*interval; at <= step; at += interval {
		steps = append(steps, at)
	}
	decisions, err := rec.DecisionsAt(who, steps)
	if err != nil {
		return nil, err
	}
	for i, d := range decisions {
		if d != nil {
			h.add(steps[i], d)
		}
	}
	if len(h.Seconds) < 2 {
		return nil, nil
	}
	return h, nil
}

func (h *History) add(step int32, d *trace.Decision) {
	h.Seconds = append(h.Seconds, record.Seconds(step))
	for _, table := range [][]Series{h.Levels, h.Impaired, h.Used} {
		for i := range table {
			table[i].Values = append(table[i].Values, 0)
		}
	}
	set := func(table *[]Series, name string, value float64) {
		if value <= 0 {
			return
		}
		i := slices.IndexFunc(*table, func(s Series) bool { return s.Name == name })
		if i < 0 {
			i, *table = len(*table), append(*table, Series{name, make([]float64, len(h.Seconds))})
		}
		(*table)[i].Values[len(h.Seconds)-1] = value
	}
	for _, demon := range d.Demons {
		if demon.Parent == "" {
			set(&h.Levels, demon.Name, demon.Level)
		}
	}
	for _, r := range d.Resources {
		set(&h.Impaired, r.Name, r.Impaired)
		set(&h.Used, r.Name, r.Used)
	}
}

func (h *History) write(p page) {
	if h == nil || len(h.Levels)+len(h.Impaired)+len(h.Used) == 0 {
		return
	}
	last, loudest := len(h.Seconds)-1, 100.0
	for _, s := range h.Levels {
		loudest = max(loudest, slices.Max(s.Values))
	}
	p.heading("From %s to %s, a mark every %s (a full mark is a level of %.0f, or all of a resource)",
		clock(h.Seconds[0]), clock(h.Seconds[last]), clock(h.Seconds[1]-h.Seconds[0]), loudest)
	for _, s := range h.Levels {
		p.line("%s\t%s\tlevel %.0f, at most %.0f", s.Name, sparkline(s.Values, loudest), s.Values[last], slices.Max(s.Values))
	}
	shares := func(table []Series, words string) {
		for _, s := range table {
			p.line("%s %s\t%s\t%.0f%%", s.Name, words, sparkline(s.Values, 1), 100*s.Values[last])
		}
	}
	shares(h.Impaired, "impaired")
	shares(h.Used, "used")
}

// sparkline keeps its dot for nothing at all, so that a faint stress shows.
func sparkline(values []float64, full float64) string {
	marks, line := []rune("·▁▂▃▄▅▆▇█"), make([]rune, len(values))
	for i, v := range values {
		line[i] = marks[min(max(int(math.Ceil(8*v/full)), 0), 8)]
	}
	return string(line)
}
