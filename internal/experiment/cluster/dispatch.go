package cluster

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

// jobSize shrinks towards the end, so that all workers finish together.
func (c *coordinator) jobSize(cores int) int {
	if c.runTime == 0 {
		return 1
	}
	status := c.session.Status()
	return max(min(int(jobTime/c.runTime), mostInJob, (status.Total-status.Done)/(4*cores)), 1)
}

// fill keeps a job waiting for every core, besides the one that it has.
func (c *coordinator) fill(ctx context.Context) {
	cores := c.Cores + c.crew.cores() + 1
	for size := c.jobSize(cores); len(c.out) < 2*cores*size && c.trouble == ""; {
		var job []experiment.Run
		for len(job) < size {
			run, ok := c.session.Next()
			if !ok {
				break
			}
			if !c.givenUp[run.Point] {
				job, c.out[run] = append(job, run), true
			}
		}
		if job == nil {
			return
		}
		c.note(ctx, c.queue(ctx, job))
	}
}

func (c *coordinator) queue(ctx context.Context, job []experiment.Run) error {
	text, _ := json.Marshal(job) // numbers always marshal
	_, err := c.js.Publish(ctx, c.channel.jobs().subject(), text)
	return err
}

func (c *coordinator) take(result jetstream.Msg) error {
	if result.Headers().Get(givenUpHeader) != "" {
		c.giveUp(result)
		return nil
	}
	rows := 0
	for line := range bytes.Lines(result.Data()) {
		// One that is damaged leaves a gap, which is mended like any other.
		if row, err := c.stage.Study.ParseLine(line); err == nil {
			if err := c.session.Add(row); err != nil {
				return err
			}
			delete(c.out, row.Run)
			rows++
		}
	}
	if took, err := time.ParseDuration(result.Headers().Get(tookHeader)); err == nil && took > 0 && rows > 0 {
		each := took / time.Duration(rows)
		c.runTime = (3*cmp.Or(c.runTime, each) + each) / 4
	}
	_ = result.Ack() // if it comes again, it is kept once
	return nil
}

// giveUp hands out no more of the points that a job has left unfinished. They get no failed rows, since they may succeed with more memory.
func (c *coordinator) giveUp(job jetstream.Msg) {
	var runs []experiment.Run
	_ = json.Unmarshal(job.Data(), &runs) // one that is damaged leaves a gap
	for _, run := range runs {
		if c.out[run] && !c.givenUp[run.Point] {
			c.givenUp[run.Point] = true
			c.Log("point %d is set aside: %d workers took replication %d and did not finish it", run.Point, mostTries, run.Replication)
		}
		delete(c.out, run)
	}
	_ = job.Ack()
}

// mendGaps queues again the runs that are out and in neither queue. A server
// that loses power forgets up to two minutes of what it had acknowledged.
func (c *coordinator) mendGaps(ctx context.Context) error {
	drained, err := c.drained(ctx)
	if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound) {
		return c.declare(ctx)
	}
	if !drained || len(c.out) == 0 {
		return err
	}
	c.Log("%d runs were lost on the way, and are queued again", len(c.out))
	lost := slices.SortedFunc(maps.Keys(c.out), func(a, b experiment.Run) int { return cmp.Or(a.Point-b.Point, a.Replication-b.Replication) })
	for job := range slices.Chunk(lost, c.jobSize(c.Cores+c.crew.cores()+1)) {
		if err := c.queue(ctx, job); err != nil {
			return err
		}
	}
	return nil
}

// note logs a failure of the cluster once. None ends the study, since the server may come back.
func (c *coordinator) note(ctx context.Context, err error) {
	if err == nil {
		c.trouble = ""
	} else if err.Error() != c.trouble {
		if c.trouble = err.Error(); ctx.Err() == nil {
			c.Log("waiting for JetStream: %v", err)
		}
	}
}
