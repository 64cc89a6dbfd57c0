package setup

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/scenario"
)

// Sizes in metres of what a drawing leaves unsaid.
const (
	spare          = 100 // around everything, on a map with no size
	buildingHeight = 6
	storeyHeight   = 3
	streetWidth    = 6
)

// drawer turns a drawing into a plan.
type drawer struct {
	*resolver
	plan plan.Plan
	// sized means that the bounds are fixed. Otherwise they grow around each shape.
	sized bool
}

// draw returns the drawn shapes alone, or nil if there is no drawing. base, if not nil, sets the bounds.
func (r *resolver) draw(s *scenario.Scenario, base *plan.Plan) *plan.Plan {
	drawing := s.Map.Draw
	if drawing == nil {
		return nil
	}
	d := drawer{resolver: r, plan: plan.Plan{Name: "Drawn map"}, sized: drawing.Size != nil || base != nil}
	switch {
	case base != nil:
		d.plan.Bounds = base.Bounds
	case d.sized:
		d.reach(geo.Vec{X: drawing.Size.Width, Y: drawing.Size.Height}.Scale(0.5), 0)
	default:
		d.holdPlaces(s)
	}
	for _, b := range drawing.Buildings {
		d.building(b)
	}
	d.barriers(drawing.Walls, plan.Barrier{Material: plan.Wall, Height: 2, Width: 0.3})
	d.barriers(drawing.Fences, plan.Barrier{Material: plan.Fence, Height: 1.5, Width: 0.1})
	d.barriers(drawing.Hedges, plan.Barrier{Material: plan.Hedge, Height: 1.8, Width: 1})
	for _, street := range drawing.Streets {
		d.street(street)
	}
	for _, area := range drawing.Water {
		d.plan.Water = append(d.plan.Water, d.polygon(area, "natural=water"))
	}
	for _, area := range drawing.Woods {
		d.plan.Woods = append(d.plan.Woods, d.polygon(area, "natural=wood"))
	}
	return &d.plan
}

// reach grows the map, evenly about its centre, to hold p with a margin.
func (d *drawer) reach(p geo.Vec, margin float64) {
	corner := geo.Vec{X: math.Abs(p.X) + margin, Y: math.Abs(p.Y) + margin}
	d.plan.Bounds = d.plan.Bounds.Extend(corner).Extend(corner.Scale(-1))
}

// holdPlaces grows the map around every place that has an x and a y.
func (d *drawer) holdPlaces(s *scenario.Scenario) {
	margin := 0.0
	for _, unit := range s.Units {
		margin = max(margin, unit.Value.Scatter)
	}
	margin += spare
	d.reach(geo.Vec{}, margin)
	hold := func(places ...scenario.Place) {
		for i := range places {
			if at, ok := d.point(&places[i]); ok {
				d.reach(at, margin)
			}
		}
	}
	holdGiven := func(places ...*scenario.Place) {
		for _, place := range places {
			if place != nil {
				hold(*place)
			}
		}
	}
	holdMission := func(m *scenario.Mission) {
		if m != nil {
			_, places := m.Task()
			hold(places...)
		}
	}
	for _, place := range s.Places {
		hold(place.Value)
	}
	for _, unit := range s.Units {
		holdGiven(unit.Value.At)
		hold(unit.Value.Positions...)
		holdMission(unit.Value.Mission)
	}
	for _, event := range s.Events {
		holdMission(event.Mission)
		holdGiven(event.Places()...)
	}
	for _, heat := range s.Heat {
		holdGiven(heat.At)
	}
	for _, side := range s.Sides {
		holdGiven(side.Value.Office)
	}
	for _, group := range s.Civilians.Groups {
		holdGiven(group.Value.Near)
	}
}

// fit makes room for a shape, or reports one that misses a map of fixed size.
func (d *drawer) fit(at scenario.Source, points []geo.Vec) geo.Box {
	box := geo.BoxOf(points...)
	if bounds := d.plan.Bounds; !d.sized {
		d.reach(box.Min, spare)
		d.reach(box.Max, spare)
	} else if !bounds.Overlaps(box) {
		d.Add(at, "this shape is outside the map, which is centred on (0, 0) and spans x %.6g to %.6g and y %.6g to %.6g",
			bounds.Min.X, bounds.Max.X, bounds.Min.Y, bounds.Max.Y)
	}
	return box
}

func vectors(points []scenario.Point) []geo.Vec {
	all := make([]geo.Vec, len(points))
	for i, p := range points {
		all[i] = geo.Vec(p)
	}
	return slices.Compact(all)
}

func (d *drawer) line(at scenario.Source, points []scenario.Point) ([]geo.Vec, geo.Box) {
	line := vectors(points)
	if len(line) < 2 {
		d.Add(at, "this line has no length")
	}
	return line, d.fit(at, line)
}

func (d *drawer) barriers(drawn []scenario.Barrier, standard plan.Barrier) {
	for _, b := range drawn {
		barrier := standard
		barrier.Line, _ = d.line(b.Source, b.Line)
		barrier.Height = cmp.Or(b.Height, standard.Height)
		d.plan.Barriers = append(d.plan.Barriers, barrier)
	}
}

func (d *drawer) street(s scenario.Street) {
	line, box := d.line(s.Source, s.Line)
	street := plan.Street{Name: s.Name, Class: "residential", Line: line, Width: cmp.Or(s.Width, streetWidth)}
	if s.Bridge {
		street.Crossing = plan.Bridge
	} else if s.Passage {
		street.Crossing = plan.Passage
	}
	d.plan.Streets = append(d.plan.Streets, street)
	d.name(s.Name, "highway=residential", line[(len(line)-1)/2].Lerp(line[len(line)/2], 0.5), box)
}

func (d *drawer) name(name, kind string, at geo.Vec, extent geo.Box) {
	if name != "" {
		d.plan.Places = append(d.plan.Places, plan.Place{Names: []string{name}, Kind: kind, At: at, Extent: extent})
	}
}
