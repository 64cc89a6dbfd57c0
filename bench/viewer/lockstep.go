package viewer

import (
	"errors"
	"time"

	"picket"
	"picket/geo"
	"picket/internal/cputime"
	"picket/internal/link"
	"picket/mind"
)

const walk = `
map: {draw: {size: [400, 400]}}
duration: 24h
units:
  solo: {side: blue, type: person, at: [0, 0]}
  watch: {side: blue, type: team, at: [20, 20]}
`

// farEnough is how many metres east the soldier must get.
const farEnough = 30

var errDisobeyed = errors.New("the soldier did not do as he was told")

// Lockstep returns the steps a second, by the wall clock, of a client who walks one soldier to and fro past a team.
// Each step is a round trip that sends an intent and reads his position from his percept. cpu is the seconds that each costs both ends together.
func (s *Server) Lockstep(overTCP bool, steps int) (rate, cpu float64, err error) {
	client := s.socket
	if overTCP {
		client = s.line
	}
	var run link.RunInfo
	if err := client.Call("load", params{"text": walk, "record": false}, &run); err != nil {
		return 0, 0, err
	}
	err = client.Call("take", params{"run": run.Run, "people": []string{"solo/1"}}, nil)
	var got struct {
		Step     int `json:"step"`
		Percepts []struct {
			Percept struct {
				At geo.Vec `json:"at"`
			} `json:"percept"`
		} `json:"percepts"`
	}
	farthest, began, cpuBefore := 0.0, time.Now(), cputime.Seconds()
	for step := 0; step < steps && err == nil; step++ {
		intent := picket.Intent{Who: "solo/1", Direction: mind.Direction{Go: &geo.Vec{X: float64(40 - 80*(step/600%2))}}}
		if err = client.Call("lockstep", link.ActParams{Run: run.Run, Intents: []picket.Intent{intent}}, &got); err == nil {
			farthest = max(farthest, got.Percepts[0].Percept.At.X)
		}
	}
	if err == nil && (got.Step != steps || farthest < farEnough) {
		err = errDisobeyed
	}
	return float64(steps) / time.Since(began).Seconds(), (cputime.Seconds() - cpuBefore) / float64(steps), err
}
