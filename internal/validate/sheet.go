package validate

import (
	"fmt"
	"math"
	"strings"

	"picket/internal/body"
	"picket/internal/param"
	"picket/mind"
)

// worked is the source of figures that the same equations gave in another program. They check the code, and not the model.
const worked = "worked from the equations of docs/physiology.md"

// figure is one number of Picket's beside the one expected, which is printed to so many decimals.
type figure struct {
	got, want float64
	decimals  int
}

// agree claims that every figure is within one unit of its last decimal.
func agree(what string, figures ...figure) Claim {
	var got, want []string
	pass := true
	for _, f := range figures {
		got, want = append(got, fmt.Sprintf("%.*f", f.decimals, f.got)), append(want, fmt.Sprintf("%.*f", f.decimals, f.want))
		pass = pass && math.Abs(f.got-f.want) <= math.Pow10(-f.decimals)
	}
	c := newClaim("body", what, worked, strings.Join(want, ", "), strings.Join(got, ", "), pass, independent)
	return c.printed("none: this checks the code against its equations").without(computed)
}

// sheet checks the equations of the body, one by one and then against JOS-3.
func sheet() []Claim {
	claims := append(energyClaims(), heatClaims()...)
	return append(append(claims, fuelClaims()...), jos3Claims()...)
}

func carrying(mass, load float64) body.Physique {
	return body.NewPhysique(body.Person{Mass: mass, Height: 1.78, Fitness: 0.5}, body.Kit{Mass: load}, param.Defaults())
}

func energyClaims() []Claim {
	var powers, costs []figure
	for _, c := range []struct{ mass, load, speed, grade, going, watts float64 }{
		{70, 0, 1.34, 0, 1, 293.5}, {80, 20, 1.34, 0, 1, 401.8}, {80, 34.5, 1.34, 0, 1.2, 532.7}, {80, 20, 1, 10, 1.1, 682.5},
		{80, 20, 1.34, -10, 1, 312.5}, {80, 20, 1.34, -30, 1, 480.9}, {80, 20, 0, -30, 1, 132.5}, {80, 20, 3, 0, 1, 1212.5},
	} {
		p := carrying(c.mass, c.load)
		powers = append(powers, figure{p.Power(c.speed, c.grade, c.going), c.watts, 1})
	}
	for _, c := range []struct{ grade, walk, run float64 }{{-20, 1.087, 1.8}, {10, 4.899, 5.968}, {20, 7.877, 9.007}} {
		walk, run := body.Minetti(c.grade)
		costs = append(costs, figure{walk, c.walk, 3}, figure{run, c.run, 3})
	}
	p := carrying(80, 20)
	return []Claim{
		agree("watts at eight speeds, loads, slopes and surfaces", powers...),
		agree("metres a second on 500 W, with 20 kg up a 5 % track", figure{p.Speed(500, 5, 1.1), 1.019, 3}),
		agree("Minetti's costs of walking and running at -20, 10 and 20 %", costs...),
	}
}

func heatClaims() []Claim {
	absorbed, rise := body.Sunshine(800, math.Sqrt2/2, param.Defaults())
	claims := []Claim{agree("W/m² absorbed and degrees of radiant heat from a sun of 800 W/m², 45° high", figure{absorbed, 166.7, 1}, figure{rise, 40.35, 2})}
	hot := marching(35, 35, 50, 1.5, 450, 0.8)
	for _, c := range []struct {
		trial trial
		hours [2][3]float64
	}{
		{marching(15, 15, 70, 1.5, 350, 1), [2][3]float64{{37.58, 31.48, 101}, {37.57, 31.83, 216}}},
		{marching(30, 45, 50, 1.5, 350, 1), [2][3]float64{{38.04, 36.47, 350}, {38.09, 36.47, 830}}},
		{hot, [2][3]float64{{38.69, 36.68, 455}, {38.79, 36.68, 1118}}},
		{marching(25, 25, 50, 1.2, 500, 1.4), [2][3]float64{{39.10, 37.08, 460}, {39.80, 37.68, 1407}}},
	} {
		var figures []figure
		for i, want := range c.hours {
			s := c.trial.after(60 * (i + 1))
			figures = append(figures, figure{s.Core, want[0], 2}, figure{s.Skin, want[1], 2}, figure{1000 * s.Lost, want[2], 0})
		}
		claims = append(claims, agree(fmt.Sprintf("core, skin and grams of water after one and two hours at %g W in %g °C", c.trial.power, c.trial.climate.Air), figures...))
	}

	mild, cold := marching(24, 24, 50, 0.15, 105, 0.8), marching(0, 0, 70, 3, 105, 1)
	mild.speed, cold.speed = 0, 0
	easy, chilled := mild.after(180), cold.after(180)

	fire, minute := marching(40, 40, 30, 1.2, 500, 2.5), 1
	fire.kit.Permeability, fire.kit.Pumping = 0.2, 0
	for minute < 60 && fire.after(minute).Core < 39 {
		minute++
	}

	adapted, fit, dry := hot, hot, hot
	adapted.person.Acclimatised, fit.person.Fitness, dry.kit.Water = 30, 1, 0
	parched := dry.after(120)
	return append(claims,
		agree("core and skin after three hours at rest in 24 °C and in 0 °C",
			figure{easy.Core, 36.83, 2}, figure{easy.Skin, 33.51, 2}, figure{chilled.Core, 36.56, 2}, figure{chilled.Skin, 16.04, 2}),
		agree("the minute in which the core reaches 39 °C in fire kit", figure{float64(minute), 23, 1}),
		agree("core after two hours in 35 °C when acclimatised", figure{adapted.after(120).Core, 38.44, 2}),
		agree("the same when fully fit", figure{fit.after(120).Core, 38.52, 2}),
		agree("the same with no water, and the per cent of mass lost", figure{parched.Core, 38.89, 2}, figure{100 * parched.Lost / dry.person.Mass, 1.6, 1}),
	)
}

func fuelClaims() []Claim {
	// The liver gives up so many grams an hour at any effort.
	const drain = 4
	p, air := carrying(80, 0), body.Climate{Air: 15, Radiant: 15, Humidity: 50}
	fresh := p.Fresh()
	burnt := func(watts float64) float64 {
		s := fresh
		p.Advance(&s, &air, watts, 1.2, 0, 3600)
		return fresh.Muscle + fresh.Liver - s.Muscle - s.Liver - drain
	}
	var felt mind.Signals
	seconds := 0.0
	for s := fresh; felt.Lactate <= felt.LactateLimit && seconds < 3600; seconds++ {
		p.Advance(&s, &air, p.Most, 1.2, 0, 1)
		p.Feel(&s, &felt)
	}
	return []Claim{
		agree("greatest watts and grams of muscle glycogen at 80 kg", figure{p.Most, 1206, 0}, figure{fresh.Muscle, 385, 0}),
		agree("grams of carbohydrate an hour at 500 W and at three quarters of full effort", figure{burnt(500), 26.3, 1}, figure{burnt(0.75 * p.Most), 117.5, 1}),
		agree("seconds at full effort to the limit of lactate", figure{seconds, 422, 0}),
	}
}
