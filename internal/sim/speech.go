package sim

import (
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	messageTime = param.Declare("voice.message_time", 2.5, 0.1, 60, "s", "Ellis and Martin 2006, IV.D.4.c", "Time to say one message.")
	voiceRange  = param.Declare("voice.range", 60, 1, 1000, "m", param.Assumed, "How far a raised voice carries in the open.")
	muffling    = param.Declare("voice.through_walls", 0.65, 0, 1, "share", param.Assumed, "Share of that range left when a wall or building is in the way.")
)

// Speech is a message being spoken.
type Speech struct {
	// Left is the steps still to go; 0 when he is silent.
	Left mind.Tick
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
		relation := w.relation(listener, speaker)
		if who != id && listener.thinks() && (relation == mind.Teammate || relation == mind.Enemy) &&
			listener.At.Dist2(speaker.At.Vec) <= v[voiceRange]*v[voiceRange] {
			if kept = append(kept, who); relation == mind.Teammate && speech.Left > 0 {
				w.Senses[who].Listening = w.Now + mind.ReviewEvery
			}
		}
	}
	if speech.Listeners = kept; speech.Left == 0 {
		w.deliver(id, &w.Minds[id].Intent.Message)
	}
}

// deliver gives a finished message to the speaker's teammates. An enemy hears only a voice.
func (w *World) deliver(id mind.ID, message *mind.Message) {
	speaker := &w.Bodies[id]
	muffled := w.rules.params[voiceRange] * w.rules.params[muffling]
	for _, who := range speaker.Speech.Listeners {
		listener, senses := &w.Bodies[who], &w.Senses[who]
		switch {
		case listener.At.Dist2(speaker.At.Vec) > muffled*muffled && w.terrain.Walls(speaker.At, listener.At, 1) > 0:
		case listener.Unit == speaker.Unit:
			senses.Heard = append(senses.Heard, *message)
			heard := &senses.Heard[len(senses.Heard)-1]
			heard.From, heard.FromAt = id, speaker.At
			senses.Startled = senses.Startled || message.Order != nil
		default:
			w.sound(who, id, mind.Voices)
		}
	}
	w.Senses[id].Said = true
	if message.Order != nil {
		w.emit(trace.Order, id, message.Order.Issuer, message.Order.To.Vec, message.Order.Formation.String())
	} else {
		w.emit(trace.Report, id, message.Report.Who, message.Report.At, message.Report.Health.String())
	}
}
