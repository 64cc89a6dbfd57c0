package cluster

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"picket/internal/loopback"
	"picket/internal/record"
)

// Listener says how to serve workers. Off loopback it uses TLS.
type Listener struct {
	// Address is HOST:PORT. A port alone is on loopback, and :PORT is on every interface.
	Address string
	// Token is made up if it is empty.
	Token string
	// Certificate and Key are the paths of PEM files. Without them a certificate is made up.
	Certificate, Key string
	// TLS asks for it on loopback too.
	TLS bool
}

// Server is a NATS server inside this process.
type Server struct {
	// Conn is this process's own connection, and Access is what a worker needs.
	Conn   *nats.Conn
	Access Access

	server *server.Server
	store  string
}

// options returns the server's, and what a worker needs but for the URL.
func (l Listener) options(dir string) (*server.Options, Access, error) {
	if _, err := strconv.Atoi(l.Address); err == nil {
		l.Address = "127.0.0.1:" + l.Address
	}
	host, portText, _ := net.SplitHostPort(l.Address)
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return nil, Access{}, record.BadInput("--listen takes HOST:PORT, such as 127.0.0.1:4222 or :4222, not %q", l.Address)
	}
	if (l.Certificate == "") != (l.Key == "") {
		return nil, Access{}, record.BadInput("--cert and --key go together")
	}
	kept, err := secretsIn(dir)
	if err != nil {
		return nil, Access{}, err
	}
	access := Access{Token: cmp.Or(l.Token, kept.Token)}
	options := &server.Options{
		Host: cmp.Or(host, "0.0.0.0"), Port: cmp.Or(int(port), server.RANDOM_PORT), Authorization: access.Token,
		JetStream: true, NoSigs: true, AuthTimeout: 10, TLSTimeout: 10,
	}
	var certificate tls.Certificate
	switch {
	case l.Certificate != "":
		if certificate, err = tls.LoadX509KeyPair(l.Certificate, l.Key); err != nil {
			err = record.BadInput("cannot use --cert and --key: %w", err)
		}
	case l.TLS || !loopback.Is(host):
		certificate, err = kept.certificate()
	default:
		return options, access, nil
	}
	if err != nil {
		return nil, Access{}, err
	}
	options.TLSConfig, access.Pin = &tls.Config{Certificates: []tls.Certificate{certificate}}, fingerprint(certificate.Leaf)
	return options, access, nil
}

// Listen starts a server for the study in dir.
func (l Listener) Listen(dir string) (*Server, error) {
	options, access, err := l.options(dir)
	if err != nil {
		return nil, err
	}
	// JetStream wants a folder even when everything is in memory.
	s := &Server{Access: access, store: filepath.Join(dir, storeFolder, strconv.Itoa(os.Getpid()))}
	options.StoreDir = s.store
	if s.server, err = server.NewServer(options); err != nil {
		return nil, err
	}
	failure := fatalLog{errors: make(chan error, 1)}
	s.server.SetLogger(failure, false, false)
	s.server.Start()
	for began := time.Now(); err == nil && !s.server.ReadyForConnections(50*time.Millisecond); {
		select {
		case err = <-failure.errors:
		default:
			if time.Since(began) > time.Minute {
				err = errors.New("the server did not start")
			}
		}
	}
	if err == nil {
		s.Conn, err = nats.Connect("", append(connectionOptions(access.Token), nats.InProcessServer(s.server))...)
	}
	if err != nil {
		return nil, errors.Join(record.BadInput("cannot listen on %s: %w", l.Address, err), s.Close())
	}
	host, scheme := options.Host, "nats://"
	if address, err := netip.ParseAddr(host); err == nil && address.IsUnspecified() {
		host, _ = os.Hostname() // the user can put another in its place
	}
	if access.Pin != "" {
		scheme = "tls://"
	}
	s.Access.URL = scheme + net.JoinHostPort(host, strconv.Itoa(s.server.Addr().(*net.TCPAddr).Port))
	return s, nil
}

// Close gives workers a moment to hear the last word and leave, and then stops the server.
func (s *Server) Close() error {
	s.Conn.Close()
	for began := time.Now(); s.server.NumClients() > 0 && time.Since(began) < time.Second; {
		time.Sleep(5 * time.Millisecond)
	}
	s.server.Shutdown()
	s.server.WaitForShutdown()
	return os.RemoveAll(s.store)
}

// fatalLog keeps the reason that a server failed to start, which it gives only to its log.
type fatalLog struct{ errors chan error }

func (l fatalLog) Fatalf(format string, args ...any) {
	select {
	case l.errors <- fmt.Errorf(format, args...):
	default:
	}
}

func (fatalLog) Noticef(string, ...any) {}
func (fatalLog) Warnf(string, ...any)   {}
func (fatalLog) Errorf(string, ...any)  {}
func (fatalLog) Debugf(string, ...any)  {}
func (fatalLog) Tracef(string, ...any)  {}
