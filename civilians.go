package picket

import "picket/trace"

// Civilians is the state of a run's town. With no civilians, the counts are 0 and the rest is empty.
type Civilians struct {
	Count   int `json:"count"`
	Trips   int `json:"trips"`
	Wounded int `json:"wounded"`
	Dead    int `json:"dead"`
	// Tips counts the reports that they have given to sides.
	Tips      int                     `json:"tips"`
	Sides     map[string]SideStanding `json:"sides,omitempty"`
	Districts map[string]District     `json:"districts,omitempty"`
}

// SideStanding is how a side stands with the town.
type SideStanding struct {
	// Attitude is the mean over the living, from -1 to 1.
	Attitude    float64 `json:"attitude"`
	Resources   float64 `json:"resources"`
	Information float64 `json:"information"`
}

// District is the state of a part of the town.
type District struct {
	Residents int     `json:"residents"`
	Occupancy int     `json:"occupancy"`
	Risk      float64 `json:"risk"`
	// Attitudes is its residents' mean, by side.
	Attitudes map[string]float64 `json:"attitudes"`
}

func (r *Simulation) civilians() Civilians {
	town, setup := r.world.Civilians(), r.scenario.setup
	if town == nil {
		return Civilians{}
	}
	c := Civilians{
		Count: setup.Civilians.Count, Trips: town.Trips, Wounded: town.Wounded(), Dead: town.Dead(), Tips: town.Informed,
		Sides: map[string]SideStanding{}, Districts: map[string]District{},
	}
	for i, name := range setup.Sides {
		c.Sides[name] = SideStanding{town.Attitude(i), town.Resources(i), town.Information(i)}
	}
	for i, census := range r.world.Census().Districts {
		district := District{int(census.Residents), int(census.Occupancy), census.Risk, map[string]float64{}}
		for side, attitude := range census.Attitudes {
			district.Attitudes[setup.Sides[side]] = attitude
		}
		c.Districts[setup.Civilians.Land.Districts[i].Name] = district
	}
	return c
}

// Town returns what is fixed about the civilians, or nil if there are none. Each one's Start is where he is, or is going, now.
func (r *Simulation) Town() *trace.Town { return r.world.Town() }

// Walkers appends each civilian who is on a trip, with where he is now. Those with bodies are in Frame.
func (r *Simulation) Walkers(walkers []trace.Walker) []trace.Walker {
	if town := r.world.Civilians(); town != nil {
		return town.Positions(walkers)
	}
	return walkers
}

// Census counts the civilians by what they are doing and where they are. It is nil if there are none.
func (r *Simulation) Census() *trace.Census {
	if r.world.Civilians() == nil {
		return nil
	}
	return r.world.Census()
}
