// Package cluster spreads a study over many machines through NATS JetStream.
//
// A coordinator owns the study's folder. It puts jobs, each a few runs, on one
// work queue, and workers put rows on another. Only the folder is trusted to
// remember: rows are keyed by run, so one that comes twice is kept once, and
// any that the queues have lost are asked for again.
package cluster

import (
	"context"
	"time"

	"picket/internal/experiment"
)

// channel names one coordinator's subjects, streams and bucket, so that studies can share a cluster.
type channel string

// anyStudy is where a worker that has not been told its channel asks for one.
const anyStudy = "picket.join"

func (c channel) join() string   { return anyStudy + "." + string(c) }
func (c channel) done() string   { return "picket.done." + string(c) }
func (c channel) jobs() queue    { return queue("picket-jobs-" + c) }
func (c channel) results() queue { return queue("picket-results-" + c) }
func (c channel) inputs() string { return "picket-inputs-" + string(c) }
func (q queue) subject() string  { return "picket.queue." + string(q) }

// queue is the name of a stream, and of its one consumer.
type queue string

// hello is what a worker says to join, and then to show that it is still there.
// It and welcome must stay readable by every release, so that another build is refused in words.
type hello struct {
	Name  string           `json:"name"`
	Build experiment.Build `json:"build"`
	// Instance tells apart workers of one name.
	Instance string `json:"instance"`
	Cores    int    `json:"cores"`
}

type welcome struct {
	// Refusal, if not empty, says why the worker may not join.
	Refusal  string        `json:"refusal,omitempty"`
	Channel  channel       `json:"channel"`
	Study    string        `json:"study"`
	Patience time.Duration `json:"patience"`
}

// A job is a JSON list of runs. A result is their lines, with the time that they took in this header.
const tookHeader = "Picket-Took"

// A result with this header is instead a job that has been given up.
const givenUpHeader = "Picket-Given-Up"

const (
	// mostTries is how many workers may take a job and not finish it. A run that exhausts memory would end them all.
	mostTries = 3
	// jobTime is about how long a job takes, which makes the messages' cost slight.
	jobTime = time.Second
	// mostInJob bounds the harm when the runs of one point are far slower than the last's.
	mostInJob = 64
	// pullTime is how long a request for messages stands. One that a restarted server forgot is made anew after it.
	pullTime = time.Second
	// retryTime is the pause after something fails that may soon work.
	retryTime = 200 * time.Millisecond
)

// pause waits, and reports whether ctx still lasts.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
