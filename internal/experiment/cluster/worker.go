package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

// Worker makes runs for a coordinator. It is sent all that it needs, and reads and writes no file.
type Worker struct {
	Name  string
	Build experiment.Build
	Cores int
	// Study, if not empty, chooses one of several on a cluster.
	Study string
	// Wait is how long it goes on with no word from a coordinator.
	Wait time.Duration
	Log  func(format string, args ...any)
}

type worker struct {
	Worker
	js    jetstream.JetStream
	hello []byte
	// end ends the worker. serving is its channel, and leave stops its work on that.
	end     context.CancelCauseFunc
	serving welcome
	leave   func()
}

var errFinished = errors.New("the study is finished")

// Run works until the study is finished, which returns nil.
func (options Worker) Run(ctx context.Context, conn *nats.Conn) error {
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	w := &worker{Worker: options, js: js, leave: func() {}}
	w.hello, _ = json.Marshal(hello{w.Name, w.Build, rand.Text(), w.Cores}) // plain data always marshals
	ctx, w.end = context.WithCancelCause(ctx)
	for heard, silent := time.Now(), false; ctx.Err() == nil; {
		answer, answered := w.call(ctx)
		switch {
		case answer.Refusal != "":
			w.end(errors.New(answer.Refusal))
		case answered && answer.Channel != w.serving.Channel:
			w.join(ctx, answer)
			heard, silent = time.Now(), false
		case answered:
			heard, silent = time.Now(), false
			pause(ctx, answer.Patience/4)
		case conn.IsClosed():
			w.end(fmt.Errorf("the server closed the connection: %w", cmp.Or(conn.LastError(), nats.ErrConnectionClosed)))
		case time.Since(heard) > w.Wait:
			w.end(fmt.Errorf("no coordinator has answered for %v", w.Wait))
		case pause(ctx, retryTime) && !silent:
			w.Log("waiting for a coordinator")
			silent = true
		}
	}
	w.leave()
	_ = conn.FlushTimeout(time.Second) // gives back the jobs in hand at once, if it can
	if err := context.Cause(ctx); !errors.Is(err, errFinished) {
		return err
	}
	w.Log("%v", errFinished)
	return nil
}

// call tries the coordinator that the worker has, and then any that it may have.
func (w *worker) call(ctx context.Context) (answer welcome, answered bool) {
	subjects := []string{anyStudy}
	if w.Study != "" {
		subjects = []string{channel(w.Study).join()}
	} else if w.serving.Channel != "" {
		subjects = []string{w.serving.Channel.join(), anyStudy}
	}
	for _, subject := range subjects {
		attempt, cancel := context.WithTimeout(ctx, 3*time.Second)
		reply, err := w.js.Conn().RequestWithContext(attempt, subject, w.hello)
		cancel()
		if err == nil && json.Unmarshal(reply.Data, &answer) == nil {
			return answer, true
		}
		if !errors.Is(err, nats.ErrNoResponders) {
			break
		}
	}
	return welcome{}, false
}

// join starts on a study. The download goes on beside the calls, as it may take longer than the coordinator's patience.
func (w *worker) join(ctx context.Context, answer welcome) {
	w.leave()
	ctx, stop := context.WithCancel(ctx)
	finished, err := w.js.Conn().Subscribe(answer.Channel.done(), func(*nats.Msg) { w.end(errFinished) })
	if err != nil {
		w.end(err)
	}
	var busy sync.WaitGroup
	w.serving, w.leave = answer, func() {
		stop()
		busy.Wait()
		_ = finished.Unsubscribe() // it fails only if the connection is gone
	}
	busy.Go(func() {
		stage, err := w.download(ctx, answer.Channel)
		if err == nil {
			w.Log("working on %q (cores: %d)", answer.Study, w.Cores)
			labour{w.js, stage, answer}.run(ctx, w.Cores)
		} else if ctx.Err() == nil {
			w.end(err)
		}
	})
}

// download tries until it has the study, or ctx ends.
func (w *worker) download(ctx context.Context, from channel) (*experiment.Stage, error) {
	var content [2][]byte
	for i, name := range []string{experiment.StudyFile, experiment.InputsFile} {
		for failures := 0; ; failures++ {
			var err error
			if content[i], err = w.get(ctx, from, name); err == nil {
				break
			}
			if !pause(ctx, retryTime) {
				return nil, ctx.Err()
			}
			if failures == 5 {
				w.Log("still trying to fetch the study's %s: %v", name, err)
			}
		}
	}
	study, err := experiment.Decode(content[0])
	if err != nil {
		return nil, err
	}
	return experiment.NewStage(study, content[1])
}

func (w *worker) get(ctx context.Context, from channel, name string) ([]byte, error) {
	bucket, err := w.js.ObjectStore(ctx, from.inputs())
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	// After the server restarts, a transfer would wait for chunks that are no longer there.
	reconnected := w.js.Conn().StatusChanged(nats.RECONNECTING)
	defer w.js.Conn().RemoveStatusListener(reconnected)
	go func() {
		select {
		case <-reconnected:
			cancel()
		case <-ctx.Done():
		}
	}()
	return bucket.GetBytes(ctx, name)
}
