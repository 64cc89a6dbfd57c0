package dis

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"picket/internal/link/dis/pdu"
)

// The most PDUs that wait for one step: from any one peer, and from all. One peer's flood thus leaves room for the others.
const mostFromPeer, mostFromAll = 10_000, 30_000

// letter is a PDU with its sender and the time at which it came.
type letter struct {
	pdu.PDU
	from netip.AddrPort
	at   time.Time
}

// inbox gathers the PDUs of our exercise between steps.
type inbox struct {
	exercise uint8
	tally    *tally

	sync.Mutex
	own     numbering
	letters []letter
	counts  map[netip.AddrPort]int
}

// fill reads until the socket is closed.
func (in *inbox) fill(conn *net.UDPConn) {
	buffer := make([]byte, 1<<16)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			in.accept(buffer[:n], from, time.Now())
		}
	}
}

func (in *inbox) accept(datagram []byte, from netip.AddrPort, now time.Time) {
	for p, err := range pdu.Read(datagram) {
		switch {
		case errors.Is(err, pdu.ErrOversized):
			in.tally.drop(oversized, "from %v, %v", from, err)
		case errors.Is(err, pdu.ErrVersion):
			in.tally.drop(otherVersion, "from %v, %v", from, err)
		case err != nil:
			in.tally.drop(malformed, "from %v, %v", from, err)
		case p.Exercise != in.exercise:
			in.tally.drop(otherExercise, "from %v, of exercise %d; this is %d", from, p.Exercise, in.exercise)
		case p.Body == nil:
			in.tally.drop(unusedPDU, "from %v, of type %d", from, p.Type)
		default:
			in.keep(letter{p, from, now})
		}
	}
}

func (in *inbox) keep(l letter) {
	in.Lock()
	defer in.Unlock()
	switch sender := senderOf(l.Body); {
	case in.own.holds(sender):
		in.tally.drop(ourOwn, "from %v, of %v; --dis-site changes our numbers", l.from, sender)
	case in.counts[l.from] >= mostFromPeer || len(in.letters) >= mostFromAll:
		in.tally.drop(flood, "from %v, past %d PDUs from one peer or %d from all in a step", l.from, mostFromPeer, mostFromAll)
	default:
		in.tally.add(&in.tally.Received, 1)
		in.tally.add(&in.tally.WrongLength, one(int(l.Length) != l.Size()))
		l.Parameters = nil
		in.letters = append(in.letters, l)
		in.counts[l.from]++
	}
}

// take empties the inbox.
func (in *inbox) take() (letters []letter) {
	in.Lock()
	defer in.Unlock()
	letters, in.letters = in.letters, nil
	clear(in.counts)
	return letters
}

func senderOf(body pdu.Body) pdu.ID {
	switch b := body.(type) {
	case *pdu.EntityState:
		return b.ID
	case *pdu.EntityUpdate:
		return b.ID
	case *pdu.Fire:
		return b.Shooter
	case *pdu.Detonation:
		return b.Shooter
	case *pdu.Start:
		return b.From
	case *pdu.Stop:
		return b.From
	case *pdu.Acknowledge:
		return b.From
	}
	return pdu.ID{}
}

// numbering gives our people their entity numbers, from 1 in the order of their indices. Past the last number, they go on in the next application.
type numbering struct {
	site, application uint16
	people            int
}

const lastEntity = 65533

func (n numbering) id(who int32) pdu.ID {
	return pdu.ID{Site: n.site, Application: n.application + uint16(who/lastEntity), Number: uint16(who%lastEntity + 1)}
}

func (n numbering) holds(id pdu.ID) bool {
	return id.Site == n.site && id.Application >= n.application && int(id.Application-n.application) <= (n.people-1)/lastEntity
}

// who is the inverse of id, and returns nil for anyone else.
func (n numbering) who(id pdu.ID) *int32 {
	who := int(id.Application-n.application)*lastEntity + int(id.Number) - 1
	if !n.holds(id) || id.Number == 0 || id.Number > lastEntity || who >= n.people {
		return nil
	}
	return new(int32(who))
}
