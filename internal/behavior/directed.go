package behavior

import (
	"slices"

	"picket/geo"
	"picket/internal/behavior/indoor"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
	"picket/trace"
)

// TakenOver is the mode of someone who is directed, or moved by intents, from outside.
const TakenOver = "taken over"

// Directed is what stands of a trainee's directions to one person.
type Directed struct {
	Goal geo.Spot
	// At most one of Going and Following is set. Free is set while he may fire at will.
	Going, Following, Running, Free bool
	Posture                         trace.Posture
	// Each of these is nil unless he has yet to do it, or is to go on watching.
	Watch, Fire, Grenade, Smoke *geo.Vec
}

// Direct takes in a direction. goal is its Go, on the map.
func (d *Directed) Direct(told *mind.Direction, goal geo.Spot) {
	if told.Go != nil || told.Stop || told.Follow {
		d.Goal, d.Going, d.Following, d.Running = goal, told.Go != nil, told.Go == nil && told.Follow, told.Run
	}
	if told.Go != nil || told.Follow {
		d.Watch = nil
	}
	for posture := range trace.Prone + 1 {
		if posture.String() == told.Posture {
			d.Posture = posture
		}
	}
	if told.Weapons != "" {
		d.Free = told.Weapons == "free"
	}
	for _, point := range [...][2]**geo.Vec{{&d.Watch, &told.Face}, {&d.Fire, &told.Fire}, {&d.Grenade, &told.Grenade}, {&d.Smoke, &told.Smoke}} {
		if given := *point[1]; given != nil {
			*point[0] = new(*given)
		}
	}
}

// directedDemons are a soldier's without his motivators, reflexes and judgement, for which the trainee
// stands in. He still tires, is still suppressed, and still reports and passes on missions.
func directedDemons(v param.Values) []demon {
	own := []string{"under-fire", "discipline", "aggression", "insecurity", "assess", "throw-smoke", "call", "monitor", "take-cover", "charge", "flee", "operate", "watch"}
	demons := slices.DeleteFunc(soldierDemons(v), func(d demon) bool { return slices.Contains(own, d.Name) })
	return append(demons,
		demon{
			Name: "directed", Needs: needs{need(mind.Will, 1, 1)}, Children: []string{"use-weapon", "shoot", "go", "keep-formation", "handle", "move", "look"},
			Shriek: func(*Person, *turn) float64 { return 100 },
			Act:    (*Person).obey,
		},
		demon{Name: "go", Needs: needs{need(mind.Legs, 0.05, 1)}, Act: (*Person).goAsTold},
		demon{Name: "use-weapon", Needs: needs{need(mind.Hands, v[leastSteady], 1), need(mind.Eyes, 0.5, 1)}, Act: (*Person).useWeapon},
		demon{Name: "look", Needs: needs{need(mind.Eyes, 0.5, 1)}, Act: (*Person).lookAsTold},
	)
}

func (p *Person) obey(t *turn) progress {
	d := p.Directed
	if p.Percept.Tasked != nil {
		d.Going, d.Following, d.Watch = false, true, nil
	}
	if p.Mood.Dominant, p.Intent.Posture = team.Discipline, d.Posture; d.Fire != nil || d.Grenade != nil || d.Smoke != nil {
		t.Wake("use-weapon")
	} else if d.Free && p.InContact() {
		t.Wake("shoot")
	}
	switch {
	case d.Following && !p.Indoors:
		t.Wake("keep-formation")
	case d.Going && (p.Inside == nil || p.Inside.HeadFor(t, d.Goal, p.gait())):
		t.Wake("go")
	}
	if p.Indoors && p.Percept.Stoppage != mind.NoStoppage && p.CanShoot() {
		p.Service(t)
	}
	t.WakeAt("look", 1)
	return pandemonium.Working
}

// building returns the one that he should have in mind, or -1. had is the one that he had.
func (p *Person) building(had int32) int32 {
	if d := p.Directed; d != nil && d.Going && p.Percept.At.Floor == 0 {
		return mind.BuildingOf(d.Goal.Floor)
	}
	return indoor.Wanted(&p.Member, had)
}

func (p *Person) gait() float64 {
	if p.Directed.Running {
		return p.RunSpeed
	}
	return p.WalkSpeed
}

func (p *Person) goAsTold(t *turn) progress {
	d, here := p.Directed, p.Percept.At
	if d.Goal.Floor != here.Floor {
		return pandemonium.Idle
	}
	// Someone may be standing on the very spot.
	if p.MoveTo(t, d.Goal, p.gait()) || p.Percept.Hindered && here.Dist(d.Goal.Vec) < mind.Reach {
		d.Going = false
		return pandemonium.Done
	}
	return pandemonium.Working
}

func (p *Person) lookAsTold(*turn) progress {
	point := p.Intent.Toward
	if p.Directed.Watch != nil {
		point = *p.Directed.Watch
	} else if p.Intent.Speed == 0 {
		return pandemonium.Idle
	}
	if way := p.Percept.At.Toward(point); way != (geo.Vec{}) {
		p.Intent.Face = way
	}
	return pandemonium.Working
}

func (p *Person) useWeapon(t *turn) progress {
	d := p.Directed
	switch {
	case p.Percept.Busy:
	case d.Grenade != nil:
		p.Intent.Deed, d.Grenade = mind.Deed{Kind: mind.ThrowGrenade, At: geo.Spot{Vec: *d.Grenade, Floor: p.Percept.At.Floor}}, nil
	case d.Smoke != nil:
		p.Intent.Smoke, p.Intent.SmokeAt, d.Smoke = true, *d.Smoke, nil
	case p.FireOn(t, *d.Fire):
		d.Fire = nil
	}
	return pandemonium.Working
}

// Watch takes the desk's percept into the beliefs of someone whose intents come from outside.
func (k *Kind) Watch(p *Person, unit *mind.Unit, tactics *indoor.Tactics, desk *Desk) {
	k.think(p, unit, tactics, desk, k.idle)
}
