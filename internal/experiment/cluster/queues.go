package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

// declare makes whatever the cluster lacks of the study's queues and inputs.
func (c *coordinator) declare(ctx context.Context) error {
	storage := jetstream.FileStorage
	if c.InMemory {
		storage = jetstream.MemoryStorage
	}
	bucket, err := c.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: c.channel.inputs(), Storage: storage})
	var zipped bytes.Buffer
	if err == nil {
		err = c.stage.WriteInputs(&zipped)
	}
	if err == nil {
		err = put(ctx, bucket, experiment.InputsFile, zipped.Bytes())
	}
	if err == nil {
		err = put(ctx, bucket, experiment.StudyFile, c.stage.Study.Encode())
	}
	for _, q := range []queue{c.channel.jobs(), c.channel.results()} {
		if err == nil {
			_, err = c.js.CreateOrUpdateStream(ctx, jetstream.StreamConfig{
				Name: string(q), Subjects: []string{q.subject()}, Retention: jetstream.WorkQueuePolicy, Storage: storage,
			})
		}
		if err == nil {
			const mostCores = 1 << 20
			_, err = c.js.CreateOrUpdateConsumer(ctx, string(q), jetstream.ConsumerConfig{
				Durable: string(q), AckWait: c.Patience, MaxAckPending: -1, MaxWaiting: mostCores,
			})
		}
	}
	if err != nil {
		return fmt.Errorf("cannot set the study up in JetStream: %w", err)
	}
	return nil
}

// transferTime is the longest that a map may take to travel. The library's own limit is 5 s.
const transferTime = time.Hour

// put leaves an object that is there alone, since a worker may be reading it. Its channel fixes its content.
func put(ctx context.Context, bucket jetstream.ObjectStore, name string, content []byte) error {
	_, err := bucket.GetInfo(ctx, name)
	if errors.Is(err, jetstream.ErrObjectNotFound) {
		ctx, cancel := context.WithTimeout(ctx, transferTime)
		defer cancel()
		_, err = bucket.PutBytes(ctx, name, content)
	}
	return err
}

// tidy removes the study from the cluster. What it cannot remove is used again if the study is resumed.
func (c *coordinator) tidy() {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	_ = c.js.DeleteStream(ctx, string(c.channel.jobs()))
	_ = c.js.DeleteStream(ctx, string(c.channel.results()))
	_ = c.js.DeleteObjectStore(ctx, c.channel.inputs())
}

// drained reports whether no job is waiting or being worked on, and then that no result is.
// A worker sends its rows before it gives up its job, so nothing can slip between the two.
func (c *coordinator) drained(ctx context.Context) (bool, error) {
	for _, q := range []queue{c.channel.jobs(), c.channel.results()} {
		stream, err := c.js.Stream(ctx, string(q))
		if err == nil {
			_, err = stream.Consumer(ctx, string(q))
		}
		if err != nil || stream.CachedInfo().State.Msgs > 0 {
			return false, err
		}
	}
	return true, nil
}

// pull hands over a queue's messages, asking for so many at a time, until ctx
// ends. It outlasts the loss of the server and of the queue.
func (q queue) pull(ctx context.Context, js jetstream.JetStream, count int, handle func(jetstream.Msg)) {
	var consumer jetstream.Consumer
	for ctx.Err() == nil {
		var err error
		if consumer == nil {
			consumer, err = js.Consumer(ctx, string(q), string(q))
		}
		if err == nil {
			err = fetch(ctx, consumer, count, handle)
		}
		if err != nil && !errors.Is(err, context.DeadlineExceeded) {
			pause(ctx, retryTime)
		}
	}
}

func fetch(ctx context.Context, consumer jetstream.Consumer, count int, handle func(jetstream.Msg)) error {
	ctx, cancel := context.WithTimeout(ctx, pullTime)
	defer cancel()
	batch, err := consumer.Fetch(count, jetstream.FetchContext(ctx))
	if err != nil {
		return err
	}
	for message := range batch.Messages() {
		handle(message)
	}
	return batch.Error()
}
