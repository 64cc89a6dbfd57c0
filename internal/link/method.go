// Package link is the control API: JSON-RPC 2.0 over TCP and WebSocket, for the browser and for other simulators.
// A Hub holds the runs, a Client is one connection, and each file registers the methods of its own subject.
// docs/link.schema.json and web/src/api/types.ts are generated from them: go test ./internal/link -run Generated -update.
package link

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// Version is that of the API. Its first number rises with any change that would break a client.
const Version = "1.0"

type method struct {
	doc            string
	params, result reflect.Type
	// alongside lets later requests on the connection go ahead while this one is answered.
	alongside bool
	call      func(*Client, json.RawMessage) (any, error)
}

var (
	methods = map[string]*method{}
	// notifications holds the type of the params of each message that the server sends unasked.
	notifications = map[string]reflect.Type{}
)

// None is the params or the result of a method that has none.
type None struct{}

// Register adds a method to the table; call it from an init function. A connection's requests for such methods are carried out
// one at a time, in order. A field without omitempty is published as required. A scenario.Faults from handle, or an error that
// matches record.ErrBadInput, reaches the client as bad input.
func Register[P, R any](name, doc string, handle func(*Client, P) (R, error)) {
	if methods[name] != nil {
		panic("link: two methods are called " + name)
	}
	methods[name] = &method{
		doc: doc, params: reflect.TypeFor[P](), result: reflect.TypeFor[R](),
		call: func(c *Client, raw json.RawMessage) (any, error) {
			var params P
			if err := decodeParams(raw, &params); err != nil {
				return nil, err
			}
			return handle(c, params)
		},
	}
}

// RegisterQuery is Register for a method that changes nothing. It starts after the requests before it, but holds up none after it.
func RegisterQuery[P, R any](name, doc string, handle func(*Client, P) (R, error)) {
	Register(name, doc, handle)
	methods[name].alongside = true
}

func decodeParams(raw json.RawMessage, params any) error {
	if len(raw) == 0 || string(raw) == "[]" {
		return nil
	}
	if raw[0] != '{' {
		return &Error{Code: InvalidParams, Message: "params must be an object, with each value given by name"}
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(params); err != nil {
		return &Error{Code: InvalidParams, Message: "params: " + strings.TrimPrefix(err.Error(), "json: ")}
	}
	return nil
}

// chosen returns words as a set, if each is one of those known.
func chosen(what string, words []string, known ...string) (map[string]bool, error) {
	set := map[string]bool{}
	for _, word := range words {
		if set[word] = true; !slices.Contains(known, word) {
			return nil, refuse(InvalidParams, "there is no %s %q; there are %q", what, word, known)
		}
	}
	return set, nil
}

// onlyOne reports whether exactly one of some alternatives was given.
func onlyOne(alternatives ...string) bool {
	return len(slices.DeleteFunc(alternatives, func(s string) bool { return s == "" })) == 1
}
