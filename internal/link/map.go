package link

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// Map is all that is fixed about a run's ground.
type Map struct {
	Name string `json:"name"`
	// Credit must be shown wherever the map is.
	Credit string `json:"credit"`
	// Origin is the position of (0, 0). Drawn and generated maps lie at 0 N, 0 E.
	Origin geo.LatLon `json:"origin"`
	Bounds Bounds     `json:"bounds"`
	// Relief is left out on a flat map.
	Relief *Relief `json:"relief,omitempty"`
	// Land is polygons, in the order of drawing. Their kinds are OpenStreetMap's land uses, then wood and water.
	Land Layer `json:"land"`
	// Streets are lines. Their kinds are OpenStreetMap's highway values, Size is the width, and Extra is 0 on the ground, 1 for a
	// passage, 2 for a bridge and 3 for a tunnel.
	Streets Layer `json:"streets"`
	// Barriers are lines of the kinds wall, fence, hedge, river and stream, where Size is the width, and points of the kind gate.
	Barriers Layer `json:"barriers"`
	// Buildings are polygons, by their index. Size is the height, and Extra the number of levels, or 0 for a roof on posts.
	Buildings Layer `json:"buildings"`
	// Labels are named points. Their kinds are tags, such as amenity=townhall, and Size is how far the object reaches across.
	Labels Layer `json:"labels"`
}

// Relief is heights on a grid.
type Relief struct {
	SouthWest geo.Vec `json:"south_west"`
	Spacing   geo.Vec `json:"spacing"`
	Cols      int     `json:"cols"`
	Rows      int     `json:"rows"`
	// Decimetres runs west to east, then south to north.
	Decimetres Series `json:"decimetres"`
}

// Layer is features, each of one or more paths. Fill a polygon's paths together by the even-odd rule; they do not repeat their first point.
type Layer struct {
	// X and Y are every point, in centimetres.
	X Series `json:"x"`
	Y Series `json:"y"`
	// PathEnds holds, for each path, the index after its last point. FeatureEnds holds, for each feature, the index after its last path.
	PathEnds    Series `json:"path_ends"`
	FeatureEnds Series `json:"feature_ends"`
	// Kind, Name, Size and Extra have one item for each feature. Kind and Name are indexes of Words, whose first is "". Size is in centimetres.
	Kind  Series       `json:"kind"`
	Name  Series       `json:"name"`
	Size  Series       `json:"size"`
	Extra Series       `json:"extra"`
	Words List[string] `json:"words"`
}

func init() {
	RegisterQuery("map", "Returns a run's fixed map.", func(c *Client, p RunParams) (*Map, error) {
		run, err := c.Hub.Run(p.Run)
		if err != nil {
			return nil, err
		}
		return run.packed(), nil
	})
}

func packMap(p *plan.Plan) *Map {
	var land, streets, barriers, buildings, labels layer
	for _, area := range p.Areas {
		land.add(area.Use, "", 0, 0, rings(area.Polygon)...)
	}
	for _, wood := range p.Woods {
		land.add("wood", "", 0, 0, rings(wood)...)
	}
	for _, water := range p.Water {
		land.add("water", "", 0, 0, rings(water)...)
	}
	for _, s := range p.Streets {
		streets.add(s.Class, s.Name, s.Width, int(s.Crossing), s.Line)
	}
	materials := map[plan.Material]string{plan.Wall: "wall", plan.Fence: "fence", plan.Hedge: "hedge", plan.River: "river", plan.Stream: "stream"}
	for _, b := range p.Barriers {
		barriers.add(materials[b.Material], "", b.Width, 0, b.Line)
		for _, gate := range b.Gates {
			barriers.add("gate", "", 0, 0, []geo.Vec{gate})
		}
	}
	for _, b := range p.Buildings {
		if b.Levels = max(b.Levels, 1); b.Clearance > 0 {
			b.Levels = 0
		}
		buildings.add(b.Use, "", b.Height, b.Levels, rings(b.Parts...)...)
	}
	for _, place := range p.Places {
		if len(place.Names) > 0 {
			labels.add(place.Kind, place.Names[0], place.Extent.Size().Len(), 0, []geo.Vec{place.At})
		}
	}
	return &Map{p.Name, p.Credit, p.Origin, boundsOf(p.Bounds), reliefOf(p.Ground), land.pack(), streets.pack(), barriers.pack(), buildings.pack(), labels.pack()}
}

func rings(polygons ...plan.Polygon) (paths [][]geo.Vec) {
	for _, polygon := range polygons {
		for _, ring := range slices.Concat([]plan.Ring{polygon.Outer}, polygon.Holes) {
			paths = append(paths, ring)
		}
	}
	return paths
}

// reliefOf thins a grid that has more samples than a screen has pixels.
func reliefOf(h *plan.Heights) *Relief {
	const mostAcross = 1024
	if h == nil {
		return nil
	}
	every := 1 + max(h.Cols, h.Rows)/(mostAcross+1)
	var heights []int32
	for row := 0; row < h.Rows; row += every {
		for col := 0; col < h.Cols; col += every {
			heights = append(heights, int32(math.Round(float64(h.Metres[row*h.Cols+col])*10)))
		}
	}
	return &Relief{h.SouthWest, h.Spacing.Scale(float64(every)), (h.Cols + every - 1) / every, (h.Rows + every - 1) / every, seriesOf(heights)}
}

type layer struct {
	x, y, pathEnds, featureEnds, kind, name, size, extra []int32
	words                                                []string
	index                                                map[string]int32
}

func (l *layer) add(kind, name string, size float64, extra int, paths ...[]geo.Vec) {
	hundredths := func(metres float64) int32 { return int32(math.Round(metres * 100)) }
	for _, path := range paths {
		for _, point := range path {
			l.x, l.y = append(l.x, hundredths(point.X)), append(l.y, hundredths(point.Y))
		}
		l.pathEnds = append(l.pathEnds, int32(len(l.x)))
	}
	l.featureEnds, l.kind, l.name = append(l.featureEnds, int32(len(l.pathEnds))), append(l.kind, l.word(kind)), append(l.name, l.word(name))
	l.size, l.extra = append(l.size, hundredths(size)), append(l.extra, int32(extra))
}

func (l *layer) word(word string) int32 {
	if l.index == nil {
		l.index, l.words = map[string]int32{"": 0}, []string{""}
	}
	if _, known := l.index[word]; !known {
		l.index[word], l.words = int32(len(l.words)), append(l.words, word)
	}
	return l.index[word]
}

func (l *layer) pack() Layer {
	return Layer{
		seriesOf(l.x), seriesOf(l.y), seriesOf(l.pathEnds), seriesOf(l.featureEnds), seriesOf(l.kind), seriesOf(l.name), seriesOf(l.size), seriesOf(l.extra), l.words,
	}
}
