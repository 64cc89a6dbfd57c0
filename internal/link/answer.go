package link

import (
	"bytes"
	"encoding/json"
	"log"
	"maps"
	"runtime/debug"
	"slices"

	"picket/internal/suggest"
)

// encode returns a message whose last member is value, after the text that leads up to it.
func encode(lead string, value any) (_ []byte, err error) {
	defer survive(&err)
	text := bytes.NewBufferString(lead)
	if err := json.NewEncoder(text).Encode(value); err != nil {
		return nil, err
	}
	// The brace takes the place of the encoder's line end.
	return append(text.Bytes()[:text.Len()-1], '}'), nil
}

func respond(id []byte, member string, value any) ([]byte, error) {
	if id == nil {
		id = []byte("null")
	}
	return encode(`{"jsonrpc":"2.0","id":`+string(id)+`,"`+member+`":`, value)
}

func failure(id []byte, err *Error) []byte {
	text, _ := respond(id, "error", err) // plain data
	return text
}

// answer returns what is to be sent back for a message, or nil for nothing. call returns a request's whole response.
func (m message) answer(call func(request) ([]byte, error)) []byte {
	var responses [][]byte
	size := 0
	for _, r := range m.requests {
		var text []byte
		var err error
		switch {
		case r.fault != nil:
			err = r.fault
		case size > maxBatchAnswer:
			err = refuse(OverLimit, "the answers to this batch have passed %d MiB, so this request was not carried out", maxBatchAnswer>>20)
		default:
			text, err = call(r)
		}
		if err != nil {
			text = failure(r.id, asError(err))
		}
		if r.id != nil || r.fault != nil {
			responses, size = append(responses, text), size+len(text)
		}
	}
	switch {
	case responses == nil:
		return nil
	case m.batch:
		return slices.Concat([]byte("["), bytes.Join(responses, []byte(",")), []byte("]"))
	}
	return responses[0]
}

func (c *Client) call(r request) (text []byte, err error) {
	defer survive(&err)
	known := methods[r.name]
	switch {
	case c.Context.Err() != nil:
		return nil, c.Context.Err()
	case !c.admitted.Load() && r.name != "hello":
		return nil, refuse(Unauthorised, "this server needs its token: call hello with it first")
	case known == nil:
		return nil, unknownMethod(r.name[:min(len(r.name), 64)])
	}
	result, err := known.call(c, r.params)
	if err == nil {
		text, err = respond(r.id, "result", result)
	}
	if r.name == "view" {
		c.chargeForView(len(text))
	}
	return text, err
}

func unknownMethod(name string) error {
	if closest := suggest.Closest(name, slices.Sorted(maps.Keys(methods))); closest != "" {
		return refuse(MethodNotFound, "there is no method %q; did you mean %q?", name, closest)
	}
	return refuse(MethodNotFound, "there is no method %q", name)
}

// survive turns a panic into an error, so that a bug met by one client or run does not end everyone's.
func survive(err *error) {
	if cause := recover(); cause != nil {
		log.Printf("picket: %v\n%s", cause, debug.Stack())
		*err = refuse(InternalError, "a bug in Picket: %v", cause)
	}
}
