package link

// RunParams names a run.
type RunParams struct {
	Run string `json:"run"`
}

// RunInfo is how a run stands.
type RunInfo struct {
	// Run is its id, and Kind is live or recording.
	Run  string `json:"run"`
	Kind string `json:"kind"`
	// Epoch rises when it is reset.
	Epoch int    `json:"epoch"`
	Name  string `json:"name"`
	// Source is the file or example that it was loaded from.
	Source string `json:"source"`
	Seed   uint64 `json:"seed"`
	// Start is the local time on the map at step 0, as 2027-06-14T07:30:00.
	Start string `json:"start"`
	// Step is how far it has got, in tenths of a second, and Steps how far it can go.
	Step    int32 `json:"step"`
	Steps   int32 `json:"steps"`
	Done    bool  `json:"done"`
	Playing bool  `json:"playing"`
	// Speed is the multiple of real time that was asked for; 0 is as fast as possible.
	Speed float64 `json:"speed"`
	// Recording is its file in the served folder. CatchingUp is set while that of a new branch is behind the run.
	Recording  string  `json:"recording,omitempty"`
	CatchingUp bool    `json:"catching_up,omitempty"`
	Parent     *Parent `json:"parent,omitempty"`
	// Taken names the people whom clients have taken over.
	Taken []string `json:"taken,omitempty"`
	// Error is what stopped it.
	Error string `json:"error,omitempty"`
}

// Parent is what a branch came from.
type Parent struct {
	// Run is its id at the time. It is empty in a branch that was opened from its recording.
	Run       string `json:"run"`
	Recording string `json:"recording"`
	Step      int32  `json:"step"`
}

// Info returns how the run stands.
func (r *Run) Info() RunInfo {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.info()
}

func (r *Run) info() RunInfo {
	info := RunInfo{
		Run: r.ID, Kind: r.Kind, Epoch: r.epoch, Name: r.Header.Name, Source: r.source, Seed: r.Header.Seed,
		Start: r.Header.Start.Format("2006-01-02T15:04:05"), Step: r.step, Steps: r.step, Done: r.done,
		Playing: r.pace.stop != nil, Speed: r.pace.speed, Recording: r.tape.name, CatchingUp: r.tape.behind(), Parent: r.parent, Taken: r.heldBy(nil),
	}
	if r.sim != nil && !r.done {
		info.Steps = internals.Setup(r.Scenario).Steps
	}
	if r.fault != nil {
		info.Error = r.fault.Error()
	}
	return info
}

// infoAfter is the shape of most methods: do something to a run, and say how it then stands.
func infoAfter(c *Client, id string, do func(*Run) error) (RunInfo, error) {
	run, err := c.Hub.Run(id)
	if err == nil {
		err = do(run)
	}
	if err != nil {
		return RunInfo{}, err
	}
	return run.Info(), nil
}
