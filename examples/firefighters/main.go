// Command firefighters sends a crew into a hot building twice: as Picket's people
// come, and with a demon that watches their air and heat. docs/extending.md explains it.
package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"log"
	"os"

	"picket"
	"picket/mind"
	"picket/trace"
)

//go:embed fire.yaml
var fire []byte

// outcome is how a search went.
type outcome struct {
	picket.UnitSummary
	// rooms were searched, and inside people were still in the building at the end.
	rooms, inside int
}

func main() {
	record := flag.String("record", "", "record the run with the demon in this file")
	picture := flag.String("picture", "", "draw it in this PNG file")
	flag.Parse()
	without, err := search(1, picket.Options{}, "")
	if err != nil {
		log.Fatal(err)
	}
	with, err := search(1, picket.Options{Demons: []mind.Demon{breathingAir}, Record: *record}, *picture)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Without the demon: %s\nWith it:           %s\n", without, with)
}

func (o outcome) String() string {
	return fmt.Sprintf("%d rooms, mission %s after %.0f min, peak core %.1f C, %d still inside", o.rooms, o.Mission, o.MissionSeconds/60, o.PeakCore, o.inside)
}

func search(seed uint64, options picket.Options, picture string) (o outcome, err error) {
	scenario, err := picket.Parse("fire.yaml", fire)
	if err != nil {
		return o, err
	}
	options.Picture = picture != ""
	run, err := picket.New(scenario, seed, options)
	if err != nil {
		return o, err
	}
	for err == nil && !run.Done() {
		err = run.Step()
		for _, event := range run.Events() {
			if event.Kind == trace.Cleared {
				o.rooms++
			}
		}
	}
	for _, pose := range run.Frame().Poses {
		if pose.Floor != 0 {
			o.inside++
		}
	}
	o.UnitSummary = run.Summary().Units["crew"]
	if err == nil && options.Picture {
		err = draw(run, picture)
	}
	return o, errors.Join(err, run.Close())
}

func draw(run *picket.Simulation, path string) error {
	image, err := run.Picture()
	if err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, image), file.Close())
}
