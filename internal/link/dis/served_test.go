package dis

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"picket/geo"
	"picket/internal/link"
	"picket/internal/link/dis/pdu"
)

func TestAServedRunObeysTheExerciseAndCanBeReviewed(t *testing.T) {
	t.Parallel()
	ear, options := loopback(t), Defaults()
	options.Send, options.Listen = ear.LocalAddr().String(), "127.0.0.1:0"
	g, err := Open(options)
	must(t, err)
	folder, err := link.OpenFolder(t.TempDir())
	must(t, err)
	hub := link.NewHub(folder, link.Options{Gateway: g.Served()})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	go hub.ServeTCP(listener)
	t.Cleanup(func() { _, _, _ = listener.Close(), hub.Close(), g.Close() })
	run, err := hub.Load(link.LoadParams{Text: squad})
	must(t, err)
	must(t, run.OpenGateway())

	conn, err := net.Dial("tcp", listener.Addr().String())
	must(t, err)
	answers := bufio.NewReader(conn)
	call := func(method, params string) string {
		t.Helper()
		fmt.Fprintf(conn, `{"jsonrpc":"2.0","id":1,"method":%q,"params":{"run":%q%s}}`+"\n", method, run.ID, params)
		line, err := answers.ReadBytes('\n')
		must(t, err)
		var answer struct{ Result, Error json.RawMessage }
		if must(t, json.Unmarshal(line, &answer)); answer.Error != nil {
			t.Fatalf("%s: %s", method, answer.Error)
		}
		return string(answer.Result)
	}
	send := func(body pdu.Body) {
		_, err := ear.WriteTo(packet(body, 0), g.listener.LocalAddr())
		must(t, err)
	}
	await := func(what string, holds func(link.RunInfo) bool) {
		t.Helper()
		for deadline := time.Now().Add(30 * time.Second); !holds(run.Info()); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the run never", what)
			}
		}
	}

	send((&exercise{Gateway: g}).rifleman(1, geo.Vec{Y: 20}, geo.Vec{}))
	send(&pdu.Start{})
	await("started", func(info link.RunInfo) bool { return info.Step > 1 })
	send(&pdu.Stop{Reason: pdu.Recess})
	await("stopped", func(info link.RunInfo) bool { return !info.Playing })
	call("step", `,"steps":100`)
	for _, c := range [][2]string{
		{"view", ""}, {"view", `,"step":50`}, {"timeline", ""}, {"events", ""}, {"head", `,"who":"alpha/2"`}, {"head", `,"who":"dis/1.2.1"`},
	} {
		if answer := call(c[0], c[1]); !strings.Contains(answer, "dis/1.2.1") {
			t.Errorf("%s%s does not name him: %.300s", c[0], c[1], answer)
		}
	}
	if answer := call("view", `,"as":["alpha"]`); strings.Contains(answer, "strangers") || !strings.Contains(answer, `"relation":"enemy"`) {
		t.Errorf("a trainee must see him only as a contact: %.2000s", answer)
	}
	call("debrief", "")
	call("branch", `,"step":50`)
}
