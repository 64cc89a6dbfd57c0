package civilian

import (
	"picket/geo"
	"picket/internal/behavior/stress"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

var (
	doorWithin = param.Declare("civilian.door_within", 40, 0, 500, "m", param.Assumed, "Distance of a door at which the average civilian is as likely to run away as to make for it.")
	errandPull = param.Declare("civilian.carry_on", 10, 1, 100, "points", param.Assumed, "Level of going about his business. Fear of 1 shrieks at about 100.")

	forTemper = mind.For("temper")
)

type (
	turn     = pandemonium.Turn
	progress = pandemonium.Progress
)

const (
	// resolve is the share added to the level of what he has begun.
	resolve = 1.25
	// atDoor is how near a door he must come to go in.
	atDoor = 2.0
)

func demons() []pandemonium.Demon[*Person] {
	legs := []pandemonium.Need{{Resource: mind.Legs, Least: 0.02, Ideal: 1}}
	return []pandemonium.Demon[*Person]{
		{
			Name:   "shock",
			Shriek: func(p *Person, t *turn) float64 { return p.Nerve.ShockLevel(t) },
			Impair: func(p *Person, t *turn) { stress.ShockImpairs(t); p.Intent.Posture = trace.Kneeling },
		},
		{
			Name:   "suppression",
			Shriek: func(p *Person, t *turn) float64 { return p.Nerve.SuppressionLevel(t, p.params) },
			Impair: func(p *Person, t *turn) { p.Nerve.SuppressionImpairs(t, true, p.params) },
		},
		{
			Name:   "wounds",
			Shriek: func(p *Person, _ *turn) float64 { return stress.WoundLevel(p.Percept.Health, p.params) },
			Impair: func(p *Person, t *turn) { stress.WoundsImpair(t, p.Percept.Health, p.params) },
		},
		{
			Name: "lie-down", Needs: legs,
			Shriek: func(p *Person, t *turn) float64 { return p.Fire.Level(t, false, t.Continuing(), p.params) * 2 },
			Act:    func(p *Person, _ *turn) progress { p.Intent.Posture = trace.Prone; return pandemonium.Working },
		},
		{Name: "shelter", Needs: legs, Shriek: (*Person).wantsShelter, Act: (*Person).shelter},
		{Name: "flee", Needs: legs, Shriek: (*Person).wantsToFlee, Act: (*Person).flee},
		{Name: "carry-on", Needs: legs, Shriek: func(p *Person, _ *turn) float64 { return p.params[errandPull] }, Act: (*Person).carryOn},
	}
}

func (p *Person) urge(t *turn, share float64) float64 {
	t.Term("fear", p.Fear)
	if t.Continuing() {
		share *= resolve
	}
	return 100 * p.Fear * share
}

// chooseDoor counts each metre that a door would take him toward the shooting twice over.
func (p *Person) chooseDoor() {
	here, before := p.Percept.At.Vec, p.Door
	for i, door := range p.Doors {
		cost := here.Dist(door.Vec) + max(here.Dist(p.Threat)-door.Dist(p.Threat), 0)
		if i == before {
			cost /= resolve
		}
		if i == 0 || cost < p.Cost {
			p.Door, p.Cost = i, cost
		}
	}
}

func (p *Person) wantsShelter(t *turn) float64 {
	if p.Door < 0 {
		return 0
	}
	t.Term("metres to a door", p.Percept.At.Dist(p.Doors[p.Door].Vec))
	return p.urge(t, p.params[doorWithin]/(p.params[doorWithin]+p.Cost+1e-9))
}

func (p *Person) shelter(t *turn) progress { return p.goIn(t, p.Doors[p.Door], p.RunSpeed) }

func (p *Person) goIn(t *turn, door geo.Spot, speed float64) progress {
	if p.Intent.Enter = p.Percept.At.Dist(door.Vec) < atDoor; p.Intent.Enter {
		return pandemonium.Done
	}
	p.walk(t, door, speed)
	return pandemonium.Working
}

func (p *Person) walk(t *turn, to geo.Spot, speed float64) {
	if _, run := p.Strain.Pace(p.Percept.Body); !p.WalkTo(to, float64(min(speed, run)*t.Performance())) {
		p.Intent.Face = p.Percept.At.Toward(p.Intent.Toward)
	}
}

// wantsToFlee differs from person to person, so that a crowd does not move as one.
func (p *Person) wantsToFlee(t *turn) float64 {
	return p.urge(t, 0.3+float64(0.4*p.Dice.Uniform(forTemper, 0)))
}

func (p *Person) flee(t *turn) progress {
	here := p.Percept.At
	wrongWay := p.Flight.Dist(p.Threat) < here.Dist(p.Threat)
	if !t.Continuing() || p.Percept.Reviewed && (wrongWay || here.Dist(p.Flight.Vec) < 2*atDoor) {
		p.Flight = p.wayOut()
	}
	if here.Dist(p.Flight.Vec) < atDoor {
		t.Note("cornered")
		p.Intent.Posture = trace.Prone
		return pandemonium.Working
	}
	p.walk(t, p.Flight, p.RunSpeed)
	return pandemonium.Working
}

// wayOut returns the end of the straight run that gains most ground, and best of all puts something between him and the shooting.
func (p *Person) wayOut() geo.Spot {
	const run, turns = 50.0, 12
	here, first := p.Percept.At, 30*p.Dice.Uniform(forTemper, 1)
	best, most := here, 0.0
	for i := range turns {
		spot, _ := p.Terrain.Cast(here, here.Along(geo.Heading(float64(first)+float64(360.0/turns*float64(i))), run))
		gain := spot.Dist(p.Threat) - here.Dist(p.Threat)
		if gain > 0 && p.Terrain.Hidden(geo.Spot{Vec: p.Threat}, p.EyeHeight[trace.Standing], spot) > p.EyeHeight[trace.Standing] {
			gain += run / 2
		}
		if gain > most {
			best, most = spot, gain
		}
	}
	return best
}

func (p *Person) carryOn(t *turn) progress {
	if !p.Bound {
		return pandemonium.Working
	}
	return p.goIn(t, p.Errand, p.WalkSpeed)
}
