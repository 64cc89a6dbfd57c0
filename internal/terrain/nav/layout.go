// Package nav is the navigation mesh and its any-angle router. Build turns
// obstacles into triangles of walkable ground; a Mesh locates and moves people
// on them; a Router finds short routes. docs/routes.md gives the outline.
package nav

import (
	"fmt"
	"math"

	"picket/geo"
)

// Limits of a Layout, in metres.
const (
	// MaxSpan is the greatest width and height of Bounds, and the greatest
	// clearance or stroke width.
	MaxSpan = 100_000
	// MaxCoordinate is the furthest that any point may lie from (0, 0) along an axis.
	MaxCoordinate = 1e8
)

// Shape is an area. The first ring is its outline and the rest are holes. Rings
// need not be closed, may run either way, and may touch or cross anything.
type Shape struct{ Rings [][]geo.Vec }

// Stroke is a line with thickness. Width may be 0.
type Stroke struct {
	Line  []geo.Vec
	Width float64
}

// Layer is a set of obstacles, and the openings cut through this layer only.
type Layer struct {
	Shapes  []Shape
	Strokes []Stroke
	// Openings are walkable corridors of exactly their Width. They are cut off
	// square at their first and last points, so one must reach past the
	// clearance on both sides of what it crosses.
	Openings []Stroke
}

// Layout describes the ground. A point is blocked if it is outside Bounds, or
// within Clearance of an obstacle and not in an opening of that obstacle's layer.
type Layout struct {
	Bounds    geo.Box
	Clearance float64
	Layers    []Layer
}

// check returns the first reason why the layout cannot be built.
func (l Layout) check() error {
	if err := checkLine([]geo.Vec{l.Bounds.Min, l.Bounds.Max}, l.Clearance); err != nil {
		return fmt.Errorf("the map's bounds and clearance: %w", err)
	}
	if size := l.Bounds.Size(); min(size.X, size.Y) <= 0 || max(size.X, size.Y) > MaxSpan {
		return fmt.Errorf("the map is %.0f by %.0f m; each side must be above 0 and at most %d km", size.X, size.Y, MaxSpan/1000)
	}
	for n, layer := range l.Layers {
		if err := layer.check(); err != nil {
			return fmt.Errorf("obstacle layer %d: %w", n, err)
		}
	}
	return nil
}

func (l Layer) check() error {
	for i, shape := range l.Shapes {
		for _, ring := range shape.Rings {
			if err := checkLine(ring, 0); err != nil {
				return fmt.Errorf("shape %d: %w", i, err)
			}
		}
	}
	for i, stroke := range l.Strokes {
		if err := checkLine(stroke.Line, stroke.Width); err != nil {
			return fmt.Errorf("stroke %d: %w", i, err)
		}
	}
	for i, opening := range l.Openings {
		if err := checkLine(opening.Line, opening.Width); err != nil {
			return fmt.Errorf("opening %d: %w", i, err)
		}
	}
	return nil
}

// checkLine is written so that NaN fails it.
func checkLine(points []geo.Vec, width float64) error {
	if !(width >= 0 && width <= MaxSpan) {
		return fmt.Errorf("a width of %g m is not between 0 and %d m", width, MaxSpan)
	}
	for _, p := range points {
		if !(math.Abs(p.X) <= MaxCoordinate && math.Abs(p.Y) <= MaxCoordinate) {
			return fmt.Errorf("the point (%g, %g) is not within %g m of the centre", p.X, p.Y, MaxCoordinate)
		}
	}
	return nil
}
