package sim

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	messageTime  = param.Declare("voice.message_time", 2.5, 0.1, 60, "s", "Ellis and Martin 2006, IV.D.4.c", "Time to say one message. An acknowledgement takes a third of it.")
	voiceRange   = param.Declare("voice.range", 60, 1, 1000, "m", param.Assumed, "How far a raised voice carries in the open.")
	muffling     = param.Declare("voice.through_walls", 0.65, 0, 1, "share", param.Assumed, "Share of that range left when a wall or building is in the way.")
	wallMuffling = param.Declare("voice.each_wall", 0.8, 0, 1, "share", param.Assumed, "The same for each wall or shut door of a building that someone is in. A floor counts as two.")
	drowned      = param.Declare("voice.drowned", 0.5, 0, 1, "probability", param.Assumed, "Chance that someone who is firing there misses a message.")

	forDin = mind.For("din")
)

// Speech is a message being spoken.
type Speech struct {
	// Left is the steps still to go; 0 when he is silent.
	Left mind.Tick
	// Signal is set for a message between leaders.
	Signal bool
	// Listeners are those who have been in range since it began.
	Listeners []mind.ID
}

// speak carries a message on by one step. It reaches those who stay in range
// throughout, and nobody if the speaker breaks off.
func (w *World) speak(id mind.ID, wish *mind.Speech) {
	speaker, v := &w.Bodies[id], w.rules.params
	speech := &speaker.Speech
	begins := *wish == mind.Begin
	if begins {
		speech.Left, *wish = v.Steps(messageTime), mind.GoOn
		signal := w.Minds[id].Intent.Message.Signal
		if speech.Signal = signal != nil; speech.Signal && signal.Brief || w.Minds[id].Intent.Message.Call != nil {
			speech.Left = (speech.Left + 2) / 3
		} else if speech.Signal && signal.Plan != nil {
			speech.Left += v.Steps(timePerTask) * mind.Tick(len(signal.Plan.Parts))
		}
		speech.Listeners = w.crowd.within(speaker.At.Vec, v[voiceRange], speech.Listeners[:0])
	} else if *wish == mind.Silent || speech.Left == 0 {
		speech.Left = 0
		return
	}
	// Range is checked at the start, now and then, and at the end.
	if speech.Left--; speech.Left%mind.ReviewEvery != 0 && !begins {
		return
	}
	kept := speech.Listeners[:0]
	for _, who := range speech.Listeners {
		listener := &w.Bodies[who]
		if who != id && w.listens(who, speaker, speech.Signal) && listener.At.Dist2(speaker.At.Vec) <= v[voiceRange]*v[voiceRange] {
			if kept = append(kept, who); listener.Team == speaker.Team && speech.Left > 0 && !speech.Signal {
				w.Senses[who].Listening = w.Now + mind.ReviewEvery
			}
		}
	}
	if speech.Listeners = kept; speech.Left == 0 {
		w.deliver(id, w.Minds[id].Intent.Message)
	}
}

// listens reports whether a person attends to a message: a teammate's, an enemy's voice,
// or, if he leads, a signal or a call from another team of his unit.
func (w *World) listens(who mind.ID, speaker *Body, signal bool) bool {
	listener := &w.Bodies[who]
	if listener.Unit != speaker.Unit {
		return listener.thinks() && listener.Unit >= 0 && w.relation(listener, speaker) == mind.Enemy
	}
	return listener.thinks() && (w.Wills[who].Monitors || !signal && (listener.Team == speaker.Team || w.warns(speaker)))
}

// warns reports whether a soldier is shouting something that all of his unit heed.
func (w *World) warns(speaker *Body) bool {
	call := w.Minds[speaker.ID].Intent.Message.Call
	return call != nil && call.Kind == mind.Grenade
}

// carries reports whether a voice that is within range gets past the walls. Indoors each one counts, and the din of a fight may drown it.
func (w *World) carries(speaker, listener *Body) bool {
	const mostWalls = 12
	v, distance := w.rules.params, listener.At.Dist(speaker.At.Vec)
	if speaker.At.Floor|listener.At.Floor == 0 {
		return distance <= v[voiceRange]*v[muffling] || w.terrain.Walls(speaker.At, listener.At, 1) == 0
	}
	reach := v[voiceRange]
	for range w.terrain.Walls(speaker.At, listener.At, mostWalls) {
		reach *= v[wallMuffling]
	}
	return distance <= reach && (w.Now-listener.Fired > mind.Second || !listener.Dice.Chance(v[drowned], forDin, w.Now))
}

// deliver gives a finished message to those who listened. An enemy hears only a voice.
func (w *World) deliver(id mind.ID, message mind.Message) {
	speaker := &w.Bodies[id]
	message.From, message.FromAt = id, speaker.At
	heard := speaker.Speech.Listeners[:0]
	for _, who := range speaker.Speech.Listeners {
		listener, senses := &w.Bodies[who], &w.Senses[who]
		switch {
		case !w.carries(speaker, listener):
		case listener.Unit == speaker.Unit && w.Ceded != nil && w.Ceded.Messages:
			heard = append(heard, who)
		case listener.Unit == speaker.Unit:
			senses.Heard, heard = append(senses.Heard, message), append(heard, who)
			senses.Startled = senses.Startled || (message.Order != nil || message.Call != nil) && listener.Team == speaker.Team || w.warns(speaker)
		default:
			w.sound(who, id, mind.Sound{Noise: mind.Voices})
		}
	}
	aired := len(w.Airwaves)
	switch w.Senses[id].Said = true; {
	case message.Signal != nil:
		w.transmit(&message, heard)
	case message.Call != nil:
		w.emit(trace.Call, id, message.Call.To, message.Call.At, message.Call.Kind.String())
	case message.Order != nil:
		w.emit(trace.Order, id, message.Order.Issuer, message.Order.To.Vec, message.Order.Formation.String())
	default:
		w.emit(trace.Report, id, message.Report.Who, message.Report.At, message.Report.Health.String())
	}
	if w.Ceded != nil {
		w.passMessage(&message, heard, aired)
	}
}
