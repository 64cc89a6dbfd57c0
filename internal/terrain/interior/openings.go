package interior

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// The measures of openings, in metres.
const (
	doorWidth, doorHead                 = 0.9, 2.05
	windowWidth, windowSill, windowHead = 1.2, 0.9, 2.1
	// narrowestGap lets a door into a round wall that is drawn as many short ones.
	narrowestGap = 0.4
	// jamb is the wall that is left beside a gap, where there is enough.
	jamb = 0.15
	// endDepth is how far each end is from the wall. It is under twice the clearance, so nothing can stand between.
	endDepth = 0.55
	// endSpacing parts the ends of different openings.
	endSpacing = 0.62
)

// opening has no Rooms, and its Ends are only points, until the building is finished.
type opening struct {
	mind.Opening
	rooms [2]*room
	state plan.DoorState
	// drawn is set if it was in the drawing, and mended if it was added to reach a room.
	drawn, mended bool
}

// id is 0 for the outside.
func id(r *room) int {
	if r == nil {
		return 0
	}
	return r.id
}

// joins reports whether it is an ordinary way between its rooms.
func (o *opening) joins() bool { return o.Kind != mind.Window }

// vacant reports whether p is clear of the ends of the openings in a room, or out of doors if that is nil.
func (d *draft) vacant(r *room, p geo.Vec, spacing float64) bool {
	openings := d.outward
	if r != nil {
		openings = r.openings
	}
	return !slices.ContainsFunc(openings, func(o *opening) bool {
		return o.rooms[0] == r && o.Ends[0].Dist(p) < spacing || o.rooms[1] == r && o.Ends[1].Dist(p) < spacing
	})
}

func (d *draft) keep(o *opening) *opening {
	d.openings = append(d.openings, o)
	for _, r := range o.rooms {
		if r != nil {
			r.openings = append(r.openings, o)
		} else if o.Passable {
			d.outward = append(d.outward, o)
		}
	}
	if o.joins() {
		d.joined.join(id(o.rooms[0]), id(o.rooms[1]))
	}
	return o
}

// pierce makes a gap whose middle is so far along a wall. It returns nil if that is taken, or if nobody could use it.
func (d *draft) pierce(w *wall, kind mind.OpeningKind, along, width float64) *opening {
	at, through := w.a.Along(w.along(), along), w.along().Right()
	near, far := at.Along(through, -endDepth), at.Along(through, endDepth)
	overlaps := func(o *opening) bool { return o.At.Dist(at) < float64((o.Width+width)/2)+jamb }
	if width < narrowestGap || slices.ContainsFunc(w.gaps, overlaps) || !w.rooms[0].stands(near) || !d.vacant(w.rooms[0], near, endSpacing) {
		return nil
	}
	beyond, passable := geo.Spot{Vec: far}, false
	if w.rooms[1] != nil {
		passable = w.rooms[1].stands(far)
	} else if w.rooms[0].storey.Level == 0 {
		if spot, ok := d.Outdoors(far); ok {
			beyond, passable = spot, true
		}
	}
	if passable && !d.vacant(w.rooms[1], far, endSpacing) || !passable && (kind != mind.Window || w.rooms[1] != nil) {
		return nil
	}
	o := &opening{rooms: w.rooms, state: plan.Open, Opening: mind.Opening{
		Kind: kind, Ends: [2]geo.Spot{{Vec: near}, beyond}, Passable: passable, At: at, Through: through, Width: width, Head: doorHead,
	}}
	switch {
	case kind == mind.Window:
		o.Sill, o.Head = windowSill, windowHead
	case kind == mind.Door:
		o.state = plan.Shut
	case width == w.length():
		o.Head = d.height
	}
	w.gaps = append(w.gaps, o)
	return d.keep(o)
}

// pierceNear is pierce, moved a little or narrowed to fit. A width of 0 means the usual.
func (d *draft) pierceNear(w *wall, kind mind.OpeningKind, along, width float64) *opening {
	if !(width > 0) {
		if width = doorWidth; kind == mind.Window {
			width = windowWidth
		}
	}
	width = min(max(width, narrowestGap), w.length())
	margin := min(float64(width/2)+jamb, w.length()/2)
	for _, shift := range []float64{0, 0.3, -0.3, 0.6, -0.6} {
		if o := d.pierce(w, kind, geo.Clamp(along+shift, margin, w.length()-margin), width); o != nil {
			return o
		}
	}
	return nil
}

// pierceAnywhere starts at a random place on the wall and works along it.
func (d *draft) pierceAnywhere(w *wall, kind mind.OpeningKind) *opening {
	start, tries := d.between(0.2, 0.8), math.Ceil(w.length()/1.5)
	for try := range int(tries) {
		_, share := math.Modf(start + float64(try)/tries)
		if o := d.pierceNear(w, kind, float64(share*w.length()), 0); o != nil {
			return o
		}
	}
	return nil
}

// climb makes stairs at a point, if there is a free landing there in both rooms.
func (d *draft) climb(lower, upper *room, at geo.Vec) *opening {
	for _, r := range []*room{lower, upper} {
		if r == nil || !r.stands(at) || !d.vacant(r, at, endSpacing) {
			return nil
		}
	}
	return d.keep(&opening{rooms: [2]*room{lower, upper}, state: plan.Open, Opening: mind.Opening{
		Kind: mind.Stairs, Ends: [2]geo.Spot{{Vec: at}, {Vec: at}}, Passable: true,
		At: at, Through: lower.rim.longest().along(), Width: doorWidth, Head: d.height,
	}})
}

// climbAnywhere takes the most open place that the two rooms share, well away from their other openings if it can.
func (d *draft) climbAnywhere(lower, upper *room) *opening {
	for _, spacing := range []float64{2 * endSpacing, endSpacing} {
		for _, at := range slices.Concat(lower.sample(), upper.sample()) {
			if d.vacant(lower, at, spacing) && d.vacant(upper, at, spacing) {
				if o := d.climb(lower, upper, at); o != nil {
					return o
				}
			}
		}
	}
	return nil
}

// stretches returns what is left of a wall beside the gaps that are kept.
func (w *wall) stretches() []Wall {
	gaps := slices.DeleteFunc(slices.Clone(w.gaps), func(o *opening) bool { return !o.kept() })
	sortBy(gaps, func(o *opening) float64 { return o.At.Dist2(w.a) })
	walls := []Wall{{w.a, w.b, w.rooms[1] == nil}}
	for _, o := range gaps {
		walls[len(walls)-1].B = o.At.Along(w.along(), -o.Width/2)
		walls = append(walls, Wall{o.At.Along(w.along(), o.Width/2), w.b, w.rooms[1] == nil})
	}
	return slices.DeleteFunc(walls, func(w Wall) bool { return w.A.Dist(w.B) < hair/100 })
}
