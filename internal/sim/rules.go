package sim

import (
	"picket/geo"
	"picket/internal/body"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/mind"
)

// rules is the world's constants, in the form that the step uses them.
type rules struct {
	params param.Values
	build  body.Build
	// relations is by side, then by the other's side.
	relations []mind.Relation
	// turnStep is the most that anyone turns in a step, and inField the cosine of half his field of view.
	turnStep geo.Vec
	inField  float64
	// rings is how far each kind of look reaches.
	rings [outerRing + 1]float64
}

func newRules(s *setup.Setup) rules {
	v := s.Parameters
	r := rules{params: v, build: body.NewBuild(v)}
	r.turnStep = geo.Heading(r.build.TurnRate * mind.StepSeconds)
	r.inField = geo.Heading(v[fieldOfView] / 2).Y
	for ring := range r.rings {
		r.rings[ring] = max(v[sightRange], v[gunfireRange]) / float64(int(1)<<(outerRing-ring))
	}
	for _, stances := range s.Stance {
		for _, stance := range stances {
			r.relations = append(r.relations, map[setup.Stance]mind.Relation{
				setup.Friendly: mind.Friend, setup.Neutral: mind.Neutral, setup.Hostile: mind.Enemy,
			}[stance])
		}
	}
	return r
}
