package picture

import (
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/record/story"
	"picket/internal/terrain/plan"
	"picket/mind"
	"picket/trace"
)

const maxMarksPerStorey = 300 // of each kind

// house is what happened in one building.
type house struct {
	*record.Interior
	box geo.Box
	// doors is how each opening stands now.
	doors   []plan.DoorState
	storeys []storeyLog
	// cleared holds the first time that each room was called clear, in order.
	cleared []clearing
	story   *story.Story
}

type clearing struct {
	room int
	step int32
}

// storeyLog is what happened on one storey.
type storeyLog struct {
	// weight is how much that was, and 0 if nobody came.
	weight                   int
	stays                    []*stay
	shots, throws, positions thinned[trace.Event]
}

// AddInterior takes in an interior that has come into the run. Call it before the frame of that step.
func (r *Run) AddInterior(in *record.Interior) {
	if r.houses[in.Index] != nil {
		return
	}
	few := thinned[trace.Event]{every: 1, limit: maxMarksPerStorey}
	r.houses[in.Index] = &house{
		Interior: in, box: outlineOf(in), doors: slices.Clone(in.Doors), story: story.New(&r.cast.told),
		storeys: slices.Repeat([]storeyLog{{shots: few, throws: few, positions: few}}, len(in.Storeys)),
	}
}

// storeyOf returns nil out of doors.
func (r *Run) storeyOf(floor int32) *storeyLog {
	if h := r.houses[mind.BuildingOf(floor)]; h != nil && mind.StoreyOf(floor) < len(h.storeys) {
		return &h.storeys[mind.StoreyOf(floor)]
	}
	return nil
}

// floorOf returns 0 for anyone who is not on the roster.
func (r *Run) floorOf(who int32) int32 {
	if !r.cast.has(who) {
		return 0
	}
	return r.poses[who].Floor
}

// houseOf returns the building that an event concerns: the one that its person is in, or else one that he is just outside. It may be nil.
func (r *Run) houseOf(e trace.Event) *house {
	const nearby = 25 // metres
	if h := r.houses[mind.BuildingOf(r.floorOf(e.Who))]; h != nil {
		return h
	}
	at := e.At
	if e.Kind == trace.Door || e.Kind == trace.Throw || e.Kind == trace.Blast {
		at = e.To
	}
	var nearest *house
	least := float64(nearby)
	for _, h := range r.houses {
		edge := xy(geo.Clamp(at.X, h.box.Min.X, h.box.Max.X), geo.Clamp(at.Y, h.box.Min.Y, h.box.Max.Y))
		if d := edge.Dist(at); d < least || d == least && nearest != nil && h.Index < nearest.Index {
			nearest, least = h, d
		}
	}
	return nearest
}

// noteIndoors must see an event before its unit does.
func (r *Run) noteIndoors(e trace.Event, sameStep []trace.Event) {
	h := r.houseOf(e)
	if h != nil {
		h.story.Note(e, sameStep)
	}
	from := r.floorOf(e.Who)
	// A thing that goes from one floor to another is shown on both.
	mark := func(to int32, weight int, offer func(*storeyLog)) {
		for _, floor := range slices.Compact([]int32{from, to}) {
			if s := r.storeyOf(floor); s != nil {
				s.weight += weight
				offer(s)
			}
		}
	}
	switch e.Kind {
	case trace.Shot:
		mark(r.floorOf(e.Other), 1, func(s *storeyLog) { s.shots.offer(e) })
	case trace.Hit, trace.Surrender:
		mark(from, 30, func(*storeyLog) {})
	case trace.Throw:
		mark(e.ToFloor, 10, func(s *storeyLog) { s.throws.offer(e) })
	case trace.Blast:
		from = e.ToFloor
		mark(from, 10, func(s *storeyLog) { s.throws.offer(e) })
	case trace.Position:
		mark(from, 0, func(s *storeyLog) { s.positions.offer(e) })
	case trace.Door:
		if h != nil {
			h.moveDoor(e, from)
		}
	case trace.Cleared:
		if h != nil {
			h.clear(e)
		}
	}
}

var doorStates = map[string]plan.DoorState{"opened": plan.Open, "shut": plan.Shut, "locked": plan.Locked, "breached": breached}

func (h *house) moveDoor(e trace.Event, floor int32) {
	state, known := doorStates[e.Detail]
	for i, o := range h.Openings {
		if known && o.At.Dist(e.To) < 0.3 && (o.Ends[0].Floor == floor || o.Passable && o.Ends[1].Floor == floor) {
			h.doors[i] = state
		}
	}
}

func (h *house) clear(e trace.Event) {
	room := slices.IndexFunc(h.Rooms, func(r mind.Room) bool { return r.Name == e.Detail })
	if room >= 0 && !slices.ContainsFunc(h.cleared, func(c clearing) bool { return c.room == room }) {
		h.cleared = append(h.cleared, clearing{room, e.Step})
	}
}

func (h *house) weight() (sum int) {
	for i := range h.storeys {
		sum += h.storeys[i].weight
	}
	return sum
}
