package picture

import (
	"slices"

	"picket/geo"
	"picket/trace"
)

// The tasks that the map shows.
const (
	supportTask = "support"
	assaultTask = "assault"
)

const (
	maxTasks      = 48
	maxTaskPoints = 256
)

// task is a base of fire or a flanking move, as the element's leader carried it out.
type task struct {
	// Event is the assignment, and leader whoever now leads the element.
	trace.Event
	leader int32
	unit   *group
	// senior is set if the unit's commander gave it.
	senior, over bool
	// at is where the leader last was while he had the task.
	at  geo.Vec
	way thinned[geo.Vec]
}

// noteTask must see an event after its unit does.
func (r *Run) noteTask(e trace.Event) {
	if e.Kind != trace.Assigned && e.Kind != trace.Succeeded && e.Kind != trace.Mission {
		return
	}
	unit := r.cast.unitOf[e.Who]
	standing := slices.IndexFunc(r.tasks, func(t *task) bool { return !t.over && (t.Other == e.Other || t.leader == e.Other) })
	switch {
	case e.Kind == trace.Mission:
		for _, t := range r.tasks {
			t.over = t.over || t.unit == unit
		}
	case !r.cast.has(e.Other):
	case e.Kind == trace.Succeeded:
		r.successors[e.Other] = e.Who
		if standing >= 0 {
			r.tasks[standing].leader = e.Who
		}
	case standing >= 0 && r.tasks[standing].Detail == e.Detail:
		r.tasks[standing].To = e.To
	default:
		if standing >= 0 {
			r.tasks[standing].over = true
		}
		if e.Detail == supportTask || e.Detail == assaultTask {
			r.addTask(e, unit)
		}
	}
}

func (r *Run) addTask(e trace.Event, unit *group) {
	t := &task{Event: e, leader: e.Other, unit: unit, senior: e.Who == unit.Commander}
	if successor, known := r.successors[e.Other]; known && !r.poses[e.Other].Health.Alive() {
		t.leader = successor
	}
	t.at = r.poses[t.leader].At
	t.way = thinned[geo.Vec]{every: 5, limit: maxTaskPoints}
	if r.tasks = append(r.tasks, t); len(r.tasks) > maxTasks {
		oldest := max(slices.IndexFunc(r.tasks, func(t *task) bool { return !t.senior }), 0)
		r.tasks = slices.Delete(r.tasks, oldest, oldest+1)
	}
}

// followTasks extends each task by a step.
func (r *Run) followTasks() {
	const arrived = 6 // metres
	for _, t := range r.tasks {
		if t.over {
			continue
		}
		t.at = r.poses[t.leader].At
		t.way.offer(t.at)
		if t.Detail == assaultTask {
			t.over = t.at.Dist(t.To) < arrived
			r.fight = r.fight.Extend(t.at)
		}
	}
}

// shownTasks leaves out what junior commanders assigned, where their own commander had a plan.
func (r *Run) shownTasks() []*task {
	return slices.DeleteFunc(slices.Clone(r.tasks), func(t *task) bool {
		return !t.senior && slices.ContainsFunc(r.tasks, func(other *task) bool { return other.senior && other.unit == t.unit })
	})
}
