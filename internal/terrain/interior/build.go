package interior

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

const (
	// mostGenerated bounds the storeys of a building that nobody has drawn.
	mostGenerated = 12
	// Heights of a storey, in metres.
	lowestStorey, usualStorey, tallestStorey = 2.2, 3.0, 4.5
)

// draft is a building while it is being built.
type draft struct {
	Site
	sheet
	dice *rand.Rand
	// box surrounds the footprint, which the cells inside cover exactly.
	box             geo.Box
	inside, outside []cell
	skeleton        *skeleton
	sketched        []sketched
	// height is that of every storey, and ground the elevation at the main entrance.
	height, ground float64
	storeys        []*storey
	rooms          []*room
	// outward are the openings that can be passed to the outside.
	openings, outward []*opening
	// joined holds, by id, the rooms that can reach each other.
	joined sets
	notes  []string
}

func (d *draft) between(low, high float64) float64 {
	return low + float64((high-low)*float64(d.dice.Float64()))
}

func (d *draft) chance(p float64) bool { return d.between(0, 1) < p }

// Build makes the interior of a site, or returns nil if nobody could go in.
func Build(site Site) *Building {
	name := fnv.New64a()
	name.Write([]byte(site.ID))
	d := &draft{Site: site, dice: rand.New(rand.NewPCG(name.Sum64(), site.Seed))}
	if d.cutFootprint(); len(d.inside) == 0 {
		return nil
	}
	d.stack()
	for _, s := range d.storeys {
		d.layOut(s)
		if d.raise(s) != nil {
			return nil // it is larger than any map
		}
		for _, r := range s.rooms {
			d.rooms = append(d.rooms, r)
			r.id = len(d.rooms)
		}
	}
	d.connect()
	d.choose()
	entrance := slices.IndexFunc(d.outward, func(o *opening) bool { return o.joins() && o.kept() })
	if entrance < 0 {
		return nil
	}
	d.ground = d.Ground(d.outward[entrance].At)
	d.glaze()
	return d.finish()
}

func (d *draft) cutFootprint() {
	edges := rimOf(d.Parts...)
	if len(edges) == 0 {
		return
	}
	d.box = geo.BoxOf()
	for _, e := range edges {
		d.box = d.box.Extend(e.a)
	}
	sortBy(edges, func(e edge) float64 { return -e.length() })
	for _, c := range d.score(d.blank(d.box), edges, hair) {
		if anyContains(d.Parts, c.middle()) {
			d.inside = append(d.inside, c)
		} else {
			d.outside = append(d.outside, c)
		}
	}
}

// stack lists the storeys: the ground floor, the drawn ones and all between; or else as many as the building has.
func (d *draft) stack() {
	levels := d.Levels
	if levels <= 0 {
		levels = int(d.Height / usualStorey)
	}
	levels = max(1, min(levels, int(d.Height/lowestStorey)))
	lowest, highest := 0, min(levels, mostGenerated)-1
	floors := map[int]plan.Floor{}
	if d.Interior != nil && len(d.Interior.Floors) > 0 {
		highest = 0
		for _, f := range d.Interior.Floors {
			if max(highest, f.Level)-min(lowest, f.Level) >= mind.MaxStoreys || f.Level < -mind.MaxStoreys || f.Level > mind.MaxStoreys {
				d.note(&storey{Floor: f}, "dropped the floor: a building has at most %d", mind.MaxStoreys)
				continue
			}
			lowest, highest = min(lowest, f.Level), max(highest, f.Level)
			same := floors[f.Level]
			floors[f.Level] = plan.Floor{
				Rooms: slices.Concat(same.Rooms, f.Rooms), Doors: slices.Concat(same.Doors, f.Doors),
				Windows: slices.Concat(same.Windows, f.Windows), Stairs: slices.Concat(same.Stairs, f.Stairs),
			}
		}
	}
	for level := lowest; level <= highest; level++ {
		floor, drawn := floors[level]
		floor.Level = level
		if d.storeys = append(d.storeys, &storey{Floor: floor}); !drawn && len(floors) > 0 {
			d.note(d.storeys[level-lowest], "generated the floor, which was missing")
		}
	}
	if d.height = max(lowestStorey, d.Height/float64(max(levels, highest+1))); len(d.storeys) > 1 {
		d.height = min(d.height, tallestStorey)
	}
}

// layOut shares the footprint among a storey's rooms, and takes the passages out of the ground floor.
func (d *draft) layOut(s *storey) {
	if s.generated() {
		s.cells = d.generate()
	} else {
		s.cells = d.trace(s)
	}
	if s.Level == 0 {
		s.cells = d.score(s.cells, rimOf(d.Passages...), hair)
		for i, c := range s.cells {
			if anyContains(d.Passages, c.middle()) {
				s.cells[i].label = nil
			}
		}
	}
	s.cells = append(s.cells, d.outside...)
}

// connect makes what was drawn, then what the generator wants, then whatever else is needed to reach every room.
func (d *draft) connect() {
	d.joined = newSets(len(d.rooms) + 1)
	ground := d.storeys[-d.storeys[0].Level]
	for _, s := range d.storeys {
		if d.fitDrawn(s); s.generated() {
			d.fitGenerated(s)
		}
	}
	for i, s := range d.storeys {
		if i+1 == len(d.storeys) {
			d.fitStairs(s, nil)
			break
		}
		d.fitStairs(s, d.storeys[i+1])
		d.joinStairwells(s, d.storeys[i+1])
	}
	if ground.generated() && len(d.outward) == 0 {
		d.addEntrances(ground)
	}
	for _, s := range d.storeys {
		d.joinUp(s.wallsByPreference(false))
	}
	d.joinUp(ground.wallsByPreference(true))
	for i, above := range d.storeys[1:] {
		d.joinStoreys(d.storeys[i], above)
	}
}

func (d *draft) base(s *storey) float64 { return d.ground + float64(float64(s.Level)*d.height) }
