package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"picket/internal/experiment"
)

// progress shows how far a study has come: as a bar on a terminal, and otherwise as a line now and then.
type progress struct {
	// growing means that the total may still rise.
	growing bool
	screen  *mpb.Progress
	bar     *mpb.Bar

	lock   sync.Mutex
	status experiment.Status
	// The pace is taken since first, the first run to finish, which leaves out any wait for workers.
	began, first, printed time.Time
	doneAtFirst           int
}

// barSteps is the bar's length in its own units, which lets the total change.
const barSteps = 1000

func newProgress(status experiment.Status, growing bool) *progress {
	p := &progress{growing: growing, status: status, began: time.Now(), printed: time.Now()}
	if isatty.IsTerminal(os.Stderr.Fd()) {
		p.screen = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(30))
		p.bar = p.screen.AddBar(barSteps+1, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.text(time.Now()) })))
		p.bar.SetCurrent(int64(barSteps * status.Done / status.Total))
	}
	return p
}

func (p *progress) update(status experiment.Status) {
	now := time.Now()
	p.lock.Lock()
	if p.status = status; p.first.IsZero() {
		p.first, p.doneAtFirst = now, status.Done
	}
	p.lock.Unlock()
	// Lines thin out, so that a long study leaves a short log.
	if gap := min(max(now.Sub(p.began)/5, 2*time.Second), 5*time.Minute); p.bar != nil {
		p.bar.SetCurrent(int64(barSteps * status.Done / status.Total))
	} else if now.Sub(p.printed) >= gap {
		p.printed = now
		logLine("%s", p.text(now))
	}
}

func (p *progress) text(now time.Time) string {
	p.lock.Lock()
	defer p.lock.Unlock()
	s, about := p.status, "about"
	text := fmt.Sprintf("%d of %d runs (%d %%)", s.Done, s.Total, 100*s.Done/s.Total)
	if s.Failed > 0 {
		text += fmt.Sprintf(", %d failed", s.Failed)
	}
	if p.growing {
		about = "at least"
	}
	if made := s.Done - p.doneAtFirst; !p.first.IsZero() && made > 0 && !s.Complete() {
		left := time.Duration(float64(now.Sub(p.first)) / float64(made) * float64(s.Total-s.Done))
		text += fmt.Sprintf(", %s %v left", about, max(left.Round(time.Second), time.Second))
	}
	return text
}

// log prints a line above the bar.
func (p *progress) log(format string, args ...any) {
	if p.screen == nil {
		logLine(format, args...)
	} else {
		fmt.Fprintf(p.screen, format+"\n", args...)
	}
}

func (p *progress) close() {
	if p.bar != nil {
		p.bar.Abort(false)
		p.screen.Wait()
	}
}
