package link

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/sim"
	"picket/trace"
)

// same allows for a recording's rounding.
func same(a, b geo.Vec) bool { return a.Dist(b) < 0.05 }

func (m *moment) clouds() (clouds []sim.Cloud) {
	parameters := param.Defaults()
	if m.setup != nil {
		parameters = m.setup.Parameters
	}
	for _, e := range m.past.lasting {
		if e.Kind != trace.Smoke {
			continue
		}
		if radius := sim.CloudRadius(parameters, record.Seconds(m.step-e.Step)); radius > 0 {
			clouds = append(clouds, sim.Cloud{At: e.To, Radius: radius})
		}
	}
	return clouds
}

func (m *moment) smoke() (shown []Cloud) {
	for _, c := range m.clouds() {
		if m.box.Pad(c.Radius).Contains(c.At) && (m.as == nil || m.senses.see(sight{at: c.At, level: anyLevel, reach: c.Radius + inWall})) {
			shown = append(shown, Cloud{centimetres(c.At), c.Radius})
		}
	}
	return shown
}

// doors shows a trainee those that he sees, and the others as he left them.
func (m *moment) doors() (doors []DoorChange) {
	index := map[DoorChange]int{}
	for _, e := range m.past.lasting {
		if e.Kind != trace.Door || e.Detail == "locked" || !m.box.Contains(e.To) {
			continue
		}
		if m.as != nil && !m.own(e.Who) && !m.senses.see(sight{at: e.To, level: e.Level, reach: inWall}) {
			continue
		}
		door := DoorChange{At: centimetres(e.To), Level: e.Level}
		if _, seen := index[door]; !seen {
			index[door], doors = len(doors), append(doors, door)
		}
		doors[index[door]].State = e.Detail
	}
	return doors
}

// hazards are those of the scenario and of commands. The risk from gunfire shows in the districts.
func (m *moment) hazards() (hazards []Hazard) {
	for _, e := range m.past.lasting {
		if e.Kind == trace.Repair {
			hazards = slices.DeleteFunc(hazards, func(h Hazard) bool { return h.At.Dist(e.At) <= e.At.Dist(e.To) })
		}
		if e.Kind != trace.Hazard || m.setup == nil {
			continue
		}
		cause := m.past.cause(m.setup, e.Step, func(c *setup.Event) bool {
			return c.Incident != nil && c.Incident.Kind == setup.Hazard && same(c.Incident.At, e.At)
		})
		if cause == nil {
			continue
		}
		if incident := cause.Incident; m.step-e.Step < incident.For {
			hazards = append(hazards, Hazard{centimetres(e.At), incident.Radius, incident.Risk * (1 - float64(m.step-e.Step)/float64(incident.For))})
		}
	}
	return hazards
}
