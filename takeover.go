package picket

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"picket/internal/record"
	"picket/internal/sim"
	"picket/internal/suggest"
	"picket/mind"
	"picket/trace"
)

// Intent tells someone who has been taken what to do: a Direction, which his own body and skill carry out, or else a Raw intent.
type Intent struct {
	// Who is a person, or a unit for all of its members who have been taken. Those sent to one point stand apart there.
	Who string `json:"who"`
	mind.Direction
	// Raw is what a mind would return. It stands until the next, and a FireAt that has passed means now.
	Raw *mind.Intent `json:"raw,omitempty"`
}

// Perception is all that a person who has been taken can know.
type Perception struct {
	Who string  `json:"who"`
	ID  mind.ID `json:"id"`
	// Percept holds everyone whom he has in view, and all that he has heard since it was last read.
	Percept mind.Percept `json:"percept"`
	// Contacts are his beliefs about others, from all that he has seen, heard and been told.
	Contacts []trace.Contact `json:"contacts,omitempty"`
}

// Taken names the people who have been taken over.
func (r *Simulation) Taken() (names []string) {
	for id, person := range r.Roster() {
		if r.world.Taken(mind.ID(id)) {
			names = append(names, person.Name)
		}
	}
	return names
}

// Percepts returns what the people or units named perceive, of those who have been taken; with no names, all
// of those. The next step reuses the slices in each percept.
func (r *Simulation) Percepts(names ...string) (all []Perception) {
	if len(names) == 0 {
		names = r.Taken()
	}
	for _, name := range names {
		ids, _ := r.People(name) // nobody of an unknown name has been taken
		for _, id := range ids {
			if own := &r.world.Minds[id]; r.world.Taken(id) {
				all = append(all, Perception{own.Name, id, r.world.Perceived(id), append(own.Teammates.Explain(), own.Strangers.Explain()...)})
			}
		}
	}
	return all
}

// People returns the soldiers whom names stand for, by their index in the roster. Each name is a person's or a unit's.
func (r *Simulation) People(names ...string) (ids []mind.ID, err error) {
	units := r.scenario.setup.Units
	for _, name := range names {
		unitName, member, single := strings.Cut(strings.TrimSpace(name), "/")
		index := 0
		for index < len(units) && !strings.EqualFold(units[index].Name, unitName) {
			index++
		}
		if index == len(units) {
			return nil, record.BadInput("there is no soldier or unit %q%s", name, r.nearestUnit(unitName))
		}
		first, end := r.world.Units[index].First, r.world.Units[index].End
		if single {
			place, err := strconv.Atoi(member)
			if err != nil || place < 1 || place > units[index].Size {
				return nil, record.BadInput("there is no %q: %s has members 1 to %d", name, units[index].Name, units[index].Size)
			}
			first, end = first+mind.ID(place-1), first+mind.ID(place)
		}
		for id := first; id < end; id++ {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

func (r *Simulation) nearestUnit(name string) string {
	var names []string
	for i := range r.scenario.setup.Units {
		names = append(names, r.scenario.setup.Units[i].Name)
	}
	if closest := suggest.Closest(name, names); closest != "" {
		return fmt.Sprintf("; did you mean %q?", closest)
	}
	return ""
}

// takeOver checks the parts of a command that concern taken people, and only then applies them.
func (r *Simulation) takeOver(command *Command) error {
	released, err := r.People(command.Release...)
	if err != nil {
		return err
	}
	taken, err := r.People(command.Take...)
	if err != nil {
		return err
	}
	for _, id := range taken {
		if r.world.Bodies[id].Inert {
			return record.BadInput("%s is inert, so he cannot be taken over", r.Roster()[id].Name)
		}
	}
	free := func(id mind.ID) bool {
		return !slices.Contains(taken, id) && (!r.world.Taken(id) || slices.Contains(released, id))
	}
	var steers []sim.Steer
	for i := range command.Intents {
		if steers, err = r.appendSteers(steers, &command.Intents[i], free); err != nil {
			return err
		}
	}
	for _, id := range released {
		r.world.Release(id)
	}
	for _, id := range taken {
		r.world.Take(id)
	}
	for _, steer := range steers {
		r.world.Steer(steer)
	}
	return nil
}

func (r *Simulation) appendSteers(steers []sim.Steer, intent *Intent, free func(mind.ID) bool) ([]sim.Steer, error) {
	ids, err := r.People(intent.Who)
	if err != nil {
		return nil, err
	}
	if ids = slices.DeleteFunc(ids, free); len(ids) == 0 {
		return nil, record.BadInput("%s has not been taken over", intent.Who)
	}
	for i, id := range ids {
		steer := sim.Steer{Who: id, Raw: intent.Raw, Direction: intent.Direction}
		if err := r.world.CheckSteer(&steer); err != nil {
			return nil, record.BadInput("the intent for %s: %w", intent.Who, err)
		}
		steers = append(steers, steer.Apart(i))
	}
	return steers, nil
}
