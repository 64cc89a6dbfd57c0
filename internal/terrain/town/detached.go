package town

import (
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
)

// wayRound is the least distance in metres from a detached building to the edge of its lot.
const wayRound = 2.0

// estate is a way of building on lots of their own. Lengths are metres; pairs are least and most.
type estate struct {
	lotWidth              float64
	width, depth, setback [2]float64
	levels                []int
	trades                []trade
	// enclosures are drawn from evenly; one without height leaves the lot open.
	enclosures []plan.Barrier
}

var (
	lowWall  = plan.Barrier{Material: plan.Wall, Height: 1, Width: 0.3}
	tallWall = plan.Barrier{Material: plan.Wall, Height: 2, Width: 0.3}
	fence    = plan.Barrier{Material: plan.Fence, Height: 1.2, Width: 0.1}
	lowHedge = plan.Barrier{Material: plan.Hedge, Height: 1.2, Width: 0.6}
	hedge    = plan.Barrier{Material: plan.Hedge, Height: 1.9, Width: 0.8}

	houses = estate{
		19, [2]float64{9, 13}, [2]float64{8, 11}, [2]float64{3.5, 7}, []int{1, 2, 2},
		append(slices.Repeat([]trade{{"house", ""}, {"detached", ""}}, 30), trade{"retail", "shop=convenience"}, trade{"commercial", "amenity=pub"}),
		[]plan.Barrier{lowWall, lowWall, fence, fence, lowHedge, hedge, {}, {}, {}},
	}
	flats = estate{
		38, [2]float64{24, 32}, [2]float64{11, 13}, [2]float64{4, 6}, []int{3, 4},
		[]trade{{"apartments", ""}}, []plan.Barrier{lowHedge, {}, {}},
	}
	works = estate{
		46, [2]float64{24, 38}, [2]float64{15, 22}, [2]float64{4, 8}, []int{1, 2},
		[]trade{{"industrial", ""}, {"warehouse", ""}, {"office", "office=company"}, {"retail", "shop=supermarket"}, {"industrial", "craft=carpenter"}},
		[]plan.Barrier{fence, tallWall, {}},
	}
)

// buildDetached fills a block with rows of lots, back to back.
func (t *town) buildDetached(land plot, e *estate) {
	const deepestLot, shallowestLot = 40, 16
	for t.room() > 0 {
		side, depth := land.frontage()
		if depth < shallowestLot {
			return
		}
		if depth > deepestLot {
			depth = min(depth/2, deepestLot)
		} else {
			depth++ // takes all that is left
		}
		var lots []lot
		lots, land = land.row(side, depth, e.lotWidth, &t.dice)
		for _, l := range lots {
			t.buildOnLot(l, e)
		}
	}
}

func (t *town) buildOnLot(l lot, e *estate) {
	draw := func(r [2]float64) float64 { return t.dice.between(r[0], r[1]) }
	shape := pick(&t.dice, oblong, oblong, oblong, leftWing, rightWing)
	outline, _ := t.fit(l, shape, draw(e.width), draw(e.depth), draw(e.setback))
	if outline == nil || t.room() == 0 {
		return
	}
	t.addBuilding(outline, t.needed(pick(&t.dice, e.trades...)), pick(&t.dice, e.levels...))
	t.enclose(l.plot, pick(&t.dice, e.enclosures...), l.front.at(t.dice.between(-0.2, 0.2)*l.width, 0))
}

// Shapes of buildings: X runs along the street from -0.5 to 0.5, and Y away from it from 0.
var (
	oblong    = shapeOf(-0.5, 0, 0.5, 0, 0.5, 1, -0.5, 1)
	leftWing  = shapeOf(-0.5, 0, 0.5, 0, 0.5, 0.75, 0, 0.75, 0, 1.3, -0.5, 1.3)
	rightWing = shapeOf(-0.5, 0, 0.5, 0, 0.5, 1.3, 0, 1.3, 0, 0.75, -0.5, 0.75)
	twoWings  = shapeOf(-0.5, 0, 0.5, 0, 0.5, 1, 0.25, 1, 0.25, 0.5, -0.25, 0.5, -0.25, 1, -0.5, 1)
	portico   = shapeOf(-0.5, 0.15, -0.15, 0.15, -0.15, 0, 0.15, 0, 0.15, 0.15, 0.5, 0.15, 0.5, 1, -0.5, 1)
	cross     = shapeOf(-0.5, 0.25, 0.1, 0.25, 0.1, 0, 0.32, 0, 0.32, 0.25, 0.5, 0.3, 0.5, 0.7, 0.32, 0.75, 0.32, 1, 0.1, 1, 0.1, 0.75, -0.5, 0.75)
)

func shapeOf(xy ...float64) []geo.Vec {
	var shape []geo.Vec
	for pair := range slices.Chunk(xy, 2) {
		shape = append(shape, geo.Vec{X: pair[0], Y: pair[1]})
	}
	return shape
}

// fit returns the bent outline of a building on the lot and the point before its door. The
// building shrinks until there is a way round it, and the outline is nil if there never is.
func (t *town) fit(l lot, shape []geo.Vec, width, depth, setback float64) (outline []geo.Vec, door geo.Vec) {
	const smallest = 6
	var land plot
	for _, at := range t.bendRing(l.points()) {
		land = append(land, corner{at: at})
	}
	outline = make([]geo.Vec, len(shape))
	for ; min(width, depth) >= smallest; width, depth, setback = width*0.9, depth*0.92, mix(setback, 2*wayRound, 0.3) {
		// Only its middle is bent, which keeps its corners square.
		middle := setback + float64(depth/2)
		origin := t.bend(l.front.at(0, middle))
		f := frame{origin, origin.Toward(t.bend(l.front.at(1, middle)))}
		for i, p := range shape {
			outline[i] = f.at(p.X*width, (p.Y-0.5)*depth)
		}
		if land.holds(outline, wayRound) {
			return outline, f.at(0, -float64(depth/2)-wayRound/2)
		}
	}
	return nil, door
}

// enclose puts a barrier along the sides that the plot owns, with gates at the given points on them.
func (t *town) enclose(p plot, kind plan.Barrier, gates ...geo.Vec) {
	if kind.Height == 0 {
		return
	}
	start := max(0, slices.IndexFunc(p, func(c corner) bool { return c.shared }))
	var run []geo.Vec
	for k := 0; k <= len(p); k++ {
		c := p[(start+k)%len(p)]
		if run = append(run, c.at); !c.shared && k < len(p) {
			continue
		}
		if len(run) > 1 {
			kind.Line, kind.Gates = t.bendLine(run...), nil
			for _, gate := range gates {
				if at, ok := snap(t.bend(gate), kind.Line); ok {
					kind.Gates = append(kind.Gates, at)
				}
			}
			t.Barriers = append(t.Barriers, kind)
		}
		run = run[:0]
	}
}

// snap moves p onto the line, if it is within the slack that bending leaves.
func snap(p geo.Vec, line []geo.Vec) (geo.Vec, bool) {
	for i := 1; i < len(line); i++ {
		if at := line[i-1].Lerp(line[i], p.ShareAlong(line[i-1], line[i])); at.Dist2(p) < 1 {
			return at, true
		}
	}
	return p, false
}
