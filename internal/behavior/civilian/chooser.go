package civilian

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/policy"
)

// Policies gives the compiled policy for a horizon and a set of open actions. It is shared by runs.
type Policies func(horizon int, open uint32) *policy.Policy

// Chooser is where residents think, one after another.
type Chooser struct {
	// Inputs and Open are those of the last Consider: the model's variables, and a bit for each action that has a place.
	Inputs []float64
	Open   uint32

	life     *mind.Life
	params   param.Values
	policies Policies
	ready    []readyPolicy
	// own and risks list the unsensed variables and those of risk.
	own, risks           []int
	weights, other, next []float64
	policy               readyPolicy

	resident *Resident
	figures  *Figures
	outlook  *Outlook
	draw     func(int) float64
}

type readyPolicy struct {
	*policy.Policy
	scratch *policy.Scratch
	horizon uint8
	open    uint32
}

var forEffects = mind.For("effects")

// NewChooser returns working memory for a model.
func NewChooser(life *mind.Life, policies Policies, v param.Values) *Chooser {
	variables := len(life.Variables)
	c := &Chooser{
		life: life, params: v, policies: policies, weights: make([]float64, len(life.Goals)),
		Inputs: make([]float64, variables), other: make([]float64, variables), next: make([]float64, variables),
	}
	for i, sense := range life.Senses {
		switch sense.Kind {
		case mind.Unsensed:
			c.own = append(c.own, i)
		case mind.Risk:
			c.risks = append(c.risks, i)
		}
	}
	c.draw = func(n int) float64 { return c.resident.Dice.Uniform(forEffects+mind.Purpose(n), c.outlook.Now) }
	return c
}

// Own lists the variables that are in a resident's Figures.
func (c *Chooser) Own() []int { return c.own }

// Consider takes up one resident's situation. It reports whether any of his news has faded.
func (c *Chooser) Consider(r *Resident, f *Figures, o *Outlook) (forgot bool) {
	c.resident, c.figures, c.outlook, c.Open = r, f, o, 0
	forgot = len(r.Beliefs) > 0 && r.Beliefs.forget(o.Now)
	for i, sense := range c.life.Senses {
		// At single precision, a recording can hold the inputs exactly.
		c.Inputs[i] = float64(float32(c.sense(sense)))
	}
	for i, variable := range c.own {
		c.Inputs[variable] = float64(f.Own[i])
	}
	for i, weight := range f.Weights {
		c.weights[i] = float64(weight)
	}
	for action, destination := range c.life.Destinations {
		if o.Places[destination].Known {
			c.Open |= 1 << action
		}
	}
	c.takePolicy(r.Horizon)
	return forgot
}

func (c *Chooser) takePolicy(horizon uint8) {
	for _, c.policy = range c.ready {
		if c.policy.horizon == horizon && c.policy.open == c.Open {
			return
		}
	}
	compiled := c.policies(int(horizon), c.Open)
	c.policy = readyPolicy{compiled, compiled.NewScratch(), horizon, c.Open}
	c.ready = append(c.ready, c.policy)
}

func (c *Chooser) sense(sense mind.Sense) float64 {
	o := c.outlook
	place := &o.Places[sense.Of]
	switch sense.Kind {
	case mind.Hour:
		return o.Hour
	case mind.Commute:
		return o.Commute
	case mind.News:
		return o.News
	case mind.Favour:
		if side := c.figures.Favoured(); side >= 0 {
			return float64(c.figures.Attitudes[side])
		}
	case mind.Passion:
		return math.Abs(c.resident.Feeling(o.Now, c.params))
	case mind.Risk:
		if place.Known {
			return c.resident.Beliefs.Threat(o.Now, o.At, place, c.params)
		}
	case mind.Travel:
		return place.Hours
	case mind.Opens, mind.Closes:
		opens, closes := place.Timetable(o.Hour)
		if sense.Kind == mind.Opens {
			return opens
		}
		return closes
	}
	return 0
}

// Choose returns his best action, and the reward that he expects of it.
func (c *Chooser) Choose() (action int, value float64) {
	return c.policy.Choose(c.Inputs, c.weights, c.policy.scratch)
}

// withRisks returns the inputs with other risks, and whether any is above 0.
func (c *Chooser) withRisks(risk func(*Place) float64) (inputs []float64, some bool) {
	copy(c.other, c.Inputs)
	for _, variable := range c.risks {
		if c.other[variable] = 0; c.outlook.Places[c.life.Senses[variable].Of].Known {
			c.other[variable] = risk(&c.outlook.Places[c.life.Senses[variable].Of])
		}
		some = some || c.other[variable] > 0
	}
	return c.other, some
}

// Blame moves his attitudes. Each story that names a side counts for the most that it has ever,
// by itself, changed the reward that he expects; so one that he hears at night can still anger him by day.
func (c *Chooser) Blame() {
	r, o, carefree := c.resident, c.outlook, math.NaN()
	value := func(inputs []float64, _ bool) float64 {
		_, value := c.policy.Choose(inputs, c.weights, c.policy.scratch)
		return value
	}
	for i := range r.Beliefs {
		b := &r.Beliefs[i]
		if b.Side < 0 || b.Kind == Soldiers {
			continue
		}
		inputs, matters := c.withRisks(func(p *Place) float64 { return b.Threat(o.Now, o.At, p, c.params) * float64(b.Credence) })
		if !matters {
			continue
		}
		troubled := value(inputs, true)
		if math.IsNaN(carefree) {
			carefree = value(c.withRisks(func(*Place) float64 { return 0 }))
		}
		if more := carefree - troubled - float64(b.Felt); more > 1e-6 {
			if b.Felt += float32(more); b.Kind != Repair {
				more = -more
			}
			r.Credit(c.figures, int(b.Side), more, b.At, o.Now, c.params)
		}
	}
}

// Do carries out a share of a step of an action. What comes of it depends on the true risks, whatever he believes.
func (c *Chooser) Do(action int, share float64, truth func(from geo.Vec, to *Place) float64) {
	inputs := c.Inputs
	if truth != nil {
		inputs, _ = c.withRisks(func(p *Place) float64 { return truth(c.outlook.At, p) })
	}
	c.life.Apply(action, inputs, c.next, c.draw)
	for i, variable := range c.own {
		// A model's variables are not clamped, but one that runs away must not poison the rest.
		const largest = 1e30
		c.figures.Own[i] = float32(geo.Clamp(inputs[variable]+float64(share*(c.next[variable]-inputs[variable])), -largest, largest))
	}
}
