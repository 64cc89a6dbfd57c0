package walkers

import (
	_ "embed"
	"fmt"
	"os/exec"
	"strconv"
)

//go:embed testdata/mesa_walkers.py
var mesaScript string

// mesaSeconds is a shorter round than the others', since Mesa's cost is the same in every second.
const mesaSeconds = 60

func runMesa(python string) (Work, error) {
	work := Work{Simulated: mesaSeconds}
	output, err := exec.Command(python, "-W", "ignore", "-c", mesaScript, strconv.Itoa(crowd), strconv.Itoa(mesaSeconds)).CombinedOutput()
	if err == nil {
		_, err = fmt.Sscan(string(output), &work.Updates, &work.Seconds, &work.SetUp)
	}
	if err != nil {
		return work, fmt.Errorf("timing Mesa needs `micromamba create -p DIR -c conda-forge mesa`, and then `-python DIR/bin/python`: %w\n%.500s", err, output)
	}
	return work, nil
}
