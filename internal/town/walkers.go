package town

import (
	"math"
	"slices"

	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// Walker is a resident on a trip. His position is a function of the time.
type Walker struct {
	// He reaches Corner at the step Reaches, going Stride in each step.
	Corner, Stride geo.Vec
	Reaches        float64
	Who            int32
	// Next is the index in Path of the point after Corner.
	Next    int32
	Arrives mind.Tick
	// Pace is in metres a step.
	Pace float32
	Path []int32
}

// at returns where he is. Time must not go back.
func (w *Walker) at(now float64, points []geo.Vec) geo.Vec {
	for now > w.Reaches {
		w.turn(w.following(points))
	}
	return w.onLeg(now)
}

// onLeg is where he is, if he has not passed Corner.
func (w *Walker) onLeg(now float64) geo.Vec { return w.Corner.Along(w.Stride, now-w.Reaches) }

// following returns the point after Corner, or the last one.
func (w *Walker) following(points []geo.Vec) geo.Vec {
	return points[w.Path[min(int(w.Next), len(w.Path)-1)]]
}

// turn starts him from Corner toward the following point. At the end of his path it stops him.
func (w *Walker) turn(to geo.Vec) {
	if int(w.Next) == len(w.Path) {
		w.Stride, w.Reaches = geo.Vec{}, math.MaxInt32
		return
	}
	steps := w.Corner.Dist(to) / float64(w.Pace)
	w.Corner, w.Stride, w.Reaches = to, to.Sub(w.Corner).Scale(1/max(steps, 1e-9)), w.Reaches+steps
	w.Next++
}

const batchSize = 1024

// keepStraight places a batch as if nobody had passed his corner, and lists and counts those who have.
func keepStraight(batch []Walker, now float64, out []trace.Walker, turning *[batchSize]int32) (turns uint) {
	out = out[:len(batch)]
	for i := range batch {
		w := &batch[i]
		// The sign bit takes the place of a branch that no processor could predict.
		passed := uint(math.Float64bits(w.Reaches-now) >> 63)
		out[i].Who, out[i].At = w.Who, w.onLeg(now)
		turning[turns%batchSize] = int32(i)
		turns += passed
	}
	return turns
}

// Positions appends everyone who is on a trip, and where he is now.
func (t *Town) Positions(walkers []trace.Walker) []trace.Walker {
	var turning [batchSize]int32
	var ahead [batchSize]geo.Vec
	now, points := float64(t.Now), t.land.Streets.Points
	walkers = slices.Grow(walkers, len(t.Walkers))
	for batch := range slices.Chunk(t.Walkers, batchSize) {
		out := walkers[len(walkers):][:len(batch)]
		turns := keepStraight(batch, now, out, &turning)
		// Paths are seldom in the cache. Fetched in a loop of their own, the waits for them overlap.
		for k, i := range turning[:turns] {
			ahead[k] = batch[i].following(points)
		}
		for k, i := range turning[:turns] {
			batch[i].turn(ahead[k])
			out[i].At = batch[i].at(now, points)
		}
		walkers = walkers[:len(walkers)+len(batch)]
	}
	return walkers
}

// position returns where a resident without a body is.
func (t *Town) position(who int32) geo.Vec {
	switch r := &t.Residents[who]; {
	case r.Status == walking:
		return t.Walkers[r.Seat].at(float64(t.Now), t.land.Streets.Points)
	case r.Site < 0:
		return t.land.Streets.Points[r.Point]
	default:
		site := &t.land.Sites[r.Site]
		return (&trace.Site{At: site.At, Radius: site.Radius}).Standing(who)
	}
}

// setOut starts a resident, who is nowhere, from a position along a path to a site.
func (t *Town) setOut(who int32, from geo.Vec, path []int32, metres float64, site int32) {
	r, seat := &t.Residents[who], len(t.Walkers)
	r.Status, r.Site, r.Point, r.Seat = walking, site, path[len(path)-1], int32(seat)
	pace := r.Pace * mind.StepSeconds
	if r.Health&trace.MobilityWound != 0 {
		pace /= 2
	}
	// The list keeps the paths of those who have arrived, for their room.
	t.Walkers = slices.Grow(t.Walkers, 1)[:seat+1]
	w := &t.Walkers[seat]
	*w = Walker{Corner: from, Reaches: float64(t.Now), Who: who, Pace: pace, Path: append(w.Path[:0], path...)}
	w.Arrives = t.Now + 1 + mind.Tick((metres+from.Dist(t.land.Streets.Points[path[0]]))/float64(pace))
	t.appoint(who, w.Arrives)
	if t.Now > 0 {
		t.recordTrip(w)
	}
}

func (t *Town) recordTrip(w *Walker) {
	if !t.options.Observe {
		return
	}
	from := w.at(float64(t.Now), t.land.Streets.Points)
	t.frame.Trips = append(t.frame.Trips, trace.Trip{
		Who: w.Who, Step: t.Now, From: from, Path: slices.Clone(w.Path[max(w.Next-1, 0):]), Speed: w.Pace * trace.StepsPerSecond, To: t.Residents[w.Who].Site,
	})
}

// leave takes a resident from his site or his trip.
func (t *Town) leave(who int32) {
	switch r := &t.Residents[who]; r.Status {
	case walking:
		last := len(t.Walkers) - 1
		t.Residents[t.Walkers[last].Who].Seat = r.Seat
		t.Walkers[r.Seat], t.Walkers[last] = t.Walkers[last], t.Walkers[r.Seat]
		t.Walkers = t.Walkers[:last]
	case staying:
		present := t.Present[r.Site]
		last := present[len(present)-1]
		present[r.Seat], t.Residents[last].Seat = last, r.Seat
		t.Present[r.Site] = present[:len(present)-1]
	}
}

// enter puts a resident, who is nowhere, at a site.
func (t *Town) enter(who, site int32) {
	r := &t.Residents[who]
	r.Status, r.Site, r.Point, r.Seat = staying, site, t.land.Sites[site].Door, int32(len(t.Present[site]))
	t.Present[site] = append(t.Present[site], who)
}

// arrive ends a trip. One that led to no site leaves him in the street, to choose again.
func (t *Town) arrive(who int32) {
	r := &t.Residents[who]
	t.reportOnArrival(who)
	if r.Site < 0 {
		t.decide(who)
		return
	}
	t.leave(who)
	t.enter(who, r.Site)
	t.appoint(who, max(r.Until, t.Now+t.life.Step/2))
	t.lookRound(who, t.land.Sites[r.Site].At)
	if t.life.Destinations[r.Action] == mind.Crowd {
		t.countCrowd(who)
	}
}
