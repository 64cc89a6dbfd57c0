package town

import (
	"cmp"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// Measures of the layout, in metres.
const (
	districtSide = 250.0
	pavement     = 1.5
	riverRow     = -2 // the row of the lattice that the river takes, in a town that has one
	riverFront   = 150.0
	riverMeadow  = 76.0
)

// road is straight in the layout. It is on the map only where a block in use needs it.
type road struct {
	name, class string
	width       float64
	crossing    plan.Crossing
	stops       []geo.Vec // its junctions, in order
}

// pave puts a road on the map between two points on it.
func (t *town) pave(r *road, a, b geo.Vec) {
	if len(r.stops) == 0 {
		t.roads = append(t.roads, r)
	}
	r.stops = append(r.stops, a, b)
	size := geo.BoxOf(r.stops...).Size()
	slices.SortFunc(r.stops, func(p, q geo.Vec) int {
		if size.X > size.Y {
			return cmp.Compare(p.X, q.X)
		}
		return cmp.Compare(p.Y, q.Y)
	})
	r.stops = slices.Compact(r.stops)
}

// node is a junction of the lattice. The main roads are column 0 and row 0.
type node struct{ i, j int }

// link joins a node to its neighbour to the east or to the north.
type link struct{ from, to node }

func (t *town) riverIn(row int) bool { return t.size >= leastForRiver && row == riverRow }

func (t *town) junction(n node) geo.Vec {
	p, stray := geo.Vec{X: float64(n.i), Y: float64(n.j)}.Scale(districtSide), 48.0
	if t.size >= leastForRiver && n.j < 0 {
		p.Y += districtSide - riverFront
		if n.j <= riverRow {
			p.Y += districtSide - riverMeadow
		}
		if n.j >= riverRow {
			n.j, stray = riverRow, 26 // both banks stray together
		}
	}
	if n == (node{}) {
		return p
	}
	d := t.seed.fork(forJunctions).fork(n.i).fork(n.j)
	return p.Along(geo.Vec{X: d.between(-1, 1), Y: d.between(-1, 1)}, stray)
}

// between returns the lattice's road between two neighbouring nodes.
func (t *town) between(a, b node) *road {
	if b.i < a.i || b.j < a.j {
		a, b = b, a
	}
	if r := t.lattice[link{a, b}]; r != nil {
		return r
	}
	r := &road{class: "tertiary", width: 6.5}
	if a.i == 0 && b.i == 0 || a.j == 0 && b.j == 0 {
		r.class, r.width = "primary", 8
	}
	if a.j != b.j && t.riverIn(a.j) {
		r.crossing = plan.Bridge
	}
	t.lattice[link{a, b}] = r
	return r
}

// district returns the land north-east of a node.
func (t *town) district(i, j int) plot {
	nodes := [...]node{{i, j}, {i + 1, j}, {i + 1, j + 1}, {i, j + 1}}
	var p plot
	for k, n := range nodes {
		p = append(p, corner{at: t.junction(n), road: t.between(n, nodes[(k+1)%len(nodes)])})
	}
	return p
}

// divide cuts land with streets until it is in blocks, which it appends.
func (t *town) divide(p plot, blocks []block) []block {
	longest, broadest, street := 175.0, 88.0, &road{class: "residential", width: 5.5}
	if t.inCore(p.centre()) || p.centre().Len() < 95 {
		longest, broadest, street = 92, 72, &road{class: "living_street", width: 4.5}
	}
	side, depth := p.frontage()
	f, _ := p.side(side)
	back, forward := p.span(f.origin, f.along)
	var through, direction geo.Vec
	switch share := t.dice.between(0.42, 0.58); {
	case forward-back > longest:
		through, direction = f.at(mix(back, forward, share), depth/2), f.along
	case depth > broadest:
		through, direction = f.at((back+forward)/2, depth*share), f.inward()
	default:
		return append(blocks, block{p, t.remoteness(p.centre())})
	}
	behind, ahead := p.cut(through, direction.Turn(geo.Heading(t.dice.between(-5, 5))), street)
	return t.divide(ahead, t.divide(behind, blocks))
}

// addGates carries the four main roads from the centre to the edge of the map, and marks where each leaves the town.
func (t *town) addGates() {
	for k, way := range [...]node{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		compass := [...]string{"North", "East", "South", "West"}[k]
		var line []geo.Vec
		builtUp := 60.0
		for n := (node{}); len(line) == 0 || t.Bounds.Contains(line[len(line)-1]); {
			next := node{n.i + way.i, n.j + way.j}
			r := t.between(n, next)
			for _, stop := range r.stops {
				builtUp = max(builtUp, stop.Len()+15)
			}
			t.pave(r, t.junction(n), t.junction(next))
			r.name = compass + " Road"
			line, n = append(line, t.bendLine(t.junction(n), t.junction(next))...), next
		}
		gate := slices.IndexFunc(line, func(p geo.Vec) bool {
			return p.Dist(line[0]) >= builtUp || !t.Bounds.Pad(-fieldBelt/2).Contains(p)
		})
		t.addPlace(compass+" Gate", "place=locality", line[gate])
	}
}

// addBridges joins the banks wherever a road of the lattice comes down to both.
func (t *town) addBridges() {
	reaches := func(n node, away int) bool {
		r := t.lattice[link{n, node{n.i, n.j + 1}}]
		if away < 0 {
			r = t.lattice[link{node{n.i, n.j - 1}, n}]
		}
		return r != nil && slices.Contains(r.stops, t.junction(n))
	}
	for reach, i := t.columns(), -t.columns(); i <= reach; i++ {
		if south, north := (node{i, riverRow}), (node{i, riverRow + 1}); reaches(south, -1) && reaches(north, 1) {
			t.pave(t.between(south, north), t.junction(south), t.junction(north))
		}
	}
}

// columns returns how many columns of the lattice on each side are sure to reach past the map's edge.
func (t *town) columns() int { return int(t.Bounds.Max.Len()/districtSide) + 2 }

func (t *town) addStreets() {
	if t.riverIn(riverRow) {
		t.addBridges()
	}
	for _, r := range t.roads {
		line := cropped(t.bendLine(r.stops...), t.Bounds)
		if len(line) < 2 {
			continue
		}
		if r.name == "" {
			r.name = t.streetName(r)
		}
		t.Streets = append(t.Streets, plan.Street{Name: r.name, Class: r.class, Line: line, Width: r.width, Crossing: r.crossing})
		t.addPlace(r.name, "highway="+r.class, line[len(line)/2], line...)
	}
}

// cropped returns the part of a line that is in the box, with the next point at each end brought onto its edge.
func cropped(line []geo.Vec, box geo.Box) []geo.Vec {
	first := slices.IndexFunc(line, box.Contains)
	if first < 0 {
		return nil
	}
	last := first
	for last < len(line)-1 && box.Contains(line[last]) {
		last++
	}
	line = line[max(first-1, 0) : last+1]
	for i, p := range line {
		line[i] = geo.Vec{X: geo.Clamp(p.X, box.Min.X, box.Max.X), Y: geo.Clamp(p.Y, box.Min.Y, box.Max.Y)}
	}
	return line
}
