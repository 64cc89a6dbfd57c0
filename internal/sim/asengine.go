package sim

import (
	"slices"

	"picket/engine"
	"picket/mind"
	"picket/trace"
)

// AsEngine makes the built-in world the outside engine of minds that are elsewhere, to check and to time the link
// against a world that is known. Its own minds never think, so the scenario's missions and events are not its concern.
type AsEngine struct {
	*World
	// Whole has it do every duty and report all that the built-in senses give. Otherwise it reports bodies, sight and shots.
	Whole bool
	// Think sends a batch and returns the reply.
	Think func(*engine.Batch) (*engine.Reply, error)

	sees   [][]mind.ID
	shots  []engine.Shot
	blasts []engine.Blast
}

// Duties returns those to start the minds with.
func (e *AsEngine) Duties() engine.Duties {
	return engine.Duties{Fire: true, Hearing: e.Whole, Messages: e.Whole}
}

// Step is World.Step with the thinking done elsewhere.
func (e *AsEngine) Step() (*engine.Reply, error) {
	w := e.World
	if e.sees == nil {
		e.sees = make([][]mind.ID, len(w.Minds))
	}
	w.Now++
	w.clearFrame()
	w.followSun()
	batch := engine.Batch{Shots: e.shots, Blasts: e.blasts}
	for id := range w.soldiers() {
		batch.Percepts = append(batch.Percepts, e.percept(id))
	}
	reply, err := e.Think(&batch)
	if err != nil {
		return nil, err
	}
	for i := range reply.Intents {
		e.obey(&reply.Intents[i])
	}
	if w.act(); w.Now%bodiesEvery == 0 {
		w.exert()
	}
	e.gatherFire()
	return reply, nil
}

func (e *AsEngine) percept(id mind.ID) engine.Percept {
	k, body, senses := e.workers.all[0], &e.Bodies[id], &e.Senses[id]
	told := engine.Percept{Who: &id, At: &engine.Place{Vec: body.At.Vec}, Facing: &body.Facing, Posture: &body.Posture, Health: &body.Health}
	if body.At.Floor != 0 || e.Whole {
		told.At.Floor = &body.At.Floor
	}
	if body.Stoppage != mind.NoStoppage {
		told.Stoppage = &body.Stoppage
	}
	if !body.thinks() {
		return told
	}
	due, p := k.sense(id), &k.desk.Percept
	if !e.Whole {
		if p.Reviewed {
			e.sees[id] = []mind.ID{}
		}
		for _, seen := range p.Seen {
			if !slices.Contains(e.sees[id], seen.Who) {
				e.sees[id] = append(e.sees[id], seen.Who)
			}
		}
		told.Sees = e.sees[id]
	} else if told.Hindered = new(p.Hindered); due {
		told.Alert, told.Listening, told.Seen, told.Sounds = true, new(p.Listening), slices.Clone(p.Seen), slices.Clone(p.Sounds)
		for _, message := range p.Heard {
			told.Heard = append(told.Heard, int64(message.Report.Checked))
		}
	}
	if due {
		senses.used(e.Now)
	}
	return told
}

func (e *AsEngine) obey(intent *engine.Intent) {
	will := &e.Wills[intent.Who]
	will.Action, will.Face, will.Posture, will.Monitors = intent.Action, intent.Face, intent.Posture, intent.Monitors
	if intent.Speech == mind.Begin {
		// Its ID travels with it, in a field that only minds read.
		intent.Message.Report.Checked = mind.Tick(intent.MessageID)
		e.Minds[intent.Who].Intent.Message = intent.Message
	}
	if intent.Deed.Kind >= mind.OpenDoor && intent.Deed.Kind <= mind.Pass {
		e.admit(intent.Deed.Building)
	}
}

// gatherFire makes one shot of each burst's rounds, which ends where it was aimed.
func (e *AsEngine) gatherFire() {
	e.shots, e.blasts = nil, nil
	for _, event := range e.frame.Events {
		last := len(e.shots) - 1
		switch aim := &e.Wills[event.Who].Aim; {
		case event.Kind == trace.Impact || event.Kind == trace.Blast:
			blast := engine.Blast{Who: event.Who, Mortar: event.Kind == trace.Impact}
			blast.At.Vec, blast.At.Floor = event.To, event.ToFloor
			e.blasts = append(e.blasts, blast)
		case event.Kind != trace.Shot:
		case last >= 0 && e.shots[last].Who == event.Who:
			e.shots[last].Rounds++
		default:
			shot := engine.Shot{Who: event.Who, Height: aim.Height, Rounds: 1}
			if shot.At.Vec, shot.At.Floor = aim.At, aim.Floor; event.Other != mind.Nobody {
				shot.Target = new(event.Other)
			}
			e.shots = append(e.shots, shot)
		}
	}
}
