package ground

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/param"
)

var (
	standOff    = param.Declare("manoeuvre.assault_distance", 30, 5, 200, "m", param.Assumed, "Distance from the enemy of the place from which a flanking element makes its last rush.")
	rushWeight  = param.Declare("manoeuvre.last_rush", 0.055, 0, 1, "share", param.Calibrated, "Weight in a flanking move's risk of its last rush, in which the element fires and the enemy is flanked. It doubles if they must gather in his view.")
	riskOfDelay = param.Declare("manoeuvre.risk_of_distance", 0.0004, 0, 0.1, "1/m", param.Assumed, "Risk that a leader would take to shorten a flanking move by a metre.")
	riskOfView  = param.Declare("manoeuvre.risk_of_view", 0.002, 0, 0.1, "1/m", param.Assumed, "Risk that a commander would take to keep a metre of a squad's or a platoon's flanking move out of the enemy's view, however well suppressed he is.")
)

// hooks are the flanking moves that he tries on each side: how wide the turn
// is, as a share of the range, and the bearing from the base of fire's line at which it comes in.
// A fire team has only the first few to choose from.
var hooks = [...]struct{ width, angle float64 }{{0.2, 60}, {0.35, 85}, {0.6, 90}, {1, 100}, {0.1, 80}, {0.45, 60}, {0.8, 70}, {0.3, 105}}

const hastyHooks = 4

// Flank returns the safest way for an element to get round to one side of the
// enemy while fire is kept up from base. Its last bound ends on the enemy.
func (e *Eye) Flank(from geo.Spot, base geo.Vec) (best Way, found bool) {
	back, distance := e.Enemy.Toward(base), max(base.Dist(e.Enemy), 2*e.Params[standOff])
	objective := e.Terrain.Nearest(from, e.Enemy)
	var chosen, corners []geo.Spot
	var turns [2]geo.Spot
	least := math.Inf(1)
	tried, shyness := hooks[:hastyHooks], 0.0
	if e.Large {
		tried, shyness = hooks[:], e.Params[riskOfView]
	}
	for _, hook := range tried {
		for _, side := range [...]float64{1, -1} {
			out := back.Right().Scale(side * hook.width * distance)
			start := e.Terrain.Nearest(from, e.Enemy.Along(back.Turn(geo.Heading(side*hook.angle)), e.Params[standOff]))
			wide := [2]geo.Spot{
				e.Terrain.Nearest(from, e.Enemy.Along(back, 0.85*distance).Add(out)),
				e.Terrain.Nearest(from, e.Enemy.Along(back, 0.3*distance).Add(out)),
			}
			// Water or a cliff edge may have put him in front of the enemy, or far from him.
			frontal := e.Enemy.Toward(start.Vec).Dot(back)
			if frontal > 0.75 || e.length(start, objective) > 4*e.Params[standOff] {
				continue
			}
			corners = append(corners[:0], from)
			for i, to := range [...]geo.Spot{wide[0], wide[1], start} {
				var turn geo.Spot
				if corners, turn = e.extend(corners, to); i > 0 {
					wide[i-1] = turn
				}
			}
			delay := float64(e.Params[riskOfDelay] * lengthOf(corners))
			if lengthOf(corners) > from.Dist(base)+float64(4*distance) || delay >= least || e.blunders(corners) {
				continue
			}
			rush := e.lastRush(start, objective)
			way := e.Walk(corners, least-delay-rush, nil)
			// The nearer to the front that a wide element comes in, the sooner it masks the base of fire. Head on, that is as bad as so many metres in view.
			const masking = 200
			if cost := way.Risk + delay + rush + float64(shyness*(way.Exposed+float64(masking*max(frontal, 0)))); cost < least {
				least, chosen, turns = cost, append(chosen[:0], corners...), wide
			}
		}
	}
	if chosen == nil {
		return best, false
	}
	best = e.Walk(chosen, math.Inf(1), nil)
	best.Risk += e.lastRush(chosen[len(chosen)-1], objective)
	best.Bounds = append(e.bounds(chosen, turns), objective)
	return best, true
}

// lastRush returns the risk of gathering at a spot and going in from there.
func (e *Eye) lastRush(start, objective geo.Spot) float64 {
	exposed := start.Dist(objective.Vec)
	if !e.covered(start.Vec) {
		exposed += exposed
	}
	return float64(e.Params[rushWeight] * exposed * e.riskPerMetre(start.Vec))
}

// extend adds the route to a spot, without going up a blind alley and back. It returns the corner at which the two pieces join.
func (e *Eye) extend(corners []geo.Spot, to geo.Spot) ([]geo.Spot, geo.Spot) {
	tip := len(corners) - 1
	corners, _ = e.Terrain.Route(corners[tip], to, corners)
	for tip > 0 && tip+1 < len(corners) && corners[tip-1] == corners[tip+1] {
		corners, tip = slices.Delete(corners, tip, tip+2), tip-1
	}
	return corners, corners[tip]
}

// blunders reports whether a route runs into the enemy on its way round him.
func (e *Eye) blunders(corners []geo.Spot) bool {
	for i := 1; i < len(corners); i++ {
		a, b := corners[i-1].Vec, corners[i].Vec
		if e.Enemy.Dist(a.Lerp(b, e.Enemy.ShareAlong(a, b))) < min(e.Params[standOff], e.Enemy.Dist(corners[0].Vec))/2 {
			return true
		}
	}
	return false
}

// bounds cuts a route at its turns, between which it is a shortest one, and wherever cover calls for a halt.
func (e *Eye) bounds(corners []geo.Spot, turns [2]geo.Spot) (bounds []geo.Spot) {
	add := func(spot geo.Spot) {
		// Halts that are only a few steps apart are one.
		if last := len(bounds) - 1; last >= 0 && bounds[last].Dist(spot.Vec) < shortestBound/2 {
			bounds = bounds[:last]
		}
		bounds = append(bounds, spot)
	}
	first := 0
	for i := 1; i < len(corners); i++ {
		if i < len(corners)-1 && !slices.Contains(turns[:], corners[i]) {
			continue
		}
		var halts []geo.Vec
		e.Walk(corners[first:i+1], math.Inf(1), &halts)
		for _, halt := range halts {
			add(e.Terrain.Nearest(corners[0], halt))
		}
		add(corners[i])
		first = i
	}
	return bounds
}

func (e *Eye) length(from, to geo.Spot) float64 {
	var buffer [16]geo.Spot
	corners, _ := e.Terrain.Route(from, to, append(buffer[:0], from))
	return lengthOf(corners)
}

func lengthOf(corners []geo.Spot) (length float64) {
	for i := 1; i < len(corners); i++ {
		length += corners[i].Dist(corners[i-1].Vec)
	}
	return length
}
