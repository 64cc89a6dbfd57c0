package link

import "cmp"

// advance takes one step if ready says so, which it is asked under the run's lock. ended means that no more can follow.
func (r *Run) advance(ready func() bool) (ended bool, err error) {
	err = r.stepping(func() error {
		if r.sim.Ceded() {
			return errCeded
		}
		var err error
		if !r.done && ready() {
			err = r.takeStep()
		}
		ended = r.done
		return err
	})
	return ended || err != nil, err
}

// stepping is change for work that may end the run. It then finishes the recording, which cannot be done under the lock.
func (r *Run) stepping(do func() error) error {
	justEnded := false
	err := r.change(func() error {
		wasDone := r.done
		err := do()
		justEnded = r.done && !wasDone || r.fault != nil
		return err
	})
	if !justEnded {
		return err
	}
	finishing := r.finishRecording()
	return r.locked(func() error {
		r.fault = cmp.Or(r.fault, finishing)
		return cmp.Or(err, finishing)
	})
}

// takeStep advances the simulation, and tells everyone who waits for that.
func (r *Run) takeStep() (err error) {
	defer func() {
		if r.fault = err; r.done || err != nil {
			r.pause()
		}
		r.barrier.stir()
	}()
	defer survive(&err)
	r.touch()
	r.fault = r.simulate()
	r.done, r.directed = r.sim.Done(), 0
	r.publish()
	return r.fault
}

func (r *Run) simulate() (err error) {
	defer survive(&err)
	if r.gateway != nil {
		if err := r.gateway.BeforeStep(); err != nil {
			return err
		}
	}
	if err := r.sim.Step(); err != nil {
		return err
	}
	r.step = internals.World(r.sim).Now
	r.chronicle.add(r, r.sim.Events())
	if r.gateway != nil {
		return r.gateway.AfterStep()
	}
	return nil
}
