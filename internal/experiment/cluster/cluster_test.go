package cluster

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"picket/internal/experiment"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t *testing.T, l Listener, dir string) *Server {
	t.Helper()
	s, err := l.Listen(dir)
	must(t, err)
	return s
}

func begin(t *testing.T, file string) (*experiment.Stage, *experiment.Session) {
	t.Helper()
	stage, err := experiment.Prepare(file)
	must(t, err)
	session, err := stage.Begin(t.TempDir(), experiment.Shard{})
	must(t, err)
	t.Cleanup(func() { must(t, session.Close()) })
	return stage, session
}

func rowsOf(t *testing.T, s *experiment.Study) (lines []byte) {
	for row, err := range s.Rows() {
		must(t, err)
		lines = row.AppendLine(lines)
	}
	return lines
}

// The server stands for a cluster of the user's own, which forgets first its messages and then its streams.
func TestWhatJetStreamLosesIsQueuedAgain(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "s.yaml"), []byte("map: {draw: {}}\nduration: 2s\nunits: {a: {at: {x: 0, y: 0}, mission: {move: {x: 9, y: 0}}}}\n"), 0o644))
	file := filepath.Join(dir, "study.yaml")
	must(t, os.WriteFile(file, []byte("scenario: s.yaml\nset: {event_list: e.csv}\nreplications: 30\n"), 0o644))
	// Blank rows make the inputs larger than the largest message.
	must(t, os.WriteFile(filepath.Join(dir, "e.csv"), []byte("at,order,mission,notes\n1s,a,\"{move: {x: 0, y: 9}}\",\n"+strings.Repeat(strings.Repeat(" ", 200)+"\n", 6000)), 0o644))
	alone, session := begin(t, file)
	must(t, alone.RunAll(t.Context(), session, 1))

	server := listen(t, Listener{Address: "0"}, dir)
	defer func() { must(t, server.Close()) }()
	js, err := jetstream.New(server.Conn)
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	stage, session := begin(t, file)
	names := channelOf(stage.Study, experiment.Shard{})
	requeued, ready := make(chan bool, 100), make(chan string, 1)
	var all sync.WaitGroup
	all.Go(func() {
		log := func(format string, _ ...any) {
			if strings.Contains(format, "queued again") {
				requeued <- true
			}
		}
		if err := (Coordinator{Patience: 400 * time.Millisecond, Log: log, OnReady: func(study string) { ready <- study }}).Run(ctx, server.Conn, stage, session); err != nil {
			t.Error(err)
		}
	})
	worker := Worker{Name: "stranger", Build: experiment.Build{ID: "another", Platform: "plan9/arm"}, Cores: 2, Study: <-ready, Wait: time.Minute, Log: t.Logf}
	for _, lose := range []func(jetstream.Stream) error{
		func(jobs jetstream.Stream) error { return jobs.Purge(ctx) },
		func(jetstream.Stream) error { return js.DeleteStream(ctx, string(names.jobs())) },
	} {
		jobs, err := js.Stream(ctx, string(names.jobs()))
		for ; err == nil && jobs.CachedInfo().State.Msgs < 2; time.Sleep(time.Millisecond) {
			jobs, err = js.Stream(ctx, string(names.jobs()))
		}
		must(t, err)
		must(t, lose(jobs))
		select {
		case <-requeued:
		case <-ctx.Done():
			t.Fatal("the lost runs were not queued again")
		}
	}
	conn, err := server.Access.Connect(ctx, 0, nil)
	must(t, err)
	defer conn.Close()
	if err := worker.Run(ctx, conn); err == nil || !strings.Contains(err.Error(), `"stranger" is refused: its build is another on plan9/arm`) {
		t.Error(err)
	}
	worker.Build = experiment.Build{ID: stage.Study.Build.ID, Platform: "plan9/arm"}
	must(t, worker.Run(ctx, conn))
	all.Wait()
	if got, want := rowsOf(t, stage.Study), rowsOf(t, alone.Study); string(got) != string(want) {
		t.Errorf("through NATS:\n%s\nalone:\n%s", got, want)
	}
	for name := range js.StreamNames(ctx).Name() {
		t.Errorf("the stream %s is left on the cluster", name)
	}
}

