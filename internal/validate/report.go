package validate

import (
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"picket"
	"picket/internal/experiment/report/page"
	"picket/internal/param"
)

//go:embed report.html
var reportText string

var layout = page.New(reportText, template.FuncMap{"bar": bar, "glued": strings.NewReplacer(" %", "\u00a0%").Replace})

// evidence is what the report's template is given.
type evidence struct {
	Program string
	Seeds   int
	All     chapter
	Models  []*chapter
	// Constants counts them all, and Assumed those that have no source.
	Constants, Assumed int
	Calibrated         []param.Spec
}

// chapter is some claims, and how many of them are of each kind.
type chapter struct {
	Name                              string
	Claims                            []Claim
	Passed, Calibrated, Close, Worked int
}

func (c *chapter) add(claim Claim) {
	c.Claims = append(c.Claims, claim)
	c.Passed += once(claim.Pass).count
	c.Calibrated += once(claim.Basis == calibrated).count
	c.Worked += once(claim.Source == worked).count
	c.Close += once(slices.ContainsFunc(claim.Figures, Figure.Close)).count
}

// WriteReport writes claims that were tested with so many seeds as one HTML file.
func WriteReport(w io.Writer, claims []Claim, seeds int) error {
	e := evidence{Program: picket.Internals{}.Program(), Seeds: seeds, Constants: len(param.All())}
	for _, claim := range claims {
		if len(e.Models) == 0 || e.Models[len(e.Models)-1].Name != claim.Model {
			e.Models = append(e.Models, &chapter{Name: claim.Model})
		}
		e.All.add(claim)
		e.Models[len(e.Models)-1].add(claim)
	}
	for _, spec := range param.All() {
		switch spec.Source {
		case param.Assumed:
			e.Assumed++
		case param.Calibrated:
			e.Calibrated = append(e.Calibrated, spec)
		}
	}
	return layout.Execute(w, e)
}

// bar draws a figure against its thresholds, on a scale from 0.
func bar(f Figure) template.HTML {
	ends := append([]float64{0, f.Low, f.High}, f.Limits...)
	if f.Unit == "%" {
		ends = append(ends, 100)
	}
	axis := page.NewAxis(false, ends...)
	return axis.Bar(f.interval(), false, f.Limits...) + axis.Ruler()
}
