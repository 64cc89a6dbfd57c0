package dis

import (
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
	"picket/trace"
)

const field = "map: {draw: {size: [600, 600]}}\nlatitude: 50\nlongitude: 11\nduration: 10m\n"

const squad = field + "units: {alpha: {type: squad, at: [0, 0], facing: north, kit: G1}}\n"

// exercise is a gateway on a clock of its own, with a socket that gathers what it sends.
type exercise struct {
	*Gateway
	t    testing.TB
	now  time.Time
	ear  *net.UDPConn
	sent []pdu.PDU
	// datagrams holds all that was sent, and events all that happened.
	datagrams [][]byte
	events    []trace.Event
}

var onePeer, otherPeer = netip.MustParseAddrPort("127.0.0.1:1"), netip.MustParseAddrPort("127.0.0.1:2")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loopback(t testing.TB) *net.UDPConn {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	must(t, conn.SetReadBuffer(1<<20))
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func begin(t testing.TB, text string, run picket.Options, adjust ...func(*Options)) *exercise {
	t.Helper()
	x, options := &exercise{t: t, ear: loopback(t)}, Defaults()
	options.Send = x.ear.LocalAddr().String()
	for _, change := range adjust {
		change(&options)
	}
	s, err := picket.Parse("test.yaml", []byte(text))
	must(t, err)
	simulation, err := picket.New(s, 1, run)
	must(t, err)
	x.Gateway, err = Open(options)
	must(t, err)
	t.Cleanup(func() { _ = x.Close() })
	must(t, x.Attach(simulation))
	x.now = x.opened
	return x
}

func (x *exercise) play(steps int) {
	x.t.Helper()
	for range steps {
		before := x.run.Seconds()
		x.now = x.now.Add(tick)
		if must(x.t, x.Tick(x.now)); x.run.Seconds() > before {
			x.events = append(x.events, x.run.Events()...)
		}
		x.gather()
	}
}

// gather reads as many PDUs as the gateway says that it has sent.
func (x *exercise) gather() {
	for buffer := make([]byte, pdu.MaxSize); len(x.sent) < x.Report().Sent; {
		must(x.t, x.ear.SetReadDeadline(time.Now().Add(20*time.Second)))
		n, err := x.ear.Read(buffer)
		must(x.t, err)
		x.datagrams = append(x.datagrams, slices.Clone(buffer[:n]))
		for p, err := range pdu.Read(buffer[:n]) {
			must(x.t, err)
			x.sent = append(x.sent, p)
		}
	}
}

func packet(body pdu.Body, stamp time.Duration) []byte {
	return pdu.PDU{Header: pdu.Header{Version: 6, Exercise: 1, Timestamp: pdu.Stamp(stamp)}, Body: body}.Append(nil)
}

func (x *exercise) hear(bodies ...pdu.Body) {
	for _, body := range bodies {
		x.in.accept(packet(body, x.now.Sub(x.opened)), onePeer, x.now)
	}
}

func theirs(n int) pdu.ID { return pdu.ID{Site: 1, Application: 2, Number: uint16(n)} }

// rifleman returns the state of an enemy.
func (x *exercise) rifleman(n int, at, velocity geo.Vec) *pdu.EntityState {
	location := x.earth.location(at, 0)
	return &pdu.EntityState{
		ID: theirs(n), Force: opposing, Type: pdu.Type{Kind: 3, Domain: 1, Country: 222}, Algorithm: pdu.FPW, Marking: pdu.Mark("RED"),
		Motion: pdu.Motion{
			Location: location, Velocity: pdu.VectorOf(x.earth.location(at.Add(velocity), 0).Along(location, -1)),
			Orientation: x.earth.orientation(at, geo.Vec{Y: -1}), Appearance: standing << postureShift,
		},
	}
}

// shot returns a Fire and its Detonation, from one of theirs at one of ours.
func (x *exercise) shot(n int, from geo.Vec, target int32, result uint8) (*pdu.Fire, *pdu.Detonation) {
	e := pdu.Engagement{Shooter: theirs(n), Target: x.own.id(target), Event: theirs(int(x.run.Seconds() * 10))}
	what := pdu.Descriptor{Type: pdu.Type{Kind: 2, Domain: 8, Country: 222, Category: 2, Subcategory: 2}, Quantity: 1}
	at := x.run.Figures(nil)[target].At
	return &pdu.Fire{Engagement: e, Descriptor: what, Location: x.earth.location(from, 1.5)},
		&pdu.Detonation{Engagement: e, Descriptor: what, Location: x.earth.location(at.Add(geo.Vec{X: 0.5}), 0), Result: result}
}

func (x *exercise) count(kind trace.EventKind, matches func(trace.Event) bool) (n int) {
	for _, e := range x.events {
		n += one(e.Kind == kind && (matches == nil || matches(e)))
	}
	return n
}

func (x *exercise) dropped(reason string) int {
	for _, d := range x.Report().Dropped {
		if d.Reason == reason {
			return d.Count
		}
	}
	return 0
}

func bodies[T pdu.Body](all []pdu.PDU) (found []T) {
	for _, p := range all {
		if body, ok := p.Body.(T); ok {
			found = append(found, body)
		}
	}
	return found
}

func file(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func need(t testing.TB, program string) {
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(program, "is not installed")
	}
}

// long marks a test that runs on one goroutine and is too slow under the race detector.
func long(t *testing.T) {
	if t.Parallel(); testing.Short() {
		t.Skip("it is long")
	}
}
