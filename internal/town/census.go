package town

import (
	"slices"

	"picket/geo"
	"picket/trace"
)

// Risk returns the true risk in the open at a point.
func (t *Town) Risk(at geo.Vec) (risk float64) {
	for i := range t.Dangers {
		if d := &t.Dangers[i]; d.Dangerous() {
			risk = max(risk, d.RiskAt(t.Now, at))
		}
	}
	return risk
}

// Occupancy counts those without bodies who are within a distance of a point.
func (t *Town) Occupancy(at geo.Vec, radius float64) int { return len(t.within(Disc{at, radius})) }

func (t *Town) living() float64 { return float64(max(len(t.Residents)-t.Killed, 1)) }

// Attitude returns the mean attitude of the living to a side.
func (t *Town) Attitude(side int) float64 { return t.Sides[side].Attitudes / t.living() }

// Resources returns a side's.
func (t *Town) Resources(side int) float64 { return t.Sides[side].Resources }

// Information returns a side's.
func (t *Town) Information(side int) float64 { return t.Sides[side].Information }

// Wounded counts the living who are hurt.
func (t *Town) Wounded() int { return t.Hurt }

// Dead counts the dead.
func (t *Town) Dead() int { return t.Killed }

// Mean returns that of one of the model's own variables, over the living.
func (t *Town) Mean(variable int) (mean float64) {
	own := slices.Index(t.chooser.Own(), variable)
	for who := range t.Residents {
		if own >= 0 && t.Residents[who].Status != dead {
			mean += float64(t.figuresOf(int32(who)).Own[own])
		}
	}
	return mean / t.living()
}

// Doing counts those whose present action is this one.
func (t *Town) Doing(action int) (count int) {
	for i := range t.Residents {
		if r := &t.Residents[i]; int(r.Action) == action && r.Status <= walking {
			count++
		}
	}
	return count
}

// Census counts everyone. bystanders are where those with bodies are.
func (t *Town) Census(bystanders []geo.Vec) *trace.Census {
	c := &trace.Census{
		Doing: make([]int32, len(t.life.Actions)), AtSite: make([]int32, len(t.Present)), Districts: make([]trace.DistrictCensus, len(t.land.Districts)),
		Walking: int32(len(t.Walkers)), Fleeing: int32(len(bystanders)), Dead: int32(t.Killed), Walkers: bystanders,
	}
	for i := range c.Districts {
		c.Districts[i].Attitudes = make([]float64, len(t.Sides))
	}
	for who := range t.Residents {
		r := &t.Residents[who]
		switch {
		case r.Status == dead:
			continue
		case r.Status == staying && r.Sheltering:
			c.Sheltering++
		case r.Status == staying:
			c.Doing[r.Action]++
		}
		home := &c.Districts[t.land.Sites[r.Home].District]
		home.Residents++
		for side, attitude := range t.figuresOf(int32(who)).Attitudes {
			home.Attitudes[side] += (float64(attitude) - home.Attitudes[side]) / float64(home.Residents)
		}
	}
	for site, present := range t.Present {
		c.AtSite[site] = int32(len(present))
		c.Districts[t.land.Sites[site].District].Occupancy += int32(len(present))
	}
	for _, walker := range t.Positions(nil) {
		c.Walkers = append(c.Walkers, walker.At)
	}
	for _, at := range c.Walkers {
		c.Districts[t.land.DistrictAt(at)].Occupancy++
	}
	for i := range t.Dangers {
		district := &c.Districts[t.land.DistrictAt(t.Dangers[i].At)]
		district.Risk = max(district.Risk, t.Risk(t.Dangers[i].At))
	}
	return c
}
