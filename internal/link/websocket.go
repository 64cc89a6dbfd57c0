package link

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/coder/websocket"
)

// ServeHTTP answers a WebSocket, with one JSON value a message. The caller has checked the token.
func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(-1) // read has a limit that it can explain
	h.serve(&socketWire{conn: conn}, true)
}

type socketWire struct {
	conn *websocket.Conn
	text bytes.Buffer
}

func (w *socketWire) read() ([]byte, error) {
	_, reader, err := w.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	w.text.Reset()
	if _, err = w.text.ReadFrom(io.LimitReader(reader, MaxMessageBytes+1)); w.text.Len() > MaxMessageBytes {
		return nil, tooLong()
	}
	return w.text.Bytes(), err
}

func (w *socketWire) write(text []byte) error {
	return w.conn.Write(context.Background(), websocket.MessageText, text)
}

func (w *socketWire) close() { _ = w.conn.Close(websocket.StatusGoingAway, "") }
