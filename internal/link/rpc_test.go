package link_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"picket/internal/link"
)

// gist writes a response as id:code, with "ok" for a result, and a batch in brackets.
func gist(t rapid.TB, text []byte) string {
	var batch []json.RawMessage
	if json.Unmarshal(text, &batch) == nil {
		var gists []string
		for _, item := range batch {
			gists = append(gists, gist(t, item))
		}
		return fmt.Sprint(gists)
	}
	var r struct {
		JSONRPC    string
		ID, Result json.RawMessage
		Error      *link.Error
	}
	if err := json.Unmarshal(text, &r); err != nil || r.JSONRPC != "2.0" || r.ID == nil || (r.Result == nil) == (r.Error == nil) {
		t.Fatalf("%s is no response: %v", text, err)
	}
	if r.Error != nil {
		return fmt.Sprintf("%s:%d", r.ID, r.Error.Code)
	}
	return string(r.ID) + ":ok"
}

// exchange returns the gists of all that a message is answered with.
func (p *testPeer) exchange(t rapid.TB, text string) (gists string) {
	for _, message := range []string{text, `{"jsonrpc":"2.0","id":"last","method":"hello"}`} {
		if err := p.Send([]byte(message)); err != nil {
			t.Fatal(err)
		}
	}
	for {
		answer, err := p.Receive()
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if gist(t, answer) == `"last":ok` {
			return gists
		}
		gists += gist(t, answer)
	}
}

// The cases follow the examples in section 7 of the JSON-RPC 2.0 specification, and the rules of its sections 4 to 6.
func TestJSONRPC(t *testing.T) {
	s := serveFolder(t, link.Options{})
	const hello = `"jsonrpc":"2.0","method":"hello"`
	for _, p := range []*testPeer{s.overTCP(), s.overSocket()} {
		for _, c := range [][2]string{
			{`{` + hello + `,"id":1}`, `1:ok`},
			{`{` + hello + `,"id":"a","params":{}}`, `"a":ok`},
			{`{` + hello + `,"id":null,"params":[]}`, `null:ok`},
			{`{` + hello + `,"id":12345678901234567890.50}`, `12345678901234567890.50:ok`},
			{`{` + hello + `}`, ``},
			{`{"jsonrpc":"2.0","method":"foobar"}`, ``},
			{`{"jsonrpc":"2.0","method":"foobar","id":"1"}`, `"1":-32601`},
			{`{"jsonrpc":"2.0","method":"foobar, "params":"bar","baz]`, `null:-32700`},
			{`{"jsonrpc":"2.0","method":1,"params":"bar"}`, `null:-32600`},
			{`{"method":"hello","id":2}`, `2:-32600`},
			{`{"jsonrpc":"2.0","Method":"hello","id":2}`, `2:-32600`},
			{`{"jsonrpc":"2.0","method":null,"id":2}`, `2:-32600`},
			{`{` + hello + `,"id":{}}`, `null:-32600`},
			{`{` + hello + `,"id":3,"params":7}`, `3:-32600`},
			{`{` + hello + `,"id":4,"params":[1]}`, `4:-32602`},
			{`{` + hello + `,"id":5,"params":{"tokn":""}}`, `5:-32602`},
			{`{` + hello + `,"id":6,"params":{"token":1}}`, `6:-32602`},
			{`{"jsonrpc":"2.0","method":"pause","id":7,"params":{}}`, `7:-32602`},
			{`{"jsonrpc":"2.0","method":"pause","id":8,"params":{"run":"r9"}}`, `8:-32003`},
			{`[{` + hello + `,"id":1},{"jsonrpc":"2.0","method"]`, `null:-32700`},
			{`[]`, `null:-32600`},
			{`null`, `null:-32600`},
			{`[1]`, `[null:-32600]`},
			{`[1,null,3]`, `[null:-32600 null:-32600 null:-32600]`},
			{`[{` + hello + `,"id":1},{` + hello + `},{"foo":"boo"},{"jsonrpc":"2.0","method":"foo.get","id":"5"}]`, `[1:ok null:-32600 "5":-32601]`},
			{`[{` + hello + `},{` + hello + `}]`, ``},
			{`[` + strings.Repeat(`1,`, 256) + `1]`, `null:-32001`},
			{strings.Repeat(`[`, 100_000), `null:-32700`},
		} {
			if got := p.exchange(t, c[0]); got != c[1] {
				t.Errorf("%.100s: got %s, want %s", c[0], got, c[1])
			}
		}
		p.refused("step", args{"steps": "3"}, link.InvalidParams, "params/steps cannot be a string")
		p.refused("act", args{"intents": []args{{"goo": 1}}}, link.InvalidParams, "params/intents/0/goo: unknown field")
		p.refused("act", args{"intents": []args{{"raw": args{"posture": "flying"}}}}, link.InvalidParams, "flying")
		p.refused("lod", nil, link.MethodNotFound, `did you mean "load"`)
	}
}

