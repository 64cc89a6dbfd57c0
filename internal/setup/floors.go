package setup

import (
	"cmp"
	"fmt"

	"picket/geo"
	"picket/internal/terrain"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

var doorStates = map[string]plan.DoorState{"shut": plan.Shut, "open": plan.Open, "locked": plan.Locked, "gap": plan.NoLeaf}

func (d *drawer) building(b scenario.Building) {
	levels := cmp.Or(b.Levels, len(b.Floors))
	height := cmp.Or(b.Height, float64(storeyHeight*levels), buildingHeight)
	building := plan.Building{
		ID: fmt.Sprintf("drawn/%d", len(d.plan.Buildings)+1), Parts: []plan.Polygon{d.polygon(b.Area, "building=yes")},
		Use: "yes", Height: height, Levels: cmp.Or(levels, max(1, int(height/storeyHeight))), Seed: b.Seed,
	}
	// The centre of an L may be nearer to another building.
	if last := len(d.plan.Places) - 1; b.Name != "" && len(building.Parts[0].Outer) > 2 && !building.Parts[0].Contains(d.plan.Places[last].At) {
		d.plan.Places[last].At = building.Parts[0].Middle()
	}
	if len(b.Floors) > 0 {
		building.Interior = new(plan.Interior)
	}
	for level, floor := range b.Floors {
		building.Interior.Floors = append(building.Interior.Floors, d.floor(level, floor))
	}
	d.plan.Buildings = append(d.plan.Buildings, building)
}

func (d *drawer) floor(level int, drawn scenario.Floor) plan.Floor {
	floor := plan.Floor{Level: level, Stairs: vectors(drawn.Stairs)}
	for _, room := range drawn.Rooms {
		name := room.Name
		room.Name = "" // it is no name on the map
		floor.Rooms = append(floor.Rooms, plan.Room{Name: name, Kind: cmp.Or(room.Kind, "room"), Polygon: d.polygon(room.Area, "")})
	}
	for _, door := range drawn.Doors {
		floor.Doors = append(floor.Doors, plan.Door{At: geo.Vec(door.At), Width: door.Width, State: doorStates[door.State]})
	}
	for _, at := range vectors(drawn.Windows) {
		floor.Windows = append(floor.Windows, plan.Door{At: at})
	}
	return floor
}

// checkInteriors assembles the interiors that were drawn, and passes on what had to be changed in them.
func (r *resolver) checkInteriors(drawing *scenario.Drawing, m *terrain.Map) {
	if drawing == nil || m == nil {
		return
	}
	first := len(m.Plan.Buildings) - len(drawing.Buildings)
	for i, drawn := range drawing.Buildings {
		if len(drawn.Floors) == 0 {
			continue
		}
		b := m.Interior(int32(first + i))
		if b == nil {
			r.Add(drawn.Source, "this building has floors, but no room in it can be reached from the open ground outside")
			continue
		}
		for _, note := range b.Notes {
			r.notes.Add(drawn.Source, "%s", note)
		}
	}
}
