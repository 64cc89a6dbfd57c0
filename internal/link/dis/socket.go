package dis

import (
	"errors"
	"net"
	"strconv"
	"strings"

	"picket/internal/link/dis/pdu"
	"picket/internal/record"
)

const (
	usualPort = "3000"
	// bundleSize keeps a datagram within one Ethernet frame.
	bundleSize = 1400
	// socketBuffer is asked for, and the system grants what it allows.
	socketBuffer = 8 << 20
)

func resolve(flag, address string) (*net.UDPAddr, error) {
	if _, err := strconv.Atoi(address); err == nil {
		return nil, record.BadInput("%s %s needs a host too, such as 127.0.0.1:%[2]s", flag, address)
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), usualPort)
	}
	resolved, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, record.BadInput("%s: %w", flag, err)
	}
	return resolved, nil
}

func bind(address string) (conn *net.UDPConn, err error) {
	local, err := resolve("--dis-listen", address)
	if err != nil {
		return nil, err
	}
	if local.IP.IsMulticast() {
		conn, err = net.ListenMulticastUDP("udp", nil, local)
	} else {
		conn, err = net.ListenUDP("udp", local)
	}
	if err != nil {
		return nil, record.BadInput("--dis-listen: %w", err)
	}
	_ = conn.SetReadBuffer(socketBuffer)
	return conn, nil
}

// outbox sends PDUs. Without a socket it discards them.
type outbox struct {
	conn    *net.UDPConn
	to      *net.UDPAddr
	header  pdu.Header
	bundle  bool
	tally   *tally
	data    []byte
	waiting int
}

// dial leaves the socket unconnected, so that it is no error when nobody is listening yet.
func (o *outbox) dial(address string) (err error) {
	if o.to, err = resolve("--dis-send", address); err != nil {
		return err
	}
	if o.to.IP == nil || o.to.IP.IsUnspecified() || o.to.Port == 0 {
		return record.BadInput("--dis-send needs a host and a port to send to, such as 127.0.0.1:3000, not %q", address)
	}
	var local net.UDPAddr
	if o.to.IP.IsLoopback() {
		local.IP = o.to.IP
	}
	network := "udp6"
	if o.to.IP.To4() != nil {
		network = "udp4"
	}
	if o.conn, err = net.ListenUDP(network, &local); err != nil {
		return record.BadInput("--dis-send: %w", err)
	}
	return nil
}

func (o *outbox) put(body pdu.Body) {
	if o.conn == nil {
		return
	}
	p := pdu.PDU{Header: o.header, Body: body}
	// Version 7 wants each PDU of a bundle to begin at a multiple of 8.
	if len(o.data)%8 != 0 || len(o.data) > 0 && len(o.data)+p.Size() > bundleSize {
		o.flush()
	}
	if o.data, o.waiting = p.Append(o.data), o.waiting+1; !o.bundle {
		o.flush()
	}
}

func (o *outbox) flush() {
	if o.waiting == 0 {
		return
	}
	if _, err := o.conn.WriteToUDP(o.data, o.to); err != nil {
		o.tally.drop(unsent, "%v", err)
	} else {
		o.tally.add(&o.tally.Sent, o.waiting)
	}
	o.data, o.waiting = o.data[:0], 0
}

func closeAll(conns ...*net.UDPConn) (err error) {
	for _, conn := range conns {
		if conn != nil {
			err = errors.Join(err, conn.Close())
		}
	}
	return err
}
