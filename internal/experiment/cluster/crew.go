package cluster

import (
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"picket/internal/experiment"
)

// MostCores is far above any one machine's.
const MostCores = 1024

// crew is the workers that a coordinator has heard from lately.
type crew struct {
	welcome welcome
	build   experiment.Build
	log     func(format string, args ...any)

	lock    sync.Mutex
	members map[string]member
}

type member struct {
	hello
	heard time.Time
}

func (c *crew) greet(request *nats.Msg) {
	var h hello
	if json.Unmarshal(request.Data, &h) != nil {
		return
	}
	answer := c.welcome
	if h.Build.ID != c.build.ID {
		answer.Refusal = fmt.Sprintf("the worker %.100q is refused: its build is %v, and the study's is %v", h.Name, h.Build, c.build)
		c.log("%s", answer.Refusal)
	} else if request.Subject != anyStudy {
		// Every coordinator hears a call to any study, and the worker takes only one.
		c.enrol(h)
	}
	text, _ := json.Marshal(answer) // plain data always marshals
	_ = request.Respond(text)       // the worker asks again
}

func (c *crew) enrol(h hello) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.members == nil {
		c.members = map[string]member{}
	}
	h.Cores = min(max(h.Cores, 1), MostCores)
	if _, known := c.members[h.Instance]; !known {
		c.log("the worker %.100q has joined (%s, cores: %d)", h.Name, h.Build.Platform, h.Cores)
	}
	c.members[h.Instance] = member{h, time.Now()}
}

// cores counts those of the workers, and forgets the silent.
func (c *crew) cores() (cores int) {
	c.lock.Lock()
	defer c.lock.Unlock()
	now := time.Now()
	for instance, m := range c.members {
		if now.Sub(m.heard) > c.welcome.Patience {
			c.log("the worker %.100q has gone; any runs that it held go to others", m.Name)
			delete(c.members, instance)
		} else {
			cores += m.Cores
		}
	}
	return cores
}
