package nav

import (
	"slices"

	"picket/geo"
)

const (
	// mitreCosine is the cosine of the sharpest turn, about 100 degrees, that
	// still gets one pointed corner. Sharper ones get two.
	mitreCosine = -0.18
	// samePoint is the distance, in metres, under which a side has no usable direction.
	samePoint = 1e-4
	// plainCorners limits the quadratic test of whether a ring crosses itself.
	plainCorners = 100
)

// distinct returns a copy of the line without repeated points.
func distinct(line []geo.Vec) []geo.Vec {
	kept := make([]geo.Vec, 0, len(line))
	for _, p := range line {
		if len(kept) == 0 || p.Dist2(kept[len(kept)-1]) > samePoint*samePoint {
			kept = append(kept, p)
		}
	}
	return kept
}

// plainRing returns the ring anticlockwise, if it is small and never meets itself.
func plainRing(ring []geo.Vec) ([]geo.Vec, bool) {
	ring = distinct(ring)
	if n := len(ring); n > 1 && ring[0].Dist2(ring[n-1]) <= samePoint*samePoint {
		ring = ring[:n-1]
	}
	n := len(ring)
	if n < 3 || n > plainCorners {
		return nil, false
	}
	area := 0.0
	for i, a := range ring {
		b := ring[(i+1)%n]
		area += a.Sub(ring[0]).Cross(b.Sub(ring[0]))
		for j := i + 2; j < min(n, n+i-1); j++ {
			if c, d := ring[j], ring[(j+1)%n]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				return nil, false
			}
		}
	}
	if area < 0 {
		slices.Reverse(ring)
	}
	return ring, area != 0
}

// straddles reports whether cd touches or crosses the line through a and b.
func straddles(a, b, c, d geo.Vec) bool {
	along := b.Sub(a)
	return along.Cross(c.Sub(a))*along.Cross(d.Sub(a)) <= 0
}

// inflateRing returns a loop that winds round the anticlockwise ring and all
// within radius of it. The loop may cross itself.
func inflateRing(ring []geo.Vec, radius float64) []geo.Vec {
	n := len(ring)
	loop := make([]geo.Vec, 0, n+4)
	for i, at := range ring {
		loop = appendJoint(loop, ring[(i+n-1)%n], at, ring[(i+1)%n], radius)
	}
	return loop
}

// inflateLine returns a loop that winds round all within radius of the line,
// and ends square at overhang beyond the line's ends.
func inflateLine(line []geo.Vec, radius, overhang float64) []geo.Vec {
	line = distinct(line)
	if len(line) == 0 {
		return nil
	}
	if len(line) == 1 {
		line = append(line, line[0].Add(geo.Vec{X: samePoint}))
	}
	last := len(line) - 1
	loop := make([]geo.Vec, 0, 2*len(line))
	for range 2 {
		for i := 1; i < last; i++ {
			loop = appendJoint(loop, line[i-1], line[i], line[i+1], radius)
		}
		ahead := line[last-1].Toward(line[last])
		end := line[last].Along(ahead, overhang)
		loop = append(loop, end.Along(ahead.Right(), radius), end.Along(ahead.Right(), -radius))
		slices.Reverse(line)
	}
	return loop
}

// appendJoint adds the points that pass to the right of a corner, at radius.
func appendJoint(loop []geo.Vec, before, at, after geo.Vec, radius float64) []geo.Vec {
	in, out := before.Toward(at), at.Toward(after)
	sin, cos := in.Cross(out), in.Dot(out)
	arrive, leave := at.Along(in.Right(), radius), at.Along(out.Right(), radius)
	if cos < mitreCosine && sin > -1e-9 {
		// Cut the tip off with a line that touches the circle round the corner.
		tip := in.Sub(out).Unit()
		reach := radius * (1 - tip.Dot(in.Right())) / tip.Dot(in)
		return append(loop, arrive.Along(in, reach), leave.Along(out, -reach))
	}
	// An inner corner's mitre must leave half of each side to the next corner.
	// Otherwise a detour through the corner itself keeps the winding positive.
	if sin < 0 && -2*radius*sin >= min(1+cos, 1)*min(before.Dist(at), at.Dist(after)) {
		return append(loop, arrive, at, leave)
	}
	return append(loop, arrive.Along(in, radius*sin/(1+cos)))
}

// clip cuts a loop down to the box, keeping its winding round every point inside.
func clip(loop []geo.Vec, box geo.Box) []geo.Vec {
	if !slices.ContainsFunc(loop, func(p geo.Vec) bool { return !box.Contains(p) }) {
		return loop
	}
	for _, side := range [4]struct{ on, inward geo.Vec }{
		{box.Min, geo.Vec{X: 1}}, {box.Min, geo.Vec{Y: 1}}, {box.Max, geo.Vec{X: -1}}, {box.Max, geo.Vec{Y: -1}},
	} {
		var kept []geo.Vec
		for i, a := range loop {
			b := loop[(i+1)%len(loop)]
			depthA, depthB := a.Sub(side.on).Dot(side.inward), b.Sub(side.on).Dot(side.inward)
			if depthA >= 0 {
				kept = append(kept, a)
			}
			if (depthA < 0) != (depthB < 0) {
				kept = append(kept, a.Lerp(b, depthA/(depthA-depthB)))
			}
		}
		loop = kept
	}
	return loop
}
