package experiment

import (
	"context"
	"sync"
)

// RunAll makes the session's missing runs on this machine, so many at a time, until none is left or ctx ends.
func (s *Stage) RunAll(ctx context.Context, session *Session, workers int) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var (
		lock    sync.Mutex
		added   = sync.NewCond(&lock)
		running int
		crew    sync.WaitGroup
	)
	for range workers {
		crew.Go(func() {
			lock.Lock()
			defer lock.Unlock()
			for ctx.Err() == nil {
				run, ok := session.Next()
				if !ok && running == 0 {
					return
				}
				if !ok {
					// A run that is under way may show that its point needs more.
					added.Wait()
					continue
				}
				running++
				lock.Unlock()
				row, err := s.Run(ctx, run)
				lock.Lock()
				if running--; err == nil {
					err = session.Add(row)
				}
				if err != nil {
					fail(err)
				}
				added.Broadcast()
			}
		})
	}
	crew.Wait()
	return context.Cause(ctx)
}
