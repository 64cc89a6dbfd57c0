package link

import (
	"bytes"
	"encoding/json"
	"strings"
)

type request struct {
	// id is nil in a notification.
	id     json.RawMessage
	name   string
	params json.RawMessage
	// fault is set if it is no valid request.
	fault *Error
}

// message is one request, or a batch of them.
type message struct {
	requests []request
	batch    bool
	size     int
}

func parseMessage(text []byte) message {
	if !bytes.HasPrefix(bytes.TrimLeft(text, " \t\r\n"), []byte("[")) {
		return message{requests: []request{parseRequest(text)}, size: len(text)}
	}
	// One place more than the limit shows that it was passed, and the rest is skipped without being stored.
	var items [maxBatch + 1]json.RawMessage
	var fault *Error
	switch err := json.Unmarshal(text, &items); {
	case err != nil:
		fault = refuse(ParseError, "not JSON: %v", err)
	case items[0] == nil:
		fault = refuse(InvalidRequest, "the batch is empty")
	case items[maxBatch] != nil:
		fault = refuse(OverLimit, "a batch may hold %d requests", maxBatch)
	}
	if fault != nil {
		return message{requests: []request{{fault: fault}}}
	}
	m := message{batch: true, size: len(text)}
	for i := 0; items[i] != nil; i++ {
		m.requests = append(m.requests, parseRequest(items[i]))
	}
	return m
}

func parseRequest(text []byte) request {
	// A struct would take the members' names in any letter case, which the specification does not.
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil && !json.Valid(text) {
		return request{fault: refuse(ParseError, "not JSON: %v", err)}
	}
	r := request{id: fields["id"], params: fields["params"]}
	switch {
	case r.id != nil && strings.IndexByte("{[tf", r.id[0]) >= 0:
		return request{fault: refuse(InvalidRequest, "an id is a string, a number or null")}
	case string(fields["jsonrpc"]) != `"2.0"`:
		r.fault = refuse(InvalidRequest, `a request is an object with "jsonrpc": "2.0"`)
	case !bytes.HasPrefix(fields["method"], []byte(`"`)) || json.Unmarshal(fields["method"], &r.name) != nil:
		r.fault = refuse(InvalidRequest, "a request names its method in a string")
	case string(r.params) == "null": // which many libraries send for none
		r.params = nil
	case r.params != nil && r.params[0] != '{' && r.params[0] != '[':
		r.fault = refuse(InvalidRequest, "params must be an object, or left out")
	}
	return r
}

func (m message) alongside() bool {
	known := methods[m.requests[0].name]
	return !m.batch && known != nil && known.alongside
}
