// Package ground is a leader's eye for terrain: how much cover there is, how
// risky a way would be, and where to put his people. It reads only his view of the map.
package ground

import (
	"math"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

var (
	longestRush = param.Declare("manoeuvre.longest_rush", 5, 1, 120, "s", "Morrissey 2017, 6.5.1", "Time in the open that is a risk of 1, at 150 m from a fire team at full effectiveness.")
	laterRushes = param.Declare("manoeuvre.other_rushes", 0.2, 0, 1, "share", param.Assumed, "Weight in a way's risk of every rush but the worst.")
)

const (
	// pace is the metres between the points at which a way is checked for cover.
	pace = 5.0
	// enemyEye is the height from which an enemy is taken to look. A runner is stooping high, and can go down behind something crouched high.
	enemyEye, stooping, crouched = 1.3, 1.6, 0.8
	// usualFirepower is that of three rifles and a light machine gun, and usualRange where Table 6-2 has its middle.
	usualFirepower, usualRange = 0.8, 150.0
	// Bounds are at least shortestBound apart, and in the open at most longestBound.
	shortestBound, longestBound = 20.0, 35.0
)

// Eye is one leader looking at the ground between himself and an enemy.
type Eye struct {
	Terrain  mind.Terrain
	Params   param.Values
	RunSpeed float64
	Enemy    geo.Vec
	// Effectiveness and Firepower are the enemy's, as he believes.
	Effectiveness, Firepower float64
	// Large is set if he moves squads or more, which are long in passing and give a move away if they are seen.
	Large bool
}

// Way is a route as he imagines running it.
type Way struct {
	// Bounds are the places to halt at, and last its end.
	Bounds []geo.Spot
	Risk   float64
	// Length is in metres, of which Exposed are in the enemy's view.
	Length, Exposed float64
}

func (e *Eye) hidden(p geo.Vec) float64 {
	return e.Terrain.Hidden(geo.Spot{Vec: e.Enemy}, enemyEye, geo.Spot{Vec: p})
}

func (e *Eye) covered(p geo.Vec) bool { return e.hidden(p) >= crouched }

// riskPerMetre is the enemy's lethality at a point, by the time taken to cross it. A round keeps
// about half of its energy at 300 m; nearer than 150 m it is more likely to hit as well.
func (e *Eye) riskPerMetre(p geo.Vec) float64 {
	nearness := 2 * usualRange / (usualRange + p.Dist(e.Enemy))
	return e.Effectiveness * e.Firepower / usualFirepower * nearness / (e.RunSpeed * e.Params[longestRush])
}

// Walk is the mental simulation of a route. It gives up, with an infinite risk, once the risk is past most.
func (e *Eye) Walk(corners []geo.Spot, most float64, halts *[]geo.Vec) Way {
	var way Way
	var rush, worst, sum, lastHalt float64
	previous, wasCovered := corners[0].Vec, false
	for leg, next := 1, pace; leg < len(corners); leg++ {
		from, to := corners[leg-1].Vec, corners[leg].Vec
		length := from.Dist(to)
		for ; next < way.Length+length; next += pace {
			p := from.Lerp(to, (next-way.Length)/length)
			hidden := e.hidden(p)
			covered := hidden >= crouched
			if hidden >= stooping {
				rush = 0
			} else {
				risk := float64(e.riskPerMetre(p) * pace * (1 - hidden/stooping))
				rush, sum, way.Exposed = rush+risk, sum+risk, way.Exposed+pace
				worst = max(worst, rush)
			}
			if way.Risk = worst + float64(e.Params[laterRushes]*(sum-worst)); way.Risk > most {
				return Way{Risk: math.Inf(1)}
			}
			// They gather in the last cover before open ground, and go down again and again while crossing it.
			if since := next - lastHalt; halts != nil && !covered && (wasCovered && since > shortestBound || since > longestBound) {
				*halts, lastHalt = append(*halts, previous), next-pace
			}
			previous, wasCovered = p, covered
		}
		way.Length += length
	}
	return way
}

// Retreat returns the way straight back to a spot.
func (e *Eye) Retreat(from, to geo.Spot) Way {
	corners, _ := e.Terrain.Route(from, to, []geo.Spot{from})
	way := e.Walk(corners, math.Inf(1), nil)
	way.Bounds = []geo.Spot{to}
	return way
}
