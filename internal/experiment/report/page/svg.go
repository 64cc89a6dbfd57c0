package page

import (
	"fmt"
	"html"
	"html/template"
	"strings"
)

// drawing is SVG. Text gets into it only through start and text, which escape it.
type drawing struct{ strings.Builder }

// start begins a drawing. One without a description repeats the text beside it, so screen readers pass over it.
func start(width, height float64, description string) *drawing {
	d, role := new(drawing), `aria-hidden="true"`
	if description != "" {
		role = `role="img" aria-label="` + html.EscapeString(description) + `"`
	}
	fmt.Fprintf(d, `<svg width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" %s>`, width, height, role)
	return d
}

func (d *drawing) end() template.HTML { return template.HTML(d.String() + "</svg>") }

func (d *drawing) line(class string, x1, y1, x2, y2 float64) {
	fmt.Fprintf(d, `<path class="%s" d="M%.1f %.1fL%.1f %.1f"/>`, class, x1, y1, x2, y2)
}

func (d *drawing) text(anchor string, x, y float64, text string) {
	fmt.Fprintf(d, `<text x="%.1f" y="%.1f" text-anchor="%s">%s</text>`, x, y, anchor, html.EscapeString(text))
}

// Series differ in marker and dashes as well as in colour, so that they can be told apart in grey.
var (
	markers = []string{"m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z", "m0-4 4 4-4 4-4-4z", "m0 4 4-7h-8z"}
	dashes  = []string{"none", "6 3", "2 3", "8 3 2 3"}
)

func (d *drawing) series(index int, draw func()) {
	fmt.Fprintf(d, `<g class="series s%d">`, index%len(markers))
	draw()
	d.WriteString("</g>")
}

func (d *drawing) marker(index int, hollow bool, x, y float64) {
	class := ""
	if hollow != (index/len(markers)%2 == 1) {
		class = ` class="hollow"`
	}
	fmt.Fprintf(d, `<path%s d="M%.1f %.1f%s"/>`, class, x, y, markers[index%len(markers)])
}

func (d *drawing) polyline(index int, points []string) {
	fmt.Fprintf(d, `<polyline stroke-dasharray="%s" points="%s"/>`, dashes[index%len(dashes)], strings.Join(points, " "))
}

func xy(x, y float64) string { return fmt.Sprintf("%.1f,%.1f", x, y) }
