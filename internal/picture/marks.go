package picture

import (
	"image/color"

	"picket/geo"
	"picket/trace"
)

// markPerson draws a disc for the unhurt, a hollow diamond for the wounded, a ring with a white flag
// for the surrendered and a cross for the dead. Those who fight on point the way they face, if there is room.
func (c *canvas) markPerson(at, facing geo.Vec, health trace.Health, radius float64, colour color.NRGBA) {
	rim := min(radius/4, 1.3)
	if !health.Alive() {
		c.fill(paper, cross(at, 1.25*radius+rim, 0.3*radius+rim))
		c.fill(colour, cross(at, 1.25*radius, 0.3*radius))
		return
	}
	if !health.Active() {
		top := at.Add(xy(0, -2.8*radius))
		flag := corners(geo.BoxOf(top, top.Add(xy(1.6*radius, 1.1*radius))))
		c.fill(paper, flag)
		c.stroke(pen{colour: ink, width: 1}, closed(flag), []geo.Vec{at, top})
		c.fill(colour, disc(at, radius))
		c.fill(paper, disc(at, 0.55*radius))
		return
	}
	if radius >= 4 {
		side := facing.Right().Scale(0.8 * radius)
		c.fill(ink, []geo.Vec{at.Add(side), at.Along(facing, 2.8*radius), at.Sub(side)})
	}
	if health.Wounded() {
		c.fill(paper, regular(at, 1.4*radius+rim, 4))
		c.fill(colour, regular(at, 1.4*radius, 4))
		c.fill(paper, regular(at, 0.65*radius, 4))
		return
	}
	c.fill(paper, disc(at, radius+rim))
	c.fill(colour, disc(at, radius))
}

// cross returns the outline of an X with arms of a length and half a width.
func cross(centre geo.Vec, length, half float64) []geo.Vec {
	var ring []geo.Vec
	for arm := xy(1, 1).Unit(); len(ring) < 12; arm = arm.Right() {
		tip, side := centre.Along(arm, length), arm.Right().Scale(half)
		ring = append(ring, tip.Sub(side), tip.Add(side), centre.Along(arm, half).Add(side))
	}
	return ring
}

func (c *canvas) markStart(at geo.Vec, colour color.NRGBA) {
	c.fill(colour, corners(around(at, 6.5)))
	c.fill(paper, corners(around(at, 4)))
}

func (c *canvas) markTime(at geo.Vec, colour color.NRGBA) {
	c.fill(colour, disc(at, 3.8))
	c.fill(paper, disc(at, 2.2))
}

func (c *canvas) markArrow(at, direction geo.Vec, colour color.NRGBA) {
	back, side := at.Along(direction, -6), direction.Right().Scale(5.5)
	c.fill(colour, []geo.Vec{at.Along(direction, 7), back.Add(side), at.Along(direction, -2), back.Sub(side)})
}

// markPlace draws a flag that stands on a point.
func (c *canvas) markPlace(at geo.Vec) {
	top := at.Add(xy(0, -18))
	cloth := []geo.Vec{top, top.Add(xy(12, 4.5)), top.Add(xy(0, 9))}
	c.fill(flagCloth, cloth)
	c.stroke(pen{colour: ink, width: 1.4}, append([]geo.Vec{at}, cloth...))
}

// markImpact draws a star, edged in the colour of whoever called for the round.
func (c *canvas) markImpact(at geo.Vec, radius float64, colour color.NRGBA) {
	star := regular(at, radius, 16)
	for i := 1; i < len(star); i += 2 {
		star[i] = at.Lerp(star[i], 0.5)
	}
	c.fill(flash, star)
	c.stroke(pen{colour: colour, width: 1}, closed(star))
}

func (c *canvas) markSmoke(at geo.Vec, radius float64) {
	var puffs [][]geo.Vec
	for _, centre := range regular(at, 0.5*radius, 5) {
		puffs = append(puffs, disc(centre, 0.55*radius))
	}
	c.fill(faded(smokeGrey, 0.55), puffs...)
}