func TestWrongParamsNeverBreakTheServer(t *testing.T) {
	s := serveFolder(t, link.Options{})
	p := s.overTCP()
	run := p.load(strings.Replace(meeting, "40s", "3s", 1))
	ask[link.Percepts](p, "take", args{"run": run, "people": []string{"alpha/2"}})
	p.do("step", args{"run": run, "steps": 2})
	values := rapid.SampledFrom([]any{
		nil, 0, 1, -1, 2147483647, -2147483648, 1e300, "", "alpha", "alpha/2", "alpha/0", "civilian/1", "{move: east}", "{", []any{}, []any{nil}, []any{"alpha"},
		args{}, args{"west": 1e300, "east": -1e300}, []any{args{"who": "alpha/2", "go": args{"x": 1e300}}}, []any{args{"who": "alpha/2", "raw": args{}}},
	})
	fields := map[string][]string{
		"view": {"step", "bounds", "layers", "as"}, "interior": {"building"}, "locate": {"x", "y"}, "explain": {"who", "step", "why_not"},
		"order": {"unit", "mission"}, "inject": {"event"}, "act": {"intents"}, "query": {"what"}, "subscribe": {"topics", "every"}, "take": {"people"},
	}
	names := []string{"view", "interior", "locate", "explain", "order", "inject", "act", "query", "subscribe", "take"}
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			method, params := rapid.SampledFrom(names).Draw(t, "method"), args{"run": run}
			for _, field := range fields[method] {
				if rapid.Bool().Draw(t, "given") {
					params[field] = values.Draw(t, field)
				}
			}
			if err := p.Call(method, params, nil); err != nil {
				if refusal, ok := err.(*link.Error); !ok || refusal.Code == link.InternalError { //nolint:errorlint // Call does not wrap
					t.Fatalf("%s %v: %v", method, params, err)
				}
			}
		}
	})
	if info := p.do("step", args{"run": run, "steps": 100}); !info.Done || info.Error != "" {
		t.Errorf("the run did not reach its end: %+v", info)
	}
}

func TestLinesAsTerminalsSendThem(t *testing.T) {
	p := serveFolder(t, link.Options{}).overTCP()
	if got := p.exchange(t, "\xef\xbb\xbf"+`{"jsonrpc":"2.0","id":1,"method":"hello"}`+"\r\n\r\n  "); got != "1:ok" {
		t.Error(got)
	}
}

func TestOversizedMessageEndsOnlyItsOwnConnection(t *testing.T) {
	s := serveFolder(t, link.Options{})
	other := s.overTCP()
	for _, p := range []*testPeer{s.overTCP(), s.overSocket()} {
		go func() { _ = p.Send(bytes.Repeat([]byte("x"), link.MaxMessageBytes+10)) }() // it may be cut off
		answer, err := p.Receive()
		if must(t, err); gist(t, answer) != "null:-32001" {
			t.Errorf("got %s", answer)
		}
		if _, err := p.Receive(); err == nil {
			t.Error("the connection goes on")
		}
		ask[link.Hello](other, "hello", nil)
	}
}

func TestFloodIsRefusedAndCounted(t *testing.T) {
	s := serveFolder(t, link.Options{})
	flooder, other := s.overTCP(), s.overTCP()
	run := flooder.do("load", args{"text": strings.Replace(quiet, "2h", "240h", 1), "record": false}).Run
	const sent = 400
	busy := fmt.Sprintf(`{"jsonrpc":"2.0","method":"step","params":{"run":%q,"steps":2000000000}}`, run)
	must(t, flooder.Send([]byte(busy)))
	soon(t, "the long request to begin", func() bool { return other.do("pause", args{"run": run}).Step > 0 })
	must(t, flooder.Send([]byte(strings.Repeat(`{"jsonrpc":"2.0","id":1,"method":"hello"}`+"\n", sent))))
	counts := map[string]int{}
	for i := range sent {
		if i == sent-256 {
			other.do("close", args{"run": run})
		}
		answer, err := flooder.Receive()
		must(t, err)
		counts[gist(t, answer)]++
	}
	if hello := ask[link.Hello](flooder, "hello", nil); counts["1:ok"] != 256 || counts["1:-32001"] != sent-256 || hello.Refused != sent-256 {
		t.Errorf("answers %v, and %d counted", counts, hello.Refused)
	}
}

func TestConnectionsAreLimited(t *testing.T) {
	s := serveFolder(t, link.Options{})
	var last *testPeer
	for range link.MaxClients {
		last = s.overTCP()
		must(t, last.Call("hello", nil, nil))
	}
	if answer, _ := s.overTCP().Receive(); !bytes.Contains(answer, []byte("limit of 64 connections")) {
		t.Errorf("got %s", answer)
	}
	must(t, last.Close())
	soon(t, "a free place", func() bool { return s.overTCP().Call("hello", nil, nil) == nil })
}

func TestTCPNeedsTheToken(t *testing.T) {
	p := serveFolder(t, link.Options{Token: "sesame"}).overTCP()
	p.refused("list", nil, link.Unauthorised, "hello")
	p.refused("hello", args{"token": "barley"}, link.Unauthorised, "not this server's")
	p.refused("list", nil, link.Unauthorised, "hello")
	if hello := ask[link.Hello](p, "hello", args{"token": "sesame"}); hello.Version != link.Version {
		t.Errorf("got %+v", hello)
	}
	ask[link.Listing](p, "list", nil)
}

func TestTCPRefusesHTTP(t *testing.T) {
	s := serveFolder(t, link.Options{})
	body := "\n" + `{"jsonrpc":"2.0","id":1,"method":"load","params":{"example":"house"}}` + "\n"
	if response, err := http.Post("http://"+s.tcp, "text/plain", strings.NewReader(body)); err == nil {
		t.Error("got an HTTP response: ", response.Status)
	}
	p := s.overTCP()
	must(t, p.Send([]byte("POST / HTTP/1.1\r\nHost: localhost\r\n\r"+body)))
	if answer, _ := p.Receive(); !bytes.Contains(answer, []byte("not HTTP")) {
		t.Errorf("got %s", answer)
	}
	if answer, err := p.Receive(); err == nil || len(s.hub.Runs()) > 0 {
		t.Errorf("the body was carried out: %s", answer)
	}
}
