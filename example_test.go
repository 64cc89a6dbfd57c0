package picket_test

import (
	"context"
	"fmt"
	"log"

	"picket"
	"picket/mind"
)

// Replications share one loaded scenario.
func Example() {
	scenario, err := picket.Load("patrol", "units.guard.inert=true")
	if err != nil {
		log.Fatal(err)
	}
	for seed := range uint64(2) {
		run, err := picket.New(scenario, seed, picket.Options{})
		if err != nil {
			log.Fatal(err)
		}
		summary, err := run.Run(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(summary.Seed, summary.Units["alpha"].Mission)
	}
	// Output:
	// 0 done
	// 1 done
}

// A demon of your own competes with the built-in ones. This one is a stress: the
// longer a person walks, the more it takes from his legs.
func Example_demon() {
	blisters := mind.Demon{
		Name: "blisters",
		Shriek: func(p mind.Own, _ *mind.Turn) float64 {
			if p.Walker.Walked == p.Percept.Now-p.Percept.Elapsed {
				p.Memory[0] += mind.Seconds(p.Percept.Elapsed)
			}
			return p.Memory[0]
		},
		Impair: func(_ mind.Own, t *mind.Turn) { t.Impair(mind.Legs, min(t.Level()/30, 0.85)) },
	}
	scenario, err := picket.Parse("walk", []byte("map: {draw: {}}\nduration: 3m\nunits: {alpha: {at: [0, 0], mission: {move: [0, 150]}}}"))
	if err != nil {
		log.Fatal(err)
	}
	for _, demons := range [][]mind.Demon{nil, {blisters}} {
		run, err := picket.New(scenario, scenario.Seed(), picket.Options{Demons: demons})
		if err != nil {
			log.Fatal(err)
		}
		summary, err := run.Run(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(summary.Units["alpha"].Mission)
	}
	// Output:
	// done
	// active
}
