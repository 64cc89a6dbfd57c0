package validate

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"picket/internal/body"
	"picket/internal/param"
)

// thermalOracle is what pythermalcomfort 3.9.1 computed for 16 marches. It holds no measurements.
//
//go:embed thermal_oracle.csv
var thermalOracle string

// trial is steady work in one climate, by someone who drinks what he loses while he has water.
type trial struct {
	person       body.Person
	kit          body.Kit
	climate      body.Climate
	power, speed float64
}

// marching is the trial of the reference marches.
func marching(air, radiant, humidity, wind, watts, clo float64) trial {
	kit := body.Kit{Clo: clo, Permeability: 0.38, Pumping: 1, Water: 100}
	if clo > 1 {
		kit.Pumping = 0.5
	}
	return trial{
		body.Person{Mass: 70, Height: 1.73, Fitness: 0.5}, kit,
		body.Climate{Air: air, Radiant: radiant, Humidity: humidity, Wind: wind}, watts, 1.2,
	}
}

func (t trial) after(minutes int) body.State {
	p := body.NewPhysique(t.person, t.kit, param.Defaults())
	s := p.Fresh()
	for range 6 * minutes {
		p.Advance(&s, &t.climate, t.power, t.speed, 0, 10)
		p.Drink(&s, s.Lost-s.Drunk)
	}
	return s
}

func jos3Claims() []Claim {
	const coreColumn, severe = 17, 39
	var rows, worst, squares float64
	for _, line := range strings.Fields(thermalOracle)[1:] {
		var air, radiant, humidity, wind, watts, clo, core float64
		var minute int
		cells := strings.Split(line, ",")
		if _, err := fmt.Sscan(strings.Join(append(cells[1:8], cells[coreColumn]), " "), &air, &radiant, &humidity, &wind, &watts, &clo, &minute, &core); err != nil {
			return []Claim{newClaim("body", "the table of JOS-3's results can be read", "thermal_oracle.csv", "numbers", err.Error(), false, independent)}
		}
		if core < severe {
			off := marching(air, radiant, humidity, wind, watts, clo).after(minute).Core - core
			rows, worst, squares = rows+1, max(worst, math.Abs(off)), squares+off*off
		}
	}
	claim := func(what string, got, limit float64) Claim {
		return newClaim(
			"body", "core temperature follows JOS-3 where that is under 39 °C: "+what, "JOS-3, computed by pythermalcomfort 3.9.1",
			fmt.Sprintf("at most %g °C", limit), fmt.Sprintf("%.2f °C in %g readings", got, rows), rows > 0 && got <= limit, calibrated,
		).printed("another model's results, and no measurements").without(computed)
	}
	return []Claim{claim("the greatest difference", worst, 0.6), claim("the root mean square", math.Sqrt(squares/rows), 0.3)}
}
