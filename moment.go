package picket

import "picket/internal/moment"

// Moment writes the present state of the run as a scenario that starts there, and says in sentences
// what a scenario cannot hold. Its paths are relative to the folder of the run's own scenario.
func (r *Simulation) Moment() (text []byte, lost []string, err error) {
	return moment.Write(r.scenario.setup, r.world, r.seed)
}
