package indoor

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	timelyThrow = param.Declare("indoor.timely_grenade", 1.5, 0, 100, "preference", param.Assumed, "Preference for a grenade at its proper moment, against 1 for shooting or waiting.")
	idleThrow   = param.Declare("indoor.untimely_grenade", 0.02, 0, 100, "preference", param.Assumed, "The same at any other moment.")
	blastFeared = param.Declare("indoor.grenade_distance", 6, 0, 50, "m", param.Assumed, "Distance that he keeps between a grenade and himself or anyone whom he would spare.")
)

// fuse is how long he expects a grenade to lie.
const fuse = 4 * mind.Second

// mark returns where to throw: at a target in view, and otherwise through the opening that the enemy is behind.
func (f *Fighter) mark() (at geo.Spot, clear bool) {
	const beyond, farthest, farthestDoor, squarely = 3, 25, 5, 0.75
	s, here := &f.Scene, f.Percept.At
	if s.InView || s.Predicted == s.Room {
		at = f.Target().Spot()
		return at, f.Picture.TargetRange < farthest && !f.byStairs(at) && f.laneTo(at)
	}
	if s.Door == none || !f.Map.Openings[s.Door].Open || f.house.Openings[s.Door].Kind == mind.Stairs {
		return at, false
	}
	o := &f.house.Openings[s.Door]
	at = o.Ends[1-o.Side(s.Room)]
	at.Vec = o.At.Along(here.Toward(o.At), beyond)
	// From far off or from the side, it would come back off the frame.
	return at, here.Dist(o.At) < farthestDoor && math.Abs(here.Toward(o.At).Dot(o.Through)) > squarely && f.covers(here, trace.Standing)
}

// byStairs reports whether a spot is on another floor of his building. A burst at one end of the stairs would reach him at the other.
func (f *Fighter) byStairs(at geo.Spot) bool {
	return f.inside() && at.Floor != 0 && at.Floor != f.Percept.At.Floor
}

// laneTo reports whether a throw that strays a little to either side would still get there, and not come back off a door frame.
func (f *Fighter) laneTo(at geo.Spot) bool {
	const strays = 0.1
	here := f.Percept.At
	for _, side := range [...]float64{-strays, strays} {
		short := geo.Spot{Vec: here.Lerp(at.Vec, 0.8).Along(at.Sub(here.Vec).Right(), 0.8*side), Floor: here.Floor}
		if here.Floor == at.Floor && f.Terrain.Hidden(here, f.EyeHeight[trace.Standing], short) > 1 {
			return false
		}
	}
	return true
}

// throwAt begins a throw.
func (f *Fighter) throwAt(kind mind.DeedKind, at geo.Spot) {
	if f.lookAt(at.Vec); f.Percept.Busy {
		return
	}
	f.Plan.Deed, f.Fight.Threw = mind.Deed{Kind: kind, At: at}, f.now()
	f.Intent.ThinkBy(f.now() + 1)
}

// warn shouts once his hands have really begun the throw that he last planned.
func (f *Fighter) warn() {
	if deed := &f.Plan.Deed; deed.Kind == mind.ThrowGrenade && f.Percept.Busy {
		f.call(mind.Call{Kind: mind.Grenade, To: mind.Nobody, Room: f.Scene.Room, Opening: none, At: deed.At.Vec})
	}
}

func (f *Fighter) hasLine() bool {
	_, clear := f.mark()
	return clear
}

// safeToThrow is his judgement that a grenade would spare himself and those whom he should spare.
func (f *Fighter) safeToThrow() bool {
	at, _ := f.mark()
	keep := f.Params[blastFeared]
	shielded := !f.Scene.InView && f.Scene.Predicted != f.Scene.Room
	return f.misjudges(f.now()/(10*mind.Second)) && f.misjudges(-f.now()/(10*mind.Second)) && !f.othersNear(at, keep, true) || (shielded || at.Dist(f.Percept.At.Vec) > keep) && !f.othersNear(at, keep, false)
}

// timely reports the proper moment for a grenade: the enemy is just behind an opening, or several are bunched in view.
func (f *Fighter) timely() bool {
	s := &f.Scene
	if s.InView {
		return s.Enemies >= 3
	}
	return s.Door != none && f.house.Openings[s.Door].Beyond(s.Room) == s.Predicted && f.Target().At.Dist(f.house.Openings[s.Door].At) < f.Params[blastFeared]
}

func (f *Fighter) preferGrenade() float64 {
	if f.timely() {
		return f.Params[timelyThrow]
	}
	return f.Params[idleThrow]
}

func throwing(kind mind.DeedKind) func(*Fighter) {
	return func(f *Fighter) {
		if at, _ := f.mark(); f.Percept.Did.Kind != kind {
			f.throwAt(kind, at)
		}
	}
}

func (f *Fighter) thrown() bool {
	did := f.Percept.Did.Kind
	return did == mind.ThrowGrenade || did == mind.ThrowRock || f.over()
}
