package link

import (
	"slices"
	"time"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/trace"
)

const (
	mostEvents = 200
	// After a view of a run that has no time to spare, the next waits restAfterView times as long as that one took.
	restAfterView = 20
)

var viewLayers = []string{"soldiers", "events", "smoke", "missions", "doors", "civilians", "hazards", "density", "districts"}

// moment is what has been read from a simulation or a recording for one view.
type moment struct {
	run *Run
	// setup is nil where Run.Scenario is.
	setup  *setup.Setup
	box    geo.Box
	layers map[string]bool
	// as lists, in order, the soldiers through whose eyes it is seen. It is nil for the whole truth.
	as []int32

	step     int32
	past     chronicle
	poses    []trace.Pose
	events   []trace.Event
	contacts []trace.Contact
	// strangers names every outsider so far.
	outsiders []trace.Outsider
	strangers []trace.Person
	// crowd and census are nil unless they are wanted.
	crowd  *crowd
	census *trace.Census
}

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
	sleep(c.Context, time.Unix(0, run.viewAfter.Load()))
	info, began, strained := m.readPresent(p.Step)
	if m.step != info.Step || run.Kind == Recorded {
		if err := run.RecordingTo(m.step, m.readRecording); err != nil {
			return nil, err
		}
	}
	drawn := m.draw(info)
	if strained {
		run.viewAfter.Store(time.Now().Add(min(restAfterView*time.Since(began), time.Second)).UnixNano())
	}
	return drawn, nil
}

func (r *Run) newMoment(p ViewParams) (m *moment, err error) {
	m = &moment{run: r, box: r.Header.Plan.Bounds.Pad(1)}
	if r.Scenario != nil {
		m.setup = internals.Setup(r.Scenario)
	}
	if p.Bounds != nil {
		asked, whole := p.Bounds.box(), m.box
		inside := func(v geo.Vec) geo.Vec {
			return geo.Vec{X: geo.Clamp(v.X, whole.Min.X, whole.Max.X), Y: geo.Clamp(v.Y, whole.Min.Y, whole.Max.Y)}
		}
		m.box = geo.Box{Min: inside(asked.Min), Max: inside(asked.Max)}
	}
	if p.Layers == nil {
		p.Layers = viewLayers[:slices.Index(viewLayers, "density")]
	}
	if m.layers, err = chosen("layer", p.Layers, viewLayers...); err != nil {
		return nil, err
	}
	if m.as, err = r.soldiersNamed(p.As); err != nil {
		return nil, err
	}
	if m.as != nil || r.Header.Town == nil {
		m.layers["districts"], m.layers["hazards"] = false, false
	} else if m.layers["civilians"] || m.layers["density"] {
		m.crowd = newCrowd(m.box, len(r.Header.Roster))
	}
	return m, nil
}

// readPresent is the only part of a view that a live run waits for. It reads no more than the chronicle for an earlier step.
func (m *moment) readPresent(step *int32) (info RunInfo, began time.Time, strained bool) {
	r := m.run
	r.mu.Lock()
	defer r.mu.Unlock()
	info, began, strained = r.info(), time.Now(), r.pace.strained
	if m.step = r.step; step != nil {
		m.step = *step
	}
	if m.past = r.chronicle.upTo(m.step); r.sim == nil || m.step != r.step {
		return info, began, strained
	}
	world, frame := internals.World(r.sim), r.sim.Frame()
	m.poses, m.events = slices.Clone(frame.Poses), r.chronicle.recent
	m.outsiders, m.strangers = slices.Clone(frame.Outsiders), r.sim.Outsiders()
	for _, who := range m.as {
		own := &world.Minds[who]
		m.contacts = slices.Concat(m.contacts, own.Teammates.Explain(), own.Strangers.Explain())
	}
	if m.crowd != nil {
		world.Civilians().Everyone(m.crowd.add)
		for _, b := range frame.Bystanders {
			m.crowd.add(b.Who, b.Pose)
		}
	}
	if m.layers["districts"] {
		m.census = r.sim.Census()
	}
	return info, began, strained
}

func (m *moment) readRecording(recording *record.Recording) (err error) {
	if m.poses, err = recording.Poses(m.step); err != nil {
		return err
	}
	if m.outsiders, err = recording.OutsidersAt(m.step); err != nil {
		return err
	}
	if m.strangers = recording.Header().Outsiders; m.layers["events"] {
		if m.events, err = recording.Events(m.step-recentSteps+1, m.step); err != nil {
			return err
		}
	}
	for _, who := range m.as {
		decision, err := recording.DecisionAt(who, m.step)
		if err != nil {
			return err
		}
		if decision != nil {
			m.contacts = append(m.contacts, decision.Beliefs.Contacts...)
		}
	}
	if m.layers["districts"] {
		censuses, err := recording.Censuses()
		if err != nil {
			return err
		}
		for i := 0; i < len(censuses) && censuses[i].Step <= m.step; i++ {
			m.census = &censuses[i].Census
		}
	}
	if m.crowd == nil {
		return nil
	}
	poses, err := recording.CivilianPoses(m.step)
	for who, pose := range poses {
		m.crowd.add(int32(who), pose)
	}
	return err
}

func (m *moment) draw(info RunInfo) *View {
	view := &View{Step: m.step, Info: info}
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
			if events = append(events, EventOf(known)); e.Kind == trace.Shot {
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
