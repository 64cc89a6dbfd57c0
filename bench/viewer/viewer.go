// Package viewer times the control API through real sockets on loopback: what a browser asks of it, and lock steps.
package viewer

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"picket/bench/seek"
	"picket/internal/link"
	"picket/internal/link/linktest"
	"picket/internal/server"
)

type params = map[string]any

// Server is one with a client of each kind.
type Server struct {
	hub          *link.Hub
	stop         context.CancelFunc
	socket, line *linktest.Peer
	// address is that of the TCP port.
	address string
}

// Serve serves a folder. Close it.
func Serve(dir string) (*Server, error) {
	folder, err := link.OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	web, errWeb := server.Listen("0", false)
	lines, errLines := server.Listen("0", false)
	if err := errors.Join(errWeb, errLines); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{hub: link.NewHub(folder, link.Options{}), stop: stop, address: server.Address(lines)}
	context.AfterFunc(ctx, func() { _ = lines.Close() })
	go func() { _ = server.Serve(ctx, web, s.hub) }() // the clients fail if it does
	go s.hub.ServeTCP(lines)
	s.socket, errWeb = linktest.DialWebSocket(server.URL("ws", web, "/link", ""))
	s.line, errLines = linktest.DialTCP(s.address)
	return s, errors.Join(errWeb, errLines)
}

// Close stops it.
func (s *Server) Close() error {
	s.stop()
	return s.hub.Close()
}

func timed(work func() error) (time.Duration, error) {
	began := time.Now()
	err := work()
	return time.Since(began), err
}

// firstPicture asks for all that the browser needs to draw one.
func (s *Server) firstPicture(run string) (time.Duration, error) {
	return timed(func() error {
		return errors.Join(s.socket.Call("map", params{"run": run}, new(link.Map)),
			s.socket.Call("query", params{"run": run, "what": []string{"roster", "places"}}, new(link.Answer)),
			s.socket.Call("view", params{"run": run}, new(link.View)))
	})
}

// Live is the cost of watching a run. Times are by the wall clock.
type Live struct {
	Load, FirstPicture time.Duration
	FirstBytes         int
	// BytesPerSecond and ViewsPerSecond are while it plays in real time.
	BytesPerSecond, ViewsPerSecond float64
	// Slowdown is the share by which the same steps take longer, as fast as possible, with a viewer than without.
	Slowdown float64
}

// Watch measures the scenario of package seek in its morning rush, with a viewer who asks for the whole map as fast as he can.
func (s *Server) Watch(mapFile string) (l Live, err error) {
	text, err := seek.Scenario(mapFile)
	if err != nil {
		return l, err
	}
	if err := os.WriteFile(filepath.Join(s.hub.Folder.Root, "city.yaml"), []byte(text), 0o600); err != nil {
		return l, err
	}
	s.hub.Trust("city.yaml")
	var run link.RunInfo
	load := params{"file": "city.yaml", "sets": []string{"start=2027-06-14 07:45", "duration=5m", "events=[]"}}
	if l.Load, err = timed(func() error { return s.socket.Call("load", load, &run) }); err != nil {
		return l, err
	}
	before := s.socket.Received
	if l.FirstPicture, err = s.firstPicture(run.Run); err != nil {
		return l, err
	}
	l.FirstBytes, before = s.socket.Received-before, s.socket.Received
	views, took, err := s.play(run.Run, 1, 50, true)
	l.BytesPerSecond, l.ViewsPerSecond = float64(s.socket.Received-before)/took.Seconds(), float64(views)/took.Seconds()
	// The least of three each way, since anything else on the computer can only add.
	least := map[bool]time.Duration{}
	for i := 0; i < 6 && err == nil; i++ {
		watched := i%2 == 1
		if err = s.socket.Call("reset", params{"run": run.Run}, nil); err == nil {
			_, took, err = s.play(run.Run, 0, run.Steps, watched)
		}
		if i < 2 || took < least[watched] {
			least[watched] = took
		}
	}
	l.Slowdown = least[true].Seconds()/least[false].Seconds() - 1
	return l, errors.Join(err, s.socket.Call("close", params{"run": run.Run}, nil))
}

func (s *Server) play(id string, speed float64, until int32, watched bool) (views int, took time.Duration, err error) {
	run, err := s.hub.Run(id)
	if err != nil {
		return 0, 0, err
	}
	reached, began := make(chan time.Duration, 1), time.Now()
	if err := run.Play(speed); err != nil {
		return 0, 0, err
	}
	go func() {
		for info := run.Info(); info.Step < until && info.Playing; info = run.Info() {
			time.Sleep(10 * time.Millisecond)
		}
		reached <- time.Since(began)
	}()
	for ; watched && len(reached) == 0 && err == nil; views++ {
		err = s.socket.Call("view", params{"run": id}, nil)
	}
	return views, <-reached, err
}

// Replay is the cost of reviewing a recording.
type Replay struct{ Load, FirstPicture, MeanSeek, WorstSeek time.Duration }

// Seek opens a recording in the served folder, and views so many steps of it in random order.
func (s *Server) Seek(name string, seeks int) (r Replay, err error) {
	s.hub.Trust(name)
	var run link.RunInfo
	if r.Load, err = timed(func() error { return s.socket.Call("load", params{"recording": name}, &run) }); err != nil {
		return r, err
	}
	r.FirstPicture, err = s.firstPicture(run.Run)
	for _, step := range seek.Steps(run.Step, seeks) {
		took, failed := timed(func() error { return s.socket.Call("view", params{"run": run.Run, "step": step}, new(link.View)) })
		r.MeanSeek, r.WorstSeek, err = r.MeanSeek+took/time.Duration(seeks), max(r.WorstSeek, took), errors.Join(err, failed)
	}
	return r, err
}
