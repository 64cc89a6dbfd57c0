package link

import (
	"errors"
	"fmt"

	"picket/internal/record"
	"picket/scenario"
)

// The error codes of JSON-RPC 2.0, and then Picket's own.
const (
	ParseError     = -32700
	InvalidRequest = -32600
	MethodNotFound = -32601
	InvalidParams  = -32602
	InternalError  = -32603

	BadInput     = -32000
	OverLimit    = -32001
	Unauthorised = -32002
	NoSuchRun    = -32003
)

// Error is the error member of a response.
type Error struct {
	Code    int        `json:"code"`
	Message string     `json:"message"`
	Data    *ErrorData `json:"data,omitempty"`
}

// ErrorData comes with an error in a scenario, an order or an event.
type ErrorData struct {
	Faults List[scenario.Fault] `json:"faults"`
}

func (e *Error) Error() string { return e.Message }

func refuse(code int, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func asError(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		return &Error{BadInput, err.Error(), &ErrorData{List[scenario.Fault](faults)}}
	}
	if errors.Is(err, record.ErrBadInput) {
		return &Error{Code: BadInput, Message: err.Error()}
	}
	return &Error{Code: InternalError, Message: err.Error()}
}
