package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"picket/internal/loopback"
	"picket/internal/record"
)

// Access is how to reach a NATS server. Anything but loopback is reached over TLS only.
type Access struct {
	// URL may list several, with commas between.
	URL   string
	Token string
	// Credentials is the path of a NATS credentials file, and CA that of a certificate to trust.
	Credentials, CA string
	// Pin, if not empty, is the fingerprint of the only key to trust.
	Pin string
}

var errWrongKey = errors.New("the server's certificate does not match --pin; copy the join command again")

func connectionOptions(token string) []nats.Option {
	return []nats.Option{
		nats.Name("picket"), nats.Token(token), nats.MaxReconnects(-1), nats.ReconnectWait(retryTime), nats.ReconnectJitter(retryTime, retryTime),
		// Requests that were held back while the server was away would be stale.
		nats.ReconnectBufSize(-1), nats.PingInterval(10 * time.Second), nats.Timeout(10 * time.Second),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}),
	}
}

// servers returns the URLs with no passwords in them, and whether any is off loopback.
func (a Access) servers() (shown string, remote bool, err error) {
	var all []string
	for server := range strings.SplitSeq(a.URL, ",") {
		if server = strings.TrimSpace(server); !strings.Contains(server, "://") {
			server = "nats://" + server
		}
		parsed, err := url.Parse(server)
		if err != nil || parsed.Hostname() == "" || parsed.Scheme != "nats" && parsed.Scheme != "tls" {
			return "", false, record.BadInput("a NATS server is written nats://HOST:PORT or tls://HOST:PORT")
		}
		parsed.User, remote = nil, remote || !loopback.Is(parsed.Hostname())
		all = append(all, parsed.String())
	}
	return strings.Join(all, ","), remote, nil
}

// Shown returns the URL with no password in it.
func (a Access) Shown() string {
	shown, _, _ := a.servers() // Connect reports a bad one
	return shown
}

func (a Access) options() ([]nats.Option, error) {
	_, remote, err := a.servers()
	options := connectionOptions(a.Token)
	switch {
	case a.Pin != "" && a.CA != "":
		return nil, record.BadInput("give --pin or --ca, not both")
	case a.Pin != "":
		// The pin stands in for the chain and the host's name.
		options = append(options, nats.Secure(&tls.Config{InsecureSkipVerify: true, VerifyConnection: func(state tls.ConnectionState) error {
			if !strings.EqualFold(fingerprint(state.PeerCertificates[0]), a.Pin) {
				return errWrongKey
			}
			return nil
		}}))
	case a.CA != "":
		options = append(options, nats.RootCAs(a.CA))
	case remote:
		options = append(options, nats.Secure())
	default:
		// A server on loopback may tell of others that are not.
		options = append(options, nats.IgnoreDiscoveredServers())
	}
	if a.Credentials != "" {
		options = append(options, nats.UserCredentials(a.Credentials))
	}
	return options, err
}

// Connect waits so long for a server that is not there yet, and calls waiting once if it must. One that refuses is an error at once.
func (a Access) Connect(ctx context.Context, wait time.Duration, waiting func()) (*nats.Conn, error) {
	options, err := a.options()
	if err != nil {
		return nil, err
	}
	for began, first := time.Now(), true; ; first = false {
		conn, err := nats.Connect(a.URL, options...)
		if err == nil {
			return conn, nil
		}
		_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
		network, failed := errors.AsType[*net.OpError](err)
		switch {
		case errors.Is(err, nats.ErrAuthorization):
			return nil, record.BadInput("%s refused the token or the credentials; give the right one with --token or PICKET_TOKEN", a.Shown())
		case errors.Is(err, nats.ErrSecureConnWanted):
			return nil, record.BadInput("%s does not offer TLS, which is needed off loopback and with --pin or --ca", a.Shown())
		case untrusted:
			return nil, record.BadInput("cannot trust %s: %w; give --pin from the join command, or --ca", a.Shown(), err)
		case !errors.Is(err, nats.ErrNoServers) && !errors.Is(err, io.EOF) && (!failed || network.Op == "remote error"):
			return nil, record.BadInput("cannot connect to %s: %w", a.Shown(), err)
		case time.Since(began) >= wait:
			return nil, fmt.Errorf("cannot reach %s: %w", a.Shown(), err)
		case first:
			waiting()
		}
		if !pause(ctx, retryTime) {
			return nil, ctx.Err()
		}
	}
}
