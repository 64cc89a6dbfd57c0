package explain

import (
	"strconv"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// Civilian is who a civilian is, where he is going and why.
type Civilian struct {
	Home *Site `json:"home"`
	// Work is nil if he has no workplace.
	Work *Site `json:"work"`
	// Horizon is the number of actions that he looks ahead, and Weights is by goal.
	Horizon int          `json:"horizon"`
	Weights []trace.Term `json:"weights"`
	// HasBody is set while he is near danger, and his demons decide what he does.
	HasBody bool `json:"has_body"`
	// Trip is his latest, and nil while he has a body.
	Trip *Trip `json:"trip"`
	// Choice is nil if he had made none.
	Choice *Choice `json:"choice"`
}

// Site is a place where civilians stay. Its offset is from the person.
type Site struct {
	Name     string `json:"name,omitempty"`
	Use      string `json:"use"`
	District string `json:"district,omitempty"`
	Outdoors bool   `json:"outdoors"`
	geo.Vec
	Offset
}

// Trip is a walk, which is over if he has arrived.
type Trip struct {
	// To is nil if it ends in the street.
	To      *Site   `json:"to"`
	Left    float64 `json:"left_seconds"`
	Arrives float64 `json:"arrives_seconds"`
	Metres  float64 `json:"metres"`
	Arrived bool    `json:"arrived"`
}

func (e *Explanation) addCivilian(rec *record.Recording, person, step int32) error {
	h := rec.Header()
	town, who, here := h.Town, person-int32(len(h.Roster)), e.Where.Vec
	leg, err := rec.LegAt(who, step)
	if err != nil {
		return err
	}
	resident := town.Residents[who]
	c := &Civilian{
		Home: siteOf(town, resident.Home, here), Work: siteOf(town, resident.Work, here), Horizon: int(resident.Horizon),
		Weights: terms(town.Goals, weightsOf(town, who)), HasBody: leg.Body != nil,
	}
	e.Civilian = c
	if c.Choice, err = choiceAt(rec, who, step); err != nil {
		return err
	}
	if c.HasBody {
		e.Decision, err = decisionAt(rec, person, leg.Embodied, step)
		return err
	}
	c.Trip = &Trip{To: siteOf(town, leg.To, here), Left: record.Seconds(leg.Step), Arrives: record.Seconds(leg.Arrives), Arrived: step >= leg.Arrives}
	c.Trip.Metres = tenths((c.Trip.Arrives - c.Trip.Left) * float64(leg.Speed))
	// A trip does not carry his wounds.
	hits, err := rec.HitsOn(person, step)
	if len(hits) > 0 {
		e.Health = hits[len(hits)-1].Detail
	}
	return err
}

func siteOf(town *trace.Town, index int32, from geo.Vec) *Site {
	if index < 0 {
		return nil
	}
	s := town.Sites[index]
	site := &Site{Name: s.Name, Use: s.Use, Outdoors: s.Radius > 0, Vec: s.At, Offset: offset(from, s.At)}
	if s.District >= 0 && int(s.District) < len(town.Districts) {
		site.District = town.Districts[s.District].Name
	}
	return site
}

func weightsOf(town *trace.Town, who int32) []float32 {
	return town.Weights[int(who)*len(town.Goals):][:len(town.Goals)]
}

func terms(names []string, values []float32) []trace.Term {
	all := make([]trace.Term, len(names))
	for i, name := range names {
		all[i] = trace.Term{Name: name, Value: shortest(values[i])}
	}
	return all
}

// shortest returns the number with the fewest digits that rounds to x.
func shortest(x float32) float64 {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'g', -1, 32), 64)
	return short
}
