package cluster

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

// labour does the jobs of one study, in a worker or in the coordinator.
type labour struct {
	js    jetstream.JetStream
	stage *experiment.Stage
	welcome
}

// run works on so many cores until ctx ends.
func (l labour) run(ctx context.Context, cores int) {
	var all sync.WaitGroup
	for range cores {
		all.Go(func() { l.Channel.jobs().pull(ctx, l.js, 1, func(job jetstream.Msg) { l.do(ctx, job) }) })
	}
	all.Wait()
}

// do ignores a failure to acknowledge, after which a job is only done twice.
func (l labour) do(ctx context.Context, job jetstream.Msg) {
	var runs []experiment.Run
	if json.Unmarshal(job.Data(), &runs) != nil || slices.ContainsFunc(runs, func(run experiment.Run) bool { return !l.stage.Study.Has(run) }) {
		_ = job.Term()
		return
	}
	if about, err := job.Metadata(); err == nil && about.NumDelivered > mostTries {
		l.send(ctx, job.Data(), nats.Header{givenUpHeader: {"true"}})
		_ = job.Ack()
		return
	}
	working, finished := context.WithCancel(ctx)
	defer finished()
	go func() {
		for pause(working, l.Patience/4) {
			_ = job.InProgress()
		}
	}()
	// A server takes messages of 1 MiB by default.
	const mostBytes = 1 << 18
	var lines []byte
	began := time.Now()
	for i, run := range runs {
		row, err := l.stage.Run(ctx, run)
		if err != nil {
			break
		}
		if lines = row.AppendLine(lines); i == len(runs)-1 || len(lines) > mostBytes || time.Since(began) > 2*jobTime {
			l.send(ctx, lines, nats.Header{tookHeader: {time.Since(began).String()}})
			lines, began = nil, time.Now()
		}
	}
	if ctx.Err() != nil {
		_ = job.Nak()
	} else {
		_ = job.Ack()
	}
}

// send tries until the server has the result, or ctx ends.
func (l labour) send(ctx context.Context, data []byte, header nats.Header) {
	for again := true; again; {
		result := &nats.Msg{Subject: l.Channel.results().subject(), Data: data, Header: header}
		attempt, cancel := context.WithTimeout(ctx, l.Patience)
		_, err := l.js.PublishMsg(attempt, result)
		cancel()
		again = err != nil && pause(ctx, retryTime)
	}
}
