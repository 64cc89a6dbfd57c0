package link

import (
	"slices"
	"time"

	"picket/geo"
	"picket/trace"
)

const mostEvents = 200

var viewLayers = []string{"soldiers", "events", "smoke", "missions", "doors", "civilians", "hazards", "density", "districts"}

func init() {
	RegisterQuery("view", "Returns what is to be drawn at a step. Ask for the next when it has been drawn.", view)
}

func view(c *Client, p ViewParams) (*View, error) {
	run, err := c.Hub.Run(p.Run)
	if err != nil {
		return nil, err
	}
	m, err := run.newMoment(p)
	if err != nil {
		return nil, err
	}
	if err := c.viewBytes.Wait(c.Context); err != nil {
		return nil, err
	}
	run.rest.wait(c.Context)
	info, began, strained := m.readPresent(p.Step)
	if m.step != info.Step || run.Kind == Recorded {
		if err := run.RecordingTo(m.step, m.readRecording); err != nil {
			return nil, err
		}
	}
	drawn := m.draw(info)
	if strained {
		run.rest.charge(time.Since(began))
	}
	return drawn, nil
}

func (m *moment) draw(info RunInfo) *View {
	view := &View{Step: m.step, Info: info}
	if m.as != nil {
		m.senses = m.newSenses()
	}
	if m.layers["events"] {
		view.Events = m.recentEvents()
	}
	if m.layers["smoke"] {
		view.Smoke = m.smoke()
	}
	if m.layers["missions"] {
		view.Missions = m.missions()
	}
	if m.layers["doors"] {
		view.Doors = m.doors()
	}
	if m.layers["hazards"] {
		view.Hazards = m.hazards()
	}
	if m.crowd != nil {
		m.crowd.draw(view, m.layers["density"])
	}
	for i := 0; m.census != nil && i < min(len(m.census.Districts), len(m.run.Header.Town.Districts)); i++ {
		district, state := m.run.Header.Town.Districts[i], m.census.Districts[i]
		view.Districts = append(view.Districts, DistrictView{district.Name, centimetres(district.Centre), state.Residents, state.Occupancy, state.Risk, state.Attitudes})
	}
	if m.as != nil {
		m.narrow(view)
	} else if m.layers["soldiers"] {
		view.Soldiers = packPoses(nil, m.poses)
		m.drawOutsiders(view)
	}
	return view
}

// recentEvents gives up the oldest shots first if there are too many events.
func (m *moment) recentEvents() (events []Event) {
	shots := 0
	for _, e := range m.events {
		if known, ok := m.perceived(e); ok && geo.BoxOf(known.At, known.To).Overlaps(m.box) {
			if events = append(events, eventOf(known)); e.Kind == trace.Shot {
				shots++
			}
		}
	}
	spare := min(len(events)-mostEvents, shots-mostEvents/2)
	events = slices.DeleteFunc(events, func(e Event) bool {
		if e.Kind != string(trace.Shot) {
			return false
		}
		spare--
		return spare >= 0
	})
	return events[max(len(events)-mostEvents, 0):]
}
