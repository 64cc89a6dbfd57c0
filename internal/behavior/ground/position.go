package ground

import (
	"cmp"
	"math"
	"slices"

	"picket/geo"
)

// overlooks reports whether someone kneeling at a spot could fire at an enemy who showed his head.
func (e *Eye) overlooks(spot geo.Spot) bool {
	return e.Terrain.Hidden(spot, enemyEye, geo.Spot{Vec: e.Enemy}) <= enemyEye
}

func (e *Eye) hasFiringCover(spot geo.Spot) bool {
	const within = 8
	return slices.ContainsFunc(e.Terrain.Covers(spot, within, e.Enemy), func(c geo.Cover) bool { return c.Fire })
}

// FirePosition returns a place near a spot from which an element with so wide a
// front can fire at the enemy, clear of places that are taken, and whether it found one.
func (e *Eye) FirePosition(near geo.Spot, front float64, taken []geo.Vec) (geo.Spot, bool) {
	back, distance := e.Enemy.Toward(near.Vec), near.Dist(e.Enemy)
	best, least := near, float64(6*front)+distance
	found := false
	for _, across := range [...]float64{0, 1, -1, 0.5, -0.5, 1.5, -1.5, 2, -2, 3, -3} {
		for _, closer := range [...]float64{0, 0.15, -0.15, 0.3} {
			wish := near.Along(back.Right(), across*front).Along(back, -closer*distance)
			if wish.Dist(near.Vec) >= least {
				continue
			}
			spot := e.Terrain.Nearest(near, wish)
			// Nobody is put in front of another, or behind him.
			crowds := func(other geo.Vec) bool { return math.Abs(spot.Sub(other).Dot(back.Right())) < 0.45*front }
			if slices.ContainsFunc(taken, crowds) || !e.overlooks(spot) {
				continue
			}
			// Going toward the enemy is worse than going across, and crowding or the open worse than either.
			cost := e.length(near, spot) + float64(closer*closer*4*distance)
			if math.Abs(across) == 0.5 {
				cost += front
			}
			if cost < least && !e.hasFiringCover(spot) {
				cost += front
			}
			if cost < least {
				best, least, found = spot, cost, true
			}
		}
	}
	return best, found
}

// Base returns the way to the best place for a base of fire that comes from a spot, or nil. The place
// overlooks the enemy from a good range and has cover, and the way is safe and short.
func (e *Eye) Base(from geo.Spot, avoid geo.Vec) []geo.Spot {
	return e.site(from, math.Inf(1), func(p geo.Vec) bool { return p.Dist(avoid) >= shortestBound })
}

// Crossfire is Base for a second element. The place is on another bearing from the enemy than the first's, and the way not too risky.
func (e *Eye) Crossfire(from geo.Spot, first geo.Vec) []geo.Spot {
	// The cosines of 15 and 100 degrees. Any wider, and they would fire at each other.
	const apart, opposite, mostRisk = 0.966, -0.17, 1
	bearing := e.Enemy.Toward(first)
	return e.site(from, mostRisk, func(p geo.Vec) bool {
		cosine := e.Enemy.Toward(p).Dot(bearing)
		return cosine < apart && cosine > opposite
	})
}

func (e *Eye) site(from geo.Spot, mostRisk float64, allowed func(geo.Vec) bool) (way []geo.Spot) {
	const idealRange, tried, metresOfRisk = 130.0, 6, 300
	type option struct {
		spot geo.Spot
		cost float64
	}
	var options []option
	back := e.Enemy.Toward(from.Vec)
	for _, distance := range [...]float64{200, 160, 130, 100, 75, 55, 40} {
		for bearing := -70.0; bearing <= 70; bearing += 5 {
			wish := geo.Spot{Vec: e.Enemy.Along(back.Turn(geo.Heading(bearing)), distance)}
			if !allowed(wish.Vec) || !e.overlooks(wish) {
				continue
			}
			if spot := e.Terrain.Nearest(from, wish.Vec); spot.Vec == wish.Vec {
				options = append(options, option{spot, spot.Dist(from.Vec) + math.Abs(distance-idealRange)})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	least := math.Inf(1)
	var corners []geo.Spot
	// The options come in clusters, so he samples them from the better half.
	for i := 0; i <= len(options)/2 && i < len(options); i += max(len(options)/(2*tried), 1) {
		spot := options[i].spot
		fixed := options[i].cost - spot.Dist(from.Vec)
		if !e.hasFiringCover(spot) {
			fixed += idealRange / 2
		}
		for _, swerve := range [...]float64{0, 0.3, -0.3, 0.6, -0.6} {
			places := []geo.Spot{spot}
			if corners = append(corners[:0], from); swerve != 0 {
				var turn geo.Spot
				corners, _ = e.extend(corners, e.Terrain.Nearest(from, from.Lerp(spot.Vec, 0.5).Along(spot.Sub(from.Vec).Right(), swerve)))
				corners, turn = e.extend(corners, spot)
				places = []geo.Spot{turn, spot}
			} else {
				corners, _ = e.extend(corners, spot)
			}
			cost := fixed + lengthOf(corners)
			if cost >= least || e.blunders(corners) {
				continue
			}
			risk := e.Walk(corners, min((least-cost)/metresOfRisk, mostRisk), nil).Risk
			if cost += float64(metresOfRisk * risk); cost < least {
				way, least = places, cost
			}
			if risk == 0 {
				break
			}
		}
	}
	return way
}
