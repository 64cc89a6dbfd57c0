package interior

import (
	"math"
	"slices"

	"picket/geo"
)

const (
	// sweepRange is how far, in metres, a look into a room counts as having searched it.
	sweepRange = 20
	// A room has about fewSamples samples, or one for each sampleArea square metres, up to mostSamples.
	fewSamples, sampleArea, mostSamples = 20, 4, 200
	// roomy is the distance from the walls, in metres, beyond which more is no better.
	roomy = 3
)

// sample returns places to stand all over the room, the most open first.
func (r *room) sample() []geo.Vec {
	if r.samples != nil || !r.walkable() {
		return r.samples
	}
	longest := r.rim.longest()
	frame, box := line{longest.a, longest.along()}, geo.BoxOf()
	for _, e := range r.rim {
		box = box.Extend(geo.Vec{X: frame.along(e.a), Y: frame.leftOf(e.a)})
	}
	size, pitch := box.Size(), math.Sqrt(r.area/geo.Clamp(r.area/sampleArea, fewSamples, mostSamples))
	// Odd counts put a sample on each centre line.
	columns, rows := min(int(size.X/pitch), mostSamples)|1, min(int(size.Y/pitch), mostSamples)|1
	at := func(x, y float64) geo.Vec {
		return frame.at.Along(frame.direction, box.Min.X+float64(x*size.X)).Along(frame.direction.Right(), -box.Min.Y-float64(y*size.Y))
	}
	for i := range columns * rows {
		if p := at((float64(i%columns)+0.5)/float64(columns), (float64(i/columns)+0.5)/float64(rows)); r.stands(p) {
			r.samples = append(r.samples, p)
		}
	}
	r.samples = append(r.samples, r.storey.mesh.Regions()[r.regions[0]].Inside.Vec)
	centre := at(0.5, 0.5)
	sortBy(r.samples, func(p geo.Vec) float64 { return p.Dist(centre)/100 - min(r.rim.distance(p), roomy) })
	return r.samples
}

func (r *room) sees(from, to geo.Vec) bool {
	return !slices.ContainsFunc(r.rim, edge{from, to}.crosses)
}

// hidesNothing reports whether the room is of ordinary size, with no corner that juts in far enough to hide someone.
func (r *room) hidesNothing() bool {
	jutting := 0.0
	for _, e := range r.rim {
		wall := line{e.a, e.along()}
		if slices.ContainsFunc(r.rim, func(o edge) bool { return o.a.Dist2(e.a) > sweepRange*sweepRange }) {
			return false
		}
		if slices.ContainsFunc(r.rim, func(o edge) bool { return wall.leftOf(o.a) < -offWall }) {
			jutting += e.length()
		}
	}
	return jutting < offWall
}

// sweep picks, again and again, the sample that sees most of the places to stand that are still unseen.
func (b *Building) sweep(r *room) []geo.Spot {
	if r.hidesNothing() {
		return nil
	}
	// Every corner of the walkable ground has a triangle of the mesh, so these reach into each nook.
	places := slices.Clone(r.sample())
	for corners, region := range r.storey.mesh.Triangles() {
		if region != r.regions[0] {
			continue
		}
		middle := corners[0].Add(corners[1]).Add(corners[2]).Scale(1.0 / 3)
		for _, corner := range corners {
			p := corner.Along(corner.Toward(middle), 0.02)
			if r.stands(p) && !slices.ContainsFunc(places, func(q geo.Vec) bool { return q.Dist2(p) < 0.01 }) {
				places = append(places, p)
			}
		}
	}
	type view struct {
		from geo.Vec
		of   []int
	}
	views, seen := make([]view, len(places)), make([]bool, len(places))
	for i, from := range places {
		views[i] = view{from, []int{i}}
		for j, to := range places[:i] {
			if from.Dist2(to) <= sweepRange*sweepRange && r.sees(from, to) {
				views[i].of, views[j].of = append(views[i].of, j), append(views[j].of, i)
			}
		}
	}
	var spots []geo.Spot
	for slices.Contains(seen, false) {
		next := best(views, func(v view) (unseen float64) {
			for _, i := range v.of {
				if !seen[i] {
					unseen++
				}
			}
			return unseen
		})
		for _, i := range next.of {
			seen[i] = true
		}
		spot, _ := b.spotIn(r, next.from)
		spots = append(spots, spot)
	}
	return spots
}
