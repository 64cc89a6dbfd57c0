package review

import (
	"encoding/json"
	"slices"

	"picket/internal/record/story"
	"picket/trace"
)

// Outcome is how a run stands at its last recorded step.
type Outcome struct {
	Name string `json:"name"`
	Step int32  `json:"step"`
	// Digest is absent until the run has finished.
	Digest string        `json:"digest,omitempty"`
	Sides  []SideOutcome `json:"sides,omitempty"`
	Units  []UnitOutcome `json:"units,omitempty"`
	// Town is absent without civilians.
	Town *TownOutcome `json:"town,omitempty"`
	// Commands are those from outside the scenario, without the steering of people who had been taken over.
	Commands []Told `json:"commands,omitempty"`
}

// Losses counts some soldiers. Unhurt, Wounded, Dead and Surrendered add up to Members, and Fratricide is their hits on friends.
type Losses struct {
	Members     int `json:"members"`
	Unhurt      int `json:"unhurt"`
	Wounded     int `json:"wounded"`
	Dead        int `json:"dead"`
	Surrendered int `json:"surrendered"`
	Shots       int `json:"shots"`
	Fratricide  int `json:"fratricide"`
}

// SideOutcome is that of all of a side's units.
type SideOutcome struct {
	Name string `json:"name"`
	Losses
	// Falls has the step at which each who is no longer unhurt ceased to be, in order.
	Falls []int32 `json:"falls,omitempty"`
}

// UnitOutcome is that of one unit.
type UnitOutcome struct {
	Name string `json:"name"`
	Side string `json:"side"`
	Losses
	// Mission is its latest, if it had any. Status is active, done or failed, and Ended is when it ceased to be active.
	Mission string `json:"mission,omitempty"`
	Status  string `json:"status"`
	Ended   int32  `json:"ended,omitempty"`
}

// TownOutcome is that of the civilians.
type TownOutcome struct {
	Count   int `json:"count"`
	Wounded int `json:"wounded"`
	Dead    int `json:"dead"`
	Tips    int `json:"tips"`
	// Attitudes is their mean attitude to each side, from -1 to 1. It is absent until the run has finished.
	Attitudes []trace.Term `json:"attitudes,omitempty"`
}

// tally is what the events add up to, beyond what story.Unit keeps.
type tally struct {
	// fell is when each soldier was first hurt or gave up, and civilians the health of each who was hit.
	fell       map[int32]int32
	civilians  map[int32]string
	fratricide map[*story.Unit]int
	tips       int
}

func newTally() tally { return tally{map[int32]int32{}, map[int32]string{}, map[*story.Unit]int{}, 0} }

func (r *Review) fratricide(hit trace.Event) bool {
	return r.cast.Has(hit.Who) && r.cast.Has(hit.Other) && r.stances().friendly(r.cast.UnitOf[hit.Who].Side, r.cast.UnitOf[hit.Other].Side)
}

func (r *Review) count(e trace.Event) {
	switch t := &r.tally; {
	case e.Kind == trace.Tip:
		t.tips++
	case e.Who >= trace.FirstOutsider:
	case e.Kind == trace.Hit && !r.cast.Has(e.Who):
		t.civilians[e.Who] = e.Detail
	case e.Kind == trace.Hit || e.Kind == trace.Surrender:
		if _, before := t.fell[e.Who]; !before {
			t.fell[e.Who] = e.Step
		}
		if e.Kind == trace.Hit && r.fratricide(e) {
			t.fratricide[r.cast.UnitOf[e.Other]]++
		}
	}
}

// Outcome returns how the run ended, or how it stands so far.
func (r *Review) Outcome() (*Outcome, error) {
	return ask(r, func() (*Outcome, error) {
		o := &Outcome{Name: r.header.Name, Step: r.rec.LastStep()}
		poses, err := r.rec.Poses(o.Step)
		if err != nil {
			return nil, err
		}
		unitAt := map[*story.Unit]int{}
		for i, u := range r.units {
			unit := UnitOutcome{Name: u.Name, Side: u.Side, Losses: Losses{Shots: u.Shots, Fratricide: r.tally.fratricide[u]}, Mission: u.Mission, Status: "active"}
			if u.Outcome != "" {
				unit.Status, unit.Ended = u.Outcome, u.Ended
			}
			side := o.side(u.Side)
			side.Shots, side.Fratricide = side.Shots+unit.Shots, side.Fratricide+unit.Fratricide
			o.Units, unitAt[u] = append(o.Units, unit), i
		}
		for who, pose := range poses {
			side := o.side(r.cast.UnitOf[who].Side)
			side.add(pose.Health)
			o.Units[unitAt[r.cast.UnitOf[who]]].add(pose.Health)
			if step, fell := r.tally.fell[int32(who)]; fell {
				side.Falls = append(side.Falls, step)
			}
		}
		for i := range o.Sides {
			slices.Sort(o.Sides[i].Falls)
		}
		for _, c := range r.commands {
			o.Commands = append(o.Commands, Told{Step: c.Step, Kind: string(c.Kind), Text: c.Detail, Who: trace.Nobody})
		}
		r.addTownAndDigest(o)
		return o, nil
	})
}

func (o *Outcome) side(name string) *SideOutcome {
	i := slices.IndexFunc(o.Sides, func(s SideOutcome) bool { return s.Name == name })
	if i < 0 {
		i, o.Sides = len(o.Sides), append(o.Sides, SideOutcome{Name: name})
	}
	return &o.Sides[i]
}

func (l *Losses) add(health trace.Health) {
	switch l.Members++; {
	case !health.Alive():
		l.Dead++
	case !health.Active():
		l.Surrendered++
	case health.Wounded():
		l.Wounded++
	default:
		l.Unhurt++
	}
}

func (r *Review) addTownAndDigest(o *Outcome) {
	var summary struct {
		Digest    string
		Civilians struct {
			Wounded, Dead int
			Sides         map[string]struct{ Attitude float64 }
		}
	}
	finished := json.Unmarshal(r.rec.Summary(), &summary) == nil
	if o.Digest = summary.Digest; r.header.Town == nil {
		return
	}
	o.Town = &TownOutcome{Count: len(r.header.Town.Residents), Tips: r.tally.tips}
	for _, health := range r.tally.civilians {
		if health == trace.Dead.String() {
			o.Town.Dead++
		} else {
			o.Town.Wounded++
		}
	}
	if !finished {
		return
	}
	o.Town.Wounded, o.Town.Dead = summary.Civilians.Wounded, summary.Civilians.Dead
	for _, side := range r.header.Town.Sides {
		o.Town.Attitudes = append(o.Town.Attitudes, trace.Term{Name: side, Value: summary.Civilians.Sides[side].Attitude})
	}
}
