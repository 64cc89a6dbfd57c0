package link

import (
	"errors"

	"picket"
)

// Gateway joins a live run to another simulation. Its methods are called one at a time, while the run waits, so they must
// be quick and must call no method of the Run. An error stops the run.
type Gateway interface {
	// BeforeStep may give the simulation commands, and AfterStep may read it.
	BeforeStep() error
	AfterStep() error
	// Playing says that the run's clock has been started or stopped.
	Playing(bool)
	Close() error
}

// OpenGateway makes a gateway. It may use the simulation until it returns and then only within its methods.
// It may play and pause the run from a goroutine of its own.
type OpenGateway func(*Run, *picket.Simulation) (Gateway, error)

// OpenGateway moves the hub's gateway, if it has one, to this run. There is one because it holds a port, and an identity in an exercise.
func (r *Run) OpenGateway() (err error) {
	h := r.hub
	if h.options.Gateway == nil || r.Kind != Live {
		return nil
	}
	if r.tape.caughtUp != nil {
		<-r.tape.caughtUp // which replaces the simulation
	}
	h.linking.Lock()
	defer h.linking.Unlock()
	for _, other := range h.Runs() {
		if other != r {
			err = errors.Join(err, other.closeGateway())
		}
	}
	if err != nil {
		return err
	}
	return r.change(func() error {
		if r.gateway != nil {
			return nil
		}
		gateway, err := h.options.Gateway(r, r.sim)
		if err == nil {
			r.gateway = gateway
		}
		return err
	})
}

func (r *Run) closeGateway() error {
	r.mu.Lock()
	gateway := r.gateway
	if gateway != nil {
		r.pause()
		r.gateway = nil
	}
	r.mu.Unlock()
	if gateway == nil {
		return nil
	}
	return gateway.Close()
}
