package sim

import (
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

var (
	radioDelay  = param.Declare("radio.delay", 1.5, 0, 600, "s", param.Assumed, "Time that a signal takes by radio, after it has been spoken.")
	radioRange  = param.Declare("radio.range", 2000, 1, 100_000, "m", param.Assumed, "Distance at which no signal gets through over open, level ground. The loss rises toward it with the fourth power.")
	radioLoss   = param.Declare("radio.loss", 0.05, 0, 1, "probability", param.Assumed, "Chance that a listener close by misses a signal.")
	timePerTask = param.Declare("voice.task_time", 0.4, 0, 60, "s", param.Assumed, "Time added to a commander's plan for each element that it addresses.")

	forStatic = mind.For("static")
)

// Transmission is a signal on its way to one listener by radio.
type Transmission struct {
	To      mind.ID
	Due     mind.Tick
	Message mind.Message
}

// transmit sends a finished signal to the leaders of its element who did not hear it spoken, or to the mortars.
func (w *World) transmit(message *mind.Message, heard []mind.ID) {
	id, signal, v := message.From, message.Signal, w.rules.params
	speaker := &w.Bodies[id]
	unit, means := &w.briefs[speaker.Unit], "voice"
	radio := signal.Radio && unit.Radio
	if radio {
		means = "radio"
	}
	switch {
	case signal.Barrage != nil:
		if w.emit(trace.CallForFire, id, mind.Nobody, *signal.Barrage, ""); radio && !speaker.Dice.Chance(v[radioLoss], forStatic, w.Now) {
			// The mortars read the call back.
			w.callForFire(id, *signal.Barrage)
			w.Senses[id].Heard = append(w.Senses[id].Heard, *message)
		}
		return
	case signal.Sitrep == nil:
		w.emit(trace.Plan, id, mind.Nobody, geo.Vec{}, means)
	case signal.Sitrep.Engaged:
		w.emit(trace.Sitrep, id, mind.Nobody, signal.Sitrep.EnemyAt, means)
	default:
		w.emit(trace.Sitrep, id, mind.Nobody, geo.Vec{}, means)
	}
	if !radio || signal.Element < 0 || int(signal.Element) >= len(unit.Chart) {
		return
	}
	for who, end := unit.First+unit.Chart[signal.Element].First, unit.First+unit.Chart[signal.Element].End; who < end; who++ {
		listener := &w.Bodies[who]
		if !w.Wills[who].Monitors || who == id || slices.Contains(heard, who) {
			continue
		}
		reach := w.radioReach(speaker.At, listener.At)
		far := listener.At.Dist2(speaker.At.Vec) / (reach * reach)
		if !listener.Dice.About(speaker.Dice).Chance(v[radioLoss]+float64(far*far), forStatic, w.Now) {
			w.Airwaves = append(w.Airwaves, Transmission{who, w.Now + v.Steps(radioDelay), *message})
		}
	}
}

// receive hands over the signals that are due. All take as long, so they are in order.
func (w *World) receive() {
	due := 0
	for ; due < len(w.Airwaves) && w.Airwaves[due].Due <= w.Now; due++ {
		if t := &w.Airwaves[due]; w.Bodies[t.To].thinks() {
			w.Senses[t.To].Heard = append(w.Senses[t.To].Heard, t.Message)
		}
	}
	w.Airwaves = slices.Delete(w.Airwaves, 0, due)
}
