package link

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// Requests are read with encoding/json/v2, which takes half the time and heeds the letter case of names, as JSON-RPC does.
// Its refusals of repeated names and of broken UTF-8 are off, since an error that came without its id would leave a client waiting.
var (
	lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	// firstItems fills an array as far as the text goes, and skips the rest.
	firstItems = json.JoinOptions(lenient, jsonv1.UnmarshalArrayFromAnyLength(true))
)

type request struct {
	// id is nil in a notification.
	id     jsontext.Value
	name   string
	params jsontext.Value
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
	var items [maxBatch + 1]jsontext.Value
	var fault *Error
	switch err := json.Unmarshal(text, &items, firstItems); {
	case err != nil:
		fault = notJSON(err)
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

func notJSON(err error) *Error {
	return refuse(ParseError, "not JSON: %.300s", strings.TrimPrefix(err.Error(), "jsontext: "))
}

func parseRequest(text []byte) request {
	var fields struct {
		Version jsontext.Value `json:"jsonrpc"`
		ID      jsontext.Value `json:"id"`
		Method  jsontext.Value `json:"method"`
		Params  jsontext.Value `json:"params"`
	}
	if err := json.Unmarshal(text, &fields, lenient); err != nil && !jsontext.Value(text).IsValid(lenient) {
		return request{fault: notJSON(err)}
	}
	r := request{id: fields.ID, params: fields.Params}
	switch {
	case r.id != nil && strings.IndexByte("{[tf", r.id[0]) >= 0:
		return request{fault: refuse(InvalidRequest, "an id is a string, a number or null")}
	case string(fields.Version) != `"2.0"`:
		r.fault = refuse(InvalidRequest, `a request is an object with "jsonrpc": "2.0"`)
	case fields.Method.Kind() != '"' || json.Unmarshal(fields.Method, &r.name, lenient) != nil:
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
