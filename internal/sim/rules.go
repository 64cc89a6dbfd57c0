package sim

import (
	"math"
	"slices"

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
	// relations is by side, then by the other's side. Two sides follow the scenario's. The civilians are neutral to every
	// soldier, and every soldier's fire is a threat to them. The strangers are outsiders of unknown sides, and hostile to all.
	relations []mind.Relation
	sides     int
	// turnStep is the most that anyone turns in a step.
	turnStep geo.Vec
	// fieldEdge is the signed square of the cosine of half the field of view, and tunnelEdge that at its narrowest.
	fieldEdge, tunnelEdge, allRound2 float64
	// notices is the square of the distance at which one look is sure to notice someone, by relation.
	notices [4]float64
	// By ring: how far a look searches the crowd, and the squares of how far it sees and hears.
	reach, eyeshot2, earshot2 [outerRing + 1]float64
	// closeBy2 is the square of the distance from which someone could come into a near look before the next bearings.
	closeBy2 float64
	// deaf is set when another engine reports all sounds.
	deaf bool
}

func newRules(s *setup.Setup) rules {
	v := s.Parameters
	square := func(x float64) float64 { return x * x }
	r := rules{params: v, build: body.NewBuild(v), allRound2: square(v[allRound])}
	r.turnStep = geo.Heading(r.build.TurnRate * mind.StepSeconds)
	edge := func(field float64) float64 { return geo.Heading(field/2).Y * math.Abs(geo.Heading(field/2).Y) }
	r.fieldEdge, r.tunnelEdge = edge(v[fieldOfView]), edge(v[tunnelField])
	sure := square(v[noticeRange])
	r.notices = [4]float64{mind.Teammate: sure * v[movingShows], mind.Friend: sure * v[heedOfOthers], mind.Neutral: sure * v[heedOfOthers], mind.Enemy: sure}
	for ring := range r.reach {
		r.reach[ring] = max(v[sightRange], v[gunfireRange], v[footstepRange]) / float64(int(1)<<(outerRing-ring))
		r.eyeshot2[ring], r.earshot2[ring] = square(min(r.reach[ring], v[sightRange])), square(r.reach[ring])
	}
	closeBy := r.reach[bearingsRing-1] + reachOfOthers
	r.closeBy2 = square(closeBy)
	for ring := bearingsRing; ring <= outerRing; ring++ {
		r.reach[ring] = max(r.reach[ring], closeBy)
	}
	for _, stances := range s.Stance {
		for _, stance := range stances {
			r.relations = append(r.relations, map[setup.Stance]mind.Relation{
				setup.Friendly: mind.Friend, setup.Neutral: mind.Neutral, setup.Hostile: mind.Enemy,
			}[stance])
		}
		r.relations = append(r.relations, mind.Neutral, mind.Enemy)
	}
	others := append(slices.Repeat([]mind.Relation{mind.Enemy}, len(s.Sides)), mind.Neutral, mind.Enemy)
	r.relations, r.sides = slices.Concat(r.relations, others, others), len(others)
	return r
}
