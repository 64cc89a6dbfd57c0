package viewer

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"picket/internal/cputime"
)

// LockstepShipped is Lockstep for the "Python" or the "C#" client, in a process of its own. Run it from the root of the repository.
func (s *Server) LockstepShipped(language string, steps int) (rate, cpu float64, err error) {
	client := exec.Command("python3", "-B", "bench/viewer/testdata/lockstep.py")
	if language == "C#" {
		program := filepath.Join(s.hub.Folder.Root, "lockstep.exe")
		if text, err := exec.Command("mcs", "-optimize", "-out:"+program, "clients/csharp/Picket/*.cs", "bench/viewer/testdata/Lockstep.cs").CombinedOutput(); err != nil {
			return 0, 0, fmt.Errorf("compiling the C# client: %w %s", err, text)
		}
		client = exec.Command("mono", program)
	}
	client.Args, client.Env = append(client.Args, s.address, walk, strconv.Itoa(steps)), append(os.Environ(), "PYTHONPATH=clients/python")
	before := cputime.Seconds()
	text, err := client.CombinedOutput()
	var seconds, farthest float64
	if err == nil {
		_, err = fmt.Sscan(string(text), &seconds, &cpu, &farthest)
	}
	if err == nil && farthest < farEnough {
		err = errDisobeyed
	}
	if err != nil {
		return 0, 0, fmt.Errorf("the %s client: %w %.500s", language, err, text)
	}
	return float64(steps) / seconds, (cpu + cputime.Seconds() - before) / float64(steps), nil
}
