package policy

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// printer writes forms as text, and numbers the steps as they are first mentioned.
type printer struct {
	*lookahead
	strings.Builder
	names map[int]string
	named []int
}

func newPrinter(l *lookahead) *printer { return &printer{lookahead: l, names: map[int]string{}} }

var plainWord = regexp.MustCompile(`^[\pL\pM\pN_-]+$`)

func (p *printer) action(index int) string {
	name := p.model.Actions[index].Name
	if !plainWord.MatchString(name) {
		return strconv.Quote(name)
	}
	return name
}

func (p *printer) name(r int) string {
	if r < p.inputs {
		return p.model.Variables[r-1]
	}
	if p.names[r] == "" {
		p.named = append(p.named, r)
		kind := [...]string{Product: "part", Test: "test", Maximum: "best"}[p.steps[r-p.inputs].Kind]
		p.names[r] = fmt.Sprintf("[%s %d]", kind, len(p.named))
	}
	return p.names[r]
}

func rounded(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }

func (p *printer) sum(f form) string {
	if len(f) == 0 {
		return "0"
	}
	if f[0].Register == one {
		f = slices.Concat(f[1:], f[:1])
	}
	var text strings.Builder
	for i, t := range f {
		switch {
		case i > 0 && t.Factor < 0:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		case t.Factor < 0:
			text.WriteString("-")
		}
		size := rounded(math.Abs(t.Factor))
		if t.Register == one {
			text.WriteString(size)
		} else {
			text.WriteString(strings.TrimPrefix(size+"*", "1*") + p.name(t.Register))
		}
	}
	return text.String()
}

// inequality writes test > 0 with its constant on the right.
func (p *printer) inequality(test form) string {
	bound := constant(-test.factor(one))
	left := test.plus(1, bound)
	if len(left) == 1 {
		size := math.Abs(left[0].Factor)
		left, bound = form{{left[0].Register, left[0].Factor / size}}, form{}.plus(1/size, bound)
	}
	if !slices.ContainsFunc(left, func(t Term) bool { return t.Factor > 0 }) {
		return p.sum(left.negated()) + " < " + p.sum(bound.negated())
	}
	return p.sum(left) + " > " + p.sum(bound)
}
