package dis

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"picket/internal/link/dis/pdu"
	"picket/scenario"
)

// StandardTypes is the table that users start from.
//
//go:embed types.csv
var StandardTypes string

// What a row of the table is about.
const force, person, round, burst, ignore = "force", "person", "round", "burst", "ignore"

// anyName in a row stands for every weapon, and anyNumber in a pattern for every number.
const anyName, anyNumber = "*", -1

// pattern is a type with gaps. For a force, only its first number is used.
type pattern [7]int

type row struct {
	what, name, side string
	pattern          pattern
	radius           float64
	// line is 0 for a standard row.
	line int
}

// types is the user's rows and then the standard ones.
type types []row

// fit returns how many numbers of a type the pattern names, or -1 if one differs.
func (p pattern) fit(t pdu.Type) (named int) {
	for i, part := range t.Parts() {
		if p[i] == part {
			named++
		} else if p[i] != anyNumber {
			return -1
		}
	}
	return named
}

// sent returns the type with 0 in each gap.
func (p pattern) sent() pdu.Type {
	n := func(i int) uint8 { return uint8(max(p[i], 0)) }
	return pdu.Type{Kind: n(0), Domain: n(1), Country: uint16(max(p[2], 0)), Category: n(3), Subcategory: n(4), Specific: n(5), Extra: n(6)}
}

// same compares names as a scenario compares those of weapons.
func same(a, b string) bool {
	return squeezer.Replace(scenario.Fold(a)) == squeezer.Replace(scenario.Fold(b))
}

var squeezer = strings.NewReplacer(" ", "", "-", "", "_", "")

// outgoing returns the type of the first row for a name on a side. No civilian takes a soldier's type.
func (ts types) outgoing(what, name, side string) pdu.Type {
	i := slices.IndexFunc(ts, func(r row) bool {
		return r.what == what && (same(r.name, name) || r.name == anyName && name != civilian) && (r.side == "" || same(r.side, side))
	})
	return ts[i].pattern.sent()
}

// incoming returns the row that fits a type most closely, or a blank. The user's rows beat the
// standard ones, and of equals one with the preferred name wins, or else the first.
func (ts types) incoming(t pdu.Type, preferred string, whats ...string) (best row) {
	most := -1
	for _, r := range ts {
		fit := r.pattern.fit(t)
		if fit < 0 || !slices.Contains(whats, r.what) {
			continue
		}
		if cmp.Or(cmp.Compare(min(r.line, 1), min(best.line, 1)), fit-most, one(r.name == preferred)-one(best.name == preferred)) > 0 {
			best, most = r, fit
		}
	}
	return best
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
