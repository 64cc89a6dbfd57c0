package main

import (
	"context"
	"fmt"
	"net"
	"path/filepath"
	"time"

	"picket"
	"picket/internal/cputime"
	"picket/internal/link/dis"
	"picket/internal/link/dis/pdu"
	"picket/internal/scenes"
	"picket/internal/setup"
)

const disSeconds, disEntities = 30, 10_000

// disRows publishes over loopback in real time. The processor time includes the simulation and the listener.
func disRows(data string) {
	path := filepath.Join(data, "maps", "city-vancouver.osm.pbf")
	ground, err := setup.LoadMap(path, nil)
	check(err)
	for _, c := range []struct{ who, text string }{
		{"in 715 fights", scenes.On(ground, 1).Firefights(715)},
		{"all on the march", scenes.On(ground, 1).Moves(1700, 300)},
	} {
		s, err := picket.Parse("dis.yaml", fmt.Appendf(nil, "map: %q\nduration: %ds\n%s", path, disSeconds, c.text))
		check(err)
		run, err := picket.New(s, 1, picket.Options{})
		check(err)
		began, start := time.Now(), cputime.Seconds()
		report, pdus, entities := publish(run)
		wall, cpu := time.Since(began).Seconds(), cputime.Seconds()-start
		ours := fmt.Sprintf("%d s took %.1f s and %.0f %% of one core; %d steps late; %d PDUs/s, %.1f %% heard, from %d entities",
			disSeconds, wall, 100*cpu/disSeconds, report.LateSteps, report.Sent/disSeconds, 100*float64(pdus)/float64(report.Sent), entities)
		row(fmt.Sprintf("DIS over loopback, %d soldiers %s", len(run.Roster()), c.who), "Real time on one core", ours, disSeconds/cpu, "Real time",
			cpu < disSeconds && wall < 1.02*disSeconds && entities >= disEntities && pdus >= report.Sent*99/100)
	}
}

// publish returns the gateway's report, and how many PDUs and entities a listener decoded.
func publish(run *picket.Simulation) (_ dis.Report, pdus, entities int) {
	ear, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(err)
	check(ear.SetReadBuffer(8 << 20))
	heard, done := map[pdu.ID]bool{}, make(chan bool)
	go func() {
		defer close(done)
		for buffer := make([]byte, pdu.MaxSize); ; {
			n, err := ear.Read(buffer)
			if err != nil {
				return
			}
			for p, err := range pdu.Read(buffer[:n]) {
				check(err)
				if state, ok := p.Body.(*pdu.EntityState); ok {
					heard[state.ID] = true
				}
				pdus++
			}
		}
	}()
	options := dis.Defaults()
	options.Send = ear.LocalAddr().String()
	gateway, err := dis.Open(options)
	check(err)
	check(gateway.Attach(run))
	check(gateway.Run(context.Background()))
	check(gateway.Close())
	check(ear.SetReadDeadline(time.Now().Add(100 * time.Millisecond)))
	<-done
	check(ear.Close())
	return gateway.Report(), pdus, len(heard)
}
