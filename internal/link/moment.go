package link

import (
	"slices"
	"time"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/setup"
	"picket/trace"
)

// moment is what has been read from a simulation or a recording for one view.
type moment struct {
	run *Run
	// setup is nil where Run.Scenario is.
	setup  *setup.Setup
	box    geo.Box
	layers map[string]bool
	// as lists, in order, the soldiers through whose eyes it is seen. It is nil for the whole truth.
	as     []int32
	senses *senses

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
