package sight

import (
	"picket/geo"
	"picket/mind"
)

// nowhere is a building to which no wall belongs.
const nowhere = NoBuilding - 1

// Stage is a field with the interiors of one run. A line has up to three legs: through the storey where it
// starts, through the open air, and through the storey where it ends. To the middle leg every building is solid.
// Any number of goroutines may use it at once, except for Add.
type Stage struct {
	field   *Field
	insides []*Inside // by building, as far as the last one added
}

// NewStage returns a stage with no interiors.
func NewStage(f *Field) Stage { return Stage{field: f} }

// Add opens up a building.
func (s *Stage) Add(in *Inside) {
	s.insides = append(s.insides, make([]*Inside, max(0, int(in.Index)+1-len(s.insides)))...)
	s.insides[in.Index] = in
}

// Inside returns a building's interior, or nil if it is solid.
func (s *Stage) Inside(building int32) *Inside {
	if uint(building) < uint(len(s.insides)) {
		return s.insides[building]
	}
	return nil
}

// storey returns nil out of doors, and for a floor that is not in the run.
func (s *Stage) storey(floor int32) *storey {
	if in := s.Inside(mind.BuildingOf(floor)); in != nil && uint(mind.StoreyOf(floor)) < uint(len(in.storeys)) {
		return &in.storeys[mind.StoreyOf(floor)]
	}
	return nil
}

// building returns the index of the storey's building, or nowhere for nil.
func (s *storey) building() int32 {
	if s == nil {
		return nowhere
	}
	return s.Index
}

// Underfoot returns the elevation of the floor, or else of the ground.
func (s *Stage) Underfoot(at geo.Spot) float64 { return s.foot(s.storey(at.Floor), at.Vec) }

func (s *Stage) foot(on *storey, p geo.Vec) float64 {
	if on != nil {
		return on.base
	}
	return s.field.ground.at(p)
}

// Apart reports whether a wall, a hedge or an opening lies between two points of one floor.
func (s *Stage) Apart(floor int32, a, b geo.Vec) bool {
	if on := s.storey(floor); on != nil {
		return !on.oneRoom(a, b)
	}
	var r ray
	r.aim(s.field.walls, a, b)
	for w, _ := r.next(); w != nil; w, _ = r.next() {
		if w.Bottom == 0 {
			return true
		}
	}
	return false
}
