package main

import (
	"fmt"

	"picket"
	"picket/internal/link"
	"picket/internal/link/remote"
	"picket/internal/scenes"
	"picket/mind"
	"picket/trace"
)

// mindsRows times a server that supplies 1,008 minds to an engine in this process, which sends every body's
// place, facing, posture, health and view in every batch. Nobody can be hurt, so that all think to the end.
func mindsRows() {
	const ground, seconds, target = "map: {generate: town, buildings: 3000, seed: 1}\nduration: 10m\ncasualties: false\n", 60, 0.25
	empty, err := picket.Parse("minds", []byte(ground))
	check(err)
	text := ground + scenes.On(picket.Internals{}.Setup(empty).Map, 1).Firefights(72)
	server, err := remote.Serve(newFolder())
	check(err)
	defer server.Stop()
	for _, recorded := range []bool{false, true} {
		m, err := serveMinds(server, link.LoadParams{Text: text, Seed: new(uint64(1)), Record: &recorded}, seconds)
		if err != nil {
			server.Stop()
		}
		check(err)
		row(map[bool]string{false: "1,008 minds served at 10 Hz", true: "The same, recorded"}[recorded], "none",
			fmt.Sprintf("%.3f of a core; %.0f %% in contact; %.0f kB in and %.0f kB out a batch", m.cores, 100*m.inContact, m.in/1e3, m.out/1e3),
			target/m.cores, "0.25 of a core", m.cores <= target && m.inContact >= 0.5)
	}
}

type mindsServed struct{ cores, inContact, in, out float64 }

func serveMinds(server *remote.Server, load link.LoadParams, seconds float64) (m mindsServed, err error) {
	conn, err := server.Dial()
	if err != nil {
		return m, err
	}
	defer func() { _ = conn.Close() }()
	world, run, err := conn.Engine(load, false)
	if err != nil {
		return m, err
	}
	// Someone who has fired, or heard an enemy, in the last ten seconds counts as in contact.
	steps, sent, received := seconds*trace.StepsPerSecond, conn.Sent, conn.Received
	for range int(steps) {
		if _, err := world.Step(); err != nil {
			return m, err
		}
		for i := range world.Bodies {
			if alarmed := world.Senses[i].Alarmed; world.Now-world.Bodies[i].Fired < 10*mind.Second || alarmed > 0 && world.Now-alarmed < 10*mind.Second {
				m.inContact += 1 / (steps * float64(len(world.Bodies)))
			}
		}
	}
	m.in, m.out = float64(conn.Sent-sent)/steps, float64(conn.Received-received)/steps
	var answer link.Answer
	if err := conn.Call("query", link.QueryParams{Run: run, What: []string{"summary"}}, &answer); err != nil {
		return m, err
	}
	m.cores = answer.Summary.CPUSeconds / seconds
	return m, conn.Call("close", link.RunParams{Run: run}, nil)
}
