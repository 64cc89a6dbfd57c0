package town

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/behavior/civilian"
	"picket/internal/param"
	"picket/internal/setup"
	"picket/mind"
	"picket/trace"
)

var (
	burstRisk      = param.Declare("risk.gunfire", 0.5, 0, 1, "risk", param.Assumed, "Share of the way to a risk of 1 that each two seconds of a unit's fire take the ground between it and its target.")
	gunfireFades   = param.Declare("risk.gunfire_fades", 7200, 1, 1e7, "s", param.Assumed, "Time from the last shot until that risk is gone.")
	bloodshedFades = param.Declare("risk.bloodshed_fades", 57600, 1, 1e7, "s", param.Assumed, "The same, once anyone has been killed there.")
	gunfireEdge    = param.Declare("risk.gunfire_margin", 50, 0, 1000, "m", param.Assumed, "How far beyond the shooter and his target it reaches.")
)

// Happen carries out an event of the scenario.
func (t *Town) Happen(incident *setup.Incident) {
	side, edge := "", incident.At.Along(geo.North, min(incident.Radius, t.setup.Map.Plan.Bounds.Size().Len()))
	if incident.By >= 0 {
		side = t.setup.Sides[incident.By]
		if t.Sides[incident.By].Resources < incident.Cost {
			t.emit(trace.Unaffordable, incident.At, edge, side)
			return
		}
		t.Sides[incident.By].Resources -= incident.Cost
	}
	switch incident.Kind {
	case setup.Hazard:
		t.emit(trace.Hazard, incident.At, edge, side)
		t.Dangers = append(t.Dangers, Danger{Story: t.storyOf(incident)})
		t.alert(&t.Dangers[len(t.Dangers)-1])
	case setup.Repair:
		t.emit(trace.Repair, incident.At, edge, side)
		t.repair(incident)
	case setup.Rumour:
		t.emit(trace.Rumour, incident.At, edge, side)
		t.startRumour(incident)
	case setup.Change:
		t.emit(trace.Change, incident.At, edge, side)
		for _, who := range slices.Clone(t.within(Disc{incident.At, incident.Radius})) {
			t.change(who, t.position(who), incident.By, func(own []float32) {
				for i, variable := range t.chooser.Own() {
					own[i] += float32(incident.Changes[variable])
				}
			})
			t.wake(who, t.params.Steps(sinksIn))
		}
	}
}

func (t *Town) storyOf(incident *setup.Incident) civilian.Story {
	return t.newStory(civilian.Hazard, incident.At, incident.Radius, incident.Risk, incident.By, incident.For)
}

// repair leaves each danger as news that it is gone, for as long as it would have lasted.
func (t *Town) repair(incident *setup.Incident) {
	for i := range t.Dangers {
		if d := &t.Dangers[i]; d.Dangerous() && d.At.Dist(incident.At) <= incident.Radius {
			d.Kind, d.Side = civilian.Repair, int16(incident.By)
			t.alert(d)
		}
	}
}

func (t *Town) startRumour(incident *setup.Incident) {
	story := t.storyOf(incident)
	t.Rumours = append(t.Rumours, Disc{incident.At, max(incident.Radius/2, t.params[seenWithin])})
	var near []int32
	for radius, across := 100.0, t.setup.Map.Plan.Bounds.Pad(incident.From.Len()).Size().Len(); len(near) < incident.Told && radius < 4*across; radius *= 2 {
		near = t.within(Disc{incident.From, radius})
	}
	slices.SortFunc(near, func(a, b int32) int {
		return cmp.Or(cmp.Compare(t.position(a).Dist2(incident.From), t.position(b).Dist2(incident.From)), cmp.Compare(a, b))
	})
	for _, who := range near[:min(incident.Told, len(near))] {
		t.tell(who, &story, mind.Told, 1)
	}
}

// change alters a resident's own variables. He credits a side with the difference that this makes to the reward that he expects.
func (t *Town) change(who int32, at geo.Vec, side int, alter func(own []float32)) {
	r := &t.Residents[who]
	value := func() float64 {
		t.chooser.Consider(&r.Resident, t.figuresOf(who), &t.outlook)
		_, value := t.chooser.Choose()
		return value
	}
	t.survey(who, at)
	before, f := value(), t.figuresOf(who)
	if alter(f.Own); side >= 0 {
		t.tally(f, -1)
		r.Credit(f, side, value()-before, at, t.Now, t.params)
		t.tally(f, 1)
	}
}

// Gunfire raises the risk of the ground between a shooter and his target. So does a mortar round, which is both.
func (t *Town) Gunfire(from, to geo.Vec, side int) {
	const widest, markedly, reminder = 200, 0.25, 300 * mind.Second
	middle, radius := from.Lerp(to, 0.5), min(from.Dist(to)/2, widest)+t.params[gunfireEdge]
	i := slices.IndexFunc(t.Dangers, func(d Danger) bool {
		return d.Kind == civilian.Gunfire && int(d.Side) == side && d.At.Dist(middle) < float64(d.Radius)
	})
	if i < 0 {
		i, t.Dangers = len(t.Dangers), append(t.Dangers, Danger{Story: t.newStory(civilian.Gunfire, middle, radius, 0, side, t.params.Steps(gunfireFades)), Alerted: mind.Never})
	}
	d := &t.Dangers[i]
	level := d.Level(t.Now)
	d.Risk, d.Began, d.Radius = float32(level+float64((1-level)*t.params[burstRisk])), t.Now, max(d.Radius, float32(radius))
	if t.StoriesEnd = max(t.StoriesEnd, t.Now+d.For); d.Risk > d.Known+markedly || t.Now-d.Alerted > reminder {
		t.alert(d)
	}
}

// Bloodshed makes the fights round a point, where someone has been killed, slow to be forgotten.
func (t *Town) Bloodshed(at geo.Vec) {
	lasts := t.params.Steps(bloodshedFades)
	for i := range t.Dangers {
		if d := &t.Dangers[i]; d.Kind == civilian.Gunfire && d.For < lasts && d.RiskAt(t.Now, at) > 0 {
			d.Risk, d.Began, d.For, t.StoriesEnd = float32(d.Level(t.Now)), t.Now, lasts, max(t.StoriesEnd, t.Now+lasts)
			t.alert(d)
		}
	}
}
