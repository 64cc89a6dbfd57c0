package picture

import "picket/trace"

const (
	// readingsInAll is shared among the units that have fought, each of which gets from fewestReadings to mostReadings.
	readingsInAll, fewestReadings, mostReadings = 64_000, 16, 2048
	// readingsPerNotch is how much less room the notches get.
	readingsPerNotch = 4
	// Readings further apart than breakSteps are not joined, and rounds closer than it are one barrage.
	breakSteps = 5 * trace.StepsPerSecond
)

// journal is the readings of one unit's commanders, and what happened to them meanwhile.
type journal struct {
	unit     *group
	readings thinned[reading]
	notches  thinned[notch]
	// latest is the last reading, and decided the one at the last choice of a course.
	latest  reading
	decided *reading
	// shelled is when a mortar round of each side last concerned the unit.
	shelled map[*group]int32
}

type reading struct {
	trace.Reading
	step int32
	// spell counts the breaks before it, which the spacing of thinned readings would not show.
	spell int32
}

// notch is an event on a journal's time axis.
type notch struct {
	kind        trace.EventKind
	detail      string
	step, until int32
	who         int32
	awareness   trace.Point
}

// journals holds a journal for each unit that has fought.
type journals struct {
	all   []*journal
	limit int
}

// open returns a unit's journal. The more there are, the less each may hold.
func (js *journals) open(unit *group) *journal {
	if unit.journal != nil {
		return unit.journal
	}
	if js.limit > fewestReadings && (len(js.all)+1)*js.limit > readingsInAll {
		js.limit /= 2
		for _, j := range js.all {
			j.fit(js.limit)
		}
	}
	unit.journal = &journal{unit: unit, readings: thinned[reading]{every: 1}, notches: thinned[notch]{every: 1}}
	unit.journal.fit(js.limit)
	js.all = append(js.all, unit.journal)
	return unit.journal
}

func (j *journal) fit(limit int) {
	if j.unit.followed {
		limit = mostReadings
	}
	j.readings.shrink(limit)
	j.notches.shrink(limit / readingsPerNotch)
}

func (j *journal) read(step int32, r trace.Reading) {
	spell := j.latest.spell
	if step-j.latest.step > breakSteps || r.Who != j.latest.Who {
		spell++
	}
	j.latest = reading{r, step, spell}
	j.readings.offer(j.latest)
}

// noteCommand must see an event after its unit does.
func (r *Run) noteCommand(e trace.Event) {
	unit := r.cast.unitOf[e.Who]
	switch e.Kind {
	case trace.Verdict, trace.Course, trace.Rejected, trace.CallForFire, trace.Succeeded:
		if e.Who != unit.Commander {
			return
		}
		j := r.journals.open(unit)
		j.notches.offer(notch{e.Kind, e.Detail, e.Step, e.Step, e.Who, j.latest.Plane.Awareness})
		if e.Kind == trace.Course && j.readings.seen > 0 {
			j.decided = new(j.latest)
			j.decided.step = e.Step
		}
	case trace.Impact:
		const near = 40 // metres
		r.journals.open(unit).shell(e, unit.side)
		for who, p := range r.poses {
			if p.Health.Alive() && p.At.Dist2(e.To) < near*near {
				r.journals.open(r.cast.unitOf[who]).shell(e, unit.side)
			}
		}
	}
}

// shell notes a mortar round that the unit called for or came under, as a new barrage or as more of the last.
func (j *journal) shell(e trace.Event, by *group) {
	last, before := j.shelled[by]
	if j.shelled == nil {
		j.shelled = map[*group]int32{}
	}
	j.shelled[by] = e.Step
	if !before || e.Step-last > breakSteps {
		j.notches.offer(notch{kind: e.Kind, detail: by.name, step: e.Step, until: e.Step, who: e.Who})
		return
	}
	for i := range j.notches.kept {
		if n := &j.notches.kept[i]; n.kind == trace.Impact && n.detail == by.name && n.until == last {
			n.until = e.Step
		}
	}
}

// series returns the readings that were kept, and the latest.
func (j *journal) series() []reading {
	kept := j.readings.kept
	if len(kept) == 0 || kept[len(kept)-1].step == j.latest.step {
		return kept
	}
	return append(kept[:len(kept):len(kept)], j.latest)
}
