package recordtest

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"picket/geo"
	"picket/internal/record"
	"picket/trace"
)

// Model is the model of the civilians of WithTown.
const Model = `variables: [hunger, wealth, risk_work]
goals: {hunger: -1, wealth: 1}
horizon: 1
actions:
  eat: {hunger: 0.5*hunger, wealth: wealth - 0.1}
  rest: {hunger: hunger + 0.1}
  work: {hunger: hunger + 0.2, wealth: wealth + 0.4 - risk_work}
`

// The town's points are a square grid of gridSide by gridSide, with a site beside each.
const gridSide, gridMetres = 20, 30

// WithTown adds civilians to a header.
func WithTown(h record.Header, civilians int) record.Header {
	t := &trace.Town{
		Model: Model, Variables: []string{"hunger", "wealth", "risk_work"}, Goals: []string{"hunger", "wealth"},
		Actions: []string{"eat", "rest", "work"}, Groups: []string{"farmers", "traders"}, Sides: []string{"blue", "red"},
		Districts: []trace.District{{Name: "South", Centre: geo.Vec{X: 300, Y: 150}}, {Name: "North", Centre: geo.Vec{X: 300, Y: 450}}},
	}
	for i := range gridSide * gridSide {
		at := geo.Vec{X: float64(i % gridSide * gridMetres), Y: float64(i / gridSide * gridMetres)}
		t.Points = append(t.Points, at)
		t.Sites = append(t.Sites, trace.Site{Use: "home", At: at.Add(geo.Vec{Y: 5}), District: int32(2 * i / (gridSide * gridSide))})
	}
	t.Sites[1] = trace.Site{Name: "Market", Use: "square", At: t.Sites[1].At, Radius: 4}
	for who := range civilians {
		home := int32(who % len(t.Sites))
		t.Residents = append(t.Residents, trace.Resident{Home: home, Work: 1, Start: home, Group: uint8(who % 2), Horizon: 1})
		t.Weights = append(t.Weights, -1, 1+float32(who%4)/4)
	}
	h.Town, h.Name = t, fmt.Sprintf("Town of %d", civilians)
	return h
}

// TownFrames yields the steps from 0 to last of a town without soldiers. In each step so many civilians, on average,
// choose and set off, each from anywhere at all. Some take on bodies for a while instead, and some of those die.
func TownFrames(t *trace.Town, last int32, perStep float64, seed uint64) iter.Seq[*trace.Frame] {
	return func(yield func(*trace.Frame) bool) {
		random := rand.New(rand.NewPCG(seed, 3))
		held := map[int32]bool{}
		var bodies []trace.Bystander
		for step := range last + 1 {
			f := &trace.Frame{Step: step}
			for _, b := range bodies {
				switch roll := random.IntN(40); {
				case !b.Health.Alive():
				case roll == 0:
					f.Trips, held[b.Who] = append(f.Trips, trace.Trip{Who: b.Who, Step: step, From: b.At, To: -1}), false
				default:
					if b.At.X += 0.25; roll == 1 && b.Who%8 == 0 {
						b.Health = trace.Dead
					}
					f.Bystanders = append(f.Bystanders, b)
				}
			}
			for n := int(perStep + random.Float64()); n > 0; n-- {
				switch who := random.Int32N(int32(len(t.Residents))); {
				case held[who]:
				case random.IntN(100) == 0 && len(f.Trips) == 0:
					held[who] = true
					f.Bystanders = append(f.Bystanders, trace.Bystander{Who: who, Pose: trace.Pose{At: t.Points[who%gridSide], Facing: geo.North}})
				default:
					f.Trips, f.Choices = append(f.Trips, walk(t, who, step, random)), append(f.Choices, choose(who, step, random))
				}
			}
			if step%600 == 0 || step == last {
				f.Census = census(t, step)
			}
			if bodies = f.Bystanders; !yield(f) {
				return
			}
		}
	}
}

func walk(t *trace.Town, who, step int32, random *rand.Rand) trace.Trip {
	point := random.Int32N(int32(len(t.Points)))
	trip := trace.Trip{Who: who, Step: step, From: t.Sites[point].At, Speed: 1 + random.Float32()}
	for range random.IntN(8) {
		trip.Path = append(trip.Path, point)
		if next := point + [...]int32{1, -1, gridSide, -gridSide}[random.IntN(4)]; next >= 0 && int(next) < len(t.Points) {
			point = next
		}
	}
	trip.To = [...]int32{point, point, t.Residents[who].Home, t.Residents[who].Work, -1}[random.IntN(5)]
	return trip
}

func choose(who, step int32, random *rand.Rand) trace.Choice {
	c := trace.Choice{
		Who: who, Step: step, Action: random.Int32N(3), Open: 7,
		Inputs: []float32{random.Float32(), random.Float32(), 0}, Attitudes: []float32{random.Float32(), -0.25},
	}
	if who%3 == 0 {
		c.Beliefs = []trace.Belief{{Kind: "hazard", Source: "was told", At: geo.Vec{X: 30}, Radius: 60, Risk: random.Float32(), Side: 1, Learned: step / 2}}
	}
	return c
}

func census(t *trace.Town, step int32) *trace.Census {
	n := int32(len(t.Residents))
	c := &trace.Census{Doing: []int32{n / 4, n - n/4 - 1, 0}, Walking: 1, AtSite: make([]int32, len(t.Sites)), Walkers: t.Points[:1]}
	for _, r := range t.Residents {
		c.AtSite[r.Home]++
	}
	for _, sign := range []float64{1, -1} {
		c.Districts = append(c.Districts, trace.DistrictCensus{Residents: n / 2, Occupancy: n / 2, Attitudes: []float64{sign * float64(step/600%8) / 8, 0}})
	}
	return c
}
