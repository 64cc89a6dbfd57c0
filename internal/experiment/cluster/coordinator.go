package cluster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

// Coordinator hands a study's runs to workers.
type Coordinator struct {
	// Cores is how many runs this process makes at a time itself. It may be 0.
	Cores int
	// Patience is how long a worker may be silent before its runs go to another.
	Patience time.Duration
	// InMemory keeps the queues off the server's disk.
	InMemory bool
	// OnReady is given the name by which a worker can ask for this study, once it can.
	OnReady func(study string)
	Log     func(format string, args ...any)
}

type coordinator struct {
	Coordinator
	js      jetstream.JetStream
	stage   *experiment.Stage
	session *experiment.Session
	channel channel
	crew    crew
	// out holds the runs that have been queued and have not come back.
	out map[experiment.Run]bool
	// givenUp holds the points that are handed out no more.
	givenUp map[int]bool
	// runTime is a moving mean, and 0 until the first result.
	runTime time.Duration
	// trouble is the last error that was logged and has not passed.
	trouble string
}

// Run fills the session through a connection, until no run is missing or ctx ends.
func (options Coordinator) Run(ctx context.Context, conn *nats.Conn, stage *experiment.Stage, session *experiment.Session) error {
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	c := &coordinator{Coordinator: options, js: js, stage: stage, session: session, out: map[experiment.Run]bool{}, givenUp: map[int]bool{}}
	c.channel = channelOf(stage.Study, session.Shard())
	c.crew = crew{welcome: welcome{Channel: c.channel, Study: stage.Study.Name, Patience: c.Patience}, build: stage.Study.Build, log: c.Log}
	defer c.tidy()
	if err := c.declare(ctx); err != nil {
		return err
	}
	// A killed coordinator's jobs are all queued anew. Its results are still good.
	if jobs, err := js.Stream(ctx, string(c.channel.jobs())); err == nil {
		_ = jobs.Purge(ctx) // at worst some runs are made twice
	}
	for _, subject := range []string{anyStudy, c.channel.join()} {
		subscription, err := conn.Subscribe(subject, c.crew.greet)
		if err != nil {
			return err
		}
		defer func() { _ = subscription.Unsubscribe() }() // it fails only if the connection is gone
	}
	if err := conn.Flush(); err != nil {
		return err
	}
	c.OnReady(string(c.channel))
	if err := c.loop(ctx); err != nil {
		return err
	}
	if conn.Publish(c.channel.done(), nil) == nil {
		_ = conn.Flush() // a worker that does not hear gives up in time
	}
	return nil
}

// channelOf is the same when a study is resumed, so that its workers go on, and differs between folders and shards.
func channelOf(s *experiment.Study, shard experiment.Shard) channel {
	host, _ := os.Hostname() // without these the study's own identity is nearly enough
	dir, _ := filepath.Abs(s.Dir)
	sum := sha256.Sum256(fmt.Appendln(nil, s.ID(), shard, host, dir))
	return channel(fmt.Sprintf("%x", sum[:6]))
}

func (c *coordinator) loop(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer stop()
	results := make(chan jetstream.Msg)
	helpers.Go(func() {
		c.channel.results().pull(ctx, c.js, 256, func(result jetstream.Msg) {
			select {
			case results <- result:
			case <-ctx.Done():
			}
		})
	})
	helpers.Go(func() { labour{c.js, c.stage, c.crew.welcome}.run(ctx, c.Cores) })
	review := time.NewTicker(min(c.Patience/4, time.Second))
	defer review.Stop()
	for !c.session.Status().Complete() {
		if c.fill(ctx); len(c.givenUp) > 0 && len(c.out) == 0 && c.trouble == "" {
			return fmt.Errorf("workers kept leaving the points %v unfinished, as they would if memory ran out", slices.Sorted(maps.Keys(c.givenUp)))
		}
		select {
		case result := <-results:
			if err := c.take(result); err != nil {
				return err
			}
		case <-review.C:
			if conn := c.js.Conn(); conn.IsClosed() {
				return fmt.Errorf("the NATS server closed the connection: %w", cmp.Or(conn.LastError(), nats.ErrConnectionClosed))
			}
			c.note(ctx, c.mendGaps(ctx))
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
