package pandemonium

import (
	"slices"

	"picket/trace"
)

// log keeps the data of one cycle, for those who ask why.
type log struct {
	demons    []demonLog
	resources [MaxResources]resourceLog
}

type demonLog struct {
	terms          []trace.Term
	note, parent   string
	acted, lacking bool
	performance    float64
	lacked         Resource
	takenBy        uint8
}

type resourceLog struct {
	impaired, used float64
	// most is the largest single drain so far, and by the demon that made it.
	most float64
	by   uint8
}

func (l *log) reset(demons int) {
	l.demons = slices.Grow(l.demons[:0], demons)[:demons]
	for i := range l.demons {
		l.demons[i] = demonLog{terms: l.demons[i].terms[:0]}
	}
	l.resources = [MaxResources]resourceLog{}
}

func (l *log) lack(demon uint8, resource Resource) {
	d := &l.demons[demon]
	d.lacking, d.lacked, d.takenBy = true, resource, l.resources[resource].by
}

func (l *log) drain(demon uint8, resource Resource, amount float64, impairs bool) {
	r := &l.resources[resource]
	if impairs {
		r.impaired += amount
	} else {
		r.used += amount
	}
	if amount > r.most {
		r.most, r.by = amount, demon
	}
}

// KeepReasons makes later cycles keep the data that Explain returns. It changes no outcome.
func (t *Turn) KeepReasons() { t.log = &log{} }

// Term notes a figure from which the present demon worked out its level or its action.
func (t *Turn) Term(name string, value float64) {
	if t.log != nil {
		t.log.demons[t.demon].terms = append(t.log.demons[t.demon].terms, trace.Term{Name: name, Value: value})
	}
}

// Note gives the present demon's own word for what it is doing or why it holds back.
func (t *Turn) Note(note string) {
	if t.log != nil {
		t.log.demons[t.demon].note = note
	}
}

// Outcome is who acted in a cycle and what each said of it. The zero value matches no cycle.
type Outcome struct {
	acted []bool
	notes []string
}

// Changed reports whether the cycle just run differs from o, and brings o up to date. It needs KeepReasons.
func (t *Turn) Changed(o *Outcome) bool {
	changed := o.notes == nil || len(o.notes) != len(t.log.demons)
	if changed {
		o.acted, o.notes = make([]bool, len(t.log.demons)), make([]string, len(t.log.demons))
	}
	for i := range t.log.demons {
		if d := &t.log.demons[i]; d.acted != o.acted[i] || d.note != o.notes[i] {
			o.acted[i], o.notes[i], changed = d.acted, d.note, true
		}
	}
	return changed
}

// Explain returns the cycle just run, loudest demon first. It needs KeepReasons.
func (t *Turn) Explain() ([]trace.Demon, []trace.Resource) {
	demons, count := make([]trace.Demon, 0, len(t.cast.names)), 0
	for i := range t.log.demons {
		count += len(t.log.demons[i].terms)
	}
	terms := make([]trace.Term, 0, count)
	add := func(i uint8, level float64) {
		d, first := &t.log.demons[i], len(terms)
		demon := trace.Demon{
			Name: t.cast.names[i], Level: level, Parent: d.parent, WokenBy: t.cast.parents[i],
			Acted: d.acted, Performance: d.performance, Note: d.note,
		}
		if terms = append(terms, d.terms...); len(d.terms) > 0 {
			demon.Terms = slices.Clip(terms[first:])
		}
		if d.lacking {
			demon.Lacked, demon.TakenBy = t.cast.resources[d.lacked], t.cast.names[d.takenBy]
		}
		demons = append(demons, demon)
	}
	for _, entry := range t.queue[:t.entered] {
		add(entry.demon, entry.level)
	}
	for i := range uint8(len(t.cast.names)) {
		if t.inQueue>>i&1 == 0 {
			add(i, 0)
		}
	}

	resources := make([]trace.Resource, len(t.cast.resources))
	for i, name := range t.cast.resources {
		resources[i] = trace.Resource{Name: name, Impaired: t.log.resources[i].impaired, Used: t.log.resources[i].used}
	}
	return demons, resources
}
