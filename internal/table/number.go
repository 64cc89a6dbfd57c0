package table

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	numberSpellings = strings.NewReplacer("−", "-", "–", "-", "'", " ", "’", " ")
	numberAndUnit   = regexp.MustCompile(`^([-+]?[.,]?\d(?:[\d., ]*\d)?\.?(?:[eE][-+]?\d+)?) *(\D*)$`)
	// grouped matches thousands. Its parts are the mark between them and the decimal mark.
	grouped = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:([,. ])\d{3})+(?:([.,])\d+)?$`)
)

// Number reads a cell that holds a number, with either decimal mark and perhaps
// thousands, and returns any unit after it. most is the largest size that it can
// have: where that leaves 1,500 with two meanings, the error says so.
func (t *Table) Number(cell string, most float64) (x float64, unit string, err error) {
	parts := numberAndUnit.FindStringSubmatch(numberSpellings.Replace(norm.NFKC.String(cell)))
	if parts == nil {
		return 0, "", fmt.Errorf("%.60q is not a number", cell)
	}
	digits := parts[1]
	if marks := grouped.FindStringSubmatch(digits); marks != nil && marks[1] != marks[2] {
		whole := strings.ReplaceAll(digits, marks[1], "")
		size, _ := strconv.ParseFloat(strings.TrimLeft(whole, "+-"), 64)
		switch {
		case marks[1] == " " || marks[2] != "" || strings.Count(digits, marks[1]) > 1:
			digits = whole
		case size <= most && (marks[1] == "," || t.mayGroupWithPoints(digits)):
			decimal := strings.TrimSuffix(strings.TrimRight(strings.Replace(digits, ",", ".", 1), "0"), ".")
			if decimal == digits {
				decimal += "0"
			}
			return 0, "", fmt.Errorf("%s is ambiguous; write %s or %s", digits, whole, decimal)
		}
	}
	if x, err = strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64); err != nil {
		return 0, "", fmt.Errorf("%.60q is not a number", cell)
	}
	return x, strings.TrimSpace(parts[2]), nil
}

// mayGroupWithPoints reports whether the point in a number such as 1.200 may mark
// thousands. Semicolons go with that habit, and no spreadsheet stores a decimal with a last 0.
func (t *Table) mayGroupWithPoints(digits string) bool {
	return t.Separator == ';' || t.Separator != ',' && strings.HasSuffix(digits, "0")
}
