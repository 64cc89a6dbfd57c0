package link

import (
	"cmp"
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

// stepsAsked returns the number that a request gives, or its default.
func stepsAsked(asked *int32) (int32, error) {
	steps := *cmp.Or(asked, new(int32(1)))
	if steps < 0 {
		return 0, refuse(InvalidParams, "steps cannot be negative: view an earlier step, or branch from it")
	}
	return steps, nil
}

func (r *Run) advanceBy(ctx context.Context, asked *int32) error {
	steps, err := stepsAsked(asked)
	if err != nil {
		return err
	}
	r.Pause()
	for ended := false; steps > 0 && !ended && ctx.Err() == nil; steps-- {
		ended, err = r.advance(func() bool { return true })
	}
	return err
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
	for due, ended := time.Now(), false; !ended; {
		strained := true
		if speed > 0 {
			due = due.Add(time.Duration(float64(time.Second) / trace.StepsPerSecond / speed))
			late := time.Since(due)
			due, strained = due.Add(max(late-forgiven, 0)), late > forgiven/4
		}
		if !sleep(ctx, due) {
			return
		}
		// A failure is kept in the run, for everyone to see.
		ended, _ = r.advance(func() bool {
			playing := ctx.Err() == nil
			if playing {
				r.pace.strained = strained
			}
			return playing
		})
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
