package setup

import (
	"sync"

	"picket/mind/policy"
)

// policies holds those of a model that have been compiled, for all runs to share.
type policies struct {
	lock     sync.Mutex
	compiled map[[2]uint32]*policy.Policy
}

// Policy returns the model's policy for some of its actions, at a horizon of at most a group's Farthest.
func (p *Population) Policy(horizon int, open uint32) *policy.Policy {
	p.policies.lock.Lock()
	defer p.policies.lock.Unlock()
	key := [2]uint32{uint32(horizon), open}
	if p.policies.compiled[key] == nil {
		if p.policies.compiled == nil {
			p.policies.compiled = map[[2]uint32]*policy.Policy{}
		}
		// It cannot fail: loading compiled it with every action and at the farthest horizon.
		p.policies.compiled[key], _ = policy.Compile(&p.Life.Model, horizon, open)
	}
	return p.policies.compiled[key]
}
