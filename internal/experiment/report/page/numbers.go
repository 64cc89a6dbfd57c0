package page

import (
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"picket/internal/experiment/stats"
)

// Count groups a whole number's digits.
func Count(n int) string { return humanize.Comma(int64(n)) }

// Format prints the numbers of one quantity alike.
type Format struct {
	// Percent shows a share as a percentage, and a change in it as percentage points.
	Percent  bool
	Decimals int
}

// FormatFor shows so many significant digits of a size.
func FormatFor(size float64, digits int) Format {
	if size == 0 || !stats.Usable(size) {
		return Format{}
	}
	return Format{Decimals: max(0, digits-1-int(math.Floor(math.Log10(math.Abs(size)))))}
}

// Bare prints a number without its unit, and a dash for none.
func (f Format) Bare(value float64) string {
	if f.Percent {
		value *= 100
	}
	if !stats.Usable(value) {
		return "–"
	}
	text := strconv.FormatFloat(math.Abs(value), 'f', f.Decimals, 64)
	if len(text) > 12 {
		text = strconv.FormatFloat(math.Abs(value), 'g', 4, 64)
	}
	if value < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}

// Value prints a number.
func (f Format) Value(value float64) string { return f.Bare(value) + f.unit(value, "\u00a0%") }

// Size prints how large a change is.
func (f Format) Size(change float64) string {
	return f.Bare(math.Abs(change)) + f.unit(change, "\u00a0percentage points")
}

// Change prints a change with its sign.
func (f Format) Change(change float64) string {
	text := f.Bare(change)
	if change > 0 && strings.Trim(text, "0.") != "" {
		text = "+" + text
	}
	return text + f.unit(change, "\u00a0pp")
}

func (f Format) unit(value float64, unit string) string {
	if f.Percent && stats.Usable(value) {
		return unit
	}
	return ""
}

// Range prints an interval's ends.
func (f Format) Range(i stats.Interval) string {
	if !i.Known() {
		return "none"
	}
	return f.Bare(i.Low) + " to " + f.Bare(i.High)
}
