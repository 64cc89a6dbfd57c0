package link

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/record"
	"picket/internal/terrain"
)

// DraftBuildingsParams names a part of a draft's map.
type DraftBuildingsParams struct {
	Draft  string `json:"draft"`
	Bounds Bounds `json:"bounds"`
}

// DraftBuilding is a building's inside, and what it takes to draw it again.
type DraftBuilding struct {
	Interior
	// Rings are the outline of its largest part, and then those of its courtyards.
	Rings  List[List[geo.Vec]] `json:"rings"`
	Levels int                 `json:"levels"`
}

func init() {
	RegisterQuery("draft.map", "Returns a draft's map, without the shapes that have faults.", func(c *Client, p DraftParams) (*Map, error) {
		ground, err := groundOfDraft(c, p.Draft)
		if err != nil {
			return nil, err
		}
		return packMap(ground.Plan), nil
	})
	RegisterQuery("draft.buildings", "Returns the 40 buildings of a draft's map that are nearest to the middle of some bounds, and within them.", draftBuildings)
}

func groundOfDraft(c *Client, id string) (*terrain.Map, error) {
	return withDraft(c, id, func(s *sheet) (*terrain.Map, error) {
		if s.Map() == nil {
			return nil, record.BadInput("a fault keeps this draft from having a map")
		}
		return s.Map(), nil
	})
}

func draftBuildings(c *Client, p DraftBuildingsParams) (buildings List[DraftBuilding], err error) {
	const most = 40
	ground, err := groundOfDraft(c, p.Draft)
	if err != nil {
		return nil, err
	}
	type candidate struct {
		index, part int
		away        float64
	}
	var near []candidate
	within := p.Bounds.box()
	for i, b := range ground.Plan.Buildings {
		largest := 0
		for j := range b.Parts {
			if b.Parts[j].Area() > b.Parts[largest].Area() {
				largest = j
			}
		}
		if len(b.Parts) > 0 {
			if box := geo.BoxOf(b.Parts[largest].Outer...); box.Overlaps(within) {
				near = append(near, candidate{i, largest, box.Centre().Dist(within.Centre()) - box.Size().Len()/2})
			}
		}
	}
	slices.SortFunc(near, func(a, b candidate) int { return cmp.Compare(a.away, b.away) })
	for _, n := range near[:min(len(near), most)] {
		b := &ground.Plan.Buildings[n.index]
		shown := DraftBuilding{Interior: Interior{Building: int32(n.index), ID: b.ID}, Levels: b.Levels}
		if built := ground.Interior(int32(n.index)); built != nil {
			shown.Storeys = storeysOf(record.InteriorOf(ground.Plan, built))
		}
		for _, ring := range rings(b.Parts[n.part]) {
			shown.Rings = append(shown.Rings, ring)
		}
		buildings = append(buildings, shown)
	}
	return buildings, nil
}
