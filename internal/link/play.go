package link

import (
	"context"
	"time"

	"picket/trace"
)

const slowest, fastest = 0.01, 1e6

// pace is how a run goes on by itself.
type pace struct {
	speed float64
	// stop is nil while it is paused.
	stop context.CancelFunc
	// strained is set while it has no time to spare between steps.
	strained bool
}

// StepParams asks a live run to advance.
type StepParams struct {
	Run string `json:"run"`
	// Steps are tenths of a second. The default is 1.
	Steps *int32 `json:"steps,omitempty"`
}

// PlayParams asks a live run to go on by itself.
type PlayParams struct {
	Run string `json:"run"`
	// Speed is a multiple of real time, or 0 for as fast as possible. The default is the last one, at first 1.
	Speed *float64 `json:"speed,omitempty"`
}

func init() {
	Register("step", "Pauses a live run and advances it so many steps, or to its end.", func(c *Client, p StepParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { return r.advanceBy(c.Context, p.Steps) })
	})
	Register("play", "Lets a live run go on by itself, whether or not anyone is connected.", func(c *Client, p PlayParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error {
			if p.Speed == nil {
				return r.Play(r.Info().Speed)
			}
			return r.Play(*p.Speed)
		})
	})
	Register("pause", "Stops a live run's clock.", func(c *Client, p RunParams) (RunInfo, error) {
		return infoAfter(c, p.Run, func(r *Run) error { r.Pause(); return nil })
	})
}

func (r *Run) advanceBy(ctx context.Context, asked *int32) error {
	steps := int32(1)
	if asked != nil {
		steps = *asked
	}
	if steps < 0 {
		return refuse(InvalidParams, "steps cannot be negative: view an earlier step, or branch from it")
	}
	r.Pause()
	for ended := false; steps > 0 && !ended && ctx.Err() == nil; steps-- {
		var err error
		if ended, err = r.advance(ctx); err != nil {
			return err
		}
	}
	return nil
}

// advance takes one step, unless the context has ended.
func (r *Run) advance(ctx context.Context) (ended bool, err error) {
	justEnded := false
	err = r.change(func() error {
		if ended = r.done; ended || ctx.Err() != nil {
			return nil
		}
		if r.sim.Ceded() {
			return errCeded
		}
		r.fault = r.takeStep()
		if r.done = r.sim.Done(); r.done || r.fault != nil {
			ended, justEnded = true, true
			r.pause()
		}
		r.publish()
		return r.fault
	})
	if justEnded {
		if finishing := r.finishRecording(); err == nil {
			err = finishing
		}
	}
	return ended || err != nil, err
}

func (r *Run) takeStep() (err error) {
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

// Play lets the run go on at a multiple of real time, or with 0 as fast as it can. With a gateway it keeps real time.
func (r *Run) Play(speed float64) error {
	if speed != 0 && !(speed >= slowest && speed <= fastest) {
		return refuse(InvalidParams, "speed must be from %g to %.0f, or 0 for as fast as possible", slowest, fastest)
	}
	if err := r.OpenGateway(); err != nil {
		return err
	}
	return r.change(func() error {
		if r.sim.Ceded() {
			return errCeded
		}
		if r.gateway != nil {
			speed = 1
			r.gateway.Playing(!r.done)
		}
		if r.pace.stop != nil {
			r.pace.stop()
		}
		if r.pace = (pace{speed: speed, strained: speed == 0}); !r.done {
			var ctx context.Context
			ctx, r.pace.stop = context.WithCancel(r.context)
			go r.keepPace(ctx, speed)
		}
		return nil
	})
}

func (r *Run) keepPace(ctx context.Context, speed float64) {
	// A run that has fallen further behind than this does not rush to make it up.
	const forgiven = time.Second
	for due := time.Now(); ; {
		if speed > 0 {
			due = due.Add(time.Duration(float64(time.Second) / trace.StepsPerSecond / speed))
			late := time.Since(due)
			due = due.Add(max(late-forgiven, 0))
			r.mu.Lock()
			r.pace.strained = late > forgiven/4 && ctx.Err() == nil
			r.mu.Unlock()
		}
		if !sleep(ctx, due) {
			return
		}
		if ended, err := r.advance(ctx); ended {
			r.mu.Lock()
			defer r.mu.Unlock()
			if ctx.Err() == nil || r.done {
				r.fault = err
			}
			return
		}
	}
}

// Pause stops the run's clock. No step follows it.
func (r *Run) Pause() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pause()
}

func (r *Run) pause() {
	if r.pace.stop == nil {
		return
	}
	r.pace.stop()
	if r.pace = (pace{speed: r.pace.speed}); r.gateway != nil {
		r.gateway.Playing(false)
	}
}
