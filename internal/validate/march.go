package validate

import (
	"fmt"

	"picket"
	"picket/examples"
	"picket/trace"
)

// The levels of the SCOPE study's Table 2.
var (
	kits      = [...]string{"G1", "G2", "G3", "G4"}
	fitnesses = [...]float64{0.5, 0.75, 1}
	climates  = [...][]string{cool: CoolClimate, hot: nil}
	daysIn    = [...]int{2, 30}
)

// CoolClimate moves the march to the Netherlands. The paper names that and Afghanistan and gives no weather. The hot climate is the example's own.
var CoolClimate = []string{"latitude=52", "start=2027-04-15 10:00", "weather={air: 10, humidity: 75, wind: 4, cloud: 0.7}"}

const cool, hot = 0, 1

// condition indexes those levels.
type condition struct{ kit, fitness, climate, days int }

func conditions() (all []condition) {
	for kit := range kits {
		for fitness := range fitnesses {
			for climate := range climates {
				for days := range daysIn {
					all = append(all, condition{kit, fitness, climate, days})
				}
			}
		}
	}
	return all
}

func (c condition) String() string {
	return fmt.Sprintf("%s, fitness %g, %s, %d days", kits[c.kit], fitnesses[c.fitness], [...]string{cool: "cool", hot: "hot"}[c.climate], daysIn[c.days])
}

// marchRun is what became of the patrol.
type marchRun struct {
	picket.UnitSummary
	// cycles counts the rests for heat before which a man had slowed as his stress rose, and after which he went on faster.
	cycles int
}

func (r marchRun) minutes() float64 { return r.MissionSeconds / 60 }

// march runs the example of that name in expected-outcome mode, as SCOPE did. Only a run that is watched has its cycles counted.
func (c condition) march(watched bool) (marchRun, error) {
	text, _ := examples.Text("march")
	s, err := picket.Parse("march", text, append([]string{
		"mode=expected", "units.patrol.kit=" + kits[c.kit], fmt.Sprint("units.patrol.fitness=", fitnesses[c.fitness]), fmt.Sprint("units.patrol.acclimatised=", daysIn[c.days]),
	}, climates[c.climate]...)...)
	if err != nil {
		return marchRun{}, err
	}
	simulation, err := picket.New(s, 1, picket.Options{Explain: watched})
	if err != nil {
		return marchRun{}, err
	}
	readings := make([][]trace.Vitals, simulation.Summary().Units["patrol"].Members)
	for !simulation.Done() {
		if err := simulation.Step(); err != nil {
			return marchRun{}, err
		}
		// The patrol comes first in the roster.
		for _, vitals := range simulation.Frame().Vitals {
			if int(vitals.Who) < len(readings) {
				readings[vitals.Who] = append(readings[vitals.Who], vitals)
			}
		}
	}
	run := marchRun{UnitSummary: simulation.Summary().Units["patrol"]}
	for _, his := range readings {
		run.cycles = max(run.cycles, cycles(his))
	}
	return run, nil
}

// cycles judges one man's readings, which are ten seconds apart, by Figure 9.
func cycles(readings []trace.Vitals) (count int) {
	const span, shortestRest, slower = 9, 6, 0.95
	// The best of a few readings is his pace: the others have the halts and turns in them.
	pace := func(from int) (best float64) {
		for _, r := range readings[from : from+span] {
			best = max(best, r.Speed)
		}
		return best
	}
	for sat := 2 * span; sat < len(readings); sat++ {
		up := sat
		for up < len(readings) && readings[up].Resting {
			up++
		}
		if up-sat >= shortestRest && up+2*span <= len(readings) {
			before, stopped, cooled := pace(sat-span), readings[(sat+up)/2].Speed < 0.1, readings[up].Heat < readings[sat].Heat
			if before > 0 && before < slower*pace(span) && stopped && cooled && pace(up+span) > before {
				count++
			}
		}
		sat = up
	}
	return count
}
