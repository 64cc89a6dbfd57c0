package scenario

import "reflect"

// Map says where the map comes from: a file or the town generator, a drawing, or a drawing over either.
type Map struct {
	Source    `json:"-"`
	File      *Path    `json:"file" doc:"The path of a .osm, .osm.gz, .osm.pbf or .geojson file, relative to the scenario."`
	Generate  string   `json:"generate" oneof:"generator" doc:"What to generate."`
	Draw      *Drawing `json:"draw" doc:"Shapes drawn here, by themselves or over the file or the generated town. {} alone is open ground."`
	Buildings int      `json:"buildings" range:"1 100000" doc:"The number of buildings to generate. The default is 400."`
	Seed      uint64   `json:"seed" range:"0 999999999999999" doc:"The generator's seed. The default is 1, whatever the scenario's seed."`
}

func (m *Map) read(d *decoder, n *node, path string) {
	if n.kind != mapping {
		d.into(n, path, &m.File)
		return
	}
	m.Buildings, m.Seed = 400, 1
	before := d.damage
	given := d.fields(n, path, m)
	d.exclusive(path, given, "file", "generate")
	switch based := given["file"] != nil || given["generate"] != nil; {
	case !based && given["draw"] == nil && d.damage == before:
		d.fault(n, path, "%s needs one of {file}, {generate} or {draw}", label(path))
	case based && m.Draw != nil && m.Draw.Size != nil:
		d.fault(given["draw"].child("size"), join(path, "draw.size"), "size is for a map that is only drawn: a map file or a generated town has its own")
	}
	for _, key := range []string{"buildings", "seed"} {
		if given[key] != nil && given["generate"] == nil && (m.File != nil || m.Draw != nil) {
			d.fault(given[key], join(path, key), "%s here is for a generated map, {generate: town}", key)
		}
	}
}

// mapSchema adds to the schema of a map's keys which of them go together.
func mapSchema(s object) object {
	needs := func(keys ...string) object { return object{"required": keys} }
	s["anyOf"], s["not"] = []object{needs("file"), needs("generate"), needs("draw")}, needs("file", "generate")
	return s
}

// Drawing is a map given by its shapes, in metres east and north of its centre.
type Drawing struct {
	Size      *Size      `json:"size" doc:"[width, height] in metres, centred on (0, 0). By default the map holds everything drawn or placed on it, with 100 m to spare."`
	Buildings []Building `json:"buildings" doc:"Their interiors are drawn as floors, or else generated when first needed."`
	Walls     []Barrier  `json:"walls" doc:"They stop walkers, and sight and shots up to their height (2 m by default)."`
	Fences    []Barrier  `json:"fences" doc:"They stop walkers only."`
	Hedges    []Barrier  `json:"hedges" doc:"They stop walkers, and sight up to their height (1.8 m by default)."`
	Streets   []Street   `json:"streets" doc:"They open a gap in each wall, fence or hedge that they cross."`
	Water     []Area     `json:"water" doc:"It stops walkers, except on a bridge."`
	Woods     []Area     `json:"woods" doc:"Areas of trees."`
}

// Area is a polygon, or a rectangle around a centre.
type Area struct {
	Source  `json:"-"`
	Outline Ring    `json:"outline" form:"polygon" doc:"The corners, in order."`
	X       float64 `json:"x" form:"rectangle" range:"-100000 100000" doc:"The rectangle's centre, in metres east."`
	Y       float64 `json:"y" form:"rectangle" range:"-100000 100000" doc:"The rectangle's centre, in metres north."`
	Width   float64 `json:"width" form:"rectangle" range:"0.1 100000" doc:"Metres from west to east."`
	Depth   float64 `json:"depth" form:"rectangle" range:"0.1 100000" doc:"Metres from south to north."`
	Holes   []Ring  `json:"holes" doc:"The outlines of courtyards, islands or clearings."`
	Name    string  `json:"name" doc:"A name that places can use."`
}

// Barrier is a wall, fence or hedge. A Height of 0 means the default.
type Barrier struct {
	Source `json:"-"`
	Line   Line    `json:"line" required:"true" doc:"Its course. Repeat the first point to close it."`
	Height float64 `json:"height" range:"0.1 1000" doc:"Metres."`
}

// Street is a road or a path. A Width of 0 means the default.
type Street struct {
	Source  `json:"-"`
	Line    Line    `json:"line" required:"true" doc:"Its centre line."`
	Width   float64 `json:"width" range:"0.5 100" doc:"Metres. The default is 6."`
	Name    string  `json:"name" doc:"A name that places can use."`
	Bridge  bool    `json:"bridge" doc:"It runs over water."`
	Passage bool    `json:"passage" doc:"It runs through buildings."`
}

func (s *Street) read(d *decoder, n *node, path string) {
	if given := d.fields(n, path, s); s.Bridge && s.Passage {
		d.exclusive(path, given, "bridge", "passage")
	}
}

// Point is a position in a drawing, written [x, y] or {x, y}.
type Point struct {
	X float64 `json:"x" required:"true" range:"-100000 100000" doc:"Metres east of the map's centre."`
	Y float64 `json:"y" required:"true" range:"-100000 100000" doc:"Metres north of the map's centre."`
}

func (p *Point) read(d *decoder, n *node, path string) { d.pair(n, path, p, "x", "y") }

// Size is the extent of a drawing, written [width, height] or {width, height}.
type Size struct {
	Width  float64 `json:"width" required:"true" range:"1 200000" doc:"Metres from west to east."`
	Height float64 `json:"height" required:"true" range:"1 200000" doc:"Metres from south to north."`
}

func (s *Size) read(d *decoder, n *node, path string) { d.pair(n, path, s, "width", "height") }

// pair reads a struct of two keys that may also be written as a list.
func (d *decoder) pair(n *node, path string, pointer any, first, second string) {
	switch {
	case n.kind == mapping:
		d.fields(n, path, pointer)
	case n.kind == list && len(n.items) == 2:
		keyed := *n
		keyed.kind, keyed.keys = mapping, []*node{{text: first}, {text: second}}
		d.fields(&keyed, path, pointer)
	default:
		d.wrong(n, path, "two numbers, ["+first+", "+second+"]")
	}
}

// Line is two points or more.
type Line []Point

func (l *Line) read(d *decoder, n *node, path string) { d.points(n, path, (*[]Point)(l), 2) }

// Ring is an outline of three points or more.
type Ring []Point

func (r *Ring) read(d *decoder, n *node, path string) { d.points(n, path, (*[]Point)(r), 3) }

func (d *decoder) points(n *node, path string, points *[]Point, least int) {
	if n.kind != list || len(n.items) < least || n.items[0].kind == scalar {
		d.fault(n, path, "%s must be a list of at least %d points, such as [[0, 0], [10, 0], [10, 5]]", label(path), least)
		return
	}
	d.items(n, path, reflect.ValueOf(points).Elem())
}