func TestAJobThatNoWorkerFinishesIsSetAside(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "s.yaml"), []byte("map: {draw: {}}\nduration: 1s\n"), 0o644))
	file := filepath.Join(dir, "study.yaml")
	must(t, os.WriteFile(file, []byte("scenario: s.yaml\nfactors: {weather.air: [10, 20]}\nreplications: 1\n"), 0o644))
	server := listen(t, Listener{Address: "0"}, dir)
	defer func() { must(t, server.Close()) }()
	js, err := jetstream.New(server.Conn)
	must(t, err)
	stage, session := begin(t, file)
	var worker sync.WaitGroup
	defer worker.Wait()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	l, tries := labour{js, stage, welcome{Channel: channelOf(stage.Study, experiment.Shard{}), Patience: time.Minute}}, 0
	work := func(job jetstream.Msg) {
		if strings.Contains(string(job.Data()), `"Point":1`) && tries < mostTries {
			tries++
			_ = job.Nak()
		} else {
			l.do(ctx, job)
		}
	}
	start := func(string) { worker.Go(func() { l.Channel.jobs().pull(ctx, js, 1, work) }) }
	err = Coordinator{Patience: time.Minute, Log: t.Logf, OnReady: start}.Run(ctx, server.Conn, stage, session)
	if !strings.Contains(fmt.Sprint(err), "the points [1] unfinished") || session.Status() != (experiment.Status{Done: 1, Total: 2}) {
		t.Errorf("it came to %+v: %v", session.Status(), err)
	}
}

func TestOnlyTheTokenAndThePinLetAWorkerIn(t *testing.T) {
	dir := t.TempDir()
	plain, secure := listen(t, Listener{Address: "127.0.0.1:0"}, t.TempDir()), listen(t, Listener{Address: "127.0.0.1:0", TLS: true}, dir)
	good := secure.Access
	for want, access := range map[string]Access{
		"":                     good,
		"refused the token":    {URL: good.URL, Pin: good.Pin, Token: "guess"},
		"or PICKET_TOKEN":      {URL: plain.Access.URL},
		"does not match --pin": {URL: good.URL, Pin: strings.Repeat("0", 64), Token: good.Token},
		"cannot trust":         {URL: good.URL, Token: good.Token},
		"does not offer TLS":   {URL: plain.Access.URL, Pin: good.Pin, Token: plain.Access.Token},
	} {
		conn, err := access.Connect(t.Context(), 0, nil)
		if conn.Close(); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, port, _ := net.SplitHostPort(strings.TrimPrefix(good.URL, "tls://"))
	if _, err := (Listener{Address: port}).Listen(t.TempDir()); err == nil || !strings.Contains(err.Error(), "cannot listen on") {
		t.Errorf("a port that is taken gives %v", err)
	}
	must(t, plain.Close())
	must(t, secure.Close())
	again := listen(t, Listener{Address: "127.0.0.1:0", TLS: true}, dir)
	if again.Access.Token != good.Token || again.Access.Pin != good.Pin {
		t.Error("the join command changed with a restart")
	}
	must(t, again.Close())
}

// Nothing is listened on or dialled here: only the options are looked at.
func TestTLSIsRequiredOffLoopback(t *testing.T) {
	for host, want := range map[string]bool{"127.0.0.1": false, "localhost": false, "[::1]": false, "0.0.0.0": true, "192.0.2.1": true, "node.example": true} {
		options, _, err := Listener{Address: host + ":4222"}.options(t.TempDir())
		must(t, err)
		given, err := Access{URL: "nats://localhost:1,nats://" + host + ":4222"}.options()
		must(t, err)
		var client nats.Options
		for _, option := range given {
			must(t, option(&client))
		}
		if (options.TLSConfig != nil) != want || client.Secure != want || options.Authorization == "" {
			t.Errorf("on %s the server has TLS %v, and the client %v", host, options.TLSConfig != nil, client.Secure)
		}
	}
}
