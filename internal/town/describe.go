package town

import (
	"slices"

	"picket/trace"
)

// Describe returns what is fixed about the town, with everyone starting where he is now.
func (t *Town) Describe() *trace.Town {
	people := t.setup.Civilians
	town := &trace.Town{Model: string(people.ModelText), Variables: t.life.Variables, Sides: t.setup.Sides, Points: t.land.Streets.Points}
	for _, goal := range t.life.Goals {
		town.Goals = append(town.Goals, t.life.Variables[goal.Variable])
	}
	for _, action := range t.life.Actions {
		town.Actions = append(town.Actions, action.Name)
	}
	for _, group := range people.Groups {
		town.Groups = append(town.Groups, group.Name)
	}
	for _, site := range t.land.Sites {
		town.Sites = append(town.Sites, trace.Site{Name: site.Name, Use: site.Use, At: site.At, Radius: site.Radius, District: site.District})
	}
	for _, district := range t.land.Districts {
		town.Districts = append(town.Districts, trace.District(district))
	}
	town.Residents = make([]trace.Resident, len(t.Residents))
	for who := range t.Residents {
		r := &t.Residents[who]
		if town.Residents[who] = (trace.Resident{Home: r.Home, Work: r.Work, Start: r.Site, Group: r.Group, Horizon: r.Horizon}); r.Site < 0 {
			town.Residents[who].Start = r.Home
		}
		town.Weights = append(town.Weights, t.figuresOf(int32(who)).Weights...)
	}
	return town
}

// recordChoice gives off the inputs of the choice just made.
func (t *Town) recordChoice(who int32, action int) {
	r := &t.Residents[who]
	attitudes := t.figuresOf(who).Attitudes
	numbers := make([]float32, 0, len(t.chooser.Inputs)+len(attitudes))
	for _, input := range t.chooser.Inputs {
		numbers = append(numbers, float32(input))
	}
	choice := trace.Choice{Who: who, Step: max(t.Now, 0), Action: int32(action), Open: t.chooser.Open, Inputs: slices.Clip(numbers)}
	choice.Attitudes = append(numbers, attitudes...)[len(numbers):]
	for i := range r.Beliefs {
		b := &r.Beliefs[i]
		told := trace.Belief{
			Kind: b.Kind.String(), Source: [...]string{"saw", "heard", "was told"}[b.Source], At: b.At, Radius: b.Radius, Side: int32(b.Side), Learned: b.Learned,
		}
		if b.Dangerous() {
			told.Risk, told.TrueRisk = float32(b.Weight(t.Now)), float32(t.Risk(b.At))
		}
		choice.Beliefs = append(choice.Beliefs, told)
	}
	if t.early != nil {
		t.early[who] = choice
	} else {
		t.frame.Choices = append(t.frame.Choices, choice)
	}
}
