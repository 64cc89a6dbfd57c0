package link_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"picket"
	"picket/internal/link"
	"picket/internal/link/linktest"
)

type args = map[string]any

// meeting is a short fight, with a third unit that a wall hides from everyone.
const meeting = `
name: A meeting
map:
  draw:
    size: [600, 600]
    buildings:
      - {name: Barn, x: 100, y: 100, width: 20, depth: 12, levels: 2}
      - {name: Long Shed, x: 0, y: -200, width: 200, depth: 10}
duration: 40s
places:
  east: {x: 60, y: 0}
  north: {x: -40, y: 80}
units:
  alpha: {side: blue, type: squad, at: [-40, 0], facing: east, mission: {patrol: [north, east]}}
  guard: {side: red, type: team, at: east, facing: west}
  hidden: {side: red, type: person, at: [0, -220], inert: true}
`

// quiet has one soldier and nothing to do.
const quiet = "map: {draw: {size: [200, 200]}}\nduration: 2h\nunits: {solo: {side: blue, type: person, at: [0, 0]}}\n"

type testServer struct {
	t             *testing.T
	hub           *link.Hub
	dir, tcp, web string
}

// serveFolder serves a new folder, "served", whose parent is the test's too.
func serveFolder(t *testing.T, options link.Options, prepare ...func(*link.Hub)) *testServer {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "served")
	must(t, os.Mkdir(dir, 0o777))
	folder, err := link.OpenFolder(dir)
	must(t, err)
	lines, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	hub := link.NewHub(folder, options)
	for _, step := range prepare {
		step(hub)
	}
	web := httptest.NewServer(hub)
	go hub.ServeTCP(lines)
	t.Cleanup(func() {
		must(t, errors.Join(lines.Close(), hub.Close()))
		web.Close()
	})
	return &testServer{t, hub, folder.Root, lines.Addr().String(), web.URL}
}

func (s *testServer) put(name, text string) string {
	s.t.Helper()
	path := filepath.Join(s.dir, name)
	must(s.t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
	return path
}

type testPeer struct {
	*linktest.Peer
	t *testing.T
}

func (s *testServer) dial(open func(string) (*linktest.Peer, error), address string) *testPeer {
	s.t.Helper()
	peer, err := open(address)
	must(s.t, err)
	s.t.Cleanup(func() { _ = peer.Close() })
	return &testPeer{peer, s.t}
}

func (s *testServer) overTCP() *testPeer    { return s.dial(linktest.DialTCP, s.tcp) }
func (s *testServer) overSocket() *testPeer { return s.dial(linktest.DialWebSocket, s.web) }

// ask also holds the result to the published schema.
func ask[R any](p *testPeer, method string, params args) (result R) {
	p.t.Helper()
	var raw checked[R]
	if err := p.Call(method, params, &raw); err != nil {
		p.t.Fatalf("%s %.200v: %v", method, params, err)
	}
	conforms(p.t, method, raw.text)
	return raw.value
}

func (p *testPeer) do(method string, params args) link.RunInfo {
	p.t.Helper()
	return ask[link.RunInfo](p, method, params)
}

func (p *testPeer) load(text string) string { return p.do("load", args{"text": text}).Run }

func (p *testPeer) digest(run string) string {
	return ask[link.Answer](p, "query", args{"run": run, "what": []string{"summary"}}).Summary.Digest
}

func (p *testPeer) refused(method string, params args, code int, says string) link.Error {
	p.t.Helper()
	err := p.Call(method, params, nil)
	refusal, ok := errors.AsType[*link.Error](err)
	if !ok || refusal.Code != code || !strings.Contains(refusal.Message, says) {
		p.t.Fatalf("%s %.200v: got %+v, want code %d and %q", method, params, err, code, says)
	}
	return *refusal
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// skipIfShort is for a test that is slow under the race detector, and does nothing concurrently that the others do not.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
}

// soon waits for something that another goroutine is bound to do.
func soon(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for ", what)
		}
	}
}

// digestOfRun runs a scenario to its end with no server.
func digestOfRun(t *testing.T, text string) string {
	t.Helper()
	s, err := picket.Parse("scenario.yaml", []byte(text))
	must(t, err)
	run, err := picket.New(s, s.Seed(), picket.Options{})
	must(t, err)
	summary, err := run.Run(context.Background())
	must(t, err)
	return summary.Digest
}

func (s *testServer) digestOfRepeat(recording string) string {
	s.t.Helper()
	run, err := picket.Repeat(filepath.Join(s.dir, recording), picket.Options{})
	must(s.t, err)
	summary, err := run.Run(context.Background())
	must(s.t, err)
	return summary.Digest
}

func unpacked[T int32 | float32](t *testing.T, packed []byte) []T {
	t.Helper()
	values := make([]T, len(packed)/4)
	must(t, binary.Read(bytes.NewReader(packed), binary.LittleEndian, values))
	return values
}

func summed(t *testing.T, series link.Series) []int32 {
	t.Helper()
	unzipper, err := gzip.NewReader(bytes.NewReader(series))
	must(t, err)
	packed, err := io.ReadAll(unzipper)
	must(t, err)
	values := unpacked[int32](t, packed)
	for i := 1; i < len(values); i++ {
		values[i] += values[i-1]
	}
	return values
}
