// Package link is the control API: JSON-RPC 2.0 over TCP and WebSocket, for the browser and for other simulators.
// A Hub holds the runs, a Client is one connection, and each file registers the methods of its own subject.
// docs/link.schema.json and web/src/api/types.ts are generated from them: go test ./internal/link -run Generated -update.
package link

import "reflect"

// Version is that of the API. Its first number rises with any change that would break a client.
const Version = "1.0"

type method struct {
	doc            string
	params, result reflect.Type
	// alongside lets later requests on the connection go ahead while this one is answered.
	alongside bool
	call      func(*Client, []byte) (any, error)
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
		call: func(c *Client, raw []byte) (any, error) {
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
