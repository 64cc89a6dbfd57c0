package link

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"net"
	"regexp"
	"time"
)

// ServeTCP answers connections that send one JSON value a line, until the listener is closed.
func (h *Hub) ServeTCP(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(50 * time.Millisecond) // out of file descriptors, for now
			continue
		}
		lines := bufio.NewScanner(conn)
		lines.Buffer(make([]byte, 64<<10), MaxMessageBytes+len("\r\n"))
		go h.serve(&lineWire{conn: conn, lines: lines}, h.options.Token == "")
	}
}

type lineWire struct {
	conn  net.Conn
	lines *bufio.Scanner
	begun bool
}

// Any web page can make a browser post lines of JSON to a local port, but only after a request line.
var httpRequestLine = regexp.MustCompile(`^[!-Z^-z|~]+ \S+ HTTP/`)

func (w *lineWire) read() ([]byte, error) {
	for w.lines.Scan() {
		line := bytes.TrimSpace(bytes.TrimPrefix(w.lines.Bytes(), []byte("\xef\xbb\xbf")))
		if len(line) == 0 {
			continue
		}
		if !w.begun && httpRequestLine.Match(line) {
			return nil, refuse(InvalidRequest, "this port takes one JSON value a line, not HTTP")
		}
		w.begun = true
		return line, nil
	}
	if errors.Is(w.lines.Err(), bufio.ErrTooLong) {
		return nil, tooLong()
	}
	return nil, cmp.Or(w.lines.Err(), io.EOF)
}

func tooLong() *Error { return refuse(OverLimit, "a message may hold %d MiB", MaxMessageBytes>>20) }

func (w *lineWire) write(text []byte) error {
	_, err := w.conn.Write(append(text, '\n'))
	return err
}

func (w *lineWire) close() { _ = w.conn.Close() }
