package link

import (
	"encoding/json"
	"slices"
	"sort"

	"picket"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

// recentSteps is how long fire and speech stay in a view.
const recentSteps = 3 * trace.StepsPerSecond

var lastingKinds = []trace.EventKind{trace.Door, trace.Smoke, trace.Hazard, trace.Repair, trace.Tasked, trace.Mission}

// chronicle is what a view needs of the past. Doors, smoke, hazards and missions are drawn from it, so that a live run and its
// recording look the same. Its lists are only added to, so a copy of it may be read while the run goes on.
type chronicle struct {
	lasting []record.LevelEvent
	// recent holds at least the events of a live run's last recentSteps.
	recent []trace.Event
	// given holds the orders and incidents that came as commands, which say more than their events do.
	given []setup.Event
}

func (c *chronicle) add(r *Run, events []trace.Event) {
	for len(c.recent) > 0 && c.recent[0].Step <= r.step-recentSteps {
		c.recent = c.recent[1:]
	}
	c.recent = append(c.recent, events...)
	for _, e := range events {
		if !slices.Contains(lastingKinds, e.Kind) {
			continue
		}
		kept := record.LevelEvent{Event: e}
		if e.Kind == trace.Door && int(e.Who) < len(r.Header.Roster) {
			if floor := internals.World(r.sim).Bodies[e.Who].At.Floor; floor != 0 {
				kept.Level = internals.Setup(r.Scenario).Map.Interior(mind.BuildingOf(floor)).Storeys[mind.StoreyOf(floor)].Level
			}
		}
		c.lasting = append(c.lasting, kept)
	}
}

func (c *chronicle) addCommand(r *Run, step int32, command *picket.Command) {
	if r.Scenario == nil {
		return
	}
	s := internals.Setup(r.Scenario)
	keep := func(event setup.Event, err error) {
		if event.Step = step; err == nil {
			c.given = append(c.given, event)
		}
	}
	if command.Mission != "" {
		keep(s.Order(command.Unit, command.Mission))
	}
	if command.Event != "" {
		keep(s.Inject(command.Event))
	}
}

func (c *chronicle) read(r *Run, recording *record.Recording) (err error) {
	if c.lasting, err = recording.EventsOfKinds(lastingKinds...); err != nil {
		return err
	}
	commands, err := recording.Commands()
	for _, recorded := range commands {
		var command picket.Command
		if (recorded.Kind == "order" || recorded.Kind == "inject") && json.Unmarshal([]byte(recorded.Body), &command) == nil {
			c.addCommand(r, recorded.Step, &command)
		}
	}
	return err
}

// upTo returns the chronicle as it stood at a step. Adding to the result leaves c as it is.
func (c *chronicle) upTo(step int32) chronicle {
	lasting := sort.Search(len(c.lasting), func(i int) bool { return c.lasting[i].Step > step })
	given := sort.Search(len(c.given), func(i int) bool { return c.given[i].Step >= step })
	return chronicle{lasting: slices.Clip(c.lasting[:lasting]), given: slices.Clip(c.given[:given])}
}

// cause returns the latest command, or else an event of the scenario, that fits an event which happened at a step.
func (c *chronicle) cause(s *setup.Setup, step int32, fits func(*setup.Event) bool) *setup.Event {
	var found *setup.Event
	for _, events := range [][]setup.Event{s.Events, c.given} {
		for i := range events {
			if e := &events[i]; e.Step <= step && (found == nil || e.Step >= found.Step) && fits(e) {
				found = e
			}
		}
	}
	return found
}
