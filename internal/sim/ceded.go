package sim

import (
	"errors"
	"slices"

	"picket/engine"
	"picket/geo"
	"picket/mind"
	"picket/trace"
)

// When the bodies are ceded to another engine, Bodies holds only what that engine has reported. Making
// the minds, filling in their percepts and thinking are the very code of any other run.

// Ceded is the state of a run that supplies minds only.
type Ceded struct {
	engine.Duties
	// Clock is the time of the last batch, and Batches counts those since the last step.
	Clock   float64
	Batches int
	People  []Mirror
	// Spoken is the messages that may still be delivered, oldest first. Begun counts all that ever were begun.
	Spoken []Spoken
	Begun  int64
	// Finished are those of Spoken that ended in the last step.
	Finished []int64
	// Events and Opened came of batches, and wait for the next frame.
	Events []trace.Event
	Opened []int32
}

// Mirror is what an engine has said of one person, beyond what his Body holds.
type Mirror struct {
	// Reported is where it last put him, at the time Placed.
	Reported geo.Vec
	Placed   float64
	// Sees is whom he has in view, of whom the enemies in Fresh have appeared since he last looked. Seen is for the next step only.
	Sees, Fresh []mind.ID
	Seen        []mind.Sighting
	Signals     map[string]float64
	// The engine has taken these over by giving them once.
	OwnFacing, OwnPosture, OwnHindered bool
	// Aim is that of the last burst that he asked for, and Saying the ID of his latest message.
	Aim    mind.Aim
	Saying int64
}

// CheckCede says why the run cannot be ceded, if it cannot.
func (w *World) CheckCede() error {
	switch {
	case w.Ceded != nil:
		return errors.New("the run already supplies minds only")
	case w.Now > 0 || len(w.Outside.All) > 0:
		return errors.New("only a run that has not begun can supply minds only; reset it first")
	case w.town != nil:
		return errors.New("a town's civilians need Picket's own world; take `civilians` out of the scenario, and give the engine's own as an inert unit of a neutral side")
	case w.setup.Expected:
		return errors.New("expected-outcome mode needs Picket's own world")
	case len(w.Minds) == 0:
		return errors.New("the scenario has no units, so there are no minds to supply")
	}
	return nil
}

// Cede gives the bodies to another engine.
func (w *World) Cede(duties engine.Duties) {
	w.Ceded = &Ceded{Duties: duties, People: make([]Mirror, len(w.Minds))}
	for i := range w.Ceded.People {
		w.Ceded.People[i].Reported = w.Bodies[i].At.Vec
	}
	w.standBack()
}

// standBack stops the world from doing what is now the engine's to do.
func (w *World) standBack() {
	harmless := *w.setup
	harmless.Casualties = false
	w.setup, w.rules.deaf = &harmless, w.Ceded.Hearing
	for ring := range w.rules.eyeshot2 {
		w.rules.eyeshot2[ring] = -1
	}
}

// Cast returns everyone as he now stands.
func (w *World) Cast() (people []engine.Person) {
	for i, person := range w.roster {
		body := &w.Bodies[i]
		people = append(people, engine.Person{ID: body.ID, Person: person, At: body.At, Facing: body.Facing, Weapon: w.setup.Weapons[body.Weapon].Name, Inert: body.Inert})
	}
	return people
}

// Reply returns what the last step asks of the engine. The next step reuses its slices.
func (w *World) Reply() *engine.Reply { return &w.reply }

// stepCeded is Step with the engine's batches in place of sight, walking and wounds.
func (w *World) stepCeded() error {
	c, reply := w.Ceded, &w.reply
	// The batches told how the last step ended, so only now is its work known.
	if w.Now > 0 && w.Now%bodiesEvery == 0 {
		w.exert()
	}
	w.presume()
	w.Now++
	w.clearFrame()
	for _, event := range c.Events {
		event.Step = w.Now
		w.frame.Events = append(w.frame.Events, event)
	}
	w.frame.Opened, c.Events, c.Opened, c.Batches = c.Opened, c.Events[:0], nil, 0
	*reply = engine.Reply{Step: w.Now, Intents: reply.Intents[:0], Fire: reply.Fire[:0], Events: reply.Events[:0]}
	if err := w.command(); err != nil {
		return err
	}
	w.senseAndThink()
	w.standIn()
	if w.Now%shadeEvery == 0 {
		w.readVitals()
	}
	w.account()
	reply.Events = slices.DeleteFunc(append(reply.Events, w.frame.Events...), func(e trace.Event) bool { return e.Kind == trace.Shot })
	return w.checkEnd()
}
