package dis

import (
	"context"
	"sync"
	"time"

	"picket"
	"picket/internal/link"
)

// Served returns the gateway in the form that a server takes. Call nothing else on it but Report and, once the server has stopped, Close.
func (g *Gateway) Served() link.OpenGateway {
	turn := new(sync.Mutex)
	return func(run *link.Run, simulation *picket.Simulation) (link.Gateway, error) {
		turn.Lock()
		defer turn.Unlock()
		if err := g.Attach(simulation); err != nil {
			return nil, err
		}
		ctx, stop := context.WithCancel(context.Background())
		s := &served{g: g, turn: turn, stop: stop}
		go s.watch(ctx, run)
		return s, nil
	}
}

// served is a gateway on one of a server's runs, whose own loop takes the steps.
type served struct {
	g *Gateway
	// turn guards the gateway and the rest.
	turn              *sync.Mutex
	stop              context.CancelFunc
	playing, stepping bool
}

// watch keeps a paused run in the exercise, and passes on the exercise's Start and Stop.
func (s *served) watch(ctx context.Context, run *link.Run) {
	for now := range time.Tick(tick) {
		s.turn.Lock()
		if ctx.Err() != nil {
			s.turn.Unlock()
			return
		}
		if !s.playing && !s.stepping {
			s.g.listen(now)
			s.g.idle(now)
		}
		ordered, frozen := s.g.control.carriedOut, s.g.control.frozen
		s.g.control.carriedOut = false
		s.turn.Unlock()
		if ordered && frozen {
			run.Pause()
		} else if ordered {
			_ = run.Play(1) // it fails only for a run that has been closed
		}
	}
}

func (s *served) BeforeStep() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	now := time.Now()
	if s.g.listen(now); s.playing {
		s.g.announceStart(now)
	}
	err := s.g.beforeStep(now)
	s.stepping = err == nil
	return err
}

func (s *served) AfterStep() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.g.publish(time.Now(), true)
	s.stepping = false
	return nil
}

// Playing lets the server's own user go on after another simulator has stopped the run.
func (s *served) Playing(playing bool) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if s.playing, s.stepping = playing, false; playing {
		s.g.control.frozen, s.g.control.terminated = false, false
	}
}

func (s *served) Close() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.stop()
	s.g.detach()
	return nil
}
