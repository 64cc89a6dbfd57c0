package picture

import "image/color"

// The map is pale and grey so that people, who are saturated, stand out on it.
var (
	paper           = rgb(0xffffff)
	ink             = rgb(0x1f2328)
	faintInk        = rgb(0x5c636b)
	ruleGrey        = rgb(0xc9cdd2)
	ground          = rgb(0xf0eee4)
	beyond          = rgb(0xdcdcdc)
	woods           = rgb(0xc6dcb8)
	water           = rgb(0xaed0e6)
	hedge           = rgb(0x6f9c5e)
	wall            = rgb(0x57504a)
	fence           = rgb(0xa39a8e)
	street          = rgb(0xffffff)
	mainRoad        = rgb(0xfdf2c8)
	kerb            = rgb(0xc4bfb2)
	footpath        = rgb(0xc2b49c)
	building        = rgb(0xbfb8ae)
	canopy          = rgb(0xddd8cf)
	distantBuilding = rgb(0xa59d92)
	outline         = rgb(0x8d857a)
	cutOff          = rgb(0xd55e00)
	routeLine       = rgb(0x0b5fd0)
	flagCloth       = rgb(0xf5d327)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// faded returns c with an opacity from 0 to 1.
func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}
