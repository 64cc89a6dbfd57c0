// Command digest runs a scenario on two workers and prints its digest: digest SCENARIO [KEY=VALUE]...
// It links only the step, so it builds for another architecture in a fraction of the time that picket takes.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"picket/internal/setup"
	"picket/internal/sim"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: digest SCENARIO [KEY=VALUE]...")
	}
	text, err := os.ReadFile(os.Args[1])
	check(err)
	s, err := setup.Load(os.Args[1], text, filepath.Dir(os.Args[1]), os.Args[2:]...)
	check(err)
	world, err := sim.New(s, sim.Options{Seed: s.Seed, Workers: 2})
	check(err)
	for !world.Ended {
		check(world.Step())
	}
	fmt.Printf("%016x\n", world.Digest)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
