package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"picket/internal/link"
	"picket/internal/link/linktest"
	"picket/internal/record"
)

const quiet = "map: {draw: {size: [200, 200]}}\nunits: {solo: {side: blue, type: person, at: [0, 0]}}\n"

type site struct {
	t   *testing.T
	hub *link.Hub
	*httptest.Server
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, dir, token string) *site {
	t.Helper()
	must(t, os.MkdirAll(dir, 0o777))
	folder, err := link.OpenFolder(dir)
	must(t, err)
	hub := link.NewHub(folder, link.Options{Token: token})
	web := httptest.NewServer(New(hub))
	t.Cleanup(func() {
		must(t, hub.Close())
		web.Close()
	})
	return &site{t, hub, web}
}

// request takes headers as names and values in turn.
func (s *site) request(method, route, body string, headers ...string) (*http.Response, string) {
	s.t.Helper()
	request, err := http.NewRequest(method, s.URL+route, strings.NewReader(body))
	must(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := s.Client().Do(request)
	must(s.t, err)
	text, err := io.ReadAll(response.Body)
	must(s.t, errors.Join(err, response.Body.Close()))
	return response, string(text)
}

func (s *site) expect(status int, method, route, body string, headers ...string) string {
	s.t.Helper()
	response, text := s.request(method, route, body, headers...)
	if response.StatusCode != status {
		s.t.Errorf("%s %s %v: got %s, %.200q; want %d", method, route, headers, response.Status, text, status)
	}
	return text
}

func TestPageHasAStrictPolicy(t *testing.T) {
	response, page := serve(t, t.TempDir(), "").request("GET", "/", "")
	policy := response.Header.Get("Content-Security-Policy")
	if !strings.Contains(page, "<title>") || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || strings.Contains(policy, "*") {
		t.Errorf("%s\n%s", policy, page)
	}
}

func TestHostAndOrigin(t *testing.T) {
	s := serve(t, t.TempDir(), "")
	for host, status := range map[string]int{
		"localhost:9": 200, "LOCALHOST": 200, "[::1]:9": 200, "127.0.0.1": 200, "other.example": 403, "localhost.other.example": 403, "127.0.0.1.other.example:9": 403,
	} {
		s.expect(status, "GET", "/", "", "Host", host)
	}
	upgrade := []string{"Connection", "Upgrade", "Upgrade", "websocket", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="}
	for _, origin := range []string{"http://other.example", "null", "http://127.0.0.1:1", s.URL + ".other.example"} {
		s.expect(403, "GET", "/link", "", append(upgrade, "Origin", origin)...)
		s.expect(403, "POST", "/upload?name=a.yaml", quiet, "Origin", origin)
	}
	s.expect(200, "POST", "/upload?name=a.yaml", quiet, "Origin", s.URL)
	s.expect(403, "GET", "/download?path=a.yaml", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate")
	s.expect(403, "GET", "/", "", "Sec-Fetch-Site", "same-site", "Sec-Fetch-Mode", "no-cors")
	s.expect(200, "GET", "/", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate")
}

func TestToken(t *testing.T) {
	const token = "open; sesame"
	s, query := serve(t, t.TempDir(), token), "?token="+url.QueryEscape(token)
	for _, route := range []string{"/", "/link", "/download?path=a.yaml", "/?token=barley", "/?token="} {
		s.expect(401, "GET", route, "")
	}
	s.expect(401, "POST", "/upload?name=a.yaml", quiet, "Authorization", "Bearer barley")
	s.expect(200, "GET", "/", "", "Authorization", "Bearer "+token, "Host", "classroom.example")
	peer, err := linktest.DialWebSocket(s.URL + "/link" + query)
	must(t, err)
	must(t, errors.Join(peer.Call("list", nil, nil), peer.Close()))

	s.Client().Jar, _ = cookiejar.New(nil) // it never fails
	if response, _ := s.request("GET", "/"+query, ""); response.StatusCode != 200 || response.Request.URL.RawQuery != "" {
		t.Errorf("%s at %s", response.Status, response.Request.URL)
	}
	s.expect(200, "POST", "/upload?name=a.yaml", quiet)
	s.expect(403, "POST", "/upload?name=a.yaml", quiet, "Origin", "http://127.0.0.1:1")
}

func TestOnlyLoopbackIsOpenedWithoutAToken(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0"} {
		if _, err := Listen(address, false); !errors.Is(err, record.ErrBadInput) || !strings.Contains(err.Error(), "--token") {
			t.Errorf("%s: %v", address, err)
		}
	}
	for _, address := range []string{"0", ":0", "127.0.0.1:0"} {
		listener, err := Listen(address, false)
		must(t, err)
		if at := listener.Addr().(*net.TCPAddr); !at.IP.IsLoopback() || at.Port == 0 || listener.Close() != nil {
			t.Errorf("%s is at %s", address, at)
		}
	}
}

func TestUploadsNeverOverwriteOrLeaveTheFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "served")
	s := serve(t, dir, "")
	for i, want := range []string{"Städtchen.OSM.pbf", "Städtchen-2.OSM.pbf", "Städtchen-3.OSM.pbf"} {
		answer := s.expect(200, "POST", "/upload?name="+url.QueryEscape("Städtchen.OSM.pbf"), fmt.Sprint(i))
		if text, _ := os.ReadFile(filepath.Join(dir, want)); string(text) != fmt.Sprint(i) || !strings.Contains(answer, want) {
			t.Errorf("%s holds %q after %s", want, text, answer)
		}
	}
	names := []string{"../a.yaml", filepath.Join(outer, "a.yaml"), ".a.yaml", ".yaml", "absent/a.yaml", `..\a.yaml`, "a.html", "a.picket-wal", "a\x00.yaml", ""}
	if os.Symlink(outer, filepath.Join(dir, "door")) == nil && os.Symlink(filepath.Join(outer, "a.yaml"), filepath.Join(dir, "link.yaml")) == nil {
		names = append(names, "door/a.yaml", "link.yaml")
	}
	for _, name := range names {
		s.expect(400, "POST", "/upload?name="+url.QueryEscape(name), quiet)
	}
	if beside, _ := os.ReadDir(outer); len(beside) != 1 {
		t.Errorf("wrote outside: %v", beside)
	}
}

func TestUploadsThatAreTooLargeOrCutShortLeaveNothing(t *testing.T) {
	dir := t.TempDir()
	s := serve(t, dir, "")
	for header, status := range map[string]int{fmt.Sprint("Content-Length: ", maxUpload+1): 413, "Transfer-Encoding: chunked": 411, "Content-Length: 100": 400} {
		conn, err := net.Dial("tcp", s.Listener.Addr().String())
		must(t, err)
		fmt.Fprintf(conn, "POST /upload?name=a.osm HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n0\r\n\r\n", header)
		must(t, conn.(*net.TCPConn).CloseWrite())
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		must(t, errors.Join(err, conn.Close()))
		if files, _ := os.ReadDir(dir); response.StatusCode != status || len(files) > 0 {
			t.Errorf("%s: %s, leaving %v", header, response.Status, files)
		}
	}
}

func TestDownloads(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "served")
	s := serve(t, dir, "")
	for _, name := range []string{"private.picket", "served/notes.txt"} {
		must(t, os.WriteFile(filepath.Join(outer, name), []byte("private"), 0o666))
	}
	_ = os.Symlink(filepath.Join(outer, "private.picket"), filepath.Join(dir, "link.picket")) // it is refused either way
	for _, name := range []string{"../private.picket", filepath.Join(outer, "private.picket"), "link.picket", "notes.txt", "~temporary/../private.picket"} {
		s.expect(400, "GET", "/download?path="+url.QueryEscape(name), "")
	}
	for _, route := range []string{"/notes.txt", "/../private.picket", "/%2e%2e/private.picket", "/report", "/replay?point=1&replication=1"} {
		s.expect(404, "GET", route, "")
	}

	peer, err := linktest.DialWebSocket(s.URL + "/link")
	must(t, err)
	var run link.RunInfo
	must(t, peer.Call("load", map[string]any{"text": quiet}, &run))
	must(t, peer.Call("step", map[string]any{"run": run.Run, "steps": 17}, nil))
	for _, when := range []string{"live", "closed"} {
		copied := filepath.Join(outer, when+".picket")
		must(t, os.WriteFile(copied, []byte(s.expect(200, "GET", "/download?path="+run.Recording, "")), 0o666))
		recording, err := record.Open(copied)
		must(t, err)
		if must(t, recording.Close()); recording.LastStep() != 17 {
			t.Errorf("%s, it ends at step %d", when, recording.LastStep())
		}
		_ = peer.Call("close", map[string]any{"run": run.Run}, nil) // the second time it has gone
	}
}
