package sim

import (
	"math"
	"slices"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
	"picket/trace"
)

const section664 = "Morrissey 2017, 6.6.4"

var (
	calibre       = param.Declare("mortar.calibre", 60, 20, 200, "mm", section664, "A hundredth of it is a round's suppression in the open.")
	barrageRounds = param.Declare("mortar.rounds", 9, 1, 200, "rounds", section664, "Rounds in a barrage.")
	barrageGap    = param.Declare("mortar.interval", 1, 0.1, 60, "s", section664, "Time between them.")
	mortarDelay   = param.Declare("mortar.delay", 7, 0, 3600, "s", param.Calibrated, "Time from the end of a call to the first round.")
	mortarScatter = param.Declare("mortar.scatter", 8, 0, 500, "m", param.Assumed, "Standard error of a round's fall, each way.")
	blastReach    = param.Declare("mortar.suppresses_within", 80, 1, 500, "m", param.Calibrated, "Distance by which a round's suppression has fallen to nothing.")
	lethalRadius  = param.Declare("mortar.hits_within", 15, 0, 200, "m", param.Assumed, "Distance by which its chance of hitting a standing person has fallen, with the square, from certain to nothing.")

	forFallEast  = mind.For("fall east")
	forFallNorth = mind.For("fall north")
)

// Barrage is mortar fire that has been called.
type Barrage struct {
	Caller mind.ID
	At     geo.Vec
	// Left rounds are still to land, the first of them in step Next.
	Left int32
	Next mind.Tick
}

// callForFire starts a barrage, if the caller's unit has one left.
func (w *World) callForFire(id mind.ID, at geo.Vec) {
	index, v := w.Bodies[id].Unit, w.rules.params
	if unit := &w.Units[index]; unit.Barrages < w.setup.Units[index].Mortars && at.Len() < math.MaxFloat32 {
		unit.Barrages++
		w.Barrages = append(w.Barrages, Barrage{id, at, int32(v[barrageRounds]), w.Now + v.Steps(mortarDelay)})
	}
}

// bombard lands the rounds that are due.
func (w *World) bombard() {
	v := w.rules.params
	for i := range w.Barrages {
		if b := &w.Barrages[i]; b.Next <= w.Now {
			dice := w.Bodies[b.Caller].Dice
			at := b.At.Along(geo.Vec{X: dice.Normal(forFallEast, w.Now), Y: dice.Normal(forFallNorth, w.Now)}, v[mortarScatter])
			if w.setup.Expected {
				at = b.At.Along(evenFall(b.Left, v[barrageRounds]), v[mortarScatter])
			}
			w.land(b.Caller, at)
			b.Left, b.Next = b.Left-1, w.Now+v.Steps(barrageGap)
		}
	}
	w.Barrages = slices.DeleteFunc(w.Barrages, func(b Barrage) bool { return b.Left == 0 })
}

// land bursts one round, which its caller hears of wherever he is.
func (w *World) land(caller mind.ID, at geo.Vec) {
	w.emit(trace.Impact, caller, mind.Nobody, at, "")
	w.hearBlast(caller, mind.Sound{Noise: mind.Blast, At: at})
	w.blast(caller, geo.Spot{Vec: at}, w.chargeOf(&w.setup.Units[w.Bodies[caller].Unit].MortarRound), 1)
}
