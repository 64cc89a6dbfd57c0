package picture

import (
	"picket/geo"
	"picket/internal/terrain/plan"
	"picket/mind"
)

// breached is a state that a door can reach only in a run.
const breached = plan.NoLeaf + 1

var (
	doorWood = rgb(0xb07a3c)
	lockInk  = rgb(0x8b1a8f)
	glass    = rgb(0x8fd3f4)
)

func (v *storeyView) drawOpening(o *mind.Opening, state plan.DoorState) {
	if o.Kind == mind.Stairs {
		for side, way := range []string{"up", "down"} {
			if end := o.Ends[side]; end.Floor == v.floor {
				v.drawStairs(v.at(end.Vec), way)
			}
		}
		return
	}
	if v.Rooms[o.Rooms[0]].Middle.Floor != v.floor {
		return
	}
	half := o.Through.Right().Scale(o.Width / 2)
	a, b, thickness := v.at(o.At.Sub(half)), v.at(o.At.Add(half)), v.wallWidth(o.Rooms[1] == mind.Outside)
	v.stroke(pen{colour: roomTints[min(v.Rooms[o.Rooms[0]].Kind, mind.Stairwell)], width: thickness + 1.5, blunt: true}, []geo.Vec{a, b})
	switch o.Kind {
	case mind.Window:
		v.markWindow(a, b, max(thickness, 3.5))
	case mind.Door:
		v.markDoor(a, b, state)
	}
}

func (v *storeyView) drawStairs(at geo.Vec, way string) {
	half := geo.Clamp(0.4*v.scale, 4, 10)
	v.markStairs(at, half, way == "up")
	v.reserve(around(at, half))
}

// markStairs draws treads under an arrowhead that points up or down.
func (c *canvas) markStairs(at geo.Vec, half float64, up bool) {
	c.fill(paper, corners(around(at, half)))
	for y := -half / 2; y < half; y += half / 2 {
		c.stroke(pen{colour: ruleGrey, width: 1}, []geo.Vec{at.Add(xy(-half, y)), at.Add(xy(half, y))})
	}
	c.stroke(pen{colour: faintInk, width: 1}, closed(corners(around(at, half))))
	tip := xy(0, 0.6*half)
	if up {
		tip.Y = -tip.Y
	}
	c.fill(faintInk, []geo.Vec{at.Add(tip), at.Sub(tip).Add(tip.Right()), at.Sub(tip).Sub(tip.Right())})
}

func (c *canvas) markWindow(a, b geo.Vec, thickness float64) {
	c.stroke(pen{colour: faintInk, width: thickness, blunt: true}, []geo.Vec{a, b})
	c.stroke(pen{colour: glass, width: thickness - 1.4, blunt: true}, []geo.Vec{a, b})
}

// markDoor draws a door that is hinged at a. Which way it swings means nothing.
func (c *canvas) markDoor(a, b geo.Vec, state plan.DoorState) {
	width := geo.Clamp(a.Dist(b)/5, 3.5, 6)
	swung := func(degrees float64) geo.Vec { return a.Add(b.Sub(a).Turn(geo.Heading(degrees))) }
	switch state {
	case plan.Shut:
		c.stroke(pen{colour: doorWood, width: width, blunt: true}, []geo.Vec{a, b})
	case plan.Locked:
		c.stroke(pen{colour: lockInk, width: width, blunt: true}, []geo.Vec{a, b})
		c.fill(lockInk, disc(a.Lerp(b, 0.5), width))
		c.fill(paper, disc(a.Lerp(b, 0.5), 0.4*width))
	case plan.Open:
		c.stroke(pen{colour: faded(doorWood, 0.5), width: 0.8}, []geo.Vec{b, swung(15), swung(30), swung(45), swung(60), swung(75)})
		c.stroke(pen{colour: doorWood, width: width / 2}, []geo.Vec{a, swung(75)})
	case breached:
		along, across := b.Sub(a), a.Toward(b).Right().Scale(width)
		c.stroke(pen{colour: lockInk, width: 1.6},
			[]geo.Vec{a, a.Along(along, 0.15).Add(across), a.Along(along, 0.3).Sub(across)},
			[]geo.Vec{b, b.Along(along, -0.15).Sub(across), b.Along(along, -0.3).Add(across)})
	}
}

func (p *panel) doorEntry(text string, state plan.DoorState) legendEntry {
	return legendEntry{text, func(at geo.Vec) {
		if state == plan.Open {
			at.Y += 8
		}
		p.markDoor(at.Sub(xy(9, 0)), at.Add(xy(9, 0)), state)
	}}
}

func (p *panel) floorLegend() []legendEntry {
	return []legendEntry{
		{"room", p.framedPatch(roomTints[mind.Chamber])},
		{"hallway", p.framedPatch(roomTints[mind.Hallway])},
		{"stairwell", p.framedPatch(roomTints[mind.Stairwell])},
		{"stairs up", func(at geo.Vec) { p.markStairs(at, 8, true) }},
		{"stairs down", func(at geo.Vec) { p.markStairs(at, 8, false) }},
		{"window", func(at geo.Vec) { p.markWindow(at.Sub(xy(9, 0)), at.Add(xy(9, 0)), 5) }},
		p.doorEntry("open door", plan.Open), p.doorEntry("shut", plan.Shut), p.doorEntry("locked", plan.Locked),
	}
}
