package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/net/netutil"

	"picket/internal/link"
	"picket/internal/record"
)

// DefaultPort is tried first if no address is named.
const DefaultPort = 8377

// maxSockets leaves room above link.MaxClients for pages, and for telling those who are over that limit.
const maxSockets = 8 * link.MaxClients

// Listen opens a port. A bare port, such as "9000" or ":9000", is on loopback. Any other host is refused unless there is a token.
func Listen(address string, guarded bool) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = ":" + address
	}
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, record.BadInput("cannot listen on %q, which should be HOST:PORT: %w", address, err)
	}
	if at.IP == nil {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	if !at.IP.IsLoopback() && !guarded {
		return nil, record.BadInput("other computers can reach %s, so it needs --token", address)
	}
	// Probes find a peer that has gone without a word, such as a laptop that was shut, so that its people are released.
	config := net.ListenConfig{KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 10 * time.Second, Interval: 5 * time.Second, Count: 3}}
	listener, err := config.Listen(context.Background(), "tcp", at.String())
	if err != nil {
		return nil, record.BadInput("%w", err)
	}
	return netutil.LimitListener(listener, maxSockets), nil
}

// Address returns where to find a listener from this computer.
func Address(listener net.Listener) string {
	at := *listener.Addr().(*net.TCPAddr)
	if at.IP.IsUnspecified() {
		at.IP = net.IPv4(127, 0, 0, 1)
	}
	return at.String()
}

// URL returns the address of a route on a listener, with the token if there is one.
func URL(scheme string, listener net.Listener, route, token string) string {
	address := url.URL{Scheme: scheme, Host: Address(listener), Path: route}
	if token != "" {
		address.RawQuery = url.Values{"token": {token}}.Encode()
	}
	return address.String()
}

// Serve answers HTTP until the context ends.
func Serve(ctx context.Context, listener net.Listener, hub *link.Hub) error {
	web := &http.Server{Handler: New(hub), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })() // Serve reports what matters
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
