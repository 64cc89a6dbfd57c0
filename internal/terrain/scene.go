package terrain

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/interior"
	"picket/internal/terrain/nav"
	"picket/internal/terrain/plan"
	"picket/internal/terrain/sight"
	"picket/mind"
)

// Changes is what one run has done to its map, as plain data for snapshots. Only its Scene may alter it.
type Changes struct {
	// Interiors are in the order of their admission.
	Interiors []Admission
}

// Admission is an interior that is part of a run.
type Admission struct {
	Building int32
	// Doors says how each opening stands.
	Doors []plan.DoorState
}

// Scene is one run's view of a map: the interiors that it has admitted, and their doors. Its heights are measured
// from Underfoot, and it reads only a spot's Vec and Floor. A floor that is not admitted is solid.
// Any number of goroutines may use it at once, except for Admit and SetDoor.
type Scene struct {
	*Map
	Changes *Changes

	stage    sight.Stage
	admitted []*interior.Building // by building, as far as the last one admitted
	revision int32
}

// NewScene returns the map with the changes made, and keeps them up to date. They may be empty, or nil.
func (m *Map) NewScene(changes *Changes) *Scene {
	if changes == nil {
		changes = new(Changes)
	}
	s := &Scene{Map: m, Changes: changes, stage: sight.NewStage(m.field)}
	for _, a := range changes.Interiors {
		if b := m.Interior(a.Building); b != nil && len(a.Doors) == len(b.Openings) {
			s.open(b, a.Doors)
		}
	}
	return s
}

// Admit brings an interior into the run. It returns false if it is there already, or the building has none.
func (s *Scene) Admit(building int32) (fresh bool) {
	if s.Admitted(building) != nil {
		return false
	}
	b := s.Interior(building)
	if b == nil {
		return false
	}
	doors := slices.Clone(b.Doors)
	s.Changes.Interiors = append(s.Changes.Interiors, Admission{building, doors})
	s.open(b, doors)
	return true
}

func (s *Scene) open(b *interior.Building, doors []plan.DoorState) {
	walls := make([][]sight.Partition, len(b.Walls))
	for storey, list := range b.Walls {
		for _, w := range list {
			walls[storey] = append(walls[storey], sight.Partition{A: w.A, B: w.B, Outer: w.Outer})
		}
	}
	s.stage.Add(sight.NewInside(&b.Building, s.Plan.Buildings[b.Index].Parts, walls, doors))
	s.admitted = append(s.admitted, make([]*interior.Building, max(0, int(b.Index)+1-len(s.admitted)))...)
	s.admitted[b.Index] = b
	s.revision++
}

// Revision counts the changes to this scene. While it stays the same, so does every sight line.
func (s *Scene) Revision() int32 { return s.revision }

// Admitted returns a building's interior if it is in the run, and otherwise nil.
func (s *Scene) Admitted(building int32) *interior.Building {
	if uint(building) < uint(len(s.admitted)) {
		return s.admitted[building]
	}
	return nil
}

// Door says how an opening of an admitted building stands.
func (s *Scene) Door(building, opening int32) plan.DoorState {
	return s.stage.Inside(building).Doors[opening]
}

// SetDoor changes how a door of an admitted building stands.
func (s *Scene) SetDoor(building, opening int32, state plan.DoorState) {
	s.stage.Inside(building).Doors[opening] = state
	s.revision++
}

// MeshOf returns the mesh of a floor, or nil if the run has no such floor.
func (s *Scene) MeshOf(floor int32) *nav.Mesh {
	if floor == 0 {
		return s.Mesh
	}
	if b := s.Admitted(mind.BuildingOf(floor)); b != nil && uint(mind.StoreyOf(floor)) < uint(len(b.Meshes)) {
		return b.Meshes[mind.StoreyOf(floor)]
	}
	return nil
}

// Underfoot returns the elevation of the floor at a spot, or of the ground.
func (s *Scene) Underfoot(at geo.Spot) float64 {
	if at.Floor == 0 {
		return s.Ground(at.Vec)
	}
	return s.stage.Underfoot(at)
}
