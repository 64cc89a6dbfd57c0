package behavior

import (
	"picket/internal/behavior/indoor"
	"picket/internal/behavior/stress"
	"picket/internal/behavior/team"
	"picket/internal/param"
	"picket/mind"
	"picket/mind/pandemonium"
)

var (
	talkTakes    = param.Declare("attention.talk", 0.6, 0.01, 1, "share", param.Assumed, "Attention that speaking takes; two thirds of it is the least that will do.")
	shootTakes   = param.Declare("attention.shoot", 0.65, 0.01, 1, "share", param.Assumed, "Attention that aiming takes; two thirds of it is the least that will do.")
	leadTakes    = param.Declare("attention.lead", 0.25, 0.01, 1, "share", param.Assumed, "Attention that a leader gives to his mission.")
	assessTakes  = param.Declare("attention.assess", 0.6, 0.01, 1, "share", param.Assumed, "Attention that assessing a fight takes; half of it is the least that will do.")
	leastSteady  = param.Declare("shoot.least_steadiness", 0.12, 0.01, 1, "share", param.Assumed, "Steadiness of the hands below which a person does not fire.")
	operateLevel = param.Declare("indoor.level", 70, 1, 200, "points", param.Assumed, "Level at which a motivator wakes the operators in a building. It is above that of ordinary news.")
	searchLevel  = param.Declare("search.level", 20, 1, 200, "points", param.Assumed, "Level at which a motivator wakes the search, which has the eyes when nothing else wants them.")
)

type (
	turn     = pandemonium.Turn
	progress = pandemonium.Progress
	demon    = pandemonium.Demon[*Person]
	needs    = []pandemonium.Need
)

func need(resource pandemonium.Resource, least, ideal float64) pandemonium.Need {
	return pandemonium.Need{Resource: resource, Least: least, Ideal: ideal}
}

// soldierDemons is the whole of a soldier's priorities: there is no other scheme.
func soldierDemons(v param.Values) []demon {
	will, eyes, legs := need(mind.Will, 1, 1), need(mind.Eyes, 0.5, 1), need(mind.Legs, 0.05, 1)
	hands := need(mind.Hands, v[leastSteady], 1)
	attention := func(key param.Key) pandemonium.Need { return need(mind.Attention, v[key]*2/3, v[key]) }
	return append(stress.Demons[*Person](v, mind.Will, "search"), []demon{
		{
			Name:   "shock",
			Shriek: func(p *Person, t *turn) float64 { return p.Nerve.ShockLevel(t) },
			Impair: func(_ *Person, t *turn) { stress.ShockImpairs(t) },
		},
		{
			Name:   "suppression",
			Shriek: func(p *Person, t *turn) float64 { return p.Nerve.SuppressionLevel(t, v) },
			Impair: (*Person).Duck,
		},
		{
			Name: "under-fire", Children: []string{"take-cover", "shoot"},
			Shriek: func(p *Person, t *turn) float64 {
				return p.Fire.Level(t, p.Caught(), t.Progress("take-cover") != pandemonium.Idle, v)
			},
			Impair: func(p *Person, t *turn) { p.Fire.Impair(t, v) },
			Act:    reactToFire,
		},
		{
			Name:   "wounds",
			Shriek: func(p *Person, _ *turn) float64 { return stress.WoundLevel(p.Percept.Health, v) },
			Impair: func(p *Person, t *turn) { stress.WoundsImpair(t, p.Percept.Health, v) },
		},
		{
			Name: "discipline", Needs: needs{will}, Children: []string{"keep-formation", "shoot", "search", "operate"},
			Shriek: (*Person).Discipline,
			Act:    func(p *Person, t *turn) progress { return p.dominate(t, team.Discipline) },
		},
		{
			Name: "aggression", Needs: needs{will}, Children: []string{"charge", "shoot", "search", "operate"},
			Shriek: (*Person).Aggression,
			Act:    func(p *Person, t *turn) progress { return p.dominate(t, team.Aggression) },
		},
		{
			Name: "insecurity", Needs: needs{will}, Children: []string{"flee", "search", "operate"},
			Shriek: func(p *Person, t *turn) float64 { return p.Insecurity(t, p.Fire.Bursts) },
			Impair: (*Person).Mute,
			Act:    func(p *Person, t *turn) progress { return p.dominate(t, team.Insecurity) },
		},
		{Name: "lead", Needs: needs{attention(leadTakes)}, Shriek: (*Person).WantsToLead, Act: (*Person).Lead},
		{Name: "order", Needs: needs{need(mind.Voice, 0, 1), attention(talkTakes)}, Shriek: (*Person).WantsToOrder, Act: (*Person).SpeakOrder},
		{Name: "radio", Needs: needs{need(mind.Voice, 0, 1), attention(talkTakes)}, Shriek: afterDuel((*Person).WantsToSignal), Act: (*Person).Signal},
		{Name: "assess", Needs: needs{need(mind.Attention, v[assessTakes]/2, v[assessTakes])}, Shriek: (*Person).WantsToAssess, Act: (*Person).Assess},
		{Name: "throw-smoke", Needs: needs{hands}, Shriek: (*Person).WantsSmoke, Act: (*Person).ThrowSmoke},
		{Name: "reload", Needs: needs{hands}, Shriek: (*Person).WantsToService, Act: (*Person).Service},
		{Name: "call", Needs: needs{need(mind.Voice, 0, 1)}, Shriek: indoors((*indoor.Fighter).WantsToCall), Act: indoors((*indoor.Fighter).Call)},
		{Name: "halt", Needs: needs{need(mind.Voice, 0.2, 1)}, Shriek: (*Person).WantsAHalt, Act: (*Person).AskForAHalt},
		{Name: "report", Needs: needs{need(mind.Voice, 0.2, 1), attention(talkTakes)}, Shriek: afterDuel((*Person).WantsToReport), Act: (*Person).Report},
		{Name: "monitor", Needs: needs{eyes}, Shriek: (*Person).WantsToMonitor, Act: (*Person).Monitor},

		{Name: "keep-formation", Needs: needs{legs}, Act: (*Person).KeepFormation},
		{Name: "take-cover", Needs: needs{legs}, Act: (*Person).TakeCover},
		{Name: "charge", Needs: needs{legs}, Act: (*Person).Charge},
		{Name: "flee", Needs: needs{legs, need(mind.Eyes, 0, 0.6)}, Act: (*Person).Flee},
		{Name: "shoot", Needs: needs{hands, attention(shootTakes), eyes}, Act: (*Person).Shoot},
		{Name: "search", Needs: needs{eyes}, Act: (*Person).Search},

		{Name: "operate", Children: []string{"handle", "shoot", "move", "watch"}, Act: indoors((*indoor.Fighter).Operate)},
		{Name: "handle", Needs: needs{need(mind.Attention, 0.05, 0.1)}, Act: indoors((*indoor.Fighter).Handle)},
		{Name: "move", Needs: needs{legs}, Act: indoors((*indoor.Fighter).Move)},
		{Name: "watch", Needs: needs{eyes}, Act: indoors((*indoor.Fighter).Watch)},
	}...)
}

