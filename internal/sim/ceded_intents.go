package sim

import (
	"cmp"
	"slices"

	"picket/engine"
	"picket/mind"
)

// messageKeeps is how long an engine has to deliver a message.
const messageKeeps = 120 * mind.Second

// Spoken is a message that was finished in a step.
type Spoken struct {
	ID      int64
	Step    mind.Tick
	Message mind.Message
}

// standIn is act for a ceded run: it passes intents on, and carries out those parts of them that the engine leaves to it.
func (w *World) standIn() {
	c := w.Ceded
	w.scratch.shooters, w.scratch.stood, c.Finished = w.scratch.shooters[:0], w.scratch.stood[:0], c.Finished[:0]
	for i := range c.People {
		w.scratch.stood = append(w.scratch.stood, w.Bodies[i].At)
	}
	for i := range c.People {
		if id := mind.ID(i); w.Bodies[i].thinks() {
			if w.Senses[i].Thought == w.Now {
				w.passIntent(id)
			}
			w.useHandsAndVoice(id)
		}
	}
	for _, id := range w.scratch.shooters {
		w.passBurst(id)
	}
	if c.Fire {
		w.Barrages, w.Grenades = w.Barrages[:0], w.Grenades[:0]
	}
	w.runOn()
	for i, stood := range w.scratch.stood {
		if at := w.Bodies[i].At; at != stood {
			w.reply.Moved = append(w.reply.Moved, engine.Moved{Who: mind.ID(i), At: at})
		}
	}
	for len(c.Spoken) > 0 && w.Now-c.Spoken[0].Step > messageKeeps {
		c.Spoken = c.Spoken[1:]
	}
}

func (w *World) passIntent(id mind.ID) {
	will := &w.Wills[id]
	intent := engine.Intent{Who: id, Intent: mind.Intent{Action: will.Action, Face: will.Face, Posture: will.Posture, Outcome: will.Outcome, Monitors: will.Monitors}}
	if will.Speech == mind.Begin {
		w.Ceded.Begun++
		intent.Message, intent.MessageID, w.Ceded.People[id].Saying = w.Minds[id].Intent.Message, w.Ceded.Begun, w.Ceded.Begun
	}
	w.reply.Intents = append(w.reply.Intents, intent)
}

func (w *World) passBurst(id mind.ID) {
	body, aim := &w.Bodies[id], &w.Wills[id].Aim
	had := body.Rounds
	rounds := min(int32(w.setup.Weapons[body.Weapon].Burst), had)
	if !w.Ceded.Fire {
		w.fire(id, aim)
		rounds = had - body.Rounds
	}
	if rounds > 0 {
		w.Ceded.People[id].Aim, w.reply.Fire = *aim, append(w.reply.Fire, engine.Burst{Who: id, Aim: *aim, Rounds: rounds})
	}
}

// passMessage tells the engine of a finished message. Its transmissions are those of Airwaves from aired on.
func (w *World) passMessage(message *mind.Message, heard []mind.ID, aired int) {
	c := w.Ceded
	passed := engine.Message{ID: c.People[message.From].Saying, From: message.From, Voice: slices.Clone(heard), Content: *message}
	for _, t := range w.Airwaves[aired:] {
		passed.Radio = append(passed.Radio, t.To)
	}
	if w.reply.Messages = append(w.reply.Messages, passed); c.Messages {
		// A short message can finish before a long one that began earlier.
		i, _ := c.findSpoken(passed.ID)
		c.Spoken, w.Airwaves = slices.Insert(c.Spoken, i, Spoken{passed.ID, w.Now, *message}), w.Airwaves[:aired]
		c.Finished = append(c.Finished, passed.ID)
	}
}

func (c *Ceded) findSpoken(id int64) (int, bool) {
	return slices.BinarySearchFunc(c.Spoken, id, func(s Spoken, id int64) int { return cmp.Compare(s.ID, id) })
}

// placeSpeakers notes where those who have just finished had got to by their last word, which only the next batch tells.
func (w *World) placeSpeakers() {
	for _, id := range w.Ceded.Finished {
		if i, found := w.Ceded.findSpoken(id); found {
			message := &w.Ceded.Spoken[i].Message
			message.FromAt = w.Bodies[message.From].At
		}
	}
}

// reportHeard delivers a message. One that was broken off or is too old is lost, and outside the speaker's unit it is only a voice.
func (w *World) reportHeard(me *Body, id int64) {
	i, found := w.Ceded.findSpoken(id)
	if !found {
		return
	}
	message := &w.Ceded.Spoken[i].Message
	switch speaker, senses := &w.Bodies[message.From], &w.Senses[me.ID]; {
	case speaker == me:
	case speaker.Unit == me.Unit:
		senses.Heard, senses.Startled = append(senses.Heard, *message), true
	case w.relation(me, speaker) == mind.Enemy:
		w.sound(me.ID, speaker.ID, mind.Sound{Noise: mind.Voices})
	}
}
