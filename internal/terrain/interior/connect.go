package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// How generated floors are fitted out.
const (
	// loopShare is the chance that two rooms which share a wall get a door that they do not need.
	loopShare              = 0.3
	openShare, lockedShare = 0.4, 0.07
	// There are two entrances, and one more for each entranceArea square metres, up to mostEntrances.
	entranceArea, mostEntrances = 800, 4
	// stepCost is the metres between entrances that are given up to have them a metre nearer to one level.
	stepCost = 15
)

// reluctance is low for the rooms that people would pass through.
func (r *room) reluctance() float64 {
	if r.spare && !slices.ContainsFunc(r.openings, func(o *opening) bool { return o.drawn }) {
		return 10
	}
	return [...]float64{mind.Hallway: 0, mind.Stairwell: 1.5, mind.Chamber: 2}[r.kind]
}

// reluctance puts walls that are too short for a whole door last, and otherwise prefers long ones.
func (w *wall) reluctance() float64 {
	sum := w.rooms[0].reluctance() + 0.1/(1+w.length())
	if w.rooms[1] != nil {
		sum += w.rooms[1].reluctance()
	}
	if w.length() < doorWidth+2*jamb {
		sum += 30 - w.length()
	}
	return sum
}

// wallsByPreference returns the outer walls or the inner ones.
func (s *storey) wallsByPreference(outer bool) []*wall {
	walls := slices.DeleteFunc(slices.Clone(s.walls), func(w *wall) bool { return (w.rooms[1] == nil) != outer })
	sortBy(walls, (*wall).reluctance)
	return walls
}

// addDoor makes a door, or a doorway between hallways. On a generated floor it may be open or locked.
func (d *draft) addDoor(w *wall) *opening {
	if w.rooms[1] != nil && w.rooms[0].kind == mind.Hallway && w.rooms[1].kind == mind.Hallway {
		return d.pierceAnywhere(w, mind.Doorway)
	}
	o := d.pierceAnywhere(w, mind.Door)
	if o != nil && w.rooms[0].storey.generated() {
		stairwell := slices.ContainsFunc(w.rooms[:], func(r *room) bool { return r != nil && r.kind == mind.Stairwell })
		switch roll := d.between(0, 1); {
		case roll < openShare && w.rooms[1] != nil:
			o.state = plan.Open
		case roll > 1-lockedShare && !stairwell:
			o.state = plan.Locked
		}
	}
	return o
}

// joinUp adds a door to each of the walls whose two sides are not yet joined.
func (d *draft) joinUp(walls []*wall) {
	for _, w := range walls {
		if d.joined.apart(id(w.rooms[0]), id(w.rooms[1])) {
			if o := d.addDoor(w); o != nil {
				o.mended = !w.rooms[0].storey.generated()
			}
		}
	}
}

func (r *room) opensTo(other *room) bool {
	return slices.ContainsFunc(r.openings, func(o *opening) bool { return o.rooms[0] == other || o.rooms[1] == other })
}

// fitGenerated gives a generated storey the doors that join it up, and some more that make loops.
func (d *draft) fitGenerated(s *storey) {
	walls := s.wallsByPreference(false)
	d.joinUp(walls)
	for _, w := range walls {
		a, b := w.rooms[0], w.rooms[1]
		if a.opensTo(b) || w.length() < 2*doorWidth {
			continue
		}
		if a.kind == mind.Hallway || b.kind == mind.Hallway || a.kind == mind.Chamber && b.kind == mind.Chamber && d.chance(loopShare) {
			d.addDoor(w)
		}
	}
}

// addEntrances puts the first where people would pass, and each other far from those before but on their level. The first is never locked.
func (d *draft) addEntrances(s *storey) {
	area := 0.0
	for _, r := range s.rooms {
		area += r.area
	}
	var doors []geo.Vec
	walls, wanted := s.wallsByPreference(true), min(2+int(area/entranceArea), mostEntrances)
	for len(walls) > 0 && len(doors) < wanted && (len(doors) == 0 || area >= usualRoom) {
		o := d.addDoor(walls[0])
		if walls = walls[1:]; o == nil {
			continue
		}
		if doors = append(doors, o.At); len(doors) == 1 {
			o.state = plan.Shut
		}
		sortBy(walls, func(w *wall) float64 {
			middle, apart := w.a.Lerp(w.b, 0.5), math.Inf(1)
			for _, door := range doors {
				apart = min(apart, door.Dist(middle))
			}
			return w.reluctance() - apart + float64(stepCost*math.Abs(d.Ground(middle)-d.Ground(doors[0])))
		})
	}
}

// joinStairwells gives stairs to each stairwell that has another above it and no way up.
func (d *draft) joinStairwells(s, above *storey) {
	for _, lower := range s.rooms {
		rises := func(o *opening) bool { return o.Kind == mind.Stairs && o.rooms[0] == lower }
		for _, upper := range above.rooms {
			if lower.kind == mind.Stairwell && upper.kind == mind.Stairwell && !slices.ContainsFunc(lower.openings, rises) {
				d.climbAnywhere(lower, upper)
			}
		}
	}
}

// joinStoreys adds stairs between rooms that lie one above the other and are not yet joined.
func (d *draft) joinStoreys(s, above *storey) {
	var pairs [][2]*room
	for _, lower := range s.rooms {
		for _, upper := range above.rooms {
			if d.joined.apart(lower.id, upper.id) && lower.box.Overlaps(upper.box) {
				pairs = append(pairs, [2]*room{lower, upper})
			}
		}
	}
	sortBy(pairs, func(pair [2]*room) (sum float64) {
		for _, r := range pair {
			if r.kind != mind.Stairwell {
				sum += 1 + r.reluctance()
			}
		}
		return sum
	})
	for _, pair := range pairs {
		if d.joined.apart(pair[0].id, pair[1].id) {
			if o := d.climbAnywhere(pair[0], pair[1]); o != nil {
				o.mended = true
			}
		}
	}
}
