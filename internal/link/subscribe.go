package link

import (
	"reflect"
	"slices"

	"picket/trace"
)

// SubscribeParams replaces this client's subscription to a live run. With no topics, it ends it.
type SubscribeParams struct {
	Run string `json:"run"`
	// Topics are any of events, frames and percepts.
	Topics List[string] `json:"topics"`
	// Every is the number of steps between frames and between percepts. The default is 1.
	Every int32 `json:"every,omitempty"`
	// Kinds, if given, are the only kinds of event to send.
	Kinds []string `json:"kinds,omitempty"`
}

// Update is sent to a subscriber after a step that has something for him, and after the last.
type Update struct {
	Run  string `json:"run"`
	Step int32  `json:"step"`
	Done bool   `json:"done"`
	// Error is what has stopped the run.
	Error string `json:"error,omitempty"`
	// Dropped counts all the updates so far that this connection was too slow for.
	Dropped int64     `json:"dropped"`
	Events  []Event   `json:"events,omitempty"`
	Frame   *Poses    `json:"frame,omitempty"`
	Taken   *Percepts `json:"taken,omitempty"`
}

type subscription struct {
	events, frames, percepts bool
	every                    int32
	kinds                    []string
}

func init() {
	notifications["update"] = reflect.TypeFor[Update]()
	Register("subscribe", "Asks for an update notification after each step.", func(c *Client, p SubscribeParams) (RunInfo, error) {
		topics, err := chosen("topic", p.Topics, "events", "frames", "percepts")
		if err != nil {
			return RunInfo{}, err
		}
		if p.Every < 0 || len(p.Kinds) > maxBatch {
			return RunInfo{}, refuse(InvalidParams, "every cannot be negative, and kinds may hold %d", maxBatch)
		}
		return infoAfter(c, p.Run, func(r *Run) error {
			return r.change(func() error {
				if delete(r.subscribers, c); len(topics) > 0 {
					r.subscribe(c, &subscription{topics["events"], topics["frames"], topics["percepts"], max(p.Every, 1), p.Kinds})
				}
				return nil
			})
		})
	})
}

// subscribe ignores a client who has gone, since he may have been forgotten already.
func (r *Run) subscribe(c *Client, wants *subscription) {
	if c.Context.Err() == nil {
		r.subscribers[c] = wants
	}
}

// publish never waits for a subscriber, and builds nothing for one who has no room for it.
func (r *Run) publish() {
	var frame *Poses
	last, failure := r.done || r.fault != nil, ""
	if r.fault != nil {
		failure = r.fault.Error()
	}
	for c, wants := range r.subscribers {
		due := (r.step%wants.every == 0 || r.done) && r.fault == nil
		update := Update{Run: r.ID, Step: r.step, Done: r.done, Error: failure, Dropped: c.dropped.Load()}
		for _, e := range r.sim.Events() {
			if wants.events && (len(wants.kinds) == 0 || slices.Contains(wants.kinds, string(e.Kind))) {
				update.Events = append(update.Events, eventOf(e))
			}
		}
		if update.Events == nil && !last && (!due || !wants.frames && !wants.percepts) {
			continue
		}
		// The room beyond the limit is for each run's last update, without which he would wait for ever.
		if len(c.notices) >= maxNotices && !last {
			c.dropped.Add(1)
			continue
		}
		if due && wants.frames {
			if frame == nil {
				frame = packPoses(nil, r.sim.Frame().Poses)
			}
			update.Frame = frame
		}
		if due && wants.percepts {
			update.Taken = new(r.percepts(c))
		}
		select {
		case c.notices <- &update:
		default:
			c.dropped.Add(1)
		}
	}
}

// eventOf returns an event as clients are sent it.
func eventOf(e trace.Event) Event {
	return Event{e.Step, string(e.Kind), e.Who, e.Other, centimetres(e.At), centimetres(e.To), e.Detail}
}
