package sim

import (
	"math"

	"picket/geo"
	"picket/internal/town"
	"picket/mind"
	"picket/trace"
)

// live takes the civilians through a step, and passes between them and the soldiers what each learns of the other.
func (w *World) live() {
	if w.town.Step(w.Now); w.Now%mind.Second != 0 {
		return
	}
	if w.Now%town.LookEvery == 0 && len(w.Units) > 0 {
		w.town.Notice(w.presences())
	}
	for i := range w.town.Tips {
		w.passTip(&w.town.Tips[i])
	}
	w.town.Tips = w.town.Tips[:0]
	w.changeDetail()
}

// presences returns the first living member of each fire team, and each commander. The next call reuses the list.
func (w *World) presences() []town.Presence {
	teams, last := w.scratch.teams[:0], int32(-1)
	for id := range w.soldiers() {
		if body := &w.Bodies[id]; body.Team != last && body.Health.Active() {
			shows := body.At
			if house, _ := w.roomOf(body); house != nil {
				shows = house.Entrance(body.At.Vec)
			}
			teams, last = append(teams, town.Presence{At: body.At, Shows: shows, Who: id, Unit: int(body.Unit), Side: int(body.Side)}), body.Team
		}
	}
	w.scratch.teams = teams
	return teams
}

// passTip gives a contact report to the leader of the unit that was told. An office calls the unit with a radio that is nearest to the enemy.
func (w *World) passTip(tip *town.Tip) {
	leader, least := mind.Nobody, math.Inf(1)
	for i := range w.Units {
		unit, given := &w.Units[i], &w.setup.Units[i]
		if unit.Leader == unit.End || given.Inert || given.Side != tip.Side || i != tip.Unit && (tip.Unit >= 0 || !given.Radio) {
			continue
		}
		if distance := w.Bodies[unit.Leader].At.Dist(tip.Story.At); distance < least {
			leader, least = unit.Leader, distance
		}
	}
	w.frame.Events = append(w.frame.Events, trace.Event{
		Step: w.Now, Kind: trace.Tip, Who: tip.From, Other: leader, At: tip.At, To: tip.Story.At, Detail: w.setup.Sides[tip.Side],
	})
	const mostHeard = 8
	if leader != mind.Nobody && len(w.Senses[leader].Heard) < mostHeard {
		w.Senses[leader].Heard = append(w.Senses[leader].Heard, mind.Message{From: tip.From, FromAt: geo.Spot{Vec: tip.At}, Report: mind.Contact{
			Sighting: mind.Sighting{Who: tip.Story.Who, At: tip.Story.At, Floor: tip.Story.Floor, Relation: mind.Enemy}, Source: mind.Told, When: w.Now, Threatened: mind.Never,
		}})
	}
}

// alarmTown tells the town of a unit's fire, at most every two seconds.
func (w *World) alarmTown(shooter *Body, from, to geo.Vec) {
	var quiet *mind.Tick
	if shooter.outsider() {
		quiet = &w.outsiderOf(shooter).Quiet
	} else {
		quiet = &w.Units[shooter.Unit].Quiet
	}
	if w.town != nil && w.Now >= *quiet {
		*quiet = w.Now + 2*mind.Second
		w.town.Gunfire(from, to, w.blamed(shooter))
	}
}

// blamed returns a shooter's side, or -1 if the town knows of no such side.
func (w *World) blamed(shooter *Body) int {
	if int(shooter.Side) >= len(w.setup.Sides) {
		return -1
	}
	return int(shooter.Side)
}

// Town returns what is fixed about the civilians, or nil if there are none.
func (w *World) Town() *trace.Town {
	if w.town == nil {
		return nil
	}
	return w.town.Describe()
}

// Civilians returns their present state, or nil.
func (w *World) Civilians() *town.Town { return w.town }

// Census counts the civilians, of whom there must be some.
func (w *World) Census() *trace.Census {
	var bystanders []geo.Vec
	for _, body := range w.Bodies[w.soldiers():] {
		if body.Health.Alive() && !body.outsider() {
			bystanders = append(bystanders, body.At.Vec)
		}
	}
	return w.town.Census(bystanders)
}

// observeTown completes a frame. A run has about 150 censuses, and one at least every ten minutes.
func (w *World) observeTown() {
	w.frame.Bystanders = w.frame.Bystanders[:0]
	for i := int(w.soldiers()); i < len(w.Bodies); i++ {
		if body := &w.Bodies[i]; !body.outsider() {
			w.frame.Bystanders = append(w.frame.Bystanders, trace.Bystander{Who: body.ID - w.soldiers(), Pose: body.pose()})
		}
	}
	every := min(max(w.setup.Steps/144/town.LookEvery, 1), 60) * town.LookEvery
	if w.options.Observe && w.frame.Census == nil && (w.Now%every == 0 || w.Ended) {
		w.frame.Census = w.Census()
	}
}

// townFacts adds those with bodies to what the town knows.
type townFacts struct {
	*town.Town
	world *World
}

func (f townFacts) Occupancy(at geo.Vec, radius float64) int {
	count := f.Town.Occupancy(at, radius)
	for _, body := range f.world.Bodies[f.world.soldiers():] {
		if body.Health.Alive() && !body.outsider() && body.At.Dist(at) <= radius {
			count++
		}
	}
	return count
}
