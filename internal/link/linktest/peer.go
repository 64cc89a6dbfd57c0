// Package linktest is a plain client of the control API, for tests and benchmarks.
package linktest

import (
	"bufio"
	"context"
	"fmt"
	"net"

	"github.com/coder/websocket"
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"picket/internal/link"
)

// Peer is one connection. One goroutine at a time may use it.
type Peer struct {
	Send    func(text []byte) error
	Receive func() ([]byte, error)
	Close   func() error
	// CloseWrite ends only his own half, as a shell pipe does. It is nil for a WebSocket.
	CloseWrite func() error
	// Updates holds the notifications that arrived during calls. Sent and Received count the bytes of calls.
	Updates        []link.Update
	Sent, Received int
	id             int
}

// DialTCP connects to HOST:PORT.
func DialTCP(address string) (*Peer, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	lines := bufio.NewReaderSize(conn, 64<<10)
	return &Peer{
		Send:       func(text []byte) error { _, err := conn.Write(append(text, '\n')); return err },
		Receive:    func() ([]byte, error) { return lines.ReadBytes('\n') },
		Close:      conn.Close,
		CloseWrite: conn.(*net.TCPConn).CloseWrite,
	}, nil
}

// DialWebSocket connects to a ws:// or http:// address.
func DialWebSocket(url string) (*Peer, error) {
	ctx := context.Background()
	conn, _, err := websocket.Dial(ctx, url, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return &Peer{
		Send:    func(text []byte) error { return conn.Write(ctx, websocket.MessageText, text) },
		Receive: func() ([]byte, error) { _, text, err := conn.Read(ctx); return text, err },
		Close:   conn.CloseNow,
	}, nil
}

// reading has the habits of encoding/json, which results rely on, without its pass over the text beforehand.
var reading = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsonv1.ReportErrorsWithLegacySemantics(false))

type request struct {
	Version string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  any    `json:"params"`
}

// Call waits for the answer, and decodes it into result unless that is nil. The server's refusal is a *link.Error.
func (p *Peer) Call(method string, params, result any) error {
	p.id++
	text, err := jsonv1.Marshal(request{"2.0", p.id, method, params})
	if p.Sent += len(text); err == nil {
		err = p.Send(text)
	}
	for err == nil {
		if text, err = p.Receive(); err != nil {
			break
		}
		p.Received += len(text)
		answer := struct {
			ID     int          `json:"id"`
			Params *link.Update `json:"params"`
			Error  *link.Error  `json:"error"`
			Result any          `json:"result"`
		}{Result: result}
		if result == nil {
			answer.Result = new(link.None)
		}
		switch err = json.Unmarshal(text, &answer, reading); {
		case err != nil:
		case answer.Params != nil:
			p.Updates = append(p.Updates, *answer.Params)
		case answer.Error != nil:
			return answer.Error
		case answer.ID != p.id:
			return fmt.Errorf("request %d got the answer to %d", p.id, answer.ID)
		default:
			return nil
		}
	}
	return err
}
