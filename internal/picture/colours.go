package picture

import (
	"image/color"
	"slices"
	"strings"
)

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
	flash           = rgb(0xffb52e)
	smokeGrey       = rgb(0x7d8590)
	civilianInk     = rgb(0x5b2a86)
	greenBand       = rgb(0xd5ecd0)
	yellowBand      = rgb(0xfbf0bd)
	redBand         = rgb(0xf8d6d0)
	greyBand        = rgb(0xeceef1)
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// faded returns c with an opacity from 0 to 1.
func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// sideColour is a colour that people with a colour-vision deficiency can tell from the others.
type sideColour struct {
	name   string
	colour color.NRGBA
}

// colourSides gives a side that is named after a colour that colour, and the others what is left.
func colourSides(sides []*group) {
	// After Okabe and Ito's palette, darkened to be read as text.
	palette := []sideColour{
		{"blue", rgb(0x0062b8)}, {"orange", rgb(0xc98200)}, {"purple", rgb(0xa8508c)},
		{"green", rgb(0x00876a)}, {"black", rgb(0x222222)}, {"red", rgb(0xd1321b)},
	}
	left := slices.Clone(palette)
	for _, side := range sides {
		if i := slices.IndexFunc(left, func(c sideColour) bool { return strings.EqualFold(c.name, side.name) }); i >= 0 {
			side.colour = left[i].colour
			left = slices.Delete(left, i, i+1)
		}
	}
	for _, side := range sides {
		if side.colour.A == 0 {
			if len(left) == 0 {
				left = palette
			}
			side.colour, left = left[0].colour, left[1:]
		}
	}
}