// dominate is the turn of the motivator that won the will: it wakes the behaviours of its mode.
func (p *Person) dominate(t *turn, motivator team.Motivator) progress {
	// In a building his mood is one of the facts that his operators weigh.
	if p.Mood.Dominant = motivator; p.Indoors {
		t.WakeAt("operate", p.Params[operateLevel])
		return pandemonium.Working
	}
	switch p.Mode() {
	case team.GoodSoldier:
		// Getting into formation comes first, and running spoils the aim.
		t.Wake("keep-formation")
		if p.InContact() {
			t.Wake("shoot")
		}
	case team.Berserk:
		t.Wake("charge")
		t.Wake("shoot")
	case team.Scared:
		t.Wake("flee")
		return pandemonium.Working
	case team.Search:
	}
	t.WakeAt("search", p.Params[searchLevel])
	return pandemonium.Working
}

// reactToFire takes cover, and returns fire once the child reports that he is there.
func reactToFire(p *Person, t *turn) progress {
	if p.Indoors {
		return pandemonium.Idle
	}
	t.Wake("take-cover")
	if t.Progress("take-cover") == pandemonium.Done {
		t.Wake("shoot")
	}
	return pandemonium.Working
}

// afterDuel keeps a demon of speech silent while he is shooting it out in a building.
func afterDuel(level func(*Person, *turn) float64) func(*Person, *turn) float64 {
	return func(p *Person, t *turn) float64 {
		if p.Inside != nil && p.Inside.Duelling() {
			t.Note("shooting first")
			return 0
		}
		return level(p, t)
	}
}

// indoors makes a demon's function of a fighter's. It does nothing out of doors.
func indoors[T any](function func(*indoor.Fighter, *turn) T) func(*Person, *turn) T {
	return func(p *Person, t *turn) (result T) {
		if p.Inside != nil {
			result = function(p.Inside, t)
		}
		return result
	}
}

// adapt lets a demon from outside see the public part of a person, and its own memory.
func adapt(added mind.Demon, slot int) demon {
	own := func(p *Person) mind.Own { return mind.Own{Self: &p.Self, Memory: &p.Added[slot]} }
	adapted := demon{Name: added.Name, Needs: added.Needs, Children: added.Children}
	if added.Shriek != nil {
		adapted.Shriek = func(p *Person, t *turn) float64 { return added.Shriek(own(p), t) }
	}
	if added.Impair != nil {
		adapted.Impair = func(p *Person, t *turn) { added.Impair(own(p), t) }
	}
	if added.Act != nil {
		adapted.Act = func(p *Person, t *turn) progress { return added.Act(own(p), t) }
	}
	return adapted
}
