package picture

import (
	"image"
	"image/color"
	"math"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"picket/geo"
)

// textStyle is a size in pixels and a weight.
type textStyle struct {
	size float64
	bold bool
}

var (
	titleText   = textStyle{26, true}
	headingText = textStyle{16, true}
	nameText    = textStyle{15, true}
	bodyText    = textStyle{14, false}
	smallText   = textStyle{12, false}
	tinyText    = textStyle{10.5, false}
	personText  = textStyle{12, true}
)

var (
	regularFont = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })
	boldFont    = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })
)

// must is for the embedded fonts, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (c *canvas) use(style textStyle) {
	if c.faces[style] == nil {
		source := regularFont
		if style.bold {
			source = boldFont
		}
		c.faces[style] = must(opentype.NewFace(source(), &opentype.FaceOptions{Size: style.size, DPI: 72, Hinting: font.HintingNone}))
	}
	c.SetFontFace(c.faces[style])
}

func (c *canvas) widthOf(text string, style textStyle) float64 {
	c.use(style)
	width, _ := c.MeasureString(text)
	return width
}

// belowMiddle is where the baseline lies, as a share of the text's size.
const belowMiddle = 0.35

// write draws text rightward from the middle of its left edge.
func (c *canvas) write(text string, at geo.Vec, style textStyle, colour color.NRGBA) {
	c.use(style)
	// The context would resample every letter, in case it were turned.
	pen := font.Drawer{Dst: c.pixels, Src: image.NewUniform(colour), Face: c.faces[style]}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * at.X), Y: fixed.Int26_6(64 * (at.Y + belowMiddle*style.size))}
	pen.DrawString(text)
}

// writeUpward draws text that is read from below, about its middle.
func (c *canvas) writeUpward(text string, at geo.Vec, style textStyle, colour color.NRGBA) {
	c.Push()
	defer c.Pop()
	c.RotateAbout(-math.Pi/2, at.X, at.Y)
	c.SetColor(colour)
	c.DrawString(text, at.X-c.widthOf(text, style)/2, at.Y+belowMiddle*style.size)
}

func (c *canvas) writeCentred(text string, at geo.Vec, style textStyle, colour color.NRGBA) {
	c.write(text, at.Sub(xy(c.widthOf(text, style)/2, 0)), style, colour)
}

func (c *canvas) writeLeftward(text string, at geo.Vec, style textStyle, colour color.NRGBA) {
	c.write(text, at.Sub(xy(c.widthOf(text, style), 0)), style, colour)
}

// writeOverMap is write with a pale rim, which keeps text clear of what is under it.
func (c *canvas) writeOverMap(text string, at geo.Vec, style textStyle, colour color.NRGBA) {
	for _, rim := range regular(at, 1.6, 8) {
		c.write(text, rim, style, faded(paper, 0.8))
	}
	c.write(text, at, style, colour)
}

// shorten cuts text to a width in pixels.
func (c *canvas) shorten(text string, style textStyle, width float64) string {
	letters := []rune(text)
	for n := min(len(letters), int(width/2)); n > 0 && c.widthOf(text, style) > width; n-- {
		text = strings.TrimRight(string(letters[:n-1]), " ,") + "…"
	}
	return text
}

// legible returns the first name that the font can show, or else the fallback.
// The font has Latin, Greek and Cyrillic letters. Accents that it lacks are
// dropped, and so are the foreign words of a name that has others.
func legible(fallback string, names ...string) string {
	partly := ""
	for _, name := range names {
		var kept []string
		words := strings.Fields(norm.NFC.String(name))
		for _, word := range words {
			if word, ok := spell(word); ok {
				kept = append(kept, word)
			}
		}
		text := strings.Join(kept, " ")
		if len(kept) == len(words) && text != "" {
			return text
		}
		if partly == "" && strings.ContainsFunc(text, unicode.IsLetter) {
			partly = text
		}
	}
	if partly != "" {
		return partly
	}
	return fallback
}

// spell returns a word in the font's letters, if it can be.
func spell(word string) (string, bool) {
	var spelled []rune
	for _, letter := range word {
		if unicode.In(letter, unicode.Mn, unicode.Cf) {
			continue
		}
		if !inFont(letter) {
			letter = []rune(norm.NFKD.String(string(letter)))[0]
		}
		if !inFont(letter) {
			return "", false
		}
		spelled = append(spelled, letter)
	}
	return string(spelled), true
}

func inFont(letter rune) bool {
	glyph, err := regularFont().GlyphIndex(nil, letter)
	return err == nil && glyph != 0 && unicode.IsGraphic(letter)
}
