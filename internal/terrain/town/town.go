// Package town makes up a town from a seed.
//
// It is laid out with straight lines: a skewed lattice of roads is cut into blocks,
// and blocks into lots, which are built on from the centre outward. Every point is
// then bent by one smooth map, which curves the streets and keeps neighbours apart.
package town

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// MaxBuildings is the size of the largest town.
const MaxBuildings = 500_000

const (
	leastForLandmarks = 20
	leastForTerraces  = 60
	leastForRiver     = 300
	fieldBelt         = 160 // metres of open ground round the town
)

// The independent random fields of a town.
const (
	forJunctions = iota
	forBendEast
	forBendNorth
	forOutline
	forWoods
	forHills
	forKnolls
	forNames
	forBuilding
)

type town struct {
	plan.Plan
	seed, dice dice
	size       int
	heading    geo.Vec // of the lattice's columns
	coreRadius float64
	roads      []*road
	lattice    map[link]*road
	pending    []landmark // not yet built
	lacking    []trade
	words      [3][]string
	names      int // given out so far
}

// Generate returns a town of exactly so many buildings. The same arguments give the same town.
func Generate(buildings int, seed uint64) (*plan.Plan, error) {
	if buildings < 1 || buildings > MaxBuildings {
		return nil, fmt.Errorf("a generated town has from 1 to %d buildings, not %d", MaxBuildings, buildings)
	}
	t := newTown(buildings, dice(seed))
	blocks := t.blocks()
	used := 0
	for ; len(t.Buildings) < t.size; used++ {
		if used == len(blocks) {
			return nil, fmt.Errorf("seed %d leaves room for only %d of %d buildings", seed, len(t.Buildings), t.size)
		}
		t.develop(blocks[used], used)
	}
	t.addOutskirts(blocks[used:], blocks[used-1].remoteness)
	t.setBounds()
	t.addGates()
	t.addStreets()
	t.addHills(t.addRiver())
	p := t.Plan
	return &p, nil
}

func newTown(size int, seed dice) *town {
	t := &town{seed: seed, dice: seed.fork(forBuilding), size: size, lattice: map[link]*road{}, words: nameWords()}
	t.Name = fmt.Sprintf("Generated town %d", seed)
	t.Buildings = make([]plan.Building, 0, size)
	t.heading = geo.Heading(t.dice.between(-16, 16))
	if size >= leastForTerraces {
		root := math.Sqrt(float64(size))
		t.coreRadius = max(30+float64(20*math.Sqrt(root)), 4*root)
	}
	if size >= leastForLandmarks {
		t.pending, t.lacking = landmarks(), townTrades[:essentialTrades]
	}
	return t
}

// block is land enclosed by roads.
type block struct {
	plot
	remoteness float64
}

// blocks returns more than enough blocks, in the order in which the town takes them.
func (t *town) blocks() []block {
	const ampleLot = 900 // square metres a building, with its share of streets and parks
	reach := int(math.Sqrt(float64(t.size)*ampleLot)/districtSide) + 2
	var blocks []block
	for j := -reach - 1; j < reach; j++ {
		for i := -reach; i < reach; i++ {
			if !t.riverIn(j) {
				blocks = t.divide(t.district(i, j), blocks)
			}
		}
	}
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(a.remoteness, b.remoteness) })
	// The broadest of the innermost blocks goes first, as the market square.
	slices.SortStableFunc(blocks[:4], func(a, b block) int { return cmp.Compare(b.breadth(), a.breadth()) })
	return blocks
}

func (b block) breadth() float64 {
	_, depth := b.frontage()
	return depth
}

// remoteness is the distance from the centre, made less along the main roads and in some directions.
func (t *town) remoteness(p geo.Vec) float64 {
	direction := p.Unit()
	offRoad := float64(0.45 * math.Abs(direction.X*direction.Y))
	return p.Len() * (1 + offRoad + float64(0.2*t.seed.fork(forOutline).noise(direction, 0.7)))
}

func (t *town) inCore(p geo.Vec) bool { return p.Len() < t.coreRadius }

// bend takes a point from the straight layout to the map.
func (t *town) bend(p geo.Vec) geo.Vec {
	const sway, over = 26, 260 // metres
	by := geo.Vec{X: t.seed.fork(forBendEast).noise(p, over), Y: t.seed.fork(forBendNorth).noise(p, over)}
	return p.Along(by, sway).Turn(t.heading)
}

// bendLine bends a line, with enough points to follow the curve.
func (t *town) bendLine(points ...geo.Vec) []geo.Vec {
	const longestStep = 20
	line := append(make([]geo.Vec, 0, len(points)+2), t.bend(points[0]))
	for i := 1; i < len(points); i++ {
		steps := int(points[i-1].Dist(points[i])/longestStep) + 1
		for step := 1; step < steps; step++ {
			line = append(line, t.bend(points[i-1].Lerp(points[i], float64(step)/float64(steps))))
		}
		line = append(line, t.bend(points[i]))
	}
	return line
}

func (t *town) bendRing(points []geo.Vec) plan.Ring {
	line := t.bendLine(append(slices.Clip(points), points[0])...)
	return line[:len(line)-1]
}

// room returns how many more ordinary buildings the town takes.
func (t *town) room() int { return t.size - len(t.Buildings) - len(t.pending) }

// develop builds on the nth block.
func (t *town) develop(b block, n int) {
	for i, c := range b.plot {
		t.pave(c.road, c.at, b.next(i))
	}
	land, core := b.inset(pavement), t.inCore(b.centre())
	if n == 0 {
		t.buildSquare(land)
		return
	}
	if land = t.buildLandmark(land); len(land) < 3 || t.room() == 0 {
		return
	}
	inner := t.size >= leastForRiver && b.remoteness < 1.8*t.coreRadius
	switch roll := t.dice.float(); {
	case core || inner && roll < 0.15:
		t.buildTerraces(land)
	case t.size >= leastForTerraces && roll > 0.92:
		t.plantPark(land)
	case inner && roll < 0.3:
		t.buildDetached(land, &flats)
	case t.size >= leastForTerraces && roll > 0.85:
		t.buildDetached(land, &works)
	default:
		t.buildDetached(land, &houses)
	}
}

// setBounds leaves a belt of fields round everything so far, and (0, 0) in the middle.
func (t *town) setBounds() {
	var reach geo.Vec
	grow := func(points ...geo.Vec) {
		for _, p := range points {
			reach = geo.Vec{X: max(reach.X, math.Abs(p.X)), Y: max(reach.Y, math.Abs(p.Y))}
		}
	}
	for _, r := range t.roads {
		grow(t.bend(r.stops[0]), t.bend(r.stops[len(r.stops)-1]))
	}
	for _, b := range t.Buildings {
		grow(b.Parts[0].Outer...)
	}
	for _, b := range t.Barriers {
		grow(b.Line...)
	}
	for _, wood := range t.Woods {
		grow(wood.Outer...)
	}
	reach = geo.Vec{X: math.Ceil(reach.X), Y: math.Ceil(reach.Y)}
	t.Bounds = geo.Box{Min: reach.Scale(-1), Max: reach}.Pad(fieldBelt)
}

func (t *town) addPlace(name, kind string, at geo.Vec, outline ...geo.Vec) {
	place := plan.Place{Kind: kind, At: at, Extent: geo.BoxOf(outline...).Extend(at)}
	if name != "" {
		place.Names = []string{name}
	}
	t.Places = append(t.Places, place)
}
